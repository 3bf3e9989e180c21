//! Recognises the conditions that something simpler can hold, and so can be built exactly.

use super::{Condition, Extent, Predicate, Term};
use crate::spec::comparison::{Narrowing, Relation};
use crate::spec::expression::{Expression, Operator, clamped};
use crate::spec::field::{Field, Role};
use crate::spec::rule::Order;
use crate::spec::syntax::Property;

pub(in crate::spec) enum Simplified {
    Narrowing(usize, Narrowing),
    Sorted(usize, Order),
    General(Condition),
}

impl Condition {
    pub(in crate::spec) fn simplified(mut self, fields: &[Field]) -> Simplified {
        let Some(subject) = self.subject else {
            return Simplified::General(self);
        };
        // The side with the subject goes on the left.
        if let Predicate::Compared(left, relation, right) = &mut self.predicate
            && right.mentions(subject)
            && !left.mentions(subject)
        {
            std::mem::swap(left, right);
            *relation = relation.reversed();
        }
        self.bound_each_value(subject);
        if let Some(narrowing) = self.narrowing(subject, fields) {
            return Simplified::Narrowing(subject, narrowing);
        }
        match self
            .order(subject)
            .filter(|_| fields[subject].length.is_none())
        {
            Some(order) => Simplified::Sorted(subject, order),
            None => Simplified::General(self),
        }
    }

    /// `max(a) <= 9` is `a <= 9`.
    fn bound_each_value(&mut self, subject: usize) {
        let is_for_rows = self.is_for_rows();
        let Predicate::Compared(left, relation, right) = &mut self.predicate else {
            return;
        };
        let Term::Aggregate(aggregate) = left else {
            return;
        };
        let bounds_each = match aggregate.operator {
            Operator::Max => relation.is_upper_bound(),
            Operator::Min => relation.reversed().is_upper_bound(),
            _ => false,
        };
        if bounds_each && !is_for_rows && aggregate.field == subject && !right.mentions(subject) {
            *left = aggregate.term.clone();
            self.extent = Extent::Rows(subject);
        }
    }

    fn narrowing(&self, subject: usize, fields: &[Field]) -> Option<Narrowing> {
        let own = Term::Value(subject);
        let parity = |remainder| Narrowing::Remainder {
            modulus: 2,
            remainder,
        };
        match &self.predicate {
            Predicate::Has(property, term) if *term == own => match property {
                Property::Even => Some(parity(0)),
                Property::Odd => Some(parity(1)),
                Property::PowerOfTwo => Some(Narrowing::PowerOfTwo),
                Property::Prime => None,
            },
            Predicate::Compared(left, relation, right) if *left == own => {
                // Each of these has its latest value where the subject has one.
                let is_plain = |it: usize| {
                    it != subject
                        && fields[it].role == Role::Single
                        && fields[it].length.is_none()
                        && fields[it].encloses(&fields[subject])
                        && !fields[it].is_guarded
                };
                let is_odd = |term: &Term| {
                    matches!(term, Term::Aggregate(_))
                        || term.field().is_some_and(|it| !is_plain(it))
                };
                let bound = right.expression(fields).filter(|_| !right.has(&is_odd))?;
                Some(Narrowing::Compared(*relation, bound))
            }
            Predicate::Compared(
                Term::Applied(Operator::Remainder, sides),
                Relation::Equal,
                Term::Number(remainder),
            ) => match &**sides {
                [left, Term::Number(modulus @ 2..=0xffff_ffff)]
                    if *left == own
                        && (0..*modulus).contains(remainder)
                        && fields[subject].has_no_step() =>
                {
                    Some(Narrowing::Remainder {
                        modulus: *modulus as u64,
                        remainder: *remainder as i64,
                    })
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// For `a[i] <= a[i+1]`, however that is written.
    fn order(&self, subject: usize) -> Option<Order> {
        let Predicate::Compared(left, relation, right) = &self.predicate else {
            return None;
        };
        let offset = |term: &Term| match term {
            Term::Element(field, subscripts) if *field == subject && subscripts.len() == 1 => {
                subscripts[0].offset()
            }
            _ => None,
        };
        let to_previous = match [offset(left)?, offset(right)?] {
            [0, -1] => *relation,
            [-1, 0] => relation.reversed(),
            _ => return None,
        };
        let is_an_order = !matches!(to_previous, Relation::Equal | Relation::Unequal);
        is_an_order.then_some(Order {
            is_descending: to_previous.is_upper_bound(),
            is_strict: matches!(to_previous, Relation::Below | Relation::Above),
        })
    }

    /// If it caps several values together, as `n*m <= 10^6` does: the lesser side and the greater.
    /// Every value in a sum is taken to be the same.
    pub(in crate::spec) fn joint_limit(&self, fields: &[Field]) -> Option<[Expression; 2]> {
        let Predicate::Compared(left, relation, right) = &self.predicate else {
            return None;
        };
        let left = left.expression(fields)?;
        let right = right.expression(fields)?;
        match relation {
            Relation::AtMost => Some([left, right]),
            Relation::Below => Some([left, Operator::Minus.of(right, Expression::Number(1))]),
            _ => None,
        }
    }
}

impl Term {
    /// How far it is from the position at hand, if it is just that and a constant.
    fn offset(&self) -> Option<i128> {
        match self {
            Self::Position(_) => Some(0),
            Self::Applied(sign @ (Operator::Plus | Operator::Minus), sides) => match sides[1] {
                Self::Number(number) => Some(sign.apply(sides[0].offset()?, number)),
                _ => None,
            },
            _ => None,
        }
    }

    /// In terms of each field's latest value.
    fn expression(&self, fields: &[Field]) -> Option<Expression> {
        match self {
            Self::Number(number) => Some(Expression::Number(clamped(*number))),
            Self::Value(field) => Some(Expression::Field(*field)),
            Self::Applied(operator, sides) => {
                Some(operator.of(sides[0].expression(fields)?, sides[1].expression(fields)?))
            }
            Self::Aggregate(sum) if sum.operator == Operator::Plus => {
                let counts = fields[sum.field].axes[sum.depth..].iter().cloned();
                Some(counts.fold(sum.term.expression(fields)?, |total, count| {
                    Operator::Times.of(total, count)
                }))
            }
            _ => None,
        }
    }
}
