//! Reports for a pull request or a job summary: a table, and each explanation folded under it.

use super::entry::{self, Entry};
use super::overview::{self, Mark};
use super::{messages as say, text};
use crate::report::Report;

/// What a comment on GitHub shows without scrolling.
const COLUMNS: usize = 90;
/// GitHub drops a job summary of over 1 MiB.
const MOST_BYTES: usize = 1_000_000;

pub fn markdown(entries: &[Entry], left_out: &[String]) -> String {
    let is_crowded = entry::problems(entries).len() > overview::MOST_COLUMNS;
    let rows = if is_crowded {
        by_problem(entries)
    } else {
        by_member(entries)
    };
    let mut page = String::new();
    let mut cut = 0;
    for part in rows.into_iter().chain(entries.iter().filter_map(folded)) {
        if page.len() + part.len() <= MOST_BYTES {
            page += &part;
        } else {
            cut += 1;
        }
    }
    let mut remarks = entry::remarks(entries);
    remarks.extend(is_crowded.then(|| Mark::legend(|it| it.emoji().to_owned())));
    remarks.extend((cut > 0).then(|| say::left_out(cut)));
    if !left_out.is_empty() {
        page += &format!("\n{}", fenced(&left_out.join("\n")));
    }
    page + "\n" + &remarks.join(" ") + "\n"
}

fn by_member(entries: &[Entry]) -> Vec<String> {
    let problems = entry::problems(entries);
    let has_members = entries.iter().any(|entry| entry.member.is_some());
    let first = if has_members {
        say::member()
    } else {
        say::source()
    };
    let line = |line: entry::Line| {
        let cells = line
            .cells
            .into_iter()
            .map(|entry| entry.map(cell).unwrap_or_default());
        row(code(line.owner), cells)
    };
    let lines = entry::lines(entries, &problems).into_iter().map(line);
    header(first, &problems).into_iter().chain(lines).collect()
}

fn by_problem(entries: &[Entry]) -> Vec<String> {
    let members = overview::members(entries);
    let rows = overview::rows(entries, &members, |mark| mark.emoji().to_owned()).into_iter();
    let rows = rows.map(|(problem, cells)| row(code(problem), cells.into_iter()));
    header(say::problem(), &members)
        .into_iter()
        .chain(rows)
        .collect()
}

fn header(first: String, rest: &[&str]) -> [String; 2] {
    [
        row(first, rest.iter().map(|it| code(it))),
        row("---".into(), rest.iter().map(|_| "---".into())),
    ]
}

fn row(first: String, rest: impl Iterator<Item = String>) -> String {
    let cells: Vec<_> = [first].into_iter().chain(rest).collect();
    format!("| {} |\n", cells.join(" | "))
}

fn cell(entry: &Entry) -> String {
    let mark = Mark::of(entry).emoji();
    let mut cell = format!("{mark} {}", verdict(entry));
    if !entry.time().is_empty() {
        cell += &format!(", {}", entry.time());
    }
    if entry.report.is_ok() && !entry.cause().is_empty() {
        cell += &format!("<br>{}", code(&entry.cause()));
    }
    cell
}

/// What must change first may hold a name of the user's.
fn verdict(entry: &Entry) -> String {
    match &entry.report {
        Ok(report) if !report.must_change.is_empty() => code(&entry.verdict()),
        _ => entry.verdict(),
    }
}

/// `None` if there is nothing to tell.
fn folded(entry: &Entry) -> Option<String> {
    let warnings = entry
        .report
        .as_ref()
        .map_or(&[][..], |report| &report.warnings);
    if entry.has_passed() && warnings.is_empty() {
        return None;
    }
    let mut body = entry
        .command
        .as_ref()
        .map(|command| format!("$ {command}\n"))
        .unwrap_or_default();
    body += &entry
        .report
        .as_ref()
        .map_or_else(|reason| format!("{reason}\n"), whole);
    body.extend(
        warnings
            .iter()
            .map(|warning| text::warning(warning, COLUMNS)),
    );
    let verdict = if entry.has_passed() {
        say::with_warnings(verdict(entry))
    } else {
        verdict(entry)
    };
    let source = code(&entry.source);
    Some(format!(
        "\n<details><summary>{verdict}: {source}</summary>\n\n{}\n</details>\n",
        fenced(&body)
    ))
}

fn whole(report: &Report) -> String {
    let parts = [
        text::verdict(report, COLUMNS),
        text::failure(report, COLUMNS),
        text::rest(report, COLUMNS),
    ];
    anstream::adapter::strip_str(&parts.concat()).to_string()
}

/// As code, where GitHub links no mention or issue, and with no mark left that Markdown could read.
fn code(text: &str) -> String {
    let escaped = |character: char| match character {
        '.' | ',' | '/' | '-' | '+' => character.to_string(),
        _ if character.is_ascii_punctuation() => format!("&#{};", u32::from(character)),
        _ => character.to_string(),
    };
    format!(
        "<code>{}</code>",
        text.chars().map(escaped).collect::<String>()
    )
}

/// Within a fence longer than any run of backticks in it.
fn fenced(text: &str) -> String {
    let longest = text.split(|it| it != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}text\n{}\n{fence}\n", text.trim_end())
}
