//! What `judge` and `stress` share: from the command line, through building and explaining, to the report.

mod options;
pub(super) mod own_tests;
pub(super) mod report;
mod save;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

pub(super) use options::{Options, seconds};

use self::report::{Mode, Report};
use super::console::{self, Failure, Status};
use super::naming::Problem;
use super::progress::Meter;
use super::say;
use crate::diagnose::messages::bodies;
use crate::diagnose::{Activity, Inquiry};
use crate::judge::{self, Court, Program, Test, Verdict, interrupt};

const EXPLAIN_TIME: Duration = Duration::from_secs(10);

pub(super) struct Session<'a> {
    options: &'a Options,
    pub problem: Problem,
    /// Empty if there is only a `--run` command.
    pub sources: Vec<PathBuf>,
}

impl From<judge::Error> for Failure {
    fn from(error: judge::Error) -> Self {
        Self::new(error)
    }
}

impl<'a> Session<'a> {
    pub(super) fn open(options: &'a Options) -> Result<Self, Failure> {
        let (problem, sources) = options.problem_and_sources()?;
        Ok(Self {
            options,
            problem,
            sources,
        })
    }

    /// Reports on each program. One that cannot be judged does not keep the others from it.
    pub(super) fn for_each_program(
        &self,
        examine: impl Fn(Option<&Path>) -> Result<Report, Failure>,
    ) -> Result<Status, Failure> {
        let programs: Vec<_> = if self.sources.is_empty() {
            vec![None]
        } else {
            self.sources.iter().map(|it| Some(&**it)).collect()
        };
        let mut reports = Vec::new();
        let mut failure = None;
        for source in programs.iter().take_while(|_| !interrupt::happened()) {
            match examine(*source) {
                Ok(report) => {
                    report
                        .warnings
                        .iter()
                        .for_each(|warning| console::warn(format!("{}: {warning}", report.source)));
                    if self.options.json {
                        console::print_plain(&report::json(&report))?;
                    } else if programs.len() == 1 {
                        console::print(&report::text(&report, console::columns()))?;
                    }
                    reports.push(report);
                }
                Err(next) => failure.replace(next).iter().for_each(Failure::print),
            }
        }
        if programs.len() > 1 && !self.options.json && !reports.is_empty() {
            console::print(&report::table(&reports, console::columns()))?;
        }
        match failure {
            Some(failure) => Err(failure),
            None if reports.len() < programs.len() => Err(judge::Error::Interrupted.into()),
            None => Ok(Status::of(
                reports
                    .iter()
                    .all(|report| report.verdict() == Verdict::Accepted),
            )),
        }
    }

    /// Builds one program, has `hearing` take it through tests, and explains any failure.
    pub(super) fn examine(
        &self,
        source: Option<&Path>,
        mode: Mode,
        hearing: impl FnOnce(&mut Court, Instant) -> Result<(), judge::Error>,
    ) -> Result<Report, Failure> {
        let submission = self.options.submission(source)?;
        let limits = self.options.limits(self.problem, submission.language);
        let mut report = Report::new(self.problem, &submission, limits, mode);
        let meter = Meter::after(Duration::ZERO);
        meter.show(0, None, || say::building(&submission.name));
        let program = match Program::build(&submission, limits)? {
            Ok(program) => program,
            Err(message) => {
                return Ok(Report {
                    compiler: Some(message),
                    ..report
                });
            }
        };

        let started = Instant::now();
        let count = AtomicU64::new(0);
        let listener = |test: &Test| {
            let count = count.fetch_add(1, Ordering::Relaxed) + 1;
            let (done, total) = match mode {
                Mode::Suite { tests } => (count, tests as u64),
                Mode::Stress { time, .. } => (
                    started.elapsed().as_millis() as u64,
                    time.as_millis() as u64,
                ),
            };
            // A large test takes a while, so its name must not be passed over.
            if test.role != judge::Role::Small || count == 1 {
                meter.hurry();
            }
            meter.show(done, Some(total), || say::testing(count, &test.name));
        };
        let mut court = Court::new(&program, self.options.strict, &listener);
        match hearing(&mut court, started) {
            Err(judge::Error::Interrupted) if court.judgement.failure.is_some() => {}
            heard => heard?,
        }
        report.warnings = court
            .judgement
            .warnings
            .iter()
            .map(judge::Warning::text)
            .collect();
        report.judgement = court.judgement;

        if let (Some((test, trial)), false) = (&report.judgement.failure, self.options.no_explain) {
            let listener = |activity| {
                meter.show(0, None, || {
                    say::explaining(trial.verdict.text(), describe(activity))
                })
            };
            let passed = &report.judgement.passed;
            let budget = self.options.explain_time.unwrap_or(EXPLAIN_TIME);
            meter.hurry();
            let inquiry = Inquiry {
                problem: self.problem,
                suspect: &program,
                passed,
                budget,
                listener: &listener,
            };
            report.explanation = Some(inquiry.explain(test, trial));
        }
        if let Some(folder) = &self.options.save {
            report.saved = save::save(folder, &report).unwrap_or_else(|failure| {
                // The verdict is still worth having.
                meter.clear();
                failure.print();
                Vec::new()
            });
        }
        Ok(report)
    }
}

fn describe(activity: Activity) -> String {
    match activity {
        Activity::Matching => say::matching(),
        Activity::Shrinking { bodies: count } => say::shrinking(bodies(count)),
        Activity::Probing => say::probing(),
        Activity::Sanitizing => say::sanitizing(),
        Activity::Timing => say::timing(),
    }
}
