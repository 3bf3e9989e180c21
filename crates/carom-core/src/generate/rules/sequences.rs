//! Values that are in order, and lists that are drawn whole.

use super::distinct::depth;
use super::{Boxed, RuleBuilder};
use crate::generate::builder::{Context, Structure};
use crate::spec::{Allowed, Constraint, Format, MOST_VALUES, Order, Slot, ValueSet};

struct Sorted(Order);

pub(super) fn sorted(order: Order) -> Boxed<'static> {
    Box::new(Sorted(order))
}

impl RuleBuilder for Sorted {
    fn narrow(&mut self, slot: &Slot, allowed: Allowed, _: &mut Context) -> Allowed {
        match slot.previous(slot.field.case_depth()) {
            Some(previous) => allowed.compared(self.0.relation(), previous.value.into()),
            None => allowed,
        }
    }
}

/// Draws all of a field's values at once. One at a time, sorted ones would rush to their upper
/// limit, and the last of a permutation would have to be searched for.
struct Listed {
    depth: usize,
    order: Option<Order>,
    is_distinct: bool,
    values: Vec<i64>,
}

/// `None` if the field's values are neither sorted nor distinct.
pub(super) fn listed(field: usize, format: &Format) -> Option<Boxed<'static>> {
    let own = &format.fields[field];
    let mut listed = Listed {
        depth: own.case_depth(),
        order: None,
        is_distinct: false,
        values: Vec::new(),
    };
    // Values that are drawn in advance cannot follow a bound that changes from row to row.
    let has_fixed_bounds =
        (0..field).all(|it| format.fields[it].is_header || !own.is_bounded_by(it));
    for rule in format.rules.iter().filter(|rule| rule.fields == [field]) {
        match rule.constraint {
            Constraint::Sorted(order) => {
                listed.order = Some(order);
                listed.is_distinct |= order.is_strict;
            }
            Constraint::Distinct(equality) if has_fixed_bounds => {
                listed.is_distinct = true;
                listed.depth = depth(own, equality);
            }
            _ => {}
        }
    }
    let is_wanted = own.length.is_none() && (listed.order.is_some() || listed.is_distinct);
    is_wanted.then(|| Box::new(listed) as Boxed)
}

impl RuleBuilder for Listed {
    fn propose(&mut self, slot: &Slot, context: &mut Context) -> Option<i64> {
        let [position, total] = slot.position(self.depth);
        if slot.previous(self.depth).is_none() {
            let most = if self.is_distinct {
                slot.allowed.count()
            } else {
                u64::MAX
            };
            let places =
                (0..total.min(most).min(MOST_VALUES as u64)).map(|it| slot.at(self.depth, it));
            let choose = |place: Slot| slot.allowed.nearest(context.choices.choose(&place)?);
            self.values = places.filter_map(choose).collect();
            if self.is_distinct {
                replace_repeats(&mut self.values, slot.allowed, context);
            }
            if let Some(order) = self.order {
                self.values.sort_unstable();
                if order.is_descending {
                    self.values.reverse();
                }
            }
        }
        self.values
            .get(usize::try_from(position).ok()?)
            .copied()
            .filter(|_| context.attempt < 2)
    }
}

/// Gives each value that has come before an unused one instead.
fn replace_repeats(values: &mut [i64], allowed: &Allowed, context: &mut Context) {
    /// The unused ones are taken from this many times as many values as there are, or from all.
    const POOL: u64 = 2;
    let mut used = ValueSet::new(values.len());
    let pool_size = allowed.count().min(POOL * values.len() as u64);
    let repeats: Vec<_> = values
        .iter_mut()
        .filter(|value| !used.insert(**value))
        .collect();
    let Some(first) = repeats.first() else {
        return;
    };
    // They start at a repeated value, so that values which were meant to be close stay so.
    let start = allowed.rank(**first).min(allowed.count() - pool_size);
    let pool = (start..start + pool_size).filter_map(|rank| allowed.nth(rank));
    let mut unused: Vec<_> = pool.filter(|&value| !used.contains(value)).collect();
    if context.structure != Structure::Chosen {
        context.rng.shuffle(&mut unused);
    }
    repeats
        .into_iter()
        .zip(unused)
        .for_each(|(repeat, value)| *repeat = value);
}
