//! Runs the suspect program, within a budget, and remembers everything that it has said.

use std::collections::HashMap;
use std::time::Duration;

use super::findings::Counterexample;
use super::lens::Lens;
use super::suspect::Suspect;
use crate::Error;
use crate::host::{Host, Purpose};
use crate::judge::{Test, Trial, Verdict, suite};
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
pub struct Inquiry<'a> {
    pub host: &'a dyn Host,
    pub problem: &'a Problem<'a>,
    pub suspect: &'a dyn Suspect,
    pub passed: &'a [Test],
    pub time_limit: Duration,
    /// The CPU time of its quickest run.
    pub start_up: Duration,
    /// The time for shrinking. Each other stage gets a share of as much again.
    pub time: Duration,
    /// `None` unless a fix is to be searched for.
    pub fix: Option<FixOrder<'a>>,
    pub on_activity: &'a dyn Fn(Activity),
    /// Hears of the counterexample as soon as it is final.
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
pub struct Halt;

impl From<Error> for Halt {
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
    /// As seen through the lens.
    trial: Trial,
}

pub struct Lab<'a> {
    pub problem: &'a Problem<'a>,
    pub inquiry: &'a Inquiry<'a>,
    pub activity: Activity,
    /// Whether a cold run has contradicted a warm one.
    pub was_misled: bool,
    purpose: Purpose,
    lens: Lens,
    cap: Duration,
    budget: Budget,
    records: Vec<Record>,
    /// Each input's index in the records.
    known: HashMap<String, usize>,
}

impl<'a> Lab<'a> {
    pub(super) fn new(inquiry: &'a Inquiry, failure: &Counterexample, purpose: Purpose) -> Self {
        let cap = if failure.never_ends() {
            SHORT_PATIENCE + 2 * inquiry.start_up
        } else {
            PATIENCE + 3 * failure.trial.cpu()
        };
        let budget = Budget {
            runs: usize::MAX,
            deadline: Duration::MAX,
        };
        let mut lab = Self {
            problem: inquiry.problem,
            inquiry,
            activity: Activity::Probing,
            was_misled: false,
            purpose,
            lens: Lens::Plain,
            cap,
            budget,
            records: Vec::new(),
            known: HashMap::new(),
        };
        for test in inquiry.passed {
            lab.remember(test, &Trial::of_output(test, test.expected.clone()));
        }
        lab.remember(&failure.test, &failure.trial);
        lab
    }

    pub(super) fn allow(&mut self, runs: usize, time: Duration) {
        self.budget = Budget {
            runs,
            deadline: self.inquiry.host.now().saturating_add(time),
        };
    }

    pub fn check_budget(&self) -> Result<(), Halt> {
        let host = self.inquiry.host;
        if self.budget.runs == 0 || host.now() > self.budget.deadline || host.cancelled() {
            Err(Halt)
        } else {
            Ok(())
        }
    }

    /// Judges every run so far, and every later one, through `lens`.
    pub(super) fn look_through(&mut self, lens: Lens) {
        self.lens = lens;
        for record in &mut self.records {
            record.trial = lens.view(&record.test, &record.trial);
        }
    }

    /// Every run so far, in order.
    pub fn evidence(&self) -> impl ExactSizeIterator<Item = (&Test, &Trial)> {
        self.records
            .iter()
            .map(|record| (&record.test, &record.trial))
    }

    pub fn has_seen(&self, input: &Input) -> bool {
        self.known.contains_key(&input.text)
    }

    /// Runs a few small inputs of every shape, if that is not yet done.
    pub fn sample(&mut self) -> Result<(), Halt> {
        self.run(suite::small_inputs(self.problem, 1, SAMPLE).collect())
            .map(drop)
    }

    /// A test and a trial for each legal input. No input is run twice.
    pub fn run(&mut self, inputs: Vec<Input>) -> Result<Vec<(Test, Trial)>, Halt> {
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
            let trials = self.spend(self.purpose, batch, self.cap)?;
            for (test, trial) in batch.iter().zip(&trials) {
                self.remember(test, trial);
            }
        }
        let with_trial = |test: Test| {
            let trial = self.records[self.known[&test.input.text]].trial.clone();
            (test, trial)
        };
        Ok(tests.into_iter().map(with_trial).collect())
    }

    /// A cold run of a test that has been run, so that it can be shown. It is made even if the
    /// budget is spent.
    ///
    /// A run that was stopped short gets `cap` this time.
    pub fn confirm(&mut self, test: &Test, cap: Duration) -> Result<Trial, Halt> {
        let record = &mut self.records[self.known[&test.input.text]];
        let was_late = record.trial.verdict == Verdict::TimeLimit;
        if !record.trial.is_warm && (!was_late || record.trial.cpu() >= cap) {
            return Ok(record.trial.clone());
        }
        let cold = self
            .inquiry
            .suspect
            .run(
                Purpose::Exact,
                std::slice::from_ref(test),
                cap.max(self.cap),
            )
            .ok_or(Halt)?;
        let cold = self.lens.view(test, &cold[0]);
        self.was_misled |= !was_late && !cold.agrees_with(&record.trial);
        record.trial = cold.clone();
        Ok(cold)
    }

    /// Runs tests cold and afresh, and keeps nothing. With no `cap`, they get the usual one.
    pub fn rerun(&mut self, tests: &[Test], cap: Option<Duration>) -> Result<Vec<Trial>, Halt> {
        let trials = self.spend(Purpose::Exact, tests, cap.unwrap_or(self.cap))?;
        Ok(tests
            .iter()
            .zip(&trials)
            .map(|(test, trial)| self.lens.view(test, trial))
            .collect())
    }

    fn spend(
        &mut self,
        purpose: Purpose,
        tests: &[Test],
        cap: Duration,
    ) -> Result<Vec<Trial>, Halt> {
        self.check_budget()?;
        (self.inquiry.on_activity)(self.activity);
        self.budget.runs = self.budget.runs.saturating_sub(tests.len());
        self.inquiry.suspect.run(purpose, tests, cap).ok_or(Halt)
    }

    fn remember(&mut self, test: &Test, trial: &Trial) {
        if !self.known.contains_key(&test.input.text) {
            self.known
                .insert(test.input.text.clone(), self.records.len());
            self.records.push(Record {
                test: test.clone(),
                trial: self.lens.view(test, trial),
            });
        }
    }
}
