//! Numbers that do not fit their type.

use super::{Cause, CauseKind, RunCache, say};
use crate::explain::{Explanation, Finding};
use crate::judge::Verdict;
use crate::regex::regex;

pub(in crate::explain) fn find(cache: &mut RunCache, found: &Explanation) -> Option<Finding> {
    let by_sanitizer = found.blame.as_ref().and_then(|blame| {
        let overflow =
            regex!(r"signed integer overflow: (.+) cannot be represented in type '([^']+)'");
        let parts = overflow.captures(&blame.fault)?;
        let text = say::does_not_fit(blame.line, &parts[1], &parts[2]);
        Some(Cause::new(CauseKind::Overflow, text).on_lines(cache, [blame.line]))
    });
    let failure = &found.counterexample;
    let by_answer = || {
        let is_wrong =
            failure.result.verdict == Verdict::WrongAnswer && failure.test.rival.is_none();
        let text =
            lost_digits(&failure.test.expected, failure.result.answer()).filter(|_| is_wrong)?;
        Some(Cause::new(CauseKind::Overflow, text))
    };
    by_sanitizer.or_else(by_answer)?.found()
}

/// A sentence, if every number that is wrong is the right one with some of its bits lost.
fn lost_digits(expected: &str, actual: &str) -> Option<String> {
    let [expected, actual] = [expected, actual].map(|text| -> Vec<_> {
        let words = regex!(r"[^\s,\[\]]+").find_iter(text);
        words.map(|it| it.as_str()).collect()
    });
    let wrong = expected
        .iter()
        .zip(&actual)
        .filter(|(right, own)| right != own);
    let sentences: Vec<_> = wrong
        .map(|(right, own)| lost_in(right, own))
        .collect::<Option<_>>()?;
    sentences
        .into_iter()
        .next()
        .filter(|_| expected.len() == actual.len())
}

fn lost_in(expected: &str, actual: &str) -> Option<String> {
    /// A program prints 0 or 1 by many other mistakes.
    const LEAST_TELLING: u128 = 2;
    let right: i128 = expected.parse().ok()?;
    let own: Option<i128> = actual
        .parse()
        .ok()
        .filter(|it: &i128| it.unsigned_abs() >= LEAST_TELLING);
    let low_bits = [
        (32, i128::from(right as i32)),
        (64, i128::from(right as i64)),
    ];
    if let Some((bits, _)) = low_bits
        .into_iter()
        .find(|&(_, low)| low != right && Some(low) == own)
    {
        return Some(say::wraps_round(expected, actual, bits));
    }
    // An answer that is off by one is as near, but a double would not hold it exactly.
    let rounded: f64 = actual.parse().ok()?;
    let is_a_double = own.is_none_or(|own| rounded as i128 == own || rounded.to_string() == actual);
    let is_near = (rounded / right as f64 - 1.0).abs() < 1e-14;
    (right.unsigned_abs() > 1 << 55 && is_near && is_a_double && right as f64 as i128 != right)
        .then(|| say::rounds_off(expected, actual))
}

#[test]
fn only_lost_bits_are_called_so() {
    let said = |expected, actual| lost_digits(expected, actual).unwrap_or_default();
    assert!(said("7 3000000000", "7 -1294967296").contains("32 bits"));
    assert!(said("[123456789012345679]", "[123456789012345680]").contains("2^53"));
    for (expected, actual) in [
        ("4294967296", "0"),
        ("7 3000000000", "8 -1294967296"),
        ("123456789012345679", "123456789012345678"),
        ("3000000000", "2999999999"),
    ] {
        assert_eq!(said(expected, actual), "", "{actual}");
    }
}
