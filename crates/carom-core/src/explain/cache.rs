//! Runs the program under test within a budget, and caches every result.

use std::collections::HashMap;
use std::time::Duration;

use super::extractor::AnswerExtractor;
use super::findings::Counterexample;
use crate::Error;
use crate::host::{Host, Purpose};
use crate::judge::{LoadedProgram, Test, TestResult, Verdict, suite};
use crate::problem::{Input, Problem};

/// Runs between two looks at the budget.
const BATCH: usize = 8;
/// A variation that runs this much longer than three times the failure did has gone wrong in some
/// other way.
const PATIENCE: Duration = Duration::from_millis(800);
/// The same for a program that never ends, most of whose variations will be stopped.
const SHORT_PATIENCE: Duration = Duration::from_millis(100);
/// Inputs of every kind that several stages start from.
const SAMPLE: usize = 12;

/// A program to explain, and what is known of it already.
pub struct ExplainRequest<'a> {
    pub host: &'a dyn Host,
    pub problem: &'a Problem<'a>,
    pub program: LoadedProgram<'a>,
    pub passed: &'a [Test],
    /// The CPU time of its quickest run.
    pub start_up: Duration,
    /// The time for shrinking. Each other stage gets a share of as much again.
    pub time: Duration,
    /// `None` unless a fix is to be searched for.
    pub fix: Option<FixOrder<'a>>,
    pub on_activity: &'a dyn Fn(Activity),
    /// Called with the counterexample as soon as it is final.
    pub on_counterexample: &'a dyn Fn(&Counterexample),
}

#[derive(Clone, Copy)]
pub struct FixOrder<'a> {
    /// For the search itself.
    pub time: Duration,
    /// What a changed program must pass.
    pub suite: &'a [Test],
}

/// What the explanation is busy with.
#[derive(Clone, Copy)]
pub enum Activity {
    Matching,
    Shrinking { bodies: usize },
    Probing,
    Checking,
    Sanitizing,
    Timing,
    Reading,
    Fixing { spent: Duration, time: Duration },
    Verifying,
}

/// No more runs can be made: the budget is spent, the user has interrupted, or the oracle has
/// failed.
#[derive(Debug)]
pub struct Halted;

impl From<Error> for Halted {
    fn from(_: Error) -> Self {
        Self
    }
}

/// What is left to the stage at work. Runs come out the same on every machine, and time is the
/// backstop.
struct Budget {
    runs: usize,
    /// By the host's clock.
    deadline: Duration,
}

struct Record {
    test: Test,
    /// With the answer taken from among the debug text.
    result: TestResult,
}

pub struct RunCache<'a> {
    pub problem: &'a Problem<'a>,
    pub request: &'a ExplainRequest<'a>,
    pub activity: Activity,
    /// Whether a cold run has contradicted a warm one.
    pub was_misled: bool,
    purpose: Purpose,
    extractor: AnswerExtractor,
    cap: Duration,
    budget: Budget,
    records: Vec<Record>,
    /// Each input's index in the records.
    known: HashMap<String, usize>,
}

impl<'a> RunCache<'a> {
    pub(super) fn new(
        request: &'a ExplainRequest,
        failure: &Counterexample,
        purpose: Purpose,
    ) -> Self {
        let cap = if failure.never_ends() {
            SHORT_PATIENCE + 2 * request.start_up
        } else {
            PATIENCE + 3 * failure.result.cpu()
        };
        let budget = Budget {
            runs: usize::MAX,
            deadline: Duration::MAX,
        };
        let mut cache = Self {
            problem: request.problem,
            request,
            activity: Activity::Probing,
            was_misled: false,
            purpose,
            extractor: AnswerExtractor::Plain,
            cap,
            budget,
            records: Vec::new(),
            known: HashMap::new(),
        };
        for test in request.passed {
            cache.remember(test, &TestResult::of_output(test, test.expected.clone()));
        }
        cache.remember(&failure.test, &failure.result);
        cache
    }

    pub(super) fn allow(&mut self, runs: usize, time: Duration) {
        self.budget = Budget {
            runs,
            deadline: self.request.host.now().saturating_add(time),
        };
    }

    pub fn check_budget(&self) -> Result<(), Halted> {
        let host = self.request.host;
        if self.budget.runs == 0 || host.now() > self.budget.deadline || host.cancelled() {
            Err(Halted)
        } else {
            Ok(())
        }
    }

    /// Judges every run so far, and every later one, through `extractor`.
    pub(super) fn look_through(&mut self, extractor: AnswerExtractor) {
        self.extractor = extractor;
        for record in &mut self.records {
            record.result = extractor.view(&record.test, &record.result);
        }
    }

    /// Every run so far, in order.
    pub fn evidence(&self) -> impl ExactSizeIterator<Item = (&Test, &TestResult)> {
        self.records
            .iter()
            .map(|record| (&record.test, &record.result))
    }

    pub fn has_seen(&self, input: &Input) -> bool {
        self.known.contains_key(&input.text)
    }

    /// Runs a few small inputs of every shape, if that is not yet done.
    pub fn sample(&mut self) -> Result<(), Halted> {
        self.run(suite::small_inputs(self.problem, 1, SAMPLE).collect())
            .map(drop)
    }

    /// A test and its result for each legal input. No input is run twice.
    pub fn run(&mut self, inputs: Vec<Input>) -> Result<Vec<(Test, TestResult)>, Halted> {
        // An oracle may take long over inputs that it then turns down.
        if !inputs.iter().all(|input| self.has_seen(input)) {
            self.check_budget()?;
        }
        let tests = Test::derive(self.problem, inputs)?;
        let new: Vec<_> = tests
            .iter()
            .filter(|test| !self.known.contains_key(&test.input.text))
            .cloned()
            .collect();
        for batch in new.chunks(BATCH) {
            let results = self.spend(self.purpose, batch, self.cap)?;
            for (test, result) in batch.iter().zip(&results) {
                self.remember(test, result);
            }
        }
        let with_trial = |test: Test| {
            let result = self.records[self.known[&test.input.text]].result.clone();
            (test, result)
        };
        Ok(tests.into_iter().map(with_trial).collect())
    }

    /// A cold run of a test that has been run, so that it can be shown. It is made even if the
    /// budget is spent.
    ///
    /// A run that was stopped short gets `cap` this time.
    pub fn confirm(&mut self, test: &Test, cap: Duration) -> Result<TestResult, Halted> {
        let record = &mut self.records[self.known[&test.input.text]];
        let was_late = record.result.verdict == Verdict::TimeLimit;
        if !record.result.is_warm && (!was_late || record.result.cpu() >= cap) {
            return Ok(record.result.clone());
        }
        let job = test.job(Purpose::Exact, cap.max(self.cap));
        let cold = self.request.program.try_one(test, job)?;
        let cold = self.extractor.view(test, &cold);
        self.was_misled |= !was_late && !cold.agrees_with(&record.result);
        record.result = cold.clone();
        Ok(cold)
    }

    /// Runs tests cold and afresh, and keeps nothing. With no `cap`, they get the usual one.
    pub fn rerun(
        &mut self,
        tests: &[Test],
        cap: Option<Duration>,
    ) -> Result<Vec<TestResult>, Halted> {
        let results = self.spend(Purpose::Exact, tests, cap.unwrap_or(self.cap))?;
        Ok(tests
            .iter()
            .zip(&results)
            .map(|(test, result)| self.extractor.view(test, result))
            .collect())
    }

    fn spend(
        &mut self,
        purpose: Purpose,
        tests: &[Test],
        cap: Duration,
    ) -> Result<Vec<TestResult>, Halted> {
        self.check_budget()?;
        (self.request.on_activity)(self.activity);
        self.budget.runs = self.budget.runs.saturating_sub(tests.len());
        let program = self.request.program;
        Ok(program.try_each(tests, |test| test.job(purpose, cap), |_, _| false)?)
    }

    fn remember(&mut self, test: &Test, result: &TestResult) {
        if !self.known.contains_key(&test.input.text) {
            self.known
                .insert(test.input.text.clone(), self.records.len());
            self.records.push(Record {
                test: test.clone(),
                result: self.extractor.view(test, result),
            });
        }
    }
}
