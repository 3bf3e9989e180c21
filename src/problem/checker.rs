//! Whether an output is as good as the right one.

use std::sync::Arc;

#[derive(Clone)]
pub(crate) enum Checker {
    /// The same words. Spacing does not matter.
    Words,
    /// The same, but decimals may be off by this much, or by this share of the right value.
    Near(f64),
    /// Asked about an input, its right output and another, if the two differ.
    Program(Arc<Ask>),
}

type Ask = dyn Fn(&str, &str, &str) -> bool + Send + Sync;

impl Checker {
    pub(crate) fn accepts(&self, input: &str, expected: &str, output: &str) -> bool {
        same_words(expected, output)
            || match self {
                Self::Words => false,
                Self::Near(tolerance) => near_words(expected, output, *tolerance),
                Self::Program(ask) => ask(input, expected, output),
            }
    }

    /// Whether a line can be called wrong just because it is not the expected one.
    pub(crate) fn goes_by_lines(&self) -> bool {
        !matches!(self, Self::Program(_))
    }
}

pub(crate) fn same_words(expected: &str, output: &str) -> bool {
    expected.split_whitespace().eq(output.split_whitespace())
}

fn near_words(expected: &str, output: &str, tolerance: f64) -> bool {
    let right = expected.split_whitespace();
    let given = output.split_whitespace();
    right.clone().count() == given.clone().count()
        && right
            .zip(given)
            .all(|(right, given)| right == given || is_near(right, given, tolerance))
}

fn is_near(right: &str, given: &str, tolerance: f64) -> bool {
    // Whole numbers are exact, however large they are.
    let is_decimal = right.contains(['.', 'e', 'E']) || given.contains(['.', 'e', 'E']);
    let (Ok(right), Ok(given)) = (right.parse::<f64>(), given.parse::<f64>()) else {
        return false;
    };
    is_decimal && (right - given).abs() <= tolerance * right.abs().max(1.0)
}

#[test]
fn a_tolerance_is_absolute_or_relative_and_only_for_decimals() {
    let accepts = |expected, output| Checker::Near(1e-4).accepts("", expected, output);
    assert!(accepts("#1 0.5", "#1 0.50009") && !accepts("0.5", "0.5002"));
    assert!(accepts("1000000.0", "1000090") && accepts("3", "3.0") && accepts("0.00001", "1e-5"));
    assert!(!accepts("1000000", "1000001") && !accepts("0.5", "nan"));
    assert!(!accepts("0.5", "0.5 0.5") && !accepts("yes 0.5", "no 0.5"));
}
