//! A fact that every failing input has, and few passing ones do.
//!
//! It is chosen on one set of inputs, and then must hold on fresh and larger ones, since among few
//! failures almost any fact is an accident.

use super::{Cause, CauseKind, RunCache, say};
use crate::explain::{Explanation, Finding};
use crate::judge::{Slip, Test, Verdict, suite};
use crate::problem::Reach;

const TO_CHOOSE: usize = 300;
/// Rare failures take several rounds of that many.
const MOST_ROUNDS: u64 = 6;
const TO_CONFIRM: usize = 300;
/// Of failing inputs, and of passing ones.
const FEWEST: usize = 20;
const FEWEST_CONFIRMING: usize = 3;

/// The facts of each input that failed, and of each that passed.
#[derive(Default)]
struct Evidence {
    failing: Vec<Vec<String>>,
    passing: Vec<Vec<String>>,
}

pub(in crate::explain) fn find(cache: &mut RunCache, found: &Explanation) -> Option<Finding> {
    let (problem, failure) = (cache.problem, &found.counterexample);
    let mut candidates = facts(cache, &failure.test)?;
    if !failure.is_a_fault()
        || failure.never_ends()
        || failure.result.slip.is_some_and(|it| it != Slip::NoOutput)
        || !found.varying.is_empty()
    {
        return None;
    }
    let mut evidence = Evidence::default();
    for seed in 20..20 + MOST_ROUNDS {
        candidates.retain(|fact| evidence.failing.iter().all(|facts| facts.contains(fact)));
        if !candidates.is_empty() && evidence.failing.len().min(evidence.passing.len()) < FEWEST {
            evidence.gather(
                cache,
                suite::small_inputs(problem, seed, TO_CHOOSE).collect(),
            )?;
        }
    }
    candidates.retain(|fact| evidence.supports(fact));
    let fact = candidates
        .into_iter()
        .min_by_key(|fact| evidence.passing_with(fact))?;

    let chosen_on = evidence.failing.len();
    let middle = problem.domain.sizes().middle;
    let larger = suite::recipes(
        problem,
        &[Reach::Small, Reach::Any],
        12,
        vec![middle / 2, middle, 2 * middle],
    );
    let larger = larger
        .take(TO_CONFIRM)
        .filter_map(|it| problem.domain.make(&it).ok()?);
    evidence.gather(cache, larger.collect())?;
    // A problem with few inputs has no fresh ones left.
    if !evidence.supports(&fact) || evidence.failing.len() < chosen_on + FEWEST_CONFIRMING {
        return None;
    }
    let text = say::all_failing_have(
        evidence.failing.len(),
        &fact,
        evidence.passing_with(&fact),
        evidence.passing.len(),
    );
    Cause::new(CauseKind::Pattern, text).found()
}

/// `None` if the problem's inputs have no named values.
fn facts(cache: &RunCache, test: &Test) -> Option<Vec<String>> {
    let mut facts = cache.problem.domain.facts(&test.input)?;
    let answer = test.expected.trim();
    if ["-1", "0", "1"].contains(&answer) {
        facts.insert(0, say::the_answer(answer));
    }
    Some(facts)
}

impl Evidence {
    fn gather(
        &mut self,
        cache: &mut RunCache,
        mut inputs: Vec<crate::problem::Input>,
    ) -> Option<()> {
        let mut seen = std::collections::HashSet::new();
        inputs.retain(|input| !cache.has_seen(input) && seen.insert(input.text.clone()));
        for (test, result) in cache.run(inputs).ok()? {
            match result.verdict {
                _ if test.answer_doubt.is_some() || result.stopped.is_some() => {}
                Verdict::Accepted => self.passing.push(facts(cache, &test)?),
                _ => self.failing.push(facts(cache, &test)?),
            }
        }
        Some(())
    }

    fn passing_with(&self, fact: &String) -> usize {
        self.passing
            .iter()
            .filter(|facts| facts.contains(fact))
            .count()
    }

    fn supports(&self, fact: &String) -> bool {
        self.failing.len().min(self.passing.len()) >= FEWEST
            && self.failing.iter().all(|facts| facts.contains(fact))
            && 2 * self.passing_with(fact) <= self.passing.len()
    }
}
