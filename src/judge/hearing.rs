//! Takes a program through tests, and decides its verdict.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::certainty::Uncertainty;
use super::error::Error;
use super::judgement::{Judgement, Row, Warning};
use super::program::Program;
use super::test::{Role, Test};
use super::verdict::{Trial, Verdict};
use crate::problem::{Match, Problem, Site};
use crate::run::{self, INPUT_FILE, Start, Stop, check_started};
use crate::words::printable;

/// After this many typical tests have run out of time, the rest would only say the same, slowly.
const MOST_TIMEOUTS: usize = 2;
/// Passed tests are evidence for an explanation, but a long stress run need not keep them all.
const MOST_KEPT: usize = 150;
/// These many tests are run cold, even where warm runs are trusted. They show what starting costs.
pub(crate) const COLD_AT_FIRST: usize = 8;
/// A run that decides may go on to this many times the limit, to show whether it is a near miss.
const OVERRUN: f64 = 1.3;
/// A busy machine can make a run's CPU time about this many times as long.
const INFLATION: u32 = 2;

/// Hears of each test as it is reached.
type Listener<'a> = &'a (dyn Fn(&Test) + Sync);

pub(crate) struct Hearing<'a> {
    program: Program<'a>,
    problem: &'a Problem<'a>,
    /// Whether a worst case may decide `time_limit`.
    strict: bool,
    /// Whether a small test that passes warm need not be run cold.
    pub trusts_warm_runs: bool,
    /// Whether other programs are being judged meanwhile.
    pub has_company: bool,
    listener: Listener<'a>,
    /// The files that get each test and that the program may need, each with the line that names
    /// it.
    unchecked_files: Vec<(PathBuf, Option<usize>)>,
    pub judgement: Judgement,
}

impl<'a> Hearing<'a> {
    pub(crate) fn new(
        program: Program<'a>,
        problem: &'a Problem<'a>,
        strict: bool,
        listener: Listener<'a>,
    ) -> Self {
        let mut judgement = Judgement::default();
        let wanted = problem.site.and_then(Site::java_class);
        if let Some((entry, wanted)) = program
            .0
            .java_class()
            .zip(wanted)
            .filter(|(entry, wanted)| entry != wanted)
        {
            judgement.warnings.push(Warning::OddEntry {
                entry: entry.to_owned(),
                wanted,
            });
        }
        let submission = &program.0.submission;
        let served = submission
            .named_files()
            .into_iter()
            .filter(|file| program.0.serves(&file.path));
        let mut unchecked_files: Vec<_> = served.map(|file| (file.path, Some(file.line))).collect();
        // A command that names the file is itself what reads it, and is not submitted.
        if submission
            .run
            .as_ref()
            .is_some_and(|command| !command.contains(INPUT_FILE))
        {
            unchecked_files.push((INPUT_FILE.into(), None));
        }
        Self {
            program,
            problem,
            strict,
            trusts_warm_runs: false,
            has_company: false,
            listener,
            unchecked_files,
            judgement,
        }
    }

    /// Runs the tests in order, for as long as the verdict is open.
    pub(crate) fn hear(&mut self, mut tests: &[Test]) -> Result<(), Error> {
        let listener = self.listener;
        while let Some(first) = tests.first().filter(|_| self.is_open()) {
            if first.role == Role::Worst && self.judgement.failure.is_some() {
                break;
            }
            let is_futile = |test: &Test| !self.judgement.would_prefer(Uncertainty::of_test(test));
            if is_futile(first) {
                tests = &tests[1..];
                continue;
            }
            let trials = if first.role == Role::Small {
                let small = tests
                    .iter()
                    .take_while(|test| test.role == Role::Small && !is_futile(test))
                    .count();
                self.try_small(&tests[..small])?
            } else {
                listener(first);
                vec![self.try_large(first)?]
            };
            let (heard, rest) = tests.split_at(trials.len());
            for (test, trial) in heard.iter().zip(trials) {
                let trial = self.settle_time(test, trial)?;
                self.rule_out_the_machine(&trial)?;
                if let Some((test, trial)) = self.rule_out_the_helpers(test, trial)? {
                    self.check_files(&test, &trial)?;
                    self.record(&test, trial);
                }
            }
            tests = rest;
        }
        Ok(())
    }

    /// Side by side, up to the first that fails. A failure always comes from a cold run.
    fn try_small(&mut self, tests: &[Test]) -> Result<Vec<Trial>, run::Error> {
        let cap = self.cap(&tests[0]);
        let Self {
            program, listener, ..
        } = *self;
        let judgement = &self.judgement;
        let is_news = |test: &Test, trial: &Trial| {
            trial.verdict != Verdict::Accepted
                && judgement.would_prefer(Uncertainty::of_failure(test, trial))
        };
        let fails = |test: &Test, trial: &Trial| {
            listener(test);
            test.legal && is_news(test, trial)
        };
        let cold_left = COLD_AT_FIRST.saturating_sub(self.judgement.rows.len());
        if self.trusts_warm_runs && cold_left > 0 {
            return program.try_each(
                Start::Cold,
                &tests[..cold_left.min(tests.len())],
                cap,
                fails,
            );
        }
        if self.trusts_warm_runs && program.0.warm_up() {
            let mut trials = program
                .try_each(Start::Warm, tests, cap, fails)
                .unwrap_or_default();
            let last = trials.len().saturating_sub(1);
            trials.pop_if(|trial| is_news(&tests[last], trial));
            if let Some(doubtful) = tests.get(trials.len()) {
                let cold = program.try_one(doubtful, cap)?;
                self.trusts_warm_runs = cold.verdict != Verdict::Accepted;
                trials.push(cold);
            }
            return Ok(trials);
        }
        program.try_each(Start::Cold, tests, cap, fails)
    }

    /// Company never makes a program late: one that comes near its limit gets the machine to itself.
    fn try_large(&self, test: &Test) -> Result<Trial, run::Error> {
        if !self.decides_time(test) {
            return self.program.try_one(test, self.cap(test));
        }
        if self.has_company {
            let ample = self.program.0.limits.time / INFLATION;
            let trial = self.program.try_one(test, ample)?;
            if trial.stopped.is_none() {
                return Ok(trial);
            }
        }
        self.program.try_alone(test, self.cap(test))
    }

    /// Whether more tests could still change the verdict.
    fn is_open(&self) -> bool {
        if let Some(uncertainty) = self.judgement.uncertainty().filter(|it| !it.is_none()) {
            return uncertainty.could_be_less();
        }
        // A program that is too slow on a large test may yet prove wrong, which matters more.
        self.judgement.failure.as_ref().is_none_or(|(test, trial)| {
            trial.verdict == Verdict::TimeLimit
                && test.role != Role::Small
                && self.judgement.too_slow().count() < MOST_TIMEOUTS
        })
    }

    fn decides_time(&self, test: &Test) -> bool {
        test.legal && (test.role != Role::Worst || self.strict)
    }

    fn cap(&self, test: &Test) -> Duration {
        let limit = self.program.0.limits.time;
        if test.is_timed && (test.role != Role::Worst || self.strict) {
            limit.mul_f64(OVERRUN)
        } else {
            limit
        }
    }

    /// Runs a test again if noise or load could have made it late.
    fn settle_time(&self, test: &Test, trial: Trial) -> Result<Trial, run::Error> {
        let is_late = trial.verdict == Verdict::TimeLimit && trial.stopped != Some(Stop::Idle);
        if !is_late
            || !test.is_timed
            || !self.decides_time(test)
            || !(trial.crowded || trial.is_near_miss())
        {
            return Ok(trial);
        }
        let cap = if trial.crowded {
            INFLATION * self.program.0.limits.time
        } else {
            self.cap(test)
        };
        let again = self.program.try_alone(test, cap)?;
        if trial.crowded && again.crowded && again.is_near_miss() {
            return Err(run::Error::Busy);
        }
        Ok(std::cmp::min_by_key(trial, again, |it| {
            (it.stopped.is_some(), it.cpu())
        }))
    }

    /// Fails if a failure was the machine's, and not the program's.
    fn rule_out_the_machine(&self, trial: &Trial) -> Result<(), Error> {
        if !matches!(trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            return Ok(());
        }
        self.program.0.check_room()?;
        self.program.0.check_stack(&trial.errors)?;
        if let Some(command) = &self.program.0.submission.run {
            check_started(command, trial.exit, &trial.errors)?;
        }
        // A runtime that names a line of the source is at work.
        let has_run = !self.judgement.rows.is_empty()
            || trial.errors.contains(&self.program.0.submission.name);
        if trial.verdict == Verdict::RuntimeError && !has_run {
            self.program.0.check_toolchain()?;
        }
        Ok(())
    }

    /// Fails if a failure was the checker's or the reference's. `None` if the input proves unusable.
    fn rule_out_the_helpers(
        &mut self,
        test: &Test,
        mut trial: Trial,
    ) -> Result<Option<(Test, Trial)>, Error> {
        let mut test = test.clone();
        let is_news = self
            .judgement
            .would_prefer(Uncertainty::of_failure(&test, &trial));
        if trial.verdict == Verdict::Accepted || !test.legal || !is_news {
            return Ok(Some((test, trial)));
        }
        match self.problem.oracle.confirm(&test.input, &test.expected)? {
            Ok(answer) if !test.is_own() && answer != test.expected => {
                test.expected = answer;
                trial = self.program.try_one(&test, self.cap(&test))?;
            }
            Err(discard) if !test.is_own() => {
                self.judgement.tried.discard(test.origin.reach(), &discard);
                return Ok(None);
            }
            _ => {}
        }
        match trial.matched {
            Match::CheckerFailed(error) if trial.verdict == Verdict::WrongAnswer => {
                Err(error.into())
            }
            _ => Ok(Some((test, trial))),
        }
    }

    /// Warns of a local file that the program needs. It waits for a run that would show the need.
    fn check_files(&mut self, test: &Test, trial: &Trial) -> Result<(), Error> {
        // A program that reads nothing may well print 0.
        if !trial.answered() || trial.verdict == Verdict::Accepted && trial.printed("0") {
            return Ok(());
        }
        for (file, line) in std::mem::take(&mut self.unchecked_files) {
            if self.needs(&file, test, trial)? {
                let name = printable(&file.to_string_lossy());
                self.judgement
                    .warnings
                    .push(Warning::ReadsFile { name, line });
                break;
            }
        }
        Ok(())
    }

    /// Whether it goes one way every time with the file, and never that way without.
    fn needs(&self, file: &Path, test: &Test, trial: &Trial) -> Result<bool, Error> {
        const REPEATS: usize = 2;
        let cap = self.cap(test);
        for _ in 0..REPEATS {
            if self
                .program
                .try_without(file, test, cap)?
                .agrees_with(trial)
                || !self.program.try_one(test, cap)?.agrees_with(trial)
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn record(&mut self, test: &Test, trial: Trial) {
        let name = test.name();
        let verdict = trial.verdict;
        let decides = if verdict == Verdict::TimeLimit {
            self.decides_time(test)
        } else {
            test.legal
        };
        let uncertainty = Uncertainty::of_failure(test, &trial);
        let starts_blank = |text: &str| text.lines().next().is_some_and(|it| it.trim().is_empty());
        let found = &mut self.judgement;
        if found.rows.is_empty()
            && self.problem.tabular.is_some()
            && verdict == Verdict::Accepted
            && starts_blank(&trial.output)
        {
            found.warnings.push(Warning::StartsBlank);
        }
        if test.legal {
            found.tried.add(test);
        }
        found.rows.push(Row {
            name: name.clone(),
            verdict: if verdict == Verdict::Accepted {
                verdict
            } else {
                uncertainty.verdict(&trial)
            },
            usage: trial.usage,
            decides,
        });
        match verdict {
            _ if !test.legal => found.warnings.push(Warning::IllegalTest { name, verdict }),
            _ if !decides => {
                found
                    .warnings
                    .push(Warning::SlowOnWorstCase { name, cause: None });
                found.slow_worst_case.get_or_insert((test.clone(), trial));
            }
            Verdict::Accepted if found.passed.len() < MOST_KEPT => found.passed.push(test.clone()),
            Verdict::Accepted => {}
            _ if !found.would_prefer(uncertainty) => {}
            Verdict::TimeLimit if found.uncertainty() == Some(uncertainty) => {}
            _ => found.failure = Some((test.clone(), trial)),
        }
    }
}
