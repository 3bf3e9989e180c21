//! Runs the suspect program, within a budget, and remembers everything that it has said.

use std::collections::HashMap;
use std::time::Duration;

use super::findings::Counterexample;
use super::lens::Lens;
use super::suspect::Suspect;
use crate::input::{Table, Tables};
use crate::judge::{Role, Test, Trial, Verdict, suite};
use crate::problem::{Given, Input, Problem, ProblemError, Reply};
use crate::run::{Clock, Start, interrupt};

/// Runs between two looks at the budget.
const BATCH: usize = 8;
/// A variation that runs this much longer than three times the failure did has gone wrong in some
/// other way.
const PATIENCE: Duration = Duration::from_millis(800);
/// The same for a program that never ends, most of whose variations will be stopped.
const SHORT_PATIENCE: Duration = Duration::from_millis(100);
/// Inputs of every kind that several stages start from.
const SAMPLE: usize = 12;
/// Passed tests that a warm run must repeat before it is believed.
const CALIBRATION: usize = 3;

/// A program to explain, and what is known of it already.
pub(crate) struct Inquiry<'a> {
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
pub(crate) struct FixOrder<'a> {
    /// For the search itself.
    pub time: Duration,
    /// What a changed program must pass.
    pub suite: &'a [Test],
}

/// What the explanation is busy with.
#[derive(Clone, Copy)]
pub(crate) enum Activity {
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
pub(super) struct Halt;

impl From<ProblemError> for Halt {
    fn from(_: ProblemError) -> Self {
        Self
    }
}

/// What is left to the stage at work. Runs come out the same on every machine, and time is the
/// backstop.
struct Budget {
    runs: usize,
    time: Duration,
    clock: Clock,
}

struct Record {
    test: Test,
    /// As seen through the lens.
    trial: Trial,
    start: Start,
}

pub(super) struct Lab<'a> {
    pub problem: &'a Problem<'a>,
    pub inquiry: &'a Inquiry<'a>,
    pub activity: Activity,
    /// Whether a cold run has contradicted a warm one.
    pub was_misled: bool,
    start: Start,
    lens: Lens,
    cap: Duration,
    budget: Budget,
    records: Vec<Record>,
    /// Each input's index in the records.
    known: HashMap<String, usize>,
}

impl<'a> Lab<'a> {
    pub(super) fn new(inquiry: &'a Inquiry, failure: &Counterexample) -> Self {
        let cap = if failure.never_ends() {
            SHORT_PATIENCE + 2 * inquiry.start_up
        } else {
            PATIENCE + 3 * failure.trial.cpu()
        };
        let budget = Budget {
            runs: usize::MAX,
            time: Duration::MAX,
            clock: Clock::start(),
        };
        let mut lab = Self {
            problem: inquiry.problem,
            inquiry,
            activity: Activity::Probing,
            was_misled: false,
            start: Start::Cold,
            lens: Lens::Plain,
            cap,
            budget,
            records: Vec::new(),
            known: HashMap::new(),
        };
        for test in inquiry.passed {
            lab.remember(
                test,
                &Trial::of_output(test, test.expected.clone()),
                Start::Cold,
            );
        }
        lab.remember(&failure.test, &failure.trial, Start::Cold);
        lab
    }

    /// Goes over to warm runs if they repeat what cold ones did, also the second time round.
    pub(super) fn warm_up(&mut self) {
        let small = self
            .records
            .iter()
            .rev()
            .filter(|record| record.test.role == Role::Small);
        let known: Vec<_> = small.take(CALIBRATION + 1).collect();
        if known.is_empty() || !self.inquiry.suspect.warm_up() {
            return;
        }
        let twice: Vec<_> = known.iter().chain(&known).collect();
        let tests: Vec<_> = twice.iter().map(|record| record.test.clone()).collect();
        let repeats = |trials: Vec<Trial>| {
            twice
                .iter()
                .zip(trials)
                .all(|(record, trial)| trial.agrees_with(&record.trial))
        };
        if self
            .inquiry
            .suspect
            .run(Start::Warm, &tests, self.cap)
            .is_some_and(repeats)
        {
            self.start = Start::Warm;
        }
    }

    pub(super) fn allow(&mut self, runs: usize, time: Duration) {
        self.budget = Budget {
            runs,
            time,
            clock: Clock::start(),
        };
    }

    pub(super) fn check_budget(&self) -> Result<(), Halt> {
        let Budget { runs, time, clock } = self.budget;
        if runs == 0 || clock.elapsed() > time || interrupt::happened() {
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
    pub(super) fn evidence(&self) -> impl ExactSizeIterator<Item = (&Test, &Trial)> {
        self.records
            .iter()
            .map(|record| (&record.test, &record.trial))
    }

    pub(super) fn has_seen(&self, input: &Input) -> bool {
        self.known.contains_key(&input.text)
    }

    /// Runs a few small inputs of every shape, if that is not yet done.
    pub(super) fn sample(&mut self) -> Result<(), Halt> {
        self.run(suite::small_inputs(self.problem, 1, SAMPLE).collect())
            .map(drop)
    }

    /// A test and a trial for each legal input. No input is run twice.
    pub(super) fn run(&mut self, inputs: Vec<Input>) -> Result<Vec<(Test, Trial)>, Halt> {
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
            let trials = self.spend(self.start, batch, self.cap)?;
            for (test, trial) in batch.iter().zip(&trials) {
                self.remember(test, trial, self.start);
            }
        }
        let with_trial = |test: Test| {
            let trial = self.records[self.known[&test.input.text]].trial.clone();
            (test, trial)
        };
        Ok(tests.into_iter().map(with_trial).collect())
    }

    /// The same, for inputs as rows of numbers.
    pub(super) fn run_tables(&mut self, inputs: Vec<Tables>) -> Result<Vec<(Test, Trial)>, Halt> {
        let tabular = self.problem.tabular.ok_or(Halt)?;
        self.run(
            inputs
                .into_iter()
                .map(|tables| tabular.input(tables))
                .collect(),
        )
    }

    /// What the program makes of cases whose answer is one number.
    pub(super) fn ask(&mut self, cases: &[Table]) -> Option<Vec<Reply>> {
        let inputs: Vec<Tables> = cases.iter().cloned().map(Tables::from).collect();
        let format = self.problem.tabular?.format;
        if !inputs.iter().all(|input| input.is_legal(format)) {
            return None;
        }
        let reply = |(test, trial): (Test, Trial)| {
            let given = match trial.answer().trim().parse() {
                _ if trial.verdict == Verdict::RuntimeError => Given::Crash,
                Ok(number) if trial.answered() => Given::Number(number),
                _ => Given::Other,
            };
            Some(Reply {
                right: test.expected.trim().parse().ok()?,
                given,
            })
        };
        self.run_tables(inputs)
            .ok()?
            .into_iter()
            .map(reply)
            .collect()
    }

    /// A cold run of a test that has been run, so that it can be shown. It is made even if the
    /// budget is spent.
    ///
    /// A run that was stopped short gets `cap` this time.
    pub(super) fn confirm(&mut self, test: &Test, cap: Duration) -> Result<Trial, Halt> {
        let record = &mut self.records[self.known[&test.input.text]];
        let was_late = record.trial.verdict == Verdict::TimeLimit;
        if record.start == Start::Cold && (!was_late || record.trial.cpu() >= cap) {
            return Ok(record.trial.clone());
        }
        let cold = self
            .inquiry
            .suspect
            .run(Start::Cold, std::slice::from_ref(test), cap.max(self.cap))
            .ok_or(Halt)?;
        let cold = self.lens.view(test, &cold[0]);
        self.was_misled |= !was_late && !cold.agrees_with(&record.trial);
        record.trial = cold.clone();
        record.start = Start::Cold;
        Ok(cold)
    }

    /// Runs tests cold and afresh, and keeps nothing. With no `cap`, they get the usual one.
    pub(super) fn rerun(
        &mut self,
        tests: &[Test],
        cap: Option<Duration>,
    ) -> Result<Vec<Trial>, Halt> {
        let trials = self.spend(Start::Cold, tests, cap.unwrap_or(self.cap))?;
        Ok(tests
            .iter()
            .zip(&trials)
            .map(|(test, trial)| self.lens.view(test, trial))
            .collect())
    }

    fn spend(&mut self, start: Start, tests: &[Test], cap: Duration) -> Result<Vec<Trial>, Halt> {
        self.check_budget()?;
        (self.inquiry.on_activity)(self.activity);
        self.budget.runs = self.budget.runs.saturating_sub(tests.len());
        let trials = self.inquiry.suspect.run(start, tests, cap);
        // A server that breaks down is no reason to give up.
        self.was_misled |= trials.is_none() && start == Start::Warm && !interrupt::happened();
        trials.ok_or(Halt)
    }

    fn remember(&mut self, test: &Test, trial: &Trial, start: Start) {
        if !self.known.contains_key(&test.input.text) {
            self.known
                .insert(test.input.text.clone(), self.records.len());
            self.records.push(Record {
                test: test.clone(),
                trial: self.lens.view(test, trial),
                start,
            });
        }
    }
}
