//! Whole-number arithmetic on the fields read so far: `n-1`, `4*m`, `min(n, 10^5)`.

use super::messages as say;
use super::syntax::{self, Syntax, Tree};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Expression {
    Number(i64),
    Field(usize),
    Applied(Operator, Box<[Expression; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Plus,
    Minus,
    Times,
    Over,
    Remainder,
    Power,
    Min,
    Max,
}

/// Finds the field that a name stands for, or says why there is none.
pub(super) type Names<'a> = &'a dyn Fn(&str) -> Result<usize, String>;

impl Expression {
    pub(super) fn parse(text: &str, names: Names) -> Result<Self, String> {
        let text = super::thousands::ungrouped_outside_brackets(text);
        let tree = syntax::arithmetic(&text).map_err(|error| error.reason)?;
        Self::resolve(&tree, names, &|| say::bad_expression(text.trim()))
    }

    fn resolve(tree: &Tree, names: Names, error: &dyn Fn() -> String) -> Result<Self, String> {
        let operator = match &tree.syntax {
            Syntax::Number(text) => {
                let number = syntax::whole_number(text).and_then(|it| it.try_into().ok());
                return number.map(Self::Number).ok_or_else(error);
            }
            Syntax::Name(name, subscripts) if subscripts.is_empty() => {
                return names(name).map(Self::Field);
            }
            Syntax::Applied(operator, _) => *operator,
            Syntax::Call("min", arguments) if arguments.len() > 1 => Operator::Min,
            Syntax::Call("max", arguments) if arguments.len() > 1 => Operator::Max,
            _ => return Err(error()),
        };
        let mut operands = tree
            .children()
            .iter()
            .map(|it| Self::resolve(it, names, error));
        let first = operands.next().ok_or_else(error)??;
        operands.try_fold(first, |left, right| Ok(operator.of(left, right?)))
    }

    /// `known` has each field's latest value. What would overflow stops at the limit.
    pub(crate) fn value(&self, known: &[i64]) -> i64 {
        match self {
            Self::Number(number) => *number,
            Self::Field(field) => known[*field],
            Self::Applied(operator, sides) => {
                let [left, right] = sides.each_ref().map(|side| side.value(known).into());
                clamped(operator.apply(left, right))
            }
        }
    }

    pub(crate) fn mentions(&self, field: usize) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Field(own) => *own == field,
            Self::Applied(_, sides) => sides.iter().any(|side| side.mentions(field)),
        }
    }
}

impl Operator {
    /// What would overflow stops at the limit, and dividing by 0 gives 0.
    pub(super) fn apply(self, left: i128, right: i128) -> i128 {
        match self {
            Self::Plus => left.saturating_add(right),
            Self::Minus => left.saturating_sub(right),
            Self::Times => left.saturating_mul(right),
            Self::Over => left.checked_div(right).unwrap_or(0),
            Self::Remainder => left.checked_rem_euclid(right).unwrap_or(0),
            Self::Power => left.saturating_pow(right.clamp(0, u32::MAX.into()) as u32),
            Self::Min => left.min(right),
            Self::Max => left.max(right),
        }
    }

    /// Constants are worked out now, since a bound is asked for at every value.
    pub(super) fn of(self, left: Expression, right: Expression) -> Expression {
        let is_constant = matches!(
            (&left, &right),
            (Expression::Number(_), Expression::Number(_))
        );
        let applied = Expression::Applied(self, Box::new([left, right]));
        match is_constant {
            true => Expression::Number(applied.value(&[])),
            false => applied,
        }
    }
}

pub(super) fn clamped(value: i128) -> i64 {
    value.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

fn is_in_a_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

pub(super) fn is_name(word: &str) -> bool {
    word.starts_with(char::is_alphabetic) && word.chars().all(is_in_a_name)
}

/// The pieces between separators that no bracket holds. None is empty.
pub(super) fn split_outside_brackets(text: &str, is_separator: fn(char) -> bool) -> Vec<&str> {
    let mut depth = 0;
    let pieces = text.split(|character| {
        depth += i32::from("([{".contains(character)) - i32::from(")]}".contains(character));
        depth == 0 && is_separator(character)
    });
    pieces
        .map(str::trim)
        .filter(|piece| !piece.is_empty())
        .collect()
}

/// `1..n`, or one value for both ends.
pub(super) fn ends(range: &str) -> [&str; 2] {
    range.split_once("..").unwrap_or((range, range)).into()
}

pub(super) fn parse_range(range: &str, names: Names) -> Result<[Expression; 2], String> {
    let [least, highest] = ends(range).map(|end| Expression::parse(end, names));
    Ok([least?, highest?])
}

#[test]
fn arithmetic_binds_as_usual_and_never_overflows() {
    let value = |text| Expression::parse(text, &|_| Ok(0)).map(|it| it.value(&[5]));
    assert_eq!(value("n*(n - 1)/2 - 1"), Ok(9));
    assert_eq!(value("-2^2 + min(n, 3) * max(1_0, n)"), Ok(26));
    assert_eq!(value("10^99 + n/0"), Ok(i64::MAX));
    for text in ["200000", "200,000", "2e5", "0.2e6", "2*10^5", "2 × 10**5"] {
        assert_eq!(value(text), Ok(200_000), "{text}");
    }
    for bad in [
        "",
        "2n",
        "(n",
        "n +",
        "1.5",
        "min(n)",
        "99999999999999999999",
    ] {
        assert!(value(bad).is_err(), "{bad}");
    }
}
