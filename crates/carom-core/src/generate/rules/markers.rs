//! Values in set places, and values that come a set number of times.

use super::{Boxed, RuleBuilder};
use crate::generate::builder::Context;
use crate::spec::{Allowed, Constraint, Format, MOST_VALUES, Place, Rule, Slot};

struct Fixed(Place, i64);

pub(super) fn fixed(place: Place, value: i64) -> Boxed<'static> {
    Box::new(Fixed(place, value))
}

impl RuleBuilder for Fixed {
    fn narrow(&mut self, slot: &Slot, allowed: Allowed, _: &mut Context) -> Allowed {
        let Self(place, value) = *self;
        let depth = slot.field.case_depth();
        let lies_there = match (place, slot.square()) {
            (Place::First, _) => slot.previous(depth).is_none(),
            (Place::Last, _) => slot.remaining(depth) == 0,
            (Place::Border, Some((place, counts))) => {
                (0..2).any(|it| place[it] == 0 || place[it] + 1 == counts[it])
            }
            (Place::Diagonal, Some(([row, column], _))) => row == column,
            (Place::Border | Place::Diagonal, None) => false,
        };
        if lies_there {
            allowed.only([value])
        } else {
            allowed
        }
    }
}

struct Symmetric;

pub(super) fn symmetric() -> Boxed<'static> {
    Box::new(Symmetric)
}

impl RuleBuilder for Symmetric {
    fn narrow(&mut self, slot: &Slot, allowed: Allowed, _: &mut Context) -> Allowed {
        match slot.before.mirror(slot.index, &slot.path) {
            Some(twin) => allowed.only([twin.value]),
            None => allowed,
        }
    }
}

/// Puts each marker down with the chance that spreads those left evenly over the places left.
struct Counted<'a> {
    constraint: &'a Constraint,
    has_a_border: bool,
    /// In the order in which they are put down.
    markers: Vec<i64>,
    /// The cell of each that has been.
    placed: Vec<usize>,
    /// The range of values that no other place may have.
    reserved: Option<[i64; 2]>,
    is_placing: bool,
}

pub(super) fn counted<'a>(rule: &'a Rule, format: &Format) -> Boxed<'a> {
    let is_its_border = |it: &Rule| {
        it.fields == rule.fields && matches!(it.constraint, Constraint::Fixed(Place::Border, _))
    };
    Box::new(Counted {
        constraint: &rule.constraint,
        has_a_border: format.rules.iter().any(is_its_border),
        markers: Vec::new(),
        placed: Vec::new(),
        reserved: None,
        is_placing: false,
    })
}

impl Counted<'_> {
    fn start(&mut self, slot: &Slot, context: &mut Context) {
        let total = self.places_left(slot).min(MOST_VALUES as u64) as i64;
        self.placed.clear();
        match self.constraint {
            Constraint::Count(marker, ends) => {
                let [least, most] = ends.each_ref().map(|end| end.value(slot.known).max(0));
                let is_capped = most < total;
                let count = if is_capped {
                    context.rng.range(least..=most)
                } else {
                    least
                };
                self.markers = vec![*marker; count.min(total + 1) as usize];
                self.reserved = is_capped.then_some([*marker; 2]);
            }
            Constraint::Once(ends) => {
                let [least, highest] = ends.each_ref().map(|end| end.value(slot.known));
                self.markers = (least..=highest).take(total as usize + 1).collect();
                context.rng.shuffle(&mut self.markers);
                self.reserved = Some([least, highest]);
            }
            _ => {}
        }
    }

    /// With this one.
    fn places_left(&self, slot: &Slot) -> u64 {
        let Some(([row, column], [rows, columns])) = slot.square().filter(|_| self.has_a_border)
        else {
            return slot.remaining(slot.field.case_depth()) + 1;
        };
        let width = columns.saturating_sub(2);
        let passed = match row {
            0 => 0,
            _ => (row - 1).saturating_mul(width) + column.saturating_sub(1).min(width),
        };
        rows.saturating_sub(2)
            .saturating_mul(width)
            .saturating_sub(passed)
    }
}

impl RuleBuilder for Counted<'_> {
    fn narrow(&mut self, slot: &Slot, allowed: Allowed, context: &mut Context) -> Allowed {
        if slot.previous(slot.field.case_depth()).is_none() {
            self.start(slot, context);
        }
        let left = &self.markers[self.placed.len()..];
        let places = self.places_left(slot).clamp(1, MOST_VALUES as u64) as i64;
        let next = left.first().filter(|&&it| allowed.contains(it));
        self.is_placing = next.is_some()
            && (allowed.count() == 1 || context.rng.range(1..=places) <= left.len() as i64);
        match (next, self.reserved) {
            (Some(&marker), _) if self.is_placing => allowed.only([marker]),
            // Another rule has left no choice, and the count is checked at the end.
            (_, Some(_)) if allowed.count() == 1 => allowed,
            (_, Some([least, highest])) => allowed.outside(least, highest),
            _ => allowed,
        }
    }

    fn record(&mut self, slot: &Slot, _: i64) {
        self.placed
            .extend(self.is_placing.then_some(slot.before.cells.len()));
    }

    fn rewind(&mut self, kept: usize) {
        self.placed
            .truncate(self.placed.partition_point(|&cell| cell < kept));
    }
}
