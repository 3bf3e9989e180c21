//! Runs the suspect program, within the time allowed, and remembers everything that it has said.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::{Blame, Inquiry, sanitizer};
use crate::judge::{Program, Test, Trial, interrupt};
use crate::toolkit::AnyProblem;

/// A program that can be questioned.
pub(crate) trait Suspect {
    /// Stops each run after `cap` of CPU time. `None` if the runs could not be made, as after Ctrl-C.
    fn run(&self, tests: &[Test], cap: Duration) -> Option<Vec<Trial>>;

    /// How many runs cost no more time than one.
    fn width(&self) -> usize;

    fn blame(&self, test: &Test) -> Option<Blame>;
}

impl Suspect for Program<'_> {
    fn run(&self, tests: &[Test], cap: Duration) -> Option<Vec<Trial>> {
        self.try_each(tests, cap, |_, _| false).ok()
    }

    fn width(&self) -> usize {
        Program::width(self)
    }

    fn blame(&self, test: &Test) -> Option<Blame> {
        let report = self.sanitize(test).ok()??;
        sanitizer::blame(&report, self.submission())
    }
}

/// What the explanation is busy with.
#[derive(Clone, Copy)]
pub(crate) enum Activity {
    Matching,
    Shrinking { bodies: usize },
    Probing,
    Sanitizing,
    Timing,
}

pub(super) struct Lab<'a> {
    pub problem: &'a dyn AnyProblem,
    inquiry: &'a Inquiry<'a>,
    pub deadline: Instant,
    /// A variation that runs far longer than the failure did has gone wrong in some other way.
    cap: Duration,
    pub evidence: Vec<(Test, Trial)>,
    /// Each input's index in the evidence.
    known: HashMap<String, usize>,
}

impl<'a> Lab<'a> {
    pub(super) fn new(inquiry: &'a Inquiry, test: &Test, trial: &Trial) -> Self {
        let deadline = Instant::now() + 2 * inquiry.budget;
        let cap = Duration::from_millis(800) + 3 * trial.cpu();
        let mut lab = Self {
            problem: inquiry.problem,
            inquiry,
            deadline,
            cap,
            evidence: Vec::new(),
            known: HashMap::new(),
        };
        for passed in inquiry.passed {
            lab.remember(
                passed,
                Trial::of_output(&passed.expected, passed.expected.clone()),
            );
        }
        lab.remember(test, trial.clone());
        lab
    }

    pub(super) fn is_over(&self) -> bool {
        Instant::now() > self.deadline || interrupt::happened()
    }

    pub(super) fn width(&self) -> usize {
        self.inquiry.suspect.width()
    }

    pub(super) fn has_seen(&self, test: &Test) -> bool {
        self.known.contains_key(&test.text)
    }

    /// A trial for each test, or `None` once the time is up. No input is run twice.
    pub(super) fn run(&mut self, tests: &[Test], activity: Activity) -> Option<Vec<Trial>> {
        let new: Vec<_> = tests
            .iter()
            .filter(|test| !self.has_seen(test))
            .cloned()
            .collect();
        for batch in new.chunks(4 * self.width()) {
            let trials = self.time(batch, self.cap, activity)?;
            batch
                .iter()
                .zip(trials)
                .for_each(|(test, trial)| self.remember(test, trial));
        }
        Some(
            tests
                .iter()
                .map(|test| self.evidence[self.known[&test.text]].1.clone())
                .collect(),
        )
    }

    /// Runs tests afresh, and keeps nothing.
    pub(super) fn time(
        &self,
        tests: &[Test],
        cap: Duration,
        activity: Activity,
    ) -> Option<Vec<Trial>> {
        (self.inquiry.listener)(activity);
        if self.is_over() {
            None
        } else {
            self.inquiry.suspect.run(tests, cap)
        }
    }

    /// The distinct results of running a failed test again, if there is more than one.
    pub(super) fn varying(&self, test: &Test, trial: &Trial) -> Vec<String> {
        let again = self
            .time(&vec![test.clone(); 4], self.cap, Activity::Probing)
            .unwrap_or_default();
        let mut results = Vec::new();
        for trial in [trial]
            .into_iter()
            .chain(&again)
            .filter(|trial| trial.stopped.is_none())
        {
            let result = if trial.answered() {
                trial
                    .output
                    .split_whitespace()
                    .collect::<Vec<_>>()
                    .join(" ")
            } else {
                trial.verdict.text()
            };
            results.extend((!results.contains(&result)).then_some(result));
        }
        if results.len() > 1 {
            results
        } else {
            Vec::new()
        }
    }

    fn remember(&mut self, test: &Test, trial: Trial) {
        if !self.has_seen(test) {
            self.known.insert(test.text.clone(), self.evidence.len());
            self.evidence.push((test.clone(), trial));
        }
    }
}
