//! Outputs that change when they should not, and outputs that never change.

use std::collections::HashSet;

use carom_words::clipped;

use super::findings::{Explanation, Finding, Note};
use super::lab::Lab;
use super::messages as say;
use crate::judge::{Trial, Verdict};

const REPEATS: usize = 4;
/// An output is called constant only once it has stood against this many different right answers.
const LEAST_ANSWERS: usize = 5;
const LONGEST_SHOWN: usize = 30;

/// Finds the distinct results of running the counterexample again, if there is more than one.
pub(super) fn varying(lab: &mut Lab, found: &Explanation) -> Option<Finding> {
    let failure = &found.counterexample;
    if !failure.is_a_fault() || failure.never_ends() || !found.varying.is_empty() {
        return None;
    }
    let again = lab.rerun(&vec![failure.test.clone(); REPEATS], None).ok()?;
    let finished = again
        .iter()
        .chain([&failure.trial])
        .rev()
        .filter(|trial| trial.stopped.is_none());
    let mut results = Vec::new();
    for result in finished.map(result) {
        if !results.contains(&result) {
            results.push(result);
        }
    }
    (results.len() > 1).then_some(Finding::Varying(results))
}

fn result(trial: &Trial) -> String {
    if trial.answered() {
        trial
            .answer()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    } else {
        trial.verdict.text()
    }
}

/// Finds a program that prints the same whatever it is given.
pub(super) fn constant(lab: &mut Lab, found: &Explanation) -> Option<Finding> {
    let trial = &found.counterexample.trial;
    if trial.verdict != Verdict::WrongAnswer || trial.output.trim().is_empty() {
        return None;
    }
    let is_constant = |lab: &Lab| {
        lab.evidence()
            .all(|(_, other)| other.answered() && other.output == trial.output)
    };
    if !is_constant(lab) {
        return None;
    }
    lab.sample().ok()?;
    let answers: HashSet<_> = lab.evidence().map(|(test, _)| &test.expected).collect();
    if !is_constant(lab) || answers.len() < LEAST_ANSWERS {
        return None;
    }
    let output = clipped(trial.output.trim(), LONGEST_SHOWN);
    Some(Finding::Note(Note {
        id: "constant_output",
        text: say::constant_output(output, lab.evidence().len()),
    }))
}
