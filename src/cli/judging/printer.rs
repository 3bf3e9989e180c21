//! Shows one program's progress, and prints its report: on a terminal, each part as soon as it is
//! known.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use carom_core::explain::Activity;
use carom_core::judge::{Role, Test};
use carom_core::pipeline::{Observer, Progress};
use carom_core::problem::Problem;
use carom_core::report::{self, Entry, Report, text};
use carom_words::grouped;

use super::options::Format;
use crate::cli::progress::ProgressLine;
use crate::cli::{console, messages as say};

pub(super) fn print_warnings(report: &Report) {
    for warning in &report.warnings {
        console::warn(format!("{}: {warning}", report.source));
    }
}

/// `left_out` is given for a folder.
pub(super) fn print_table(
    format: Format,
    entries: &[Entry],
    left_out: Option<&[String]>,
) -> io::Result<()> {
    match (format, left_out) {
        (Format::Text, None) => console::print(&report::table(entries, console::columns())),
        (Format::Text, Some(lines)) => {
            console::print(&report::by_member(entries, lines, console::columns()))
        }
        (Format::Markdown, lines) => {
            console::print_plain(&report::markdown(entries, lines.unwrap_or_default()))
        }
        (Format::Json, Some(lines @ [_, ..])) => {
            console::note(lines.join("\n"));
            Ok(())
        }
        (Format::Json, _) => Ok(()),
    }
}

pub(super) struct Printer {
    format: Format,
    meter: ProgressLine,
    tests: AtomicU64,
    has_shown_verdict: AtomicBool,
    has_shown_failure: AtomicBool,
}

impl Printer {
    pub(super) fn new(format: Format) -> Self {
        Self {
            format,
            meter: ProgressLine::after(Duration::ZERO),
            tests: AtomicU64::new(0),
            has_shown_verdict: AtomicBool::new(false),
            has_shown_failure: AtomicBool::new(false),
        }
    }

    /// Prints all that has not been shown yet.
    pub(super) fn finish(self, report: &Report) -> io::Result<()> {
        drop(self.meter);
        print_warnings(report);
        if self.format == Format::Json {
            return console::print_plain(&report::json(report));
        }
        let columns = console::columns();
        let mut parts = String::new();
        if !self.has_shown_verdict.into_inner() {
            parts += &text::verdict(report, columns);
        }
        if !self.has_shown_failure.into_inner() {
            parts += &text::failure(report, columns);
        }
        console::print(&(parts + &text::rest(report, columns)))
    }

    fn show_early(&self, part: impl FnOnce(usize) -> String, has_shown: &AtomicBool) {
        if self.format == Format::Text && io::stdout().is_terminal() {
            self.meter.clear();
            has_shown.store(
                console::print(&part(console::columns())).is_ok(),
                Ordering::Relaxed,
            );
        }
        self.meter.redraw_next();
    }
}

impl Observer for Printer {
    fn building(&self, name: &str) {
        self.meter.show(0, None, || say::building(name));
    }

    fn testing(&self, test: &Test, progress: Progress) {
        let count = self.tests.fetch_add(1, Ordering::Relaxed) + 1;
        let (done, total) = match progress {
            Progress::OfTests(tests) => (count, tests as u64),
            Progress::OfTime { spent, time } => (spent.as_millis() as u64, time.as_millis() as u64),
        };
        // A large test takes a while, so its name must not be passed over.
        if test.role != Role::Small || count == 1 {
            self.meter.redraw_next();
        }
        let message = || match progress {
            Progress::OfTime { spent, .. } if spent > Duration::from_secs(1) => {
                say::searching(grouped(count), grouped(count * 1000 / done), test.name())
            }
            _ => say::testing(count, test.name()),
        };
        self.meter.show(done, Some(total), message);
    }

    fn judged(&self, report: &Report) {
        self.show_early(
            |columns| text::verdict(report, columns),
            &self.has_shown_verdict,
        );
    }

    fn explaining(&self, report: &Report, problem: &Problem, activity: Activity) {
        let doing = || match activity {
            Activity::Matching => say::matching(),
            Activity::Shrinking { bodies } => say::shrinking(problem.domain.bodies(bodies)),
            Activity::Probing => say::probing(),
            Activity::Checking => say::checking(),
            Activity::Sanitizing => say::sanitizing(),
            Activity::Timing => say::timing(),
            Activity::Reading => say::reading_board(),
            Activity::Fixing { .. } => say::fixing(),
            Activity::Verifying => say::verifying(),
        };
        let (done, total) = match activity {
            Activity::Fixing { spent, time } => {
                (spent.as_millis() as u64, Some(time.as_millis() as u64))
            }
            _ => (0, None),
        };
        self.meter.show(done, total, || {
            say::explaining(report.verdict.text(), doing())
        });
    }

    fn shrunk(&self, report: &Report) {
        self.show_early(
            |columns| text::failure(report, columns),
            &self.has_shown_failure,
        );
    }
}
