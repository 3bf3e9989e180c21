//! Whether an output is as good as the right one.

use std::sync::Arc;

use crate::Error;
use crate::function::same_values;

/// With no tolerance stated, an error up to this may be one that the statement allows.
const WIDEST_USUAL_TOLERANCE: f64 = 1e-2;

#[derive(Clone)]
pub enum Checker {
    Text {
        /// The absolute or relative error allowed in decimals.
        tolerance: Setting<f64>,
        /// Whether spacing is judged, where the right output has more than single separators.
        is_spacing_judged: Setting<bool>,
    },
    /// A function's answers, as JSON.
    Values {
        tolerance: Option<f64>,
        is_unordered: bool,
    },
    /// What the inner one calls wrong may be right, in this way.
    Lenient(Box<Checker>, Answers),
    /// Asked about an input, its right output and another, if the two differ.
    Program(Arc<Ask>),
}

/// Which outputs are right, besides the reference's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answers {
    Exact,
    /// In upper or lower case.
    AnyCase,
    /// A function's list, in any order. For a program, it is as `Several`.
    AnyOrder,
    /// Others may be, and only a checker could tell.
    Several,
}

impl Answers {
    pub const ALL: [Self; 4] = [Self::Exact, Self::AnyCase, Self::AnyOrder, Self::Several];

    pub fn name(self) -> &'static str {
        ["exact", "any-case", "any-order", "several"][self as usize]
    }
}

/// `None` where the problem does not say, so that a difference is reported as a doubt.
type Setting<T> = Option<T>;

type Ask = dyn Fn(&str, &str, &str) -> Match + Send + Sync;

/// How an output compares with the right one.
#[derive(Clone, Debug, PartialEq)]
pub enum Match {
    Right,
    /// With the checker's message, which may be empty.
    Wrong(String),
    /// Only the spacing differs, and it is not known whether that counts.
    Spacing,
    /// Only decimals differ, by at most this error, and no tolerance is stated.
    Rounding(f64),
    /// It is not the reference's answer, and several are right.
    Another,
    CheckerFailed(Error),
}

impl Checker {
    /// The same words, however they are spaced.
    pub const WORDS: Self = Self::Text {
        tolerance: Some(0.0),
        is_spacing_judged: Some(false),
    };

    pub fn compare(&self, input: &str, expected: &str, output: &str) -> Match {
        let (tolerance, is_spacing_judged) = match self {
            _ if lines(expected).eq(lines(output)) => return Match::Right,
            Self::Program(ask) => return ask(input, expected, output),
            Self::Lenient(inner, Answers::AnyCase) => {
                return inner.compare(input, &expected.to_lowercase(), &output.to_lowercase());
            }
            Self::Lenient(inner, _) => {
                return match inner.compare(input, expected, output) {
                    Match::Wrong(_) => Match::Another,
                    matched => matched,
                };
            }
            &Self::Values {
                tolerance,
                is_unordered,
            } => {
                return match same_values(expected, output, tolerance, is_unordered) {
                    true => Match::Right,
                    false => Match::Wrong(String::new()),
                };
            }
            Self::Text {
                tolerance,
                is_spacing_judged,
            } => (*tolerance, *is_spacing_judged),
        };
        let wrong = Match::Wrong(String::new());
        if same_words(expected, output) {
            let may_count = has_layout(expected) || is_shifted(output);
            return match is_spacing_judged {
                Some(true) => wrong,
                None if may_count => Match::Spacing,
                Some(false) | None => Match::Right,
            };
        }
        match (largest_error(expected, output), tolerance) {
            (Some(error), Some(allowed)) if allowed > 0.0 && error <= allowed => Match::Right,
            (Some(error), None) if error <= WIDEST_USUAL_TOLERANCE => Match::Rounding(error),
            _ => wrong,
        }
    }

    /// Whether an output is one value, in which no debug text can be.
    pub fn is_of_values(&self) -> bool {
        match self {
            Self::Lenient(inner, _) => inner.is_of_values(),
            other => matches!(other, Self::Values { .. }),
        }
    }

    /// Whether a line can be called wrong just because it is not the expected one.
    pub fn goes_by_lines(&self) -> bool {
        !matches!(self, Self::Program(_))
    }
}

pub fn same_words(expected: &str, output: &str) -> bool {
    expected.split_whitespace().eq(output.split_whitespace())
}

/// No judge counts the space at the end of a line, or of the output.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().lines().map(str::trim_end)
}

/// Whether it has more than single separators between its words.
fn has_layout(text: &str) -> bool {
    is_shifted(text)
        || lines(text).any(|it| it.is_empty() || it.contains("  ") || it.contains('\t'))
}

/// Whether it starts with a blank line, or has an indented one.
fn is_shifted(text: &str) -> bool {
    lines(text).next() == Some("") || lines(text).any(|line| line.starts_with([' ', '\t']))
}

/// `None` if the two differ in anything but their decimals.
fn largest_error(expected: &str, output: &str) -> Option<f64> {
    let right = expected.split_whitespace();
    let given = output.split_whitespace();
    if right.clone().count() != given.clone().count() {
        return None;
    }
    let mut unequal = right.zip(given).filter(|(right, given)| right != given);
    unequal.try_fold(0.0, |largest: f64, (right, given)| {
        Some(largest.max(error(right, given)?))
    })
}

/// Absolute, or relative above 1. Whole numbers have none: they are exact, however large.
fn error(right: &str, given: &str) -> Option<f64> {
    let is_decimal = right.contains(['.', 'e', 'E']) || given.contains(['.', 'e', 'E']);
    let (right, given) = (right.parse::<f64>().ok()?, given.parse::<f64>().ok()?);
    let error = (right - given).abs() / right.abs().max(1.0);
    (is_decimal && error.is_finite()).then_some(error)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn compare(tolerance: Option<f64>, expected: &str, output: &str) -> Match {
        let checker = Checker::Text {
            tolerance,
            is_spacing_judged: None,
        };
        checker.compare("", expected, output)
    }

    #[test]
    fn a_tolerance_is_absolute_or_relative_and_only_for_decimals() {
        let accepts = |expected, output| compare(Some(1e-4), expected, output) == Match::Right;
        assert!(accepts("#1 0.5", "#1 0.50009") && !accepts("0.5", "0.5002"));
        assert!(
            accepts("1000000.0", "1000090") && accepts("3", "3.0") && accepts("0.00001", "1e-5")
        );
        assert!(!accepts("1000000", "1000001") && !accepts("0.5", "nan"));
        assert!(!accepts("0.5", "0.5 0.5") && !accepts("yes 0.5", "no 0.5"));
    }

    #[test]
    fn with_no_tolerance_stated_a_near_miss_is_neither_right_nor_wrong() {
        assert_eq!(compare(None, "3.50", "3.5"), Match::Rounding(0.0));
        assert_eq!(compare(None, "3.50", "4.50"), Match::Wrong(String::new()));
    }

    #[test]
    fn spacing_is_doubted_only_where_it_could_be_part_of_the_answer() {
        for (expected, output) in [
            (" *\n**", "*\n**"),
            ("*\n**", " *\n**"),
            ("1\n\n2", "1\n2"),
            ("1", "\n1"),
        ] {
            assert_eq!(
                compare(None, expected, output),
                Match::Spacing,
                "{output:?}"
            );
        }
        for (expected, output) in [(" *\n**\n", " * \r\n**\n\n"), ("1 2", "1\n2 ")] {
            assert_eq!(compare(None, expected, output), Match::Right, "{output:?}");
        }
    }
}
