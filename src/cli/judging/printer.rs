//! Shows one program's progress, and prints its report: on a terminal, each part as soon as it is
//! known.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use crate::cli::console::{self, Failure};
use crate::cli::messages as say;
use crate::cli::progress::Meter;
use crate::explain::{Activity, Counterexample};
use crate::judge::{Role, Test};
use crate::pipeline::{Mode, Observer, Report};
use crate::report::{self, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Text,
    Json,
    /// The report is one line of a table, which comes after the last.
    Table,
}

pub(super) struct Printer {
    form: Form,
    meter: Meter,
    tests: AtomicU64,
    has_shown_verdict: AtomicBool,
    has_shown_failure: AtomicBool,
}

impl Printer {
    pub(super) fn new(form: Form) -> Self {
        Self {
            form,
            meter: Meter::after(Duration::ZERO),
            tests: AtomicU64::new(0),
            has_shown_verdict: AtomicBool::new(false),
            has_shown_failure: AtomicBool::new(false),
        }
    }

    /// Prints all that has not been shown yet.
    pub(super) fn finish(self, report: &Report) -> io::Result<()> {
        drop(self.meter);
        for warning in report.warnings() {
            console::warn(format!("{}: {warning}", report.source));
        }
        // The verdict is still worth having.
        if let Err(reason) = &report.saved {
            Failure::new(reason).print();
        }
        match self.form {
            Form::Table => Ok(()),
            Form::Json => console::print_plain(&report::json(report)),
            Form::Text => {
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
        }
    }

    fn show_early(&self, part: impl FnOnce(usize) -> String, has_shown: &AtomicBool) {
        if self.form == Form::Text && io::stdout().is_terminal() {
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
            Mode::Stress { time, .. } => (elapsed.as_millis() as u64, time.as_millis() as u64),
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
