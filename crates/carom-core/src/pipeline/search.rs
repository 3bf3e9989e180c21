//! Tries new inputs until one fails, or the time is up.

use std::collections::HashSet;
use std::time::Duration;

use crate::Error;
use crate::judge::{Batch, Role, Test, TestRunner, Uncertainty, fingerprint, suite};
use crate::problem::{Input, Problem};

/// After this many rounds in a row with no new input, a small problem has had them all.
const MOST_BARREN_ROUNDS: usize = 50;
/// After a failure that is in doubt, this many rounds go to finding a surer one.
const ROUNDS_FOR_A_SURER_FAILURE: usize = 25;

pub(super) struct Search {
    pub seed: u64,
    pub time: Duration,
    pub rounds: usize,
}

impl Search {
    /// What `judge` does in place of a suite, where the limits are not known.
    pub(super) const OF_JUDGE: Self = Self {
        seed: 0,
        time: Duration::from_secs(15),
        rounds: 45,
    };

    /// The user's own tests come first.
    pub(super) fn run(
        &self,
        runner: &mut TestRunner,
        problem: &Problem,
        own: &[Test],
        elapsed: &dyn Fn() -> Duration,
    ) -> Result<(), Error> {
        runner.run_tests(own)?;
        let mut seen: HashSet<_> = own
            .iter()
            .map(|test| fingerprint(&test.input.text))
            .collect();
        let mut barren_rounds = 0;
        let mut rounds_since_a_failure = 0;
        for recipes in suite::endless(problem, self.seed).take(self.rounds) {
            let uncertainty = runner.judgement.uncertainty();
            if uncertainty.is_some_and(|it| !it.could_be_less()) {
                break;
            }
            let seen_before = seen.len();
            let is_wanted = |input: &Input| {
                runner
                    .judgement
                    .would_prefer(Uncertainty::of_input(input.legality))
                    && seen.insert(fingerprint(&input.text))
            };
            let Batch {
                mut tests,
                discards,
            } = Batch::make(problem, recipes, is_wanted)?;
            for (reach, discard) in &discards {
                runner.judgement.tried.discard(*reach, discard);
            }
            // A worst case that only warns would use up the time, and tell nothing new.
            tests.retain(|test| {
                test.role != Role::Worst || runner.judgement.slow_worst_case.is_none()
            });
            tests.sort_by_key(|test| (test.role, Uncertainty::of_test(test)));
            runner.run_tests(&tests)?;
            barren_rounds = if seen.len() == seen_before {
                barren_rounds + 1
            } else {
                0
            };
            rounds_since_a_failure += usize::from(uncertainty.is_some());
            if elapsed() >= self.time
                || barren_rounds == MOST_BARREN_ROUNDS
                || rounds_since_a_failure == ROUNDS_FOR_A_SURER_FAILURE
            {
                break;
            }
        }
        Ok(())
    }
}
