//! Outputs that change when they should not, and outputs that never change.

use std::collections::HashSet;

use carom_words::{clipped, single_spaced};

use super::cache::RunCache;
use super::findings::{Explanation, Finding, Note};
use super::messages as say;
use crate::judge::{TestResult, Verdict};

const REPEATS: usize = 4;
/// An output is called constant only once it has stood against this many different right answers.
const LEAST_ANSWERS: usize = 5;
const LONGEST_SHOWN: usize = 30;

/// Finds the distinct results of running the counterexample again, if there is more than one.
pub(super) fn varying(cache: &mut RunCache, found: &Explanation) -> Option<Finding> {
    let failure = &found.counterexample;
    if !failure.is_a_fault() || failure.never_ends() || !found.varying.is_empty() {
        return None;
    }
    let again = cache
        .rerun(&vec![failure.test.clone(); REPEATS], None)
        .ok()?;
    let finished = again
        .iter()
        .chain([&failure.result])
        .rev()
        .filter(|result| result.stopped.is_none());
    let mut results = Vec::new();
    for result in finished.map(in_brief) {
        if !results.contains(&result) {
            results.push(result);
        }
    }
    (results.len() > 1).then_some(Finding::Varying(results))
}

fn in_brief(result: &TestResult) -> String {
    if result.answered() {
        single_spaced(result.answer())
    } else {
        result.verdict.text()
    }
}

/// Finds a program that prints the same whatever it is given.
pub(super) fn constant(cache: &mut RunCache, found: &Explanation) -> Option<Finding> {
    let result = &found.counterexample.result;
    if result.verdict != Verdict::WrongAnswer || result.output.trim().is_empty() {
        return None;
    }
    let is_constant = |cache: &RunCache| {
        cache
            .evidence()
            .all(|(_, other)| other.answered() && other.output == result.output)
    };
    if !is_constant(cache) {
        return None;
    }
    cache.sample().ok()?;
    let answers: HashSet<_> = cache.evidence().map(|(test, _)| &test.expected).collect();
    if !is_constant(cache) || answers.len() < LEAST_ANSWERS {
        return None;
    }
    let output = clipped(result.output.trim(), LONGEST_SHOWN);
    Some(Finding::Note(Note {
        id: "constant_output",
        text: say::constant_output(output, cache.evidence().len()),
    }))
}
