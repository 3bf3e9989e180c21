//! One program's report, on one screen: the verdict, the input, and then the reasons.

use super::{Mode, Report, memory, painted, reasons, time, words as say};
use crate::catalogue::{grouped, printable};
use crate::cli::{files, generate};
use crate::diagnose::messages::bodies;
use crate::judge::{Role, Stop, Test, Trial, Verdict};
use crate::platform::Exit;
use crate::style::{ACCENT, FAINT, STRONG, paint, table, wrap};

const MOST_INPUT_LINES: usize = 30;
const MOST_OUTPUT_LINES: usize = 8;
const MOST_ERROR_LINES: usize = 8;
const MOST_COMPILER_LINES: usize = 25;

/// Builds up the text, wrapped to the terminal.
pub(super) struct Screen {
    text: String,
    columns: usize,
}

impl Screen {
    pub(super) fn heading(&mut self, heading: String) {
        self.text += &format!("\n{}\n", paint(ACCENT, heading));
    }

    pub(super) fn paragraph(&mut self, lead: &str, text: &str) {
        self.text += &wrap(text, lead, self.columns);
    }

    /// Paragraphs with their labels lined up on the left.
    pub(super) fn labelled(&mut self, rows: &[(String, String)]) {
        let room = rows
            .iter()
            .map(|(label, _)| crate::style::width(label))
            .max()
            .unwrap_or(0)
            + 2;
        for (label, text) in rows {
            self.paragraph(
                &format!("  {}", crate::style::pad(&paint(FAINT, label), room)),
                text,
            );
        }
    }

    pub(super) fn aside(&mut self, text: &str) {
        self.text += &format!(
            "\n{}\n",
            paint(FAINT, wrap(text, "", self.columns).trim_end())
        );
    }

    /// A stranger's lines, as they are but safe and cut to length.
    fn quote<'a>(&mut self, lines: impl IntoIterator<Item = &'a str>) {
        self.text.extend(
            lines
                .into_iter()
                .map(|line| format!("  {}\n", clipped(line, 200))),
        );
    }
}

pub(super) fn clipped(line: &str, most: usize) -> String {
    line.char_indices()
        .nth(most)
        .map_or_else(|| printable(line), |(end, _)| printable(&line[..end]) + "…")
}

pub(in crate::cli::judging) fn text(report: &Report, columns: usize) -> String {
    let language = report
        .language
        .map_or_else(String::new, |language| format!(" ({})", language.name));
    let mut screen = Screen {
        text: format!(
            "{}  {}{language}\n",
            painted(report.verdict()),
            paint(STRONG, &report.source)
        ),
        columns,
    };
    if let Some(message) = &report.compiler {
        screen.text.push('\n');
        screen.quote(message.trim_end().lines().take(MOST_COMPILER_LINES));
        return screen.text;
    }
    summary(&mut screen, report);
    match report.counterexample() {
        None => screen.aside(&say::only_caroms_tests()),
        Some((test, trial)) => {
            if trial.verdict == Verdict::TimeLimit {
                slowness(&mut screen, report, test, trial);
            }
            input(&mut screen, report, test);
            outcome(&mut screen, report, test, trial);
            report
                .explanation
                .iter()
                .for_each(|explanation| reasons::add(&mut screen, explanation));
            advice(&mut screen, report, trial);
        }
    }
    screen.text
}

fn summary(screen: &mut Screen, report: &Report) {
    let rows = &report.judgement.rows;
    let passed = grouped(
        rows.iter()
            .filter(|row| row.decides && row.verdict == Verdict::Accepted)
            .count(),
    );
    let mut line = match (&report.judgement.failure, report.mode) {
        (Some((test, _)), _) => say::failed_on(&test.name, passed),
        (None, Mode::Suite { tests }) => say::passed_of(passed, grouped(tests)),
        (None, Mode::Stress { .. }) => say::passed_new(passed),
    };
    if let Some((slowest, kibibytes)) = report.extremes() {
        let limit = time(report.limits.time);
        let megabytes = report.limits.megabytes;
        line = format!(
            "{line} {}",
            say::extremes(time(slowest.usage.cpu), limit, memory(kibibytes), megabytes)
        );
    }
    if let Mode::Stress { seed, .. } = report.mode {
        line = format!("{line} {}", say::repeat_with(seed));
    }
    screen.paragraph("", &line);
}

fn slowness(screen: &mut Screen, report: &Report, test: &Test, trial: &Trial) {
    let names: Vec<_> = report.judgement.too_slow().map(|row| &*row.name).collect();
    screen.text.push('\n');
    screen.paragraph(
        "",
        &match (trial.stopped, test.role) {
            (Some(Stop::Idle), _) => say::idle(),
            (Some(_), Role::Small) => say::never_ends(),
            _ if report.judgement.passed.is_empty() => say::too_slow(names.join(", ")),
            _ => say::right_but_slow(names.join(", ")),
        },
    );
}

fn input(screen: &mut Screen, report: &Report, test: &Test) {
    let original = report
        .judgement
        .failure
        .as_ref()
        .map_or(test, |(original, _)| original);
    let before = original.input.bodies();
    let after = test.input.bodies();
    let cut_short = report
        .explanation
        .as_ref()
        .is_some_and(|explanation| explanation.cut_short);
    let heading = if after < before {
        say::input_shrunk(bodies(before), grouped(after))
    } else {
        say::input()
    };
    screen.heading(if cut_short {
        say::best_so_far(heading)
    } else {
        heading
    });
    if test.text.lines().count() <= MOST_INPUT_LINES {
        // Not indented, so that it can be copied.
        screen.text += &test.text;
        return;
    }
    let header = report
        .problem
        .format()
        .describe(&test.input.cases[0].header);
    screen.paragraph(
        "  ",
        &say::too_long(grouped(test.text.lines().count()), header),
    );
    match original.recipe {
        Some(recipe) if original.text == test.text => {
            screen.quote([&*generate::command(report.problem, recipe)])
        }
        Some(recipe) => screen.paragraph(
            "  ",
            &say::shrunk_from_command(generate::command(report.problem, recipe)),
        ),
        None => {}
    }
}

fn outcome(screen: &mut Screen, report: &Report, test: &Test, trial: &Trial) {
    if matches!(
        trial.verdict,
        Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::OutputLimit
    ) {
        screen.text += &format!("\n{}", side_by_side(&test.expected, &trial.output));
    }
    let remark = match (trial.verdict, &trial.exit) {
        (Verdict::RuntimeError, Exit::Signal(name)) => {
            Some(say::killed_by(name) + &signal_hint(name))
        }
        (Verdict::RuntimeError, Exit::Status(status)) if trial.printed(&test.expected) => {
            Some(say::right_but_status(status))
        }
        (Verdict::RuntimeError, Exit::Status(status)) => Some(say::exit_status(status)),
        (Verdict::MemoryLimit, _) => Some(say::too_much_memory(report.limits.megabytes)),
        (Verdict::OutputLimit, _) => Some(say::too_much_output()),
        _ => trial.slip.map(|slip| slip.text()),
    };
    if let Some(remark) = remark {
        screen.text.push('\n');
        screen.paragraph("", &remark);
    }
    let errors: Vec<_> = trial.errors.trim_end().lines().collect();
    if !errors.is_empty() && matches!(trial.verdict, Verdict::RuntimeError | Verdict::MemoryLimit) {
        screen.heading(say::standard_error());
        // Java names the exception first, and Python last.
        let (head, tail) = errors.split_at(errors.len().saturating_sub(MOST_ERROR_LINES));
        let named = head
            .iter()
            .find(|line| line.contains("Exception") || line.contains("Error"));
        screen.quote(
            named
                .into_iter()
                .chain((!head.is_empty()).then_some(&"…"))
                .chain(tail)
                .copied(),
        );
    }
}

fn signal_hint(name: &str) -> String {
    let hint = match name {
        "SIGSEGV" | "SIGBUS" | "ACCESS_VIOLATION" | "STACK_OVERFLOW" => say::bad_address(),
        "SIGFPE" | "INTEGER_DIVIDE_BY_ZERO" => say::bad_division(),
        "SIGABRT" => say::aborted(),
        _ => return String::new(),
    };
    format!(" {hint}")
}

/// From just before the first line that differs.
fn side_by_side(expected: &str, output: &str) -> String {
    let right: Vec<_> = expected.lines().collect();
    let given: Vec<_> = output.trim_end().lines().collect();
    let length = right.len().max(given.len());
    let differs = |line| right.get(line).copied() != given.get(line).map(|it: &&str| it.trim());
    let first = if length <= MOST_OUTPUT_LINES {
        0
    } else {
        (0..length)
            .find(|&line| differs(line))
            .unwrap_or(0)
            .saturating_sub(2)
    };
    let cell = |lines: &[&str], line: usize| match lines.get(line) {
        None if line == 0 => paint(FAINT, say::nothing()),
        text => clipped(text.copied().unwrap_or_default(), 50),
    };
    let mut rows = vec![vec![
        paint(ACCENT, say::expected()),
        paint(ACCENT, say::yours()),
    ]];
    for line in (first..length).take(MOST_OUTPUT_LINES) {
        let mark = (right.len() > 1 && differs(line)).then(|| say::line_differs(line + 1));
        rows.push(
            [cell(&right, line), cell(&given, line)]
                .into_iter()
                .chain(mark)
                .collect(),
        );
    }
    rows.extend((first + MOST_OUTPUT_LINES < length).then(|| vec!["…".to_owned()]));
    table("", &rows)
}

fn advice(screen: &mut Screen, report: &Report, trial: &Trial) {
    let mut remarks = Vec::new();
    if trial.verdict == Verdict::TimeLimit {
        remarks.extend(
            report
                .language
                .and_then(|language| language.faster)
                .filter(|_| trial.stopped != Some(Stop::Idle))
                .map(say::try_faster),
        );
        remarks.push(say::this_machine());
    }
    remarks.push(match &report.saved[..] {
        [] => say::use_save(),
        [first, ..] => {
            let paths: Vec<_> = report.saved.iter().map(|path| files::shown(path)).collect();
            say::saved(
                paths.join(", "),
                files::shown(first.parent().unwrap_or(first)),
            )
        }
    });
    screen.aside(&remarks.join(" "));
}
