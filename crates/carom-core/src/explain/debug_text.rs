//! Looks past debug text, so that a program's real fault need not wait for the next run.

use std::collections::HashSet;

use super::cache::RunCache;
use super::extractor::AnswerExtractor;
use super::findings::{Counterexample, Explanation, Finding, Note, Shrinking};
use super::messages as say;
use crate::judge::{Verdict, suite};

/// An extractor is trusted once it has found this many different right answers that were otherwise
/// missed.
const LEAST_ANSWERS: usize = 2;
/// Inputs searched for an answer that is wrong even past the text.
const SEARCH: usize = 120;
const BATCH: usize = 12;

/// Finds the extractor that fits the program and, with it, a failure with another cause than the
/// text.
pub(super) fn look_past(cache: &mut RunCache, found: &Explanation) -> Option<Finding> {
    if !found.counterexample.is_a_fault() {
        return None;
    }
    cache.sample().ok()?;
    let has_more = cache.evidence().any(|(test, result)| {
        let words = |text: &str| text.split_whitespace().count();
        result.answered()
            && (words(&result.output) > words(&test.expected) || result.output.contains('.'))
    });
    // Where answers vary in length, more words are debug text only if every output has them.
    let is_ever_bare = cache
        .evidence()
        .any(|(_, result)| result.verdict == Verdict::Accepted);
    if !has_more || !cache.problem.has_fixed_answers && is_ever_bare {
        return None;
    }
    // Run the easiest checks first: most programs pass them, which shows where the answer is.
    let mut checks = cache
        .problem
        .plugin
        .into_iter()
        .flat_map(|it| it.easy_inputs());
    cache.run(checks.by_ref().take(BATCH).collect()).ok()?;
    // Of equals, the last is chosen.
    let lenses = [
        AnswerExtractor::Decimal,
        AnswerExtractor::Start,
        AnswerExtractor::End,
    ]
    .map(|extractor| (extractor, answers_found(cache, extractor)));
    let (extractor, _) = lenses
        .into_iter()
        .filter(|&(_, count)| count >= LEAST_ANSWERS)
        .max_by_key(|&(_, count)| count)?;
    let was_shrunk = found.counterexample.shrinking != Shrinking::NotTried;
    if found.counterexample.result.verdict != Verdict::WrongAnswer || was_shrunk {
        cache.look_through(extractor);
        return None;
    }

    let generated = suite::small_inputs(cache.problem, 7, SEARCH);
    let mut inputs = generated.chain(checks).peekable();
    let still_wrong = |cache: &RunCache| {
        let mut wrong = cache
            .evidence()
            .filter(|(test, result)| extractor.view(test, result).verdict == Verdict::WrongAnswer);
        wrong.next().map(|(test, _)| test.clone())
    };
    while still_wrong(cache).is_none() && inputs.peek().is_some() {
        cache.run(inputs.by_ref().take(BATCH).collect()).ok()?;
    }
    let Some(test) = still_wrong(cache) else {
        let is_right = cache
            .evidence()
            .all(|(test, result)| extractor.view(test, result).verdict == Verdict::Accepted);
        let inputs = cache.evidence().len();
        let text = match found.counterexample.result.slip {
            Some(_) => say::otherwise_right(inputs),
            None => say::right_past_more_text(inputs),
        };
        return is_right.then_some(Finding::Note(Note {
            id: "otherwise_right",
            text,
        }));
    };
    cache.look_through(extractor);
    let result = cache
        .confirm(&test, cache.request.program.limits.time)
        .ok()?;
    let past = extractor.slip();
    Some(Finding::Counterexample(Box::new(Counterexample {
        test,
        result,
        past,
        shrinking: Shrinking::NotTried,
    })))
}

/// How many different right answers `extractor` finds in outputs that were wrong as a whole.
fn answers_found(cache: &RunCache, extractor: AnswerExtractor) -> usize {
    let wrong = cache
        .evidence()
        .filter(|(_, result)| result.verdict == Verdict::WrongAnswer);
    let mended =
        wrong.filter(|(test, result)| extractor.view(test, result).verdict == Verdict::Accepted);
    mended
        .map(|(test, _)| &test.expected)
        .collect::<HashSet<_>>()
        .len()
}
