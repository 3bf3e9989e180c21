//! Takes a program through tests, and decides its verdict.

use std::path::Path;
use std::time::Duration;

use carom_words::shown;

use super::certainty::Uncertainty;
use super::judgement::{Judgement, TestSummary, Warning};
use super::program::LoadedProgram;
use super::test::{Role, Test};
use super::verdict::{TestResult, Verdict};
use crate::Error;
use crate::host::{Job, NamedFile, Purpose, Run};
use crate::problem::{Match, Problem, Site};

/// After this many typical tests have run out of time, the rest would only say the same, slowly.
const MOST_TIMEOUTS: usize = 2;
/// Passed tests are evidence for an explanation, but a long stress run need not keep them all.
const MOST_KEPT: usize = 150;
/// A run that decides may go on to this many times the limit, to show whether it is a near miss.
const OVERRUN: f64 = 1.3;

/// Is told of each test as it is reached.
type Listener<'a> = &'a (dyn Fn(&Test) + Sync);

pub struct TestRunner<'a> {
    program: LoadedProgram<'a>,
    problem: &'a Problem<'a>,
    /// Whether a worst case may decide `time_limit`.
    strict: bool,
    listener: Listener<'a>,
    /// The files that get each test, until a run has shown whether the program needs them.
    unchecked_files: Vec<NamedFile>,
    pub judgement: Judgement,
}

impl<'a> TestRunner<'a> {
    pub fn new(
        program: LoadedProgram<'a>,
        problem: &'a Problem<'a>,
        strict: bool,
        listener: Listener<'a>,
    ) -> Self {
        let mut judgement = Judgement::default();
        let classes = program
            .program
            .java_class()
            .zip(problem.site.and_then(Site::java_class));
        let classes = classes.filter(|_| program.source.call.is_none());
        if let Some((entry, wanted)) = classes.filter(|(entry, wanted)| entry != wanted) {
            judgement.warnings.push(Warning::OddEntry {
                entry: entry.to_owned(),
                wanted,
            });
        }
        Self {
            program,
            problem,
            strict,
            listener,
            unchecked_files: program.program.input_files(),
            judgement,
        }
    }

    /// Runs the tests in order, for as long as the verdict is open.
    pub fn run_tests(&mut self, tests: &[Test]) -> Result<(), Error> {
        if self.problem.interface.is_none() || self.problem.is_timed {
            return self.run_in_order(tests);
        }
        let timed = |test: &Test| Test {
            is_timed: test.is_timed || self.is_far_from_the_reference(test),
            ..test.clone()
        };
        self.run_in_order(&tests.iter().map(timed).collect::<Vec<_>>())
    }

    /// Sites state no time limit for a function. So being stopped is a verdict only where the
    /// reference is so much faster that neither a machine nor a language would close the gap.
    fn is_far_from_the_reference(&self, test: &Test) -> bool {
        const GAP: u32 = 10;
        let reference = self
            .problem
            .oracle
            .time_on(&test.input)
            .filter(|_| test.has_answer);
        reference
            .zip(self.program.source.language)
            .is_some_and(|((time, theirs), own)| {
                let handicap = own.slowness().div_ceil(theirs.slowness());
                time * GAP * handicap <= self.program.limits.time
            })
    }

    fn run_in_order(&mut self, mut tests: &[Test]) -> Result<(), Error> {
        while let Some(first) = tests.first().filter(|_| self.is_open()) {
            if first.role == Role::Worst && self.judgement.failure.is_some() {
                break;
            }
            let is_useful = |test: &Test| self.judgement.would_prefer(Uncertainty::of_test(test));
            let would_be_stopped = first.role != Role::Small
                && !first.is_timed
                && self.judgement.slow_worst_case.is_some();
            if !is_useful(first) || would_be_stopped {
                tests = &tests[1..];
                continue;
            }
            let small = tests
                .iter()
                .take_while(|test| test.role == Role::Small && is_useful(test));
            let results = match small.count() {
                0 => vec![self.try_large(first)?],
                count => self.try_small(&tests[..count])?,
            };
            let (done, rest) = tests.split_at(results.len());
            for (test, result) in done.iter().zip(results) {
                if let Some((test, result)) = self.confirm(test, result)? {
                    self.check_files(&test, &result)?;
                    self.record(&test, result);
                }
            }
            tests = rest;
        }
        Ok(())
    }

    fn job<'t>(&self, test: &'t Test, purpose: Purpose) -> Job<'t> {
        Job {
            decides_time: test.is_timed && self.decides_time(test),
            ..test.job(purpose, self.cap(test))
        }
    }

    /// Whether it failed, and more surely than in any failure so far.
    fn is_news(&self, test: &Test, result: &TestResult) -> bool {
        test.legal
            && result.verdict != Verdict::Accepted
            && self
                .judgement
                .would_prefer(Uncertainty::of_failure(test, result))
    }

    /// Side by side, up to the first that fails.
    fn try_small(&self, tests: &[Test]) -> Result<Vec<TestResult>, Error> {
        let fails = |test: &Test, run: &Run| {
            (self.listener)(test);
            // A checker is a program too, and is asked once the batch is done.
            let can_tell = test.checker.goes_by_lines() || !run.has_ended_well();
            can_tell && self.is_news(test, &self.program.result(test, run.clone()))
        };
        self.program
            .try_each(tests, |test| self.job(test, Purpose::Search), fails)
    }

    fn try_large(&self, test: &Test) -> Result<TestResult, Error> {
        (self.listener)(test);
        let purpose = if self.decides_time(test) {
            Purpose::Alone
        } else {
            Purpose::Exact
        };
        self.program.try_one(test, self.job(test, purpose))
    }

    /// Whether more tests could still change the verdict.
    fn is_open(&self) -> bool {
        if let Some(uncertainty) = self.judgement.uncertainty().filter(|it| !it.is_none()) {
            return uncertainty.could_be_less();
        }
        // A program that is too slow on a large test may yet prove wrong, which matters more.
        self.judgement
            .failure
            .as_ref()
            .is_none_or(|(test, result)| {
                result.verdict == Verdict::TimeLimit
                    && test.role != Role::Small
                    && self.judgement.too_slow().count() < MOST_TIMEOUTS
            })
    }

    fn decides_time(&self, test: &Test) -> bool {
        // With no limit stated, a right program may take long at the limits.
        let may_take_long =
            !test.is_timed && test.role != Role::Small && self.problem.domain.knows_limits();
        test.legal && !may_take_long && (test.role != Role::Worst || self.strict)
    }

    fn cap(&self, test: &Test) -> Duration {
        let limit = self.program.limits.time;
        if test.is_timed && (test.role != Role::Worst || self.strict) {
            limit.mul_f64(OVERRUN)
        } else {
            limit
        }
    }

    /// Rules out every cause of a failure but the program: a warm run, the machine, the reference
    /// and the checker. `None` if the input proves unusable.
    fn confirm(
        &mut self,
        test: &Test,
        mut result: TestResult,
    ) -> Result<Option<(Test, TestResult)>, Error> {
        let mut test = test.clone();
        if result.is_warm && self.is_news(&test, &result) {
            result = self
                .program
                .try_one(&test, self.job(&test, Purpose::Exact))?;
        }
        if !self.is_news(&test, &result) {
            return Ok(Some((test, result)));
        }
        if matches!(result.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            self.program
                .program
                .check_machine(result.exit, &result.errors)?;
        }
        if !test.has_answer {
            return Ok(Some((test, result)));
        }
        let is_disputed_now =
            || test.answer_doubt.is_none() && self.problem.oracle.dispute(&test.input).is_some();
        match self.problem.oracle.confirm(&test.input, &test.expected)? {
            Ok(answer) if !test.is_own() && (answer != test.expected || is_disputed_now()) => {
                let is_timed = test.is_timed;
                test = Test::new(self.problem, test.origin, (*test.input).clone(), answer);
                test.is_timed = is_timed;
                result = self
                    .program
                    .try_one(&test, self.job(&test, Purpose::Exact))?;
            }
            Err(discard) if !test.is_own() => {
                self.judgement.tried.discard(test.origin.reach(), &discard);
                return Ok(None);
            }
            _ => {}
        }
        let is_a_rejection = Uncertainty::of_failure(&test, &result).is_none();
        if is_a_rejection && result.verdict == Verdict::WrongAnswer && !test.is_own() {
            let oracle = self.problem.oracle;
            oracle.audit(&test.input, &test.expected);
            test.answer_doubt = oracle.fault_behind(&test.input, &test.expected);
        }
        match result.matched {
            Match::CheckerFailed(error) if result.verdict == Verdict::WrongAnswer => Err(error),
            _ => Ok(Some((test, result))),
        }
    }

    /// Warns of a local file that the program needs. It waits for a run that would show the need.
    fn check_files(&mut self, test: &Test, result: &TestResult) -> Result<(), Error> {
        // A program that reads nothing may well print 0.
        if !result.answered() || result.verdict == Verdict::Accepted && result.printed("0") {
            return Ok(());
        }
        for NamedFile { path: file, line } in std::mem::take(&mut self.unchecked_files) {
            if self.needs(&file, test, result)? {
                let name = shown(&file);
                self.judgement
                    .warnings
                    .push(Warning::ReadsFile { name, line });
                break;
            }
        }
        Ok(())
    }

    /// Whether it goes one way every time with the file, and never that way without.
    fn needs(&self, file: &Path, test: &Test, result: &TestResult) -> Result<bool, Error> {
        const REPEATS: usize = 2;
        let with = self.job(test, Purpose::Exact);
        let without = Job {
            without: Some(file),
            ..with
        };
        let repeats = |job| Ok::<_, Error>(self.program.try_one(test, job)?.agrees_with(result));
        for _ in 0..REPEATS {
            if repeats(without)? || !repeats(with)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn record(&mut self, test: &Test, result: TestResult) {
        let name = test.name();
        let verdict = result.verdict;
        let decides = if verdict == Verdict::TimeLimit {
            self.decides_time(test)
        } else {
            test.legal
        };
        let uncertainty = Uncertainty::of_failure(test, &result);
        let starts_blank = |text: &str| text.lines().next().is_some_and(|it| it.trim().is_empty());
        let found = &mut self.judgement;
        if found.rows.is_empty()
            && self.problem.has_fixed_answers
            && verdict == Verdict::Accepted
            && starts_blank(&result.output)
        {
            found.warnings.push(Warning::StartsBlank);
        }
        if test.legal {
            found.tried.add(test, self.problem.oracle.knows_answers());
        }
        found.rows.push(TestSummary {
            name: name.clone(),
            verdict: if verdict == Verdict::Accepted {
                verdict
            } else {
                uncertainty.verdict(&result)
            },
            cpu: result.usage.cpu,
            memory_kib: result.usage.memory_kib,
            is_warm: result.is_warm,
            decides,
        });
        match verdict {
            _ if !test.legal => found.warnings.push(Warning::IllegalTest { name, verdict }),
            _ if !decides => {
                found.warnings.push(match test.is_timed {
                    true => Warning::SlowOnWorstCase { name, cause: None },
                    false => Warning::StoppedWithNoLimit {
                        name,
                        seconds: self.program.limits.time.as_secs(),
                    },
                });
                found.slow_worst_case.get_or_insert((test.clone(), result));
            }
            Verdict::Accepted if found.passed.len() < MOST_KEPT && test.has_answer => {
                found.passed.push(test.clone())
            }
            Verdict::Accepted => {}
            _ if !found.would_prefer(uncertainty) => {}
            Verdict::TimeLimit if found.uncertainty() == Some(uncertainty) => {}
            _ => found.failure = Some((test.clone(), result)),
        }
    }
}
