//! Takes one program through every step.

use std::path::PathBuf;
use std::time::Duration;

use super::outcome::{Mode, Report};
use super::search::Search;
use super::{hints, save};
use crate::explain::{Activity, Counterexample, Explanation, FixOrder, Inquiry, explain};
use crate::judge::{
    Batch, COLD_AT_FIRST, Error, Hearing, Judgement, Program, Test, Trial, Warning, suite,
};
use crate::problem::{Limits, Problem, ProblemError};
use crate::run::{self, Built, Clock, Executable, Submission};

/// With no limit stated, a program that never takes longer than this, before its language's
/// allowance, is quick enough for any judge.
const QUICK: Limits = Limits {
    time: Duration::from_millis(500),
    megabytes: 0,
};

/// What to do with a program.
pub(crate) struct Plan<'a> {
    pub problem: &'a Problem<'a>,
    pub tests: Tests<'a>,
    /// Whether a worst case may decide the time limit.
    pub strict: bool,
    /// The time for shrinking, or `None` to stop at the verdict.
    pub explain_time: Option<Duration>,
    /// The time to search for a fix, if one is wanted.
    pub fix_time: Option<Duration>,
    /// Where to keep a counterexample.
    pub save: Option<PathBuf>,
    /// Whether other programs are being judged meanwhile.
    pub has_company: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Tests<'a> {
    Suite(&'a Batch),
    /// The user's own, and then new ones until one fails or the time is up.
    Stress {
        own: &'a [Test],
        seed: u64,
        time: Duration,
    },
}

/// Hears how it is going.
pub(crate) trait Observer: Sync {
    fn building(&self, _name: &str) {}
    fn testing(&self, _: &Test, _: Mode, _elapsed: Duration) {}
    /// The verdict is final. The rest of the report is still to come.
    fn judged(&self, _: &Report) {}
    fn explaining(&self, _: &Report, _: Activity) {}
    fn shrunk(&self, _: &Report, _: &Counterexample) {}
}

pub(crate) struct Unobserved;

impl Observer for Unobserved {}

pub(crate) fn examine<'a>(
    plan: &Plan<'a>,
    submission: &Submission,
    limits: Limits,
    observer: &dyn Observer,
) -> Result<Report<'a>, Error> {
    let mode = match plan.tests {
        Tests::Suite(suite) if plan.problem.domain.knows_limits() => Mode::Suite {
            tests: suite.tests.len(),
        },
        Tests::Suite(_) => Mode::Search {
            time: Search::OF_JUDGE.time,
        },
        Tests::Stress { seed, time, .. } => Mode::Stress { seed, time },
    };
    let mut report = Report {
        problem: plan.problem,
        source: submission.name.clone(),
        language: submission.language,
        limits,
        mode,
        compiler: None,
        judgement: Judgement::default(),
        explanation: None,
        hint: None,
        is_python: submission.is_python(),
        saved: Ok(Vec::new()),
    };
    observer.building(&submission.name);
    match Executable::build(submission, limits)? {
        Built::Refused(message) => report.compiler = Some(message),
        Built::Ready(executable) => {
            let program = Program(&executable);
            report.judgement = judge(plan, program, mode, observer)?;
            observer.judged(&report);
            if let Some(time) = plan.explain_time {
                let fix_time = plan.fix_time.filter(|_| report.judgement.failure.is_some());
                let suite = match fix_time {
                    Some(_) => whole_suite(plan)?,
                    None => Vec::new(),
                };
                let fix = fix_time.map(|time| FixOrder {
                    time,
                    suite: &suite,
                });
                add_explanation(&mut report, program, time, fix, plan.has_company, observer);
            }
        }
    }
    // Only an explanation needs them, and a folder keeps every report.
    report.judgement.passed = Vec::new();
    report.hint = hints::find(submission, &report);
    if let Some(folder) = &plan.save {
        report.saved = save::save(folder, &report);
    }
    Ok(report)
}

fn judge(
    plan: &Plan,
    program: Program,
    mode: Mode,
    observer: &dyn Observer,
) -> Result<Judgement, Error> {
    let clock = Clock::start();
    let listener = |test: &Test| observer.testing(test, mode, clock.elapsed());
    let mut hearing = Hearing::new(program, plan.problem, plan.strict, &listener);
    hearing.has_company = plan.has_company;
    // Starting a runtime for each small test would be most of a group's time.
    hearing.trusts_warm_runs = plan.has_company;
    let heard = match plan.tests {
        Tests::Suite(suite) if plan.problem.domain.knows_limits() => {
            for (reach, discard) in &suite.discards {
                hearing.judgement.tried.discard(*reach, discard);
            }
            hearing.hear(&suite.tests)
        }
        Tests::Suite(own) => Search::OF_JUDGE.run(&mut hearing, plan.problem, &own.tests, clock),
        Tests::Stress { own, seed, time } => Search {
            seed,
            time,
            rounds: usize::MAX,
        }
        .run(&mut hearing, plan.problem, own, clock),
    };
    let mut judgement = hearing.judgement;
    match heard {
        // A failure that has been found stands, though a worse one was still being looked for.
        Err(Error::Run(run::Error::Interrupted | run::Error::Busy))
            if judgement.failure.is_some() => {}
        heard => heard?,
    }
    if judgement.failure.is_none() {
        judgement.tried.check_enough(plan.problem)?;
        let quick = program
            .0
            .submission
            .language
            .map_or(QUICK, |language| language.allow(QUICK));
        let is_quick = judgement.rows.iter().all(|row| row.usage.cpu <= quick.time);
        judgement.tried.close(plan.problem, is_quick);
    }
    Ok(judgement)
}

/// The user's own tests, and the fixed suite.
fn whole_suite(plan: &Plan) -> Result<Vec<Test>, ProblemError> {
    Ok(match plan.tests {
        Tests::Suite(suite) if plan.problem.domain.knows_limits() => suite.tests.clone(),
        Tests::Suite(Batch { tests: own, .. }) => {
            [&own[..], &suite::fixed(plan.problem)?.tests].concat()
        }
        Tests::Stress { own, .. } => [own, &suite::fixed(plan.problem)?.tests].concat(),
    })
}

/// Explains the failure or, if there is none, the first worst case that was too slow.
fn add_explanation(
    report: &mut Report,
    program: Program,
    time: Duration,
    fix: Option<FixOrder>,
    has_company: bool,
    observer: &dyn Observer,
) {
    // A warm run says nothing of what starting costs.
    let cold_rows = if has_company {
        COLD_AT_FIRST
    } else {
        usize::MAX
    };
    let explained = |(test, trial): &(Test, Trial)| -> Explanation {
        let times = report
            .judgement
            .rows
            .iter()
            .take(cold_rows)
            .map(|row| row.usage.cpu);
        let quickest = times.filter(|&cpu| cpu < report.limits.time).min();
        let inquiry = Inquiry {
            problem: report.problem,
            suspect: &program,
            passed: &report.judgement.passed,
            time_limit: report.limits.time,
            start_up: quickest.unwrap_or_default(),
            time,
            fix,
            on_activity: &|activity| observer.explaining(report, activity),
            on_counterexample: &|counterexample| observer.shrunk(report, counterexample),
        };
        explain(&inquiry, test, trial)
    };
    if let Some(failure) = &report.judgement.failure {
        report.explanation = Some(explained(failure));
    } else if let Some(worst_case) = &report.judgement.slow_worst_case
        && report.problem.is_timed
    {
        let slowness = explained(worst_case).slowness;
        let mut warnings = report.judgement.warnings.iter_mut();
        if let Some(Warning::SlowOnWorstCase { cause, .. }) =
            warnings.find(|it| matches!(it, Warning::SlowOnWorstCase { .. }))
        {
            *cause = slowness.map(|it| it.summary());
        }
    }
}
