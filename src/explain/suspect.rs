//! A program, as the stages can question it.

use std::time::Duration;

use crate::judge::{Hearing, Program, Test, Trial, Verdict};
use crate::problem::Problem;
use crate::run::{Built, Executable, Script, Start, Submission};

const TESTS_TO_A_TICK: usize = 8;

pub(crate) trait Suspect {
    /// Stops each run after `cap` of CPU time. `None` if the runs could not be made, as after
    /// Ctrl-C.
    fn run(&self, start: Start, tests: &[Test], cap: Duration) -> Option<Vec<Trial>>;

    /// Makes ready for warm runs, and says whether there can be any.
    fn warm_up(&self) -> bool;

    /// `None` for a stand-in, which then needs none of the methods below.
    fn submission(&self) -> Option<&Submission> {
        None
    }

    /// What the sanitizers say about a test.
    fn sanitize(&self, _test: &Test) -> Option<String> {
        None
    }

    /// How many scripts can run at once.
    fn width(&self) -> usize {
        1
    }

    /// What a script prints for each request. It calls `tick` now and then meanwhile.
    fn run_script(
        &self,
        _script: &Script,
        _requests: &[String],
        _cap: Duration,
        _tick: &dyn Fn(),
    ) -> Option<Vec<Vec<u8>>> {
        None
    }

    /// Judges the program with `text` for its source: on `suite` as the judge would, and then on
    /// `fresh`.
    fn judge_changed(
        &self,
        _problem: &Problem,
        _text: &str,
        _suite: &[Test],
        _fresh: &[Test],
        _tick: &dyn Fn(),
    ) -> Option<Changed> {
        None
    }
}

/// How a changed program fared.
pub(crate) enum Changed {
    Passes,
    FailsOn(Box<Test>),
}

impl Suspect for Program<'_> {
    fn run(&self, start: Start, tests: &[Test], cap: Duration) -> Option<Vec<Trial>> {
        self.try_each(start, tests, cap, |_, _| false).ok()
    }

    fn warm_up(&self) -> bool {
        self.0.warm_up()
    }

    fn submission(&self) -> Option<&Submission> {
        Some(&self.0.submission)
    }

    fn sanitize(&self, test: &Test) -> Option<String> {
        Program::sanitize(*self, test).ok()?
    }

    fn width(&self) -> usize {
        self.0.width()
    }

    fn run_script(
        &self,
        script: &Script,
        requests: &[String],
        cap: Duration,
        tick: &dyn Fn(),
    ) -> Option<Vec<Vec<u8>>> {
        self.0.run_script(script, requests, cap, tick).ok()
    }

    fn judge_changed(
        &self,
        problem: &Problem,
        text: &str,
        suite: &[Test],
        fresh: &[Test],
        tick: &dyn Fn(),
    ) -> Option<Changed> {
        let submission = self.0.submission.with_text(text);
        let Built::Ready(executable) = Executable::build(&submission, self.0.limits).ok()? else {
            return None;
        };
        let changed = Program(&executable);
        let mut hearing = Hearing::new(changed, problem, false, &|_| {});
        let mut passes = |tests: &[Test]| {
            tick();
            hearing.hear(tests).ok()?;
            Some(hearing.judgement.failure.is_none())
        };
        // The fresh inputs are many, so only those that fail warm are heard cold.
        changed.warm_up();
        let trials = changed.run(Start::Warm, fresh, self.0.limits.time)?;
        let doubtful = fresh
            .iter()
            .zip(trials)
            .filter(|(_, trial)| trial.verdict != Verdict::Accepted);
        let doubtful: Vec<_> = doubtful.map(|(test, _)| test.clone()).collect();
        for tests in [&doubtful[..]]
            .into_iter()
            .chain(suite.chunks(TESTS_TO_A_TICK))
        {
            if !passes(tests)? {
                break;
            }
        }
        Some(
            hearing
                .judgement
                .failure
                .map_or(Changed::Passes, |(test, _)| {
                    Changed::FailsOn(Box::new(test))
                }),
        )
    }
}
