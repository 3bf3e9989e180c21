//! Looks past debug text, so that a program's real fault need not wait for the next run.

use std::collections::HashSet;

use super::findings::{Counterexample, Explanation, Finding, Note, Shrinking};
use super::lab::Lab;
use super::lens::Lens;
use super::messages as say;
use crate::judge::{Verdict, suite};

/// A lens is believed once it has found this many different right answers that were otherwise
/// missed.
const LEAST_ANSWERS: usize = 2;
/// Inputs searched for an answer that is wrong even past the text.
const SEARCH: usize = 120;
const BATCH: usize = 12;

/// Finds the lens that fits the program and, through it, a failure with another cause than the
/// text.
pub(super) fn look_past(lab: &mut Lab, found: &Explanation) -> Option<Finding> {
    if !found.counterexample.is_a_fault() {
        return None;
    }
    lab.sample().ok()?;
    let has_more = lab.evidence().any(|(test, trial)| {
        let words = |text: &str| text.split_whitespace().count();
        trial.answered()
            && (words(&trial.output) > words(&test.expected) || trial.output.contains('.'))
    });
    // Where answers vary in length, more words are debug text only if every output has them.
    let is_ever_bare = lab
        .evidence()
        .any(|(_, trial)| trial.verdict == Verdict::Accepted);
    if !has_more || !lab.problem.has_fixed_answers && is_ever_bare {
        return None;
    }
    // Run the easiest checks first: most programs pass them, which shows where the answer is.
    let mut checks = lab
        .problem
        .plugin
        .into_iter()
        .flat_map(|it| it.easy_inputs());
    lab.run(checks.by_ref().take(BATCH).collect()).ok()?;
    // Of equals, the last is chosen.
    let lenses =
        [Lens::Decimal, Lens::Start, Lens::End].map(|lens| (lens, answers_found(lab, lens)));
    let (lens, _) = lenses
        .into_iter()
        .filter(|&(_, count)| count >= LEAST_ANSWERS)
        .max_by_key(|&(_, count)| count)?;
    let was_shrunk = found.counterexample.shrinking != Shrinking::NotTried;
    if found.counterexample.trial.verdict != Verdict::WrongAnswer || was_shrunk {
        lab.look_through(lens);
        return None;
    }

    let generated = suite::small_inputs(lab.problem, 7, SEARCH);
    let mut inputs = generated.chain(checks).peekable();
    let still_wrong = |lab: &Lab| {
        let mut wrong = lab
            .evidence()
            .filter(|(test, trial)| lens.view(test, trial).verdict == Verdict::WrongAnswer);
        wrong.next().map(|(test, _)| test.clone())
    };
    while still_wrong(lab).is_none() && inputs.peek().is_some() {
        lab.run(inputs.by_ref().take(BATCH).collect()).ok()?;
    }
    let Some(test) = still_wrong(lab) else {
        let is_right = lab
            .evidence()
            .all(|(test, trial)| lens.view(test, trial).verdict == Verdict::Accepted);
        let inputs = lab.evidence().len();
        let text = match found.counterexample.trial.slip {
            Some(_) => say::otherwise_right(inputs),
            None => say::right_past_more_text(inputs),
        };
        return is_right.then_some(Finding::Note(Note {
            id: "otherwise_right",
            text,
        }));
    };
    lab.look_through(lens);
    let trial = lab.confirm(&test, lab.inquiry.time_limit).ok()?;
    let past = lens.slip();
    Some(Finding::Counterexample(Box::new(Counterexample {
        test,
        trial,
        past,
        shrinking: Shrinking::NotTried,
    })))
}

/// How many different right answers `lens` finds in outputs that were wrong as a whole.
fn answers_found(lab: &Lab, lens: Lens) -> usize {
    let wrong = lab
        .evidence()
        .filter(|(_, trial)| trial.verdict == Verdict::WrongAnswer);
    let mended = wrong.filter(|(test, trial)| lens.view(test, trial).verdict == Verdict::Accepted);
    mended
        .map(|(test, _)| &test.expected)
        .collect::<HashSet<_>>()
        .len()
}
