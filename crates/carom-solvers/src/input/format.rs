//! A problem's input format and both sets of its limits, as a table.
//!
//! The reader, `validate`, the generators, the shrinker and `rules` all work from this one
//! description.

use std::ops::RangeInclusive;

use carom_words::Phrase;

/// An optional count of cases, then for each case a header and the rows that it promises.
#[derive(Debug)]
pub struct Format {
    /// Empty where an input is always one case.
    pub cases: &'static [Field],
    pub header: &'static [Field],
    /// Which of the header's fields counts the rows.
    pub count: usize,
    pub row: &'static [Field],
    pub constraints: &'static [Constraint],
}

/// The kinds of line that a format has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Count,
    Header,
    Row,
}

/// No header or row has more fields than this.
pub const WIDEST: usize = 5;

pub const E9: i64 = 1_000_000_000;
pub const E18: i64 = E9 * E9;

#[derive(Debug)]
pub struct Field {
    /// The name in code and in JSON, whatever the language.
    pub id: &'static str,
    pub name: Phrase,
    pub kind: Kind,
    pub judge: Span,
    pub carom: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Amount,
    /// A coordinate, counted from 1.
    Place,
    /// Its sign carries a meaning, so it is never 0.
    Signed,
}

/// The lowest and the highest value.
#[derive(Clone, Copy, Debug)]
pub struct Span(pub i64, pub Bound);

/// A highest value, which may depend on the header's fields.
#[derive(Clone, Copy, Debug)]
pub enum Bound {
    Fixed(i64),
    Header(usize),
    Below(usize),
    Product(usize, usize),
}

/// What must hold between the rows of a case. The judge asks for all of it.
#[derive(Debug)]
pub struct Constraint {
    pub fields: &'static [usize],
    pub relation: Relation,
    pub text: Phrase,
    pub carom: Tolerance,
}

#[derive(Clone, Copy, Debug)]
pub enum Relation {
    /// No two rows agree in these fields, signs aside.
    Distinct,
    /// No row has less than the row above it.
    Ascending,
}

/// What carom does with a case that breaks a [`Constraint`].
#[derive(Clone, Copy, Debug)]
pub enum Tolerance {
    Refuse,
    /// The phrase says how carom settles what the statement leaves open.
    Warn(Phrase),
    Allow,
}

/// Two rows, counted from 0, that break a rule.
#[derive(Clone, Copy, Debug)]
pub struct Clash {
    pub constraint: &'static Constraint,
    pub first: usize,
    pub second: usize,
}

impl Part {
    #[inline(always)]
    pub fn fields(self, format: &Format) -> &'static [Field] {
        match self {
            Self::Count => format.cases,
            Self::Header => format.header,
            Self::Row => format.row,
        }
    }
}

type Limits = RangeInclusive<i64>;

impl Field {
    pub const fn amount(id: &'static str, name: Phrase, judge: Span, carom: Span) -> Self {
        Self {
            id,
            name,
            kind: Kind::Amount,
            judge,
            carom,
        }
    }

    /// An amount whose limits depend on no other field.
    pub const fn fixed(id: &'static str, name: Phrase, judge: Limits, carom: Limits) -> Self {
        let judge = Span::fixed(*judge.start(), *judge.end());
        Self::amount(id, name, judge, Span::fixed(*carom.start(), *carom.end()))
    }

    pub const fn place(id: &'static str, name: Phrase, highest: Bound) -> Self {
        Self {
            id,
            name,
            kind: Kind::Place,
            judge: Span(1, highest),
            carom: Span(1, highest),
        }
    }

    #[inline]
    pub fn admits(&self, range: &RangeInclusive<i64>, value: i64) -> bool {
        *range.start() <= value
            && value <= *range.end()
            && (value != 0 || self.kind != Kind::Signed)
    }
}

impl Span {
    pub const fn fixed(lowest: i64, highest: i64) -> Self {
        Self(lowest, Bound::Fixed(highest))
    }

    #[inline]
    pub fn range(self, header: &[i64]) -> RangeInclusive<i64> {
        let highest = match self.1 {
            Bound::Fixed(value) => value,
            Bound::Header(field) => header[field],
            Bound::Below(field) => header[field].saturating_sub(1),
            Bound::Product(one, other) => header[one].saturating_mul(header[other]),
        };
        self.0..=highest
    }
}
