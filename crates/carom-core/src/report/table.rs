//! Several programs' reports as one table, for a terminal.

use carom_words::clipped;

use super::entry::{self, Entry};
use super::messages as say;
use super::overview::{self, Mark};
use super::screen::Screen;
use super::units::{memory, painted};
use crate::report::Report;
use crate::style;
use crate::style::{BAD, FAINT, GOOD, STRONG, WARY, paint, width};

/// A line for each source.
pub fn table(entries: &[Entry], columns: usize) -> String {
    let header = [
        say::source(),
        say::language(),
        say::verdict(),
        say::slowest(),
        say::memory(),
        say::cause(),
    ];
    let mut rows = vec![header.map(|it| paint(STRONG, it)).into()];
    rows.extend(entries.iter().map(row));
    let mut screen = Screen::new(columns);
    screen.text = style::table("", &rows);
    screen.aside(&format!(
        "{} {}",
        entry::remarks(entries).join(" "),
        say::judge_one()
    ));
    screen.text
}

fn row(entry: &Entry) -> Vec<String> {
    let report = entry.report.as_ref().ok();
    let language = report.and_then(|report| report.language);
    let peak = report
        .and_then(Report::extremes)
        .map(|(_, kibibytes)| memory(kibibytes));
    vec![
        entry.source.clone(),
        language.map_or("", |language| language.name).into(),
        verdict(entry),
        entry.time(),
        peak.unwrap_or_default(),
        entry.cause(),
    ]
}

fn verdict(entry: &Entry) -> String {
    match &entry.report {
        Ok(report) => painted(report.verdict, entry.verdict()),
        Err(_) => paint(WARY, entry.verdict()),
    }
}

/// Members by problems, and then what went wrong for whom.
pub fn by_member(entries: &[Entry], left_out: &[String], columns: usize) -> String {
    let mut screen = Screen::new(columns);
    let problems = entry::problems(entries);
    let is_crowded = problems.len() > overview::MOST_COLUMNS;
    screen.text = match is_crowded {
        true => by_problem(entries, columns),
        false => side_by_side(&problems, columns, |some| grid(entries, some)).join("\n"),
    };
    for entry in entries.iter().filter(|entry| !entry.has_passed()) {
        let lead = format!(
            "{}  {}, {}  ",
            verdict(entry),
            paint(STRONG, entry.owner()),
            entry.problem
        );
        screen.text += &format!("\n{}\n", (lead + &entry.cause()).trim_end());
        // Never wrapped, so that it can be copied.
        screen.text += &format!("  {}\n", entry.command.as_ref().unwrap_or(&entry.source));
    }
    if !left_out.is_empty() {
        screen.text.push('\n');
    }
    for line in left_out {
        let text = line.trim_start();
        screen.paragraph(&line[..line.len() - text.len()], text);
    }
    let mut remarks = entry::remarks(entries);
    if !is_crowded && entries.iter().any(has_warnings) {
        remarks.insert(0, say::starred());
    }
    screen.aside(&remarks.join(" "));
    screen.text
}

/// A row for each problem, and a mark for each member.
fn by_problem(entries: &[Entry], columns: usize) -> String {
    const LONGEST_NAMES: [usize; 2] = [24, 10];
    let draw = |mark: Mark| match mark {
        Mark::Accepted | Mark::NoDifference => paint(GOOD, mark.letter()),
        Mark::Rejected => paint(BAD, mark.letter()),
        Mark::ToCheck | Mark::NotJudged => paint(WARY, mark.letter()),
    };
    let grid = |members: &[&str]| {
        let names = members.iter().map(|it| clipped(it, LONGEST_NAMES[1]));
        let header = [say::problem()]
            .into_iter()
            .chain(names)
            .map(|it| paint(STRONG, it));
        let row = |(problem, cells): (&str, Vec<String>)| {
            [vec![clipped(problem, LONGEST_NAMES[0])], cells].concat()
        };
        let rows = overview::rows(entries, members, draw).into_iter();
        let rows = rows
            .filter(|(_, cells)| cells.iter().any(|it| !it.is_empty()))
            .map(row);
        style::table(
            "",
            &[header.collect()]
                .into_iter()
                .chain(rows)
                .collect::<Vec<_>>(),
        )
    };
    let grids = side_by_side(&overview::members(entries), columns, grid);
    grids.join("\n") + "\n" + &style::wrap(&Mark::legend(draw), "", columns)
}

fn has_warnings(entry: &Entry) -> bool {
    entry.has_passed()
        && entry
            .report
            .as_ref()
            .is_ok_and(|report| !report.warnings.is_empty())
}

/// Grids with a column for each name, each with as many as the width allows.
fn side_by_side(
    mut names: &[&str],
    columns: usize,
    grid: impl Fn(&[&str]) -> String,
) -> Vec<String> {
    let mut grids = Vec::new();
    while !names.is_empty() {
        let fits = |&count: &usize| grid(&names[..count]).lines().all(|it| width(it) <= columns);
        let count = (2..=names.len()).take_while(fits).last().unwrap_or(1);
        grids.push(grid(&names[..count]));
        names = &names[count..];
    }
    grids
}

fn grid(entries: &[Entry], problems: &[&str]) -> String {
    let mut header = vec![paint(STRONG, say::member())];
    header.extend(
        problems
            .iter()
            .flat_map(|problem| [paint(STRONG, problem), String::new()]),
    );
    let mut rows = vec![header];
    for line in entry::lines(entries, problems) {
        let mut row = vec![line.owner.to_owned()];
        row.extend(line.cells.into_iter().flat_map(|cell| match cell {
            Some(entry) if has_warnings(entry) => [verdict(entry) + "*", entry.time()],
            Some(entry) => [verdict(entry), entry.time()],
            None => [paint(FAINT, "-"), String::new()],
        }));
        rows.push(row);
    }
    style::table("", &rows)
}
