//! Rules that compare expressions: `cell[r][c] == 0`, `sum(a) >= m`, `a[i] <= a[i+1]`.
//!
//! `resolve` turns a text's names into fields, and `extent` finds where it applies. `simplify` then recognises the forms that something
//! simpler can hold, such as a bound on one field. What is left is a [`Condition`], which
//! `evaluate` can check at any place of an input.

mod evaluate;
mod extent;
mod resolve;
mod simplify;

pub(crate) use evaluate::{Scope, Totals};
pub(super) use resolve::parse;
pub(super) use simplify::Simplified;

use super::comparison::Relation;
use super::expression::Operator;
use super::syntax::Property;

#[derive(Clone, Debug)]
pub(crate) struct Condition {
    pub predicate: Predicate,
    /// As it was written. A chain gives several conditions, which all have the whole text.
    pub text: String,
    pub(crate) extent: Extent,
    /// Of its fields, the one that comes last in an input. `None` if it is about the answer.
    pub subject: Option<usize>,
}

/// The places at which a condition must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extent {
    /// At each value of this field.
    Rows(usize),
    /// In each case of this section.
    Cases(usize),
    Input,
}

#[derive(Clone, Debug)]
pub(crate) enum Predicate {
    Compared(Term, Relation, Term),
    Has(Property, Term),
    /// No word of the answer is this one or, with `true`, each is.
    AnswerIs(String, bool),
    Any(Vec<Predicate>),
    All(Vec<Predicate>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    Number(i128),
    /// A field's value in the row, the case or the input at hand.
    Value(usize),
    /// With subscripts, which count from 1.
    Element(usize, Vec<Term>),
    /// The index along this axis of the place at hand, counted from 1.
    Position(usize),
    Applied(Operator, Box<[Term; 2]>),
    Aggregate(Box<Aggregate>),
    Answer,
}

/// The sum, the least or the highest of a term, over the values of one field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Aggregate {
    pub operator: Operator,
    pub term: Term,
    pub field: usize,
    /// How many indices those values share: 1 within a case, and 0 over the whole input.
    pub depth: usize,
}

impl Condition {
    pub(crate) fn mentions(&self, field: usize) -> bool {
        self.predicate.has(&|term| term.field() == Some(field))
    }

    /// Whether it is checked at each value of this field.
    pub(crate) fn is_for_each(&self, field: usize) -> bool {
        self.extent == Extent::Rows(field)
    }

    pub(crate) fn is_for_rows(&self) -> bool {
        matches!(self.extent, Extent::Rows(_))
    }
}

impl Predicate {
    /// Whether any term in it, however deep, is such a one.
    pub(crate) fn has(&self, is_such: &dyn Fn(&Term) -> bool) -> bool {
        match self {
            Self::Compared(left, _, right) => left.has(is_such) || right.has(is_such),
            Self::Has(_, term) => term.has(is_such),
            Self::AnswerIs(..) => is_such(&Term::Answer),
            Self::Any(parts) | Self::All(parts) => parts.iter().any(|part| part.has(is_such)),
        }
    }
}

impl Term {
    fn children(&self) -> &[Self] {
        match self {
            Self::Number(_) | Self::Value(_) | Self::Position(_) | Self::Answer => &[],
            Self::Element(_, subscripts) => subscripts,
            Self::Applied(_, sides) => &sides[..],
            Self::Aggregate(aggregate) => std::slice::from_ref(&aggregate.term),
        }
    }

    fn field(&self) -> Option<usize> {
        match *self {
            Self::Value(field) | Self::Element(field, _) => Some(field),
            _ => None,
        }
    }

    pub(crate) fn has(&self, is_such: &dyn Fn(&Term) -> bool) -> bool {
        is_such(self) || self.children().iter().any(|child| child.has(is_such))
    }

    pub(crate) fn mentions(&self, field: usize) -> bool {
        self.has(&|term| term.field() == Some(field))
    }

    /// Whether it is `a + b * v` for any one value `v` of the field.
    pub(crate) fn is_linear_in(&self, field: usize) -> bool {
        let is_free = |term: &Self| !term.mentions(field);
        match self {
            Self::Applied(Operator::Plus | Operator::Minus, sides) => {
                sides.iter().all(|it| it.is_linear_in(field))
            }
            Self::Applied(Operator::Times, sides) => {
                sides.iter().all(|it| it.is_linear_in(field)) && sides.iter().any(is_free)
            }
            _ => self.children().iter().all(is_free),
        }
    }

    fn applied(self, operator: Operator, right: Self) -> Self {
        match (self, right) {
            (Self::Number(left), Self::Number(right)) => Self::Number(operator.apply(left, right)),
            (left, right) => Self::Applied(operator, Box::new([left, right])),
        }
    }
}
