//! Shows one program's progress, and prints its report: on a terminal, each part as soon as it is
//! known.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use super::options::Format;
use crate::cli::console::{self, Failure};
use crate::cli::messages as say;
use crate::cli::progress::Meter;
use crate::explain::{Activity, Counterexample};
use crate::judge::{Role, Test};
use crate::pipeline::{Mode, Observer, Report};
use crate::report::{self, Entry, text};

/// With `in_full`, it also prints the report's warnings.
pub(super) fn warn_of(report: &Report, in_full: bool) {
    for warning in report.warnings().iter().filter(|_| in_full) {
        console::warn(format!("{}: {warning}", report.source));
    }
    // The verdict is still worth having.
    if let Err(reason) = &report.saved {
        Failure::new(reason).print();
    }
}

/// `passed_over` is given for a folder.
pub(super) fn print_table(
    format: Format,
    entries: &[Entry],
    passed_over: Option<usize>,
) -> io::Result<()> {
    match (format, passed_over) {
        (Format::Text, None) => console::print(&report::table(entries, console::columns())),
        (Format::Text, Some(others)) => {
            console::print(&report::by_member(entries, others, console::columns()))
        }
        (Format::Markdown, others) => {
            console::print_plain(&report::markdown(entries, others.unwrap_or(0)))
        }
        (Format::Json, Some(others @ 1..)) => {
            console::note(report::passed_over(others));
            Ok(())
        }
        (Format::Json, _) => Ok(()),
    }
}

pub(super) struct Printer {
    format: Format,
    meter: Meter,
    tests: AtomicU64,
    has_shown_verdict: AtomicBool,
    has_shown_failure: AtomicBool,
}

impl Printer {
    pub(super) fn new(format: Format) -> Self {
        Self {
            format,
            meter: Meter::after(Duration::ZERO),
            tests: AtomicU64::new(0),
            has_shown_verdict: AtomicBool::new(false),
            has_shown_failure: AtomicBool::new(false),
        }
    }

    /// Prints all that has not been shown yet.
    pub(super) fn finish(self, report: &Report) -> io::Result<()> {
        drop(self.meter);
        warn_of(report, true);
        if self.format == Format::Json {
            return console::print_plain(&report::json(report));
        }
        let columns = console::columns();
        let mut parts = String::new();
        if !self.has_shown_verdict.into_inner() {
            parts += &text::verdict(report, columns);
        }
        if let Some(failure) = report.counterexample()
            && !self.has_shown_failure.into_inner()
        {
            parts += &text::failure(report, &failure, columns);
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
        self.meter.hurry();
    }
}

impl Observer for Printer {
    fn building(&self, name: &str) {
        self.meter.show(0, None, || say::building(name));
    }

    fn testing(&self, test: &Test, mode: Mode, elapsed: Duration) {
        let count = self.tests.fetch_add(1, Ordering::Relaxed) + 1;
        let (done, total) = match mode {
            Mode::Suite { tests } => (count, tests as u64),
            Mode::Search { time } | Mode::Stress { time, .. } => {
                (elapsed.as_millis() as u64, time.as_millis() as u64)
            }
        };
        // A large test takes a while, so its name must not be passed over.
        if test.role != Role::Small || count == 1 {
            self.meter.hurry();
        }
        self.meter
            .show(done, Some(total), || say::testing(count, test.name()));
    }

    fn judged(&self, report: &Report) {
        self.show_early(
            |columns| text::verdict(report, columns),
            &self.has_shown_verdict,
        );
    }

    fn explaining(&self, report: &Report, activity: Activity) {
        let doing = || match activity {
            Activity::Matching => say::matching(),
            Activity::Shrinking { bodies } => say::shrinking(report.problem.domain.bodies(bodies)),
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
            say::explaining(report.verdict().text(), doing())
        });
    }

    fn shrunk(&self, report: &Report, counterexample: &Counterexample) {
        self.show_early(
            |columns| text::failure(report, counterexample, columns),
            &self.has_shown_failure,
        );
    }
}
