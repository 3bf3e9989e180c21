//! How sure it is that a failure is the program's fault.

use super::test::Test;
use super::verdict::{TestResult, Verdict};
use crate::problem::{Legality, Match};

/// The surer is the smaller, so the search keeps the least that it finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Uncertainty {
    /// Only the spacing or the rounding differs, or the answer may be another right one.
    is_nearly_right: bool,
    has_a_doubtful_answer: bool,
    legality: Legality,
    /// It ran out of time, and no limit is stated.
    is_untimed: bool,
}

impl Uncertainty {
    /// The least that a failure on this test could have.
    pub fn of_test(test: &Test) -> Self {
        Self {
            has_a_doubtful_answer: test.answer_doubt.is_some(),
            ..Self::of_input(test.input.legality)
        }
    }

    pub fn of_input(legality: Legality) -> Self {
        Self {
            is_nearly_right: false,
            has_a_doubtful_answer: false,
            legality,
            is_untimed: false,
        }
    }

    pub fn of_failure(test: &Test, result: &TestResult) -> Self {
        Self {
            is_nearly_right: result.verdict == Verdict::WrongAnswer
                && matches!(
                    result.matched,
                    Match::Spacing | Match::Rounding(_) | Match::Another
                ),
            is_untimed: result.verdict == Verdict::TimeLimit && !test.is_timed,
            // On a legal input, being late is a fault whichever answer is right.
            has_a_doubtful_answer: test.answer_doubt.is_some()
                && (result.verdict != Verdict::TimeLimit || test.input.legality != Legality::Known),
            ..Self::of_test(test)
        }
    }

    /// Whether the program can be rejected.
    pub fn is_none(self) -> bool {
        self == Self::of_input(Legality::Known)
    }

    /// Whether a search could find a surer failure. A program that hangs would hang again.
    pub fn could_be_less(self) -> bool {
        self.is_nearly_right || self.has_a_doubtful_answer || self.legality > Legality::Guessed(0)
    }

    /// What a failure with this much doubt is called.
    pub fn verdict(self, result: &TestResult) -> Verdict {
        if self.is_none() {
            result.verdict
        } else {
            Verdict::Differs
        }
    }
}
