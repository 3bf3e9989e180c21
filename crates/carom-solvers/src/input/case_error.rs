//! Why a case could not be built from values.

use std::fmt;
use std::ops::RangeInclusive;

use carom_words::{messages, stated};

/// Why values do not make a case. Bodies are counted from 0, in the order given.
///
/// ```
/// # use carom_solvers as carom;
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

impl fmt::Display for CaseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::OutOfRange {
                field,
                body,
                value,
                range,
            } => {
                let text = out_of_range(field, value, stated(*range.start()), stated(*range.end()));
                body.map_or_else(|| text.clone(), |body| in_body(body, &text))
            }
            Self::Zero { field, body } => in_body(body, zero(field)),
            Self::SamePlace { first, second } => same_place(first, second),
        })
    }
}

impl std::error::Error for CaseError {}

messages! {
    out_of_range(field, value, lowest, highest)
        "{field} is {value}, but must be from {lowest} to {highest}"
        "{field} 값이 {value}입니다. {lowest} 이상 {highest} 이하여야 합니다";
    zero(field) "{field} is 0, but needs a sign" "{field} 값이 0입니다. 양수나 음수여야 합니다";
    in_body(body, text) "body {body}: {text}" "{body}번 개체: {text}";
    same_place(first, second)
        "bodies {first} and {second} start in the same place"
        "{first}번과 {second}번 개체의 시작 위치가 같습니다";
}
