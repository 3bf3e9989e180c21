//! Whole-number arithmetic on the fields read so far: `n-1`, `4*m`, `min(n, 10^5)`.

use super::messages as say;

/// Parsing recurses, so this also bounds the stack.
const LONGEST: usize = 200;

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
    Power,
    Min,
    Max,
}

/// Finds the field that a name stands for, or says why there is none.
pub(super) type Names<'a> = &'a dyn Fn(&str) -> Result<usize, String>;

impl Expression {
    pub(super) fn parse(text: &str, names: Names) -> Result<Self, String> {
        let mut parser = Parser {
            whole: text,
            rest: text,
            names,
        };
        if text.len() > LONGEST {
            return Err(parser.syntax_error());
        }
        let expression = parser.sum()?;
        if parser.rest.trim().is_empty() {
            Ok(expression)
        } else {
            Err(parser.syntax_error())
        }
    }

    /// `known` has each field's latest value. What would overflow stops at the limit.
    pub(crate) fn value(&self, known: &[i64]) -> i64 {
        match self {
            Self::Number(number) => *number,
            Self::Field(field) => known[*field],
            Self::Applied(operator, sides) => {
                operator.apply(sides[0].value(known), sides[1].value(known))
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
    fn apply(self, left: i64, right: i64) -> i64 {
        match self {
            Self::Plus => left.saturating_add(right),
            Self::Minus => left.saturating_sub(right),
            Self::Times => left.saturating_mul(right),
            Self::Over => left.checked_div(right).unwrap_or(0),
            Self::Power => left.saturating_pow(right.clamp(0, i64::BITS.into()) as u32),
            Self::Min => left.min(right),
            Self::Max => left.max(right),
        }
    }

    fn of(self, left: Expression, right: Expression) -> Expression {
        Expression::Applied(self, Box::new([left, right]))
    }
}

struct Parser<'a> {
    whole: &'a str,
    rest: &'a str,
    names: Names<'a>,
}

type Parsed = Result<Expression, String>;

impl Parser<'_> {
    fn sum(&mut self) -> Parsed {
        self.chain(
            [('+', Operator::Plus), ('-', Operator::Minus)],
            Self::product,
        )
    }

    fn product(&mut self) -> Parsed {
        self.chain([('*', Operator::Times), ('/', Operator::Over)], Self::power)
    }

    fn chain(&mut self, signs: [(char, Operator); 2], operand: fn(&mut Self) -> Parsed) -> Parsed {
        let mut left = operand(self)?;
        while let Some((_, operator)) = signs.into_iter().find(|&(sign, _)| self.takes(sign)) {
            left = operator.of(left, operand(self)?);
        }
        Ok(left)
    }

    fn power(&mut self) -> Parsed {
        if self.takes('-') {
            return Ok(Operator::Minus.of(Expression::Number(0), self.power()?));
        }
        let base = self.atom()?;
        if self.takes('^') {
            Ok(Operator::Power.of(base, self.power()?))
        } else {
            Ok(base)
        }
    }

    fn atom(&mut self) -> Parsed {
        if self.takes('(') {
            return self.sum_before(')');
        }
        let rest = self.rest.trim_start();
        let end = rest.find(|it| !is_in_a_name(it)).unwrap_or(rest.len());
        let word;
        (word, self.rest) = rest.split_at(end);
        match word {
            "min" if self.takes('(') => self.call(Operator::Min),
            "max" if self.takes('(') => self.call(Operator::Max),
            _ if is_name(word) => (self.names)(word).map(Expression::Field),
            _ => word
                .replace('_', "")
                .parse()
                .map(Expression::Number)
                .map_err(|_| self.syntax_error()),
        }
    }

    fn call(&mut self, operator: Operator) -> Parsed {
        let left = self.sum_before(',')?;
        Ok(operator.of(left, self.sum_before(')')?))
    }

    fn sum_before(&mut self, sign: char) -> Parsed {
        let sum = self.sum()?;
        if self.takes(sign) {
            Ok(sum)
        } else {
            Err(self.syntax_error())
        }
    }

    fn takes(&mut self, sign: char) -> bool {
        let after = self.rest.trim_start().strip_prefix(sign);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn syntax_error(&self) -> String {
        say::bad_expression(self.whole.trim())
    }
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
    for bad in [
        "",
        "2n",
        "(n",
        "n +",
        "1e9",
        "min(n)",
        "99999999999999999999",
    ] {
        assert!(value(bad).is_err(), "{bad}");
    }
}
