//! The one place that decides whether a program's warm runs can be trusted.
//!
//! They are, once they have repeated a few cold runs, twice over. They stop being so, for good, as
//! soon as a cold run of any input contradicts a warm one. A spread of passing runs is repeated cold
//! to find out. The judge runs every failure again cold, so a warm run never rejects a program.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use carom_core::host::Run;

/// How many cold runs the warm ones must repeat.
pub(crate) const EXAMPLES: usize = 4;
/// Only the latest warm runs are remembered: those are the ones that get repeated cold.
const MOST_REMEMBERED: usize = 20_000;
/// The least and the most warm runs from one that is repeated cold to the next.
const CHECK_GAPS: [usize; 2] = [32, 8192];
const LONGEST_EXAMPLE: usize = 1 << 16;

#[derive(Default)]
pub(crate) struct Trust {
    /// `None` until enough cold runs have been seen.
    decision: Option<bool>,
    /// Inputs that were run cold, each with its outcome's hash.
    examples: Vec<(String, u64)>,
    /// The outcome of each input that was run warm, both as hashes.
    warm_outcomes: HashMap<u64, u64>,
    hasher: RandomState,
    warm_runs: usize,
}

impl Trust {
    pub(crate) fn is_given(&self) -> bool {
        self.decision == Some(true)
    }

    /// How many more cold runs it needs before it can decide.
    pub(crate) fn examples_wanted(&self) -> usize {
        if self.decision.is_some() {
            0
        } else {
            EXAMPLES - self.examples.len()
        }
    }

    /// Decides, if it can and has not yet. `run_warm` gives `None` if there can be no warm runs.
    pub(crate) fn decide(&mut self, run_warm: impl FnOnce(&[&str]) -> Option<Vec<Run>>) {
        if self.decision.is_some() || self.examples.len() < EXAMPLES {
            return;
        }
        let twice = || self.examples.iter().chain(&self.examples);
        let inputs: Vec<_> = twice().map(|(input, _)| &**input).collect();
        let repeats = run_warm(&inputs).is_some_and(|runs| {
            runs.iter()
                .map(|run| self.outcome(run))
                .eq(twice().map(|(_, outcome)| Some(*outcome)))
        });
        tracing::debug!(trusted = repeats, "warm runs were compared with cold ones");
        self.decision = Some(repeats);
    }

    /// Counts a batch of warm runs, and says which of them to repeat cold, if it is time for that.
    /// The gap doubles, so that checking costs a long search little.
    pub(crate) fn due_for_a_check(&mut self, batch: usize) -> Option<usize> {
        let before = self.warm_runs;
        self.warm_runs += batch;
        let gap = before
            .next_power_of_two()
            .clamp(CHECK_GAPS[0], CHECK_GAPS[1]);
        Some((before + 1).next_multiple_of(gap) - before - 1).filter(|&index| index < batch)
    }

    pub(crate) fn withdraw(&mut self) {
        tracing::debug!("warm runs are no longer trusted");
        self.decision = Some(false);
    }

    pub(crate) fn observe(&mut self, input: &str, run: &Run) {
        if self.decision == Some(false) || input.len() > LONGEST_EXAMPLE {
            return;
        }
        let key = self.hasher.hash_one(input);
        let outcome = self.outcome(run);
        if run.is_warm {
            if self.warm_outcomes.len() == MOST_REMEMBERED {
                self.warm_outcomes.clear();
            }
            self.warm_outcomes
                .extend(outcome.map(|outcome| (key, outcome)));
        } else if let Some(outcome) = outcome {
            if self
                .warm_outcomes
                .get(&key)
                .is_some_and(|warm| *warm != outcome)
            {
                self.withdraw();
            } else if self.examples_wanted() > 0 {
                self.examples.push((input.to_owned(), outcome));
            }
        }
    }

    /// `None` for a run that was stopped, which says nothing either way.
    fn outcome(&self, run: &Run) -> Option<u64> {
        run.stopped
            .is_none()
            .then(|| self.hasher.hash_one((run.exit, &run.output)))
    }
}

#[test]
fn trust_is_earned_by_repeating_cold_runs_and_lost_by_one_contradiction() {
    let cold = |output: &str| Run::printing(output.to_owned());
    let after_examples = |echo: fn(&str) -> &str| {
        let mut trust = Trust::default();
        for input in ["1", "2", "3", "4"] {
            assert!(!trust.is_given());
            trust.observe(input, &cold(input));
            trust.decide(|inputs| Some(inputs.iter().map(|it| cold(echo(it))).collect()));
        }
        trust
    };
    assert!(!after_examples(|_| "1").is_given());

    let mut trust = after_examples(|input| input);
    trust.observe(
        "5",
        &Run {
            is_warm: true,
            ..cold("")
        },
    );
    assert!(trust.is_given());
    trust.observe("5", &cold("5"));
    assert!(!trust.is_given());
}
