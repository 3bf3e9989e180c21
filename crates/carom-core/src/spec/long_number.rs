//! Whole numbers past 64 bits, such as `1..10^100`. They are held as words of digits.

use super::allowed::Allowed;
use super::expression::{Operator, ends};
use super::syntax::{self, Syntax, Tree};
use super::walk::MOST_VALUES;

/// The digits of the least and the highest value. An empty end is no bound.
#[derive(Clone, Debug, Default)]
pub(crate) struct DigitBounds([String; 2]);

impl DigitBounds {
    /// `None` unless the text is one range, from 0 or above to beyond 64 bits.
    pub(super) fn parse(range: &str) -> Option<Self> {
        let range = super::thousands::ungrouped(range).ok()?;
        let [least, highest] = ends(&range).map(|end| digits(&syntax::arithmetic(end).ok()?));
        let highest = highest.filter(|it| it.parse::<i64>().is_err())?;
        Some(Self([least?, highest]))
    }

    /// As a range of values: `1..101`.
    pub(super) fn lengths(&self) -> String {
        format!("{}..{}", self.0[0].len(), self.0[1].len())
    }

    /// Whether just one value has the most digits, as with a bound of 10^100.
    pub(crate) fn ends_at_a_power_of_ten(&self) -> bool {
        self.0[1].trim_end_matches('0') == "1"
    }

    /// For a number of this many digits.
    pub(super) fn start(&self, length: i64) -> NextDigit<'_> {
        let end =
            |index: usize| Some(self.0[index].as_bytes()).filter(|it| it.len() as i64 == length);
        NextDigit {
            ends: [end(0), end(1)],
            is_leading: length > 1,
        }
    }
}

pub(super) struct NextDigit<'a> {
    /// The rest of each bound, for as long as the number has matched it.
    ends: [Option<&'a [u8]>; 2],
    is_leading: bool,
}

impl NextDigit<'_> {
    pub(super) fn narrow(&self, allowed: Allowed) -> Allowed {
        let digit = |end: usize| self.ends[end].and_then(<[u8]>::first).copied();
        let least = digit(0).unwrap_or(b'0' + u8::from(self.is_leading));
        allowed.within(least.into(), digit(1).unwrap_or(b'9').into())
    }

    pub(super) fn advance(&mut self, digit: i64) {
        self.ends = self.ends.map(|end| end?.strip_prefix(&[digit as u8]));
        self.is_leading = false;
    }
}

/// For the ways in which statements write such a number: `10^100`, `2*10^30`, `10^50-1`, `2^64`.
fn digits(tree: &Tree) -> Option<String> {
    if let Some(small) = constant(tree).filter(|it| (0..i128::MAX / 2).contains(it)) {
        return Some(small.to_string());
    }
    let zeros = |count: i128| {
        let count = usize::try_from(count).ok().filter(|&it| it < MOST_VALUES);
        count.map(|it| "0".repeat(it))
    };
    match &tree.syntax {
        Syntax::Number(text) => {
            let text = text.replace('_', "").to_lowercase();
            let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
            Some(mantissa.to_owned() + &zeros(exponent.parse().ok()?)?)
                .filter(|it| !it.contains('.'))
        }
        Syntax::Applied(operator, sides) => match (operator, sides.each_ref().map(constant)) {
            (Operator::Power, [Some(10), exponent]) => Some(format!("1{}", zeros(exponent?)?)),
            (Operator::Times, [Some(factor @ 1..1000), _]) => {
                let power = digits(&sides[1])?;
                (power.trim_end_matches('0') == "1").then(|| format!("{factor}{}", &power[1..]))
            }
            (Operator::Minus, [_, Some(1)]) => {
                let power = digits(&sides[0])?;
                (power.trim_end_matches('0') == "1").then(|| "9".repeat(power.len() - 1))
            }
            _ => None,
        },
        _ => None,
    }
}

fn constant(tree: &Tree) -> Option<i128> {
    match &tree.syntax {
        Syntax::Number(text) => syntax::whole_number(text),
        Syntax::Applied(operator, sides) => {
            Some(operator.apply(constant(&sides[0])?, constant(&sides[1])?))
        }
        _ => None,
    }
}
