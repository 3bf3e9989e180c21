//! Comparisons of expressions. One that is linear in the value at hand is solved for it.

use super::{Boxed, RuleBuilder};
use crate::generate::builder::{Context, Structure};
use crate::spec::{
    Aggregate, Allowed, Condition, Field, Operator, Predicate, Relation, Scope, Slot, Term, Totals,
};

/// `None` if it can only be checked once the input is finished.
pub(super) fn builder<'a>(
    condition: &'a Condition,
    subject: usize,
    fields: &'a [Field],
) -> Option<Boxed<'a>> {
    let evaluator = Evaluator {
        fields,
        totals: Totals::default(),
    };
    if condition.is_for_rows() && !condition.is_for_each(subject) {
        return None;
    }
    let is_own_sum = |term: &Term| matches!(term, Term::Aggregate(it) if it.field == subject);
    if let Predicate::Compared(Term::Aggregate(sum), relation, bound) = &condition.predicate
        && (sum.operator, sum.field) == (Operator::Plus, subject)
        && sum.term.is_linear_in(subject)
        && *relation != Relation::Unequal
        && !bound.mentions(subject)
    {
        return Some(Box::new(Sum {
            evaluator,
            sum,
            relation: *relation,
            bound,
            totals: Vec::new(),
        }));
    }
    let is_linear = matches!(&condition.predicate, Predicate::Compared(left, _, right)
        if left.is_linear_in(subject) && right.is_linear_in(subject));
    Some(Box::new(General {
        evaluator,
        predicate: &condition.predicate,
        is_linear,
        waits_for_the_last: condition.predicate.has(&is_own_sum),
    }))
}

struct Evaluator<'a> {
    fields: &'a [Field],
    totals: Totals,
}

impl Evaluator<'_> {
    /// With this value in the slot.
    fn scope<'s>(&'s self, slot: &Slot<'s>, value: i64) -> Scope<'s> {
        Scope {
            path: slot.path,
            pending: Some((slot.index, slot.path, value)),
            ..Scope::new(self.fields, slot.before, &self.totals)
        }
    }

    /// A linear term's offset and slope.
    fn line(&self, slot: &Slot, term: &Term) -> Option<[i128; 2]> {
        let [at_0, at_1] = [0, 1].map(|value| self.scope(slot, value).value(term).ok());
        Some([at_0?, at_1?.saturating_sub(at_0?)])
    }
}

struct General<'a> {
    evaluator: Evaluator<'a>,
    predicate: &'a Predicate,
    is_linear: bool,
    /// Whether it is about all the field's values together, so that only the last can see to it.
    waits_for_the_last: bool,
}

impl RuleBuilder for General<'_> {
    fn narrow(&mut self, slot: &Slot, allowed: Allowed, _: &mut Context) -> Allowed {
        let (true, Predicate::Compared(left, relation, right)) = (self.is_linear, self.predicate)
        else {
            return allowed;
        };
        match [left, right].map(|side| self.evaluator.line(slot, side)) {
            [Some(left), Some(right)] => {
                let [offset, slope] = [0, 1].map(|it| left[it].saturating_sub(right[it]));
                allowed.solving(offset, slope, *relation)
            }
            _ => allowed,
        }
    }

    fn accepts(&self, slot: &Slot, value: i64) -> bool {
        let depth = slot
            .field
            .case_depth()
            .min(slot.path.len().saturating_sub(1));
        let is_too_early = self.waits_for_the_last && slot.remaining(depth) > 0;
        is_too_early || self.evaluator.scope(slot, value).holds(self.predicate)
    }

    fn rewind(&mut self, _: usize) {
        self.evaluator.totals = Totals::default();
    }
}

/// Keeps each value to what leaves the later ones a way to meet a bound on their sum.
struct Sum<'a> {
    evaluator: Evaluator<'a>,
    sum: &'a Aggregate,
    relation: Relation,
    bound: &'a Term,
    /// The sum so far after each value, with that value's cell.
    totals: Vec<(usize, i128)>,
}

impl Sum<'_> {
    fn total(&self) -> i128 {
        self.totals.last().map_or(0, |&(_, total)| total)
    }
}

impl RuleBuilder for Sum<'_> {
    fn narrow(&mut self, slot: &Slot, mut allowed: Allowed, context: &mut Context) -> Allowed {
        if slot.previous(self.sum.depth).is_none() {
            self.totals.clear();
        }
        let bound = self.evaluator.scope(slot, 0).value(self.bound).ok();
        let (Some(bound), Some([offset, slope]), Some(ends)) = (
            bound,
            self.evaluator.line(slot, &self.sum.term),
            slot.allowed.ends(),
        ) else {
            return allowed;
        };
        let left = bound.saturating_sub(self.total());
        let later = i128::from(slot.remaining(self.sum.depth));
        let [one, other] = ends.map(|end| offset.saturating_add(slope.saturating_mul(end.into())));
        let limits = match self.relation {
            Relation::Equal => &[Relation::AtMost, Relation::AtLeast][..],
            _ => std::slice::from_ref(&self.relation),
        };
        for &relation in limits {
            // The most that each later value can do to help.
            let each = match (relation.is_upper_bound(), &self.sum.term) {
                (true, Term::Value(_)) => one,
                (true, _) => one.min(other).min(1),
                (false, _) => one.max(other),
            };
            let room = left.saturating_sub(later.saturating_mul(each));
            allowed = allowed.solving(offset.saturating_sub(room), slope, relation);
            // Without a share, the first values would take all the room, and leave the rest alike.
            let share =
                each.saturating_add(room.saturating_sub(each).saturating_mul(2) / (later + 2));
            let shared = allowed
                .clone()
                .solving(offset.saturating_sub(share), slope, relation);
            if context.structure != Structure::Chosen && shared.count() > 0 {
                allowed = shared;
            }
        }
        allowed
    }

    fn record(&mut self, slot: &Slot, value: i64) {
        let added = self
            .evaluator
            .scope(slot, value)
            .value(&self.sum.term)
            .unwrap_or(0);
        self.totals
            .push((slot.before.cells.len(), self.total().saturating_add(added)));
    }

    fn rewind(&mut self, kept: usize) {
        self.totals
            .truncate(self.totals.partition_point(|&(cell, _)| cell < kept));
    }
}
