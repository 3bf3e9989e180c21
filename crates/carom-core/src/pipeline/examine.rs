//! Takes one program through every step.

use std::cell::RefCell;
use std::time::Duration;

use super::hints;
use super::options::{Options, TestSource};
use super::reporting::Reporter;
use super::search::Search;
use crate::explain::{Activity, Counterexample, ExplainRequest, Explanation, FixOrder, explain};
use crate::host::{Host, Limits, LoadError, Source};
use crate::judge::{Batch, Judgement, LoadedProgram, Test, TestResult, TestRunner, Warning, suite};
use crate::problem::Problem;
use crate::report::Report;
use crate::{Error, ErrorKind};

/// With no limit stated, a program that never takes longer than this, before its language's
/// allowance, is quick enough for any judge.
const QUICK: Limits = Limits {
    time: Duration::from_millis(500),
    megabytes: 0,
};

/// A problem, with the tests that every program gets.
pub struct PreparedTests<'a> {
    pub problem: Problem<'a>,
    /// The user's own, and then the fixed suite unless there is a search.
    batch: Batch,
    search: Option<Search>,
}

impl<'a> PreparedTests<'a> {
    /// `own` are the samples and the user's own tests.
    pub fn new(
        mut problem: Problem<'a>,
        mut own: Vec<Test>,
        options: &Options,
    ) -> Result<Self, Error> {
        problem.is_timed |= options.time_limit.is_some();
        own.iter_mut()
            .for_each(|test| test.is_timed |= problem.is_timed);
        let search = match options.test_source {
            TestSource::Stress { seed, time } => Some(Search {
                seed,
                time,
                rounds: usize::MAX,
            }),
            TestSource::Suite if problem.domain.knows_limits() => None,
            TestSource::Suite => Some(Search::OF_JUDGE),
        };
        let mut batch = if search.is_some() {
            Batch::default()
        } else {
            suite::fixed(&problem)?
        };
        batch.tests.splice(..0, own);
        Ok(Self {
            problem,
            batch,
            search,
        })
    }

    /// The user's own tests, and the fixed suite.
    fn whole_suite(&self) -> Result<Vec<Test>, Error> {
        let mut tests = self.batch.tests.clone();
        if self.search.is_some() {
            tests.extend(suite::fixed(&self.problem)?.tests);
        }
        tests.retain(|test| test.has_answer);
        Ok(tests)
    }
}

/// How far the tests have got.
#[derive(Clone, Copy)]
pub enum Progress {
    OfTests(usize),
    OfTime { spent: Duration, time: Duration },
}

/// Is told how it is going. Each report is as far as it is known.
pub trait Observer: Sync {
    fn building(&self, _name: &str) {}
    fn testing(&self, _: &Test, _: Progress) {}
    /// The verdict is final.
    fn judged(&self, _: &Report) {}
    fn explaining(&self, _: &Report, _: &Problem, _: Activity) {}
    /// The counterexample is final.
    fn shrunk(&self, _: &Report) {}
}

pub struct Unobserved;

impl Observer for Unobserved {}

pub fn judge(
    host: &dyn Host,
    tests: &PreparedTests,
    source: &Source,
    options: &Options,
    observer: &dyn Observer,
) -> Result<Report, Error> {
    let problem = &tests.problem;
    let bound = problem.interface.map(|it| it.bind(source)).transpose()?;
    let source = bound.as_ref().unwrap_or(source);
    let limits = options.limits(problem, source.language);
    let suite_size = tests.search.is_none().then_some(tests.batch.tests.len());
    let reporter = Reporter {
        host,
        problem,
        source,
        options,
        limits,
        suite_size,
    };
    observer.building(&source.name);
    let program = match host.load(source, limits) {
        Ok(program) => program,
        Err(LoadError::Compile(message)) => return Ok(reporter.of_compile_error(message)),
        Err(LoadError::Host(error)) => return Err(error),
    };
    let program = LoadedProgram {
        program: &*program,
        source,
        limits,
    };
    let mut judgement = run_tests(host, tests, program, options, observer)?;
    let report = reporter.of(&judgement);
    observer.judged(&report);

    let report = RefCell::new(report);
    let explanation = match options.explain_time {
        Some(time) => Explainer {
            reporter: &reporter,
            tests,
            program,
            time,
            report: &report,
            observer,
        }
        .explain(&mut judgement)?,
        None => None,
    };
    let mut report = reporter.of(&judgement);
    reporter.add_explanation(&mut report, &judgement, explanation);
    report.hint = hints::of_failure(source, &judgement, &report);
    Ok(report)
}

fn run_tests(
    host: &dyn Host,
    tests: &PreparedTests,
    program: LoadedProgram,
    options: &Options,
    observer: &dyn Observer,
) -> Result<Judgement, Error> {
    let PreparedTests {
        problem,
        batch,
        search,
    } = tests;
    let started = host.now();
    let elapsed = || host.now() - started;
    let listener = |test: &Test| {
        let of_time = search.as_ref().map(|search| Progress::OfTime {
            spent: elapsed(),
            time: search.time,
        });
        observer.testing(
            test,
            of_time.unwrap_or(Progress::OfTests(batch.tests.len())),
        );
    };
    let mut runner = TestRunner::new(program, problem, options.strict, &listener);
    for (reach, discard) in &batch.discards {
        runner.judgement.tried.discard(*reach, discard);
    }
    let outcome = match search {
        Some(search) => search.run(&mut runner, problem, &batch.tests, &elapsed),
        None => runner.run_tests(&batch.tests),
    };
    let mut judgement = runner.judgement;
    match outcome {
        // A failure that has been found stands, though a worse one was still being looked for.
        Err(Error {
            kind: ErrorKind::Cancelled | ErrorKind::Busy,
            ..
        }) if judgement.failure.is_some() => {}
        outcome => outcome?,
    }
    if judgement
        .failure
        .as_ref()
        .is_some_and(|(test, _)| !test.is_own())
    {
        judgement.doubt_about_limits = problem.oracle.doubt_about_limits();
    }
    if judgement.failure.is_none() {
        judgement.tried.check_enough(problem)?;
        let quick = program
            .source
            .language
            .map_or(QUICK, |language| language.allow(QUICK));
        let is_quick = judgement.rows.iter().all(|row| row.cpu <= quick.time);
        judgement.tried.close(problem, is_quick);
    }
    Ok(judgement)
}

struct Explainer<'a> {
    reporter: &'a Reporter<'a>,
    tests: &'a PreparedTests<'a>,
    program: LoadedProgram<'a>,
    time: Duration,
    /// What the observer is shown meanwhile.
    report: &'a RefCell<Report>,
    observer: &'a dyn Observer,
}

impl Explainer<'_> {
    /// Explains the failure. If there is none, it adds a cause to the warning of a slow worst case.
    fn explain(&self, judgement: &mut Judgement) -> Result<Option<Explanation>, Error> {
        if let Some(failure) = &judgement.failure {
            let fix_time = self.reporter.options.fix_time;
            let suite = fix_time
                .map(|_| self.tests.whole_suite())
                .transpose()?
                .unwrap_or_default();
            let fix = fix_time.map(|time| FixOrder {
                time,
                suite: &suite,
            });
            return Ok(Some(self.explain_run(judgement, failure, fix)));
        }
        let is_warned_of = judgement
            .warnings
            .iter()
            .any(|it| matches!(it, Warning::SlowOnWorstCase { .. }));
        let slow = judgement.slow_worst_case.as_ref().filter(|_| is_warned_of);
        let summary = slow
            .map(|run| self.explain_run(judgement, run, None))
            .and_then(|found| {
                let of_any_problem = found.cause.map(|it| it.text);
                found.slowness.map(|it| it.summary()).or(of_any_problem)
            });
        let first_cause = judgement
            .warnings
            .iter_mut()
            .find_map(|warning| match warning {
                Warning::SlowOnWorstCase { cause, .. } => Some(cause),
                _ => None,
            });
        if let Some(cause) = first_cause {
            *cause = summary;
        }
        Ok(None)
    }

    fn explain_run(
        &self,
        judgement: &Judgement,
        (test, result): &(Test, TestResult),
        fix: Option<FixOrder>,
    ) -> Explanation {
        let problem = &self.tests.problem;
        let time_limit = self.program.limits.time;
        // A warm run says nothing of what starting costs.
        let cold_times = judgement
            .rows
            .iter()
            .filter(|row| !row.is_warm)
            .map(|row| row.cpu);
        let show = |counterexample: &Counterexample| {
            self.reporter.show(
                &mut self.report.borrow_mut(),
                judgement,
                counterexample.clone(),
            );
            self.observer.shrunk(&self.report.borrow());
        };
        let request = ExplainRequest {
            host: self.reporter.host,
            problem,
            program: self.program,
            passed: &judgement.passed,
            start_up: cold_times
                .filter(|&cpu| cpu < time_limit)
                .min()
                .unwrap_or_default(),
            time: self.time,
            fix,
            on_activity: &|activity| {
                self.observer
                    .explaining(&self.report.borrow(), problem, activity)
            },
            on_counterexample: &show,
        };
        explain(&request, test, result)
    }
}
