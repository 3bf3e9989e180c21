//! Tries new inputs until one fails, or the time is up.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use crate::Error;
use crate::judge::{Batch, Origin, Role, Test, TestRunner, Uncertainty, fingerprint, suite};
use crate::problem::{Input, Problem, Recipe};

/// After this many rounds in a row with no new input, a small problem has had them all.
const MOST_BARREN_ROUNDS: usize = 50;
/// After a failure that is in doubt, this many rounds go to finding a surer one.
const ROUNDS_FOR_A_SURER_FAILURE: usize = 25;

/// While rounds take less than this, more are taken at once, since a host is quicker with more.
const QUICK: Duration = Duration::from_millis(150);
const MOST_AT_ONCE: usize = 32;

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
        let mut rounds = suite::endless(problem, self.seed).take(self.rounds);
        let mut at_once = 1;
        let full = problem.domain.sizes().full;
        loop {
            let started = elapsed();
            let uncertainty = runner.judgement.uncertainty();
            let these: Vec<_> = rounds
                .by_ref()
                .take(if uncertainty.is_some() { 1 } else { at_once })
                .collect();
            if these.is_empty() || uncertainty.is_some_and(|it| !it.could_be_less()) {
                break;
            }
            // The order of the tests must not depend on how many rounds are taken at once.
            let identity = |it: &Recipe| (it.seed, it.shape.name, it.size >= full);
            let numbered = these
                .iter()
                .enumerate()
                .flat_map(|(round, all)| all.iter().map(move |it| (identity(it), round)));
            let numbered: HashMap<_, _> = numbered.collect();
            let round_of = |test: &Test| match test.origin {
                Origin::Recipe(own) => numbered.get(&identity(&own)).copied(),
                _ => None,
            };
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
            } = Batch::make(problem, these.concat(), is_wanted)?;
            for (reach, discard) in &discards {
                runner.judgement.tried.discard(*reach, discard);
            }
            // A worst case that only warns would use up the time, and tell nothing new.
            tests.retain(|test| {
                test.role != Role::Worst || runner.judgement.slow_worst_case.is_none()
            });
            tests
                .sort_by_cached_key(|test| (round_of(test), test.role, Uncertainty::of_test(test)));
            runner.run_tests(&tests)?;
            barren_rounds = if seen.len() == seen_before {
                barren_rounds + these.len()
            } else {
                0
            };
            at_once = match elapsed() - started < QUICK {
                true => MOST_AT_ONCE.min(2 * at_once),
                false => at_once.div_ceil(2),
            };
            rounds_since_a_failure += usize::from(uncertainty.is_some());
            if elapsed() >= self.time
                || barren_rounds >= MOST_BARREN_ROUNDS
                || rounds_since_a_failure == ROUNDS_FOR_A_SURER_FAILURE
            {
                break;
            }
        }
        Ok(())
    }
}
