//! One command line's programs.

use std::path::{Path, PathBuf};

use super::options::Options;
use super::own_tests;
use super::printer::{Form, Printer};
use crate::cli::console::{self, Failure, Status};
use crate::cli::custom_problem::Ready;
use crate::judge::{Test, Verdict};
use crate::pipeline::{self, Plan, Report, Tests};
use crate::problem::Problem;
use crate::report;
use crate::run::{self, interrupt};

pub(in crate::cli) struct Session<'a> {
    pub options: &'a Options,
    ready: Ready,
    /// Empty if there is only a `--run` command.
    pub sources: Vec<PathBuf>,
}

/// How a round of reports ended.
pub(in crate::cli) struct Round {
    pub status: Status,
    /// Whether the reader of standard output has gone.
    pub is_unread: bool,
}

impl<'a> Session<'a> {
    pub(in crate::cli) fn open(options: &'a Options) -> Result<Self, Failure> {
        let (ready, sources) = options.problem_and_sources()?;
        Ok(Self {
            options,
            ready,
            sources,
        })
    }

    pub(in crate::cli) fn problem(&self) -> Problem<'_> {
        let mut problem = self.ready.problem();
        problem.is_timed |= self.options.states_a_time();
        problem
    }

    /// A custom problem's samples, and then the tests from `--tests`.
    pub(in crate::cli) fn own_tests(&self) -> Result<Vec<Test>, Failure> {
        own_tests::load(&self.ready, &self.problem(), &self.options.tests)
    }

    /// Reports on each program. One that cannot be judged does not keep the others from it.
    pub(in crate::cli) fn report_on_each(&self, tests: Tests) -> Result<Round, Failure> {
        let mut programs: Vec<_> = self.sources.iter().map(|path| Some(&**path)).collect();
        if programs.is_empty() {
            programs.push(None);
        }
        let form = match programs.len() {
            _ if self.options.json => Form::Json,
            1 => Form::Text,
            _ => Form::Table,
        };
        let problem = self.problem();
        let plan = self.options.plan(&problem, tests);
        let mut reports = Vec::new();
        let mut failure: Option<Failure> = None;
        let mut printed = Ok(());
        for &source in programs.iter().take_while(|_| !interrupt::happened()) {
            let printer = Printer::new(form);
            match self.examine(&plan, source, &printer) {
                Ok(report) => {
                    printed = printed.and(printer.finish(&report));
                    reports.push(report);
                }
                Err(next) => {
                    drop(printer);
                    failure.replace(next).iter().for_each(Failure::print);
                }
            }
        }
        if form == Form::Table && !reports.is_empty() {
            printed = console::print(&report::table(&reports, console::columns()));
        }
        let is_unread = printed.is_err();
        console::unless_closed(printed)?;
        match failure {
            Some(failure) => Err(failure),
            None if reports.len() < programs.len() => Err(Failure::new(run::Error::Interrupted)),
            None => {
                let status = Status::of(
                    reports
                        .iter()
                        .all(|report| report.verdict() == Verdict::Accepted),
                );
                Ok(Round { status, is_unread })
            }
        }
    }

    fn examine<'b>(
        &self,
        plan: &Plan<'b>,
        source: Option<&Path>,
        printer: &Printer,
    ) -> Result<Report<'b>, Failure> {
        let submission = self.options.submission(source)?;
        let limits = self.options.limits(plan.problem, submission.language);
        Ok(pipeline::examine(plan, &submission, limits, printer)?)
    }
}
