//! Why a case could not be built, or solved.

use std::fmt;
use std::ops::RangeInclusive;

use crate::catalogue::{grouped, limit, messages};

/// Why values do not make a case. Bodies are counted from 0, in the order given.
///
/// ```
/// use carom::{CaseError, fishing::Case};
///
/// let error = Case::new(0, 5, &[]).unwrap_err();
/// assert!(matches!(error, CaseError::OutOfRange { field: "R", value: 0, .. }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CaseError {
    /// A value is outside carom's limits.
    OutOfRange {
        /// The field's name in the input format, such as `"R"` or `"speed"`.
        field: &'static str,
        /// The body that holds the value, or `None` for the header.
        body: Option<usize>,
        /// The value given.
        value: i128,
        /// The values allowed.
        range: RangeInclusive<i64>,
    },
    /// A value whose sign carries a meaning, such as an ant's id, is 0.
    Zero {
        /// The field's name in the input format.
        field: &'static str,
        /// The body that holds the value.
        body: usize,
    },
    /// Two bodies start in one place, where the problem forbids it.
    SamePlace {
        /// The earlier body.
        first: usize,
        /// The later body.
        second: usize,
    },
}

/// Why a valid case got no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// The bodies multiplied past what carom holds in memory.
    TooManyBodies {
        /// The step, counted from 1, that passed the cap.
        step: u64,
        /// The most bodies that may be alive at once.
        cap: usize,
    },
    /// The literal simulation would take minutes. The tuned solvers never return this.
    TooSlow {
        /// An estimate of the single moves that it needs.
        moves: u128,
        /// The most moves that it takes on.
        budget: u128,
    },
}

impl fmt::Display for CaseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::OutOfRange {
                field,
                body,
                value,
                range,
            } => {
                let text = out_of_range(field, value, limit(*range.start()), limit(*range.end()));
                body.map_or_else(|| text.clone(), |body| in_body(body, &text))
            }
            Self::Zero { field, body } => in_body(body, zero(field)),
            Self::SamePlace { first, second } => same_place(first, second),
        })
    }
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::TooManyBodies { step, cap } => too_many_bodies(step, grouped(cap)),
            Self::TooSlow { moves, budget } => too_slow(grouped(moves), grouped(budget)),
        })
    }
}

impl std::error::Error for CaseError {}
impl std::error::Error for SolveError {}

messages! {
    out_of_range(field, value, lowest, highest)
        "{field} is {value}, but must be from {lowest} to {highest}"
        "{field} 값이 {value}입니다. {lowest} 이상 {highest} 이하여야 합니다";
    zero(field) "{field} is 0, but needs a sign" "{field} 값이 0입니다. 양수나 음수여야 합니다";
    in_body(body, text) "body {body}: {text}" "{body}번 개체: {text}";
    same_place(first, second)
        "bodies {first} and {second} start in the same place" "{first}번과 {second}번 개체의 시작 위치가 같습니다";
    too_many_bodies(step, cap)
        "step {step} leaves more than {cap} bodies alive, which is the most that carom holds"
        "{step}번째 단계에서 개체 수가 carom의 한도인 {cap}개를 넘습니다";
    too_slow(moves, budget)
        "the literal simulation would need about {moves} moves, and takes on at most {budget}"
        "그대로 시뮬레이션하면 약 {moves}번 움직여야 하는데, 한도는 {budget}번입니다";
}
