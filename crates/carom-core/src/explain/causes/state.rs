//! Something that is carried from one case of an input to the next.

use super::{Cause, CauseKind, RunCache, say};
use crate::explain::{Explanation, Finding};
use crate::judge::{Test, TestResult, Verdict};

pub(in crate::explain) fn find(cache: &mut RunCache, found: &Explanation) -> Option<Finding> {
    let failure = &found.counterexample;
    if !failure.is_a_fault() || failure.result.slip.is_some() || !found.varying.is_empty() {
        return None;
    }
    let cases = cache.problem.domain.cases_alone(&failure.test.input)?;
    let tests = Test::derive(cache.problem, cases.into()).ok()?;
    let alone: [TestResult; 2] = cache.rerun(&tests, None).ok()?.try_into().ok()?;
    if alone.iter().any(|it| it.verdict != Verdict::Accepted) {
        return None;
    }
    // It may only have left out a line break, a case's number or the second case.
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let together = squeezed(&failure.result.output);
    let [first, second] = alone.map(|it| squeezed(&it.output));
    let is_a_matter_of_printing = failure.result.verdict == Verdict::WrongAnswer
        && ([
            &first,
            &second,
            &format!("{first}{second}"),
            &squeezed(&failure.test.expected),
        ]
        .contains(&&together)
            || together.len() < first.len());
    Cause::new(CauseKind::State, say::outlives_a_case())
        .found()
        .filter(|_| !is_a_matter_of_printing)
}
