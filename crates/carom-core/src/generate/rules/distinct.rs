//! Rows that differ from each other, and values that differ within a row.

use std::cell::Cell;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::{Boxed, RuleBuilder};
use crate::generate::builder::Context;
use crate::spec::{Allowed, Field, Role, RowEquality, Slot, ValueSet};

/// The most values that one search for a free one tries.
const LONGEST_SEARCH: u64 = 2000;

type Row = SmallVec<[i64; 4]>;

/// A field's value or letters in the slot's row, with `value` in the slot. `None` until the slot
/// finishes its word.
fn row_of(field: usize, slot: &Slot, value: i64) -> Option<Row> {
    let row = &slot.path[..slot.field.row_axes().len()];
    let is_own = field == slot.index;
    match slot.field.length {
        Some(_) if slot.remaining(row.len()) > 0 => None,
        None if is_own => Some(Row::from_slice(&[value])),
        _ => match slot.before.get(field, row) {
            Some(cell) => Some(Row::from_slice(&[cell.value])),
            None => {
                let letters = slot.before.under(field, row).map(|cell| cell.value);
                Some(letters.chain(is_own.then_some(value)).collect())
                    .filter(|it: &Row| !it.is_empty())
            }
        },
    }
}

struct Differing<'a>(&'a [usize]);

pub(super) fn differing(fields: &[usize]) -> Boxed<'_> {
    Box::new(Differing(fields))
}

impl RuleBuilder for Differing<'_> {
    fn accepts(&self, slot: &Slot, value: i64) -> bool {
        let [one, other] = [self.0[0], self.0[1]].map(|field| row_of(field, slot, value));
        one.is_none() || one != other
    }
}

struct Distinct<'a> {
    fields: &'a [usize],
    equality: RowEquality,
    /// The value of each row, or a hash of its values. Two that collide only cost a value that would have been legal.
    seen: ValueSet,
    /// The same in order, each with its last cell.
    log: Vec<(usize, i64)>,
    /// For rows that are pairs: how often each value has come first in one, and how often second.
    /// It tells when a value has no partner left, without a search.
    partners: FxHashMap<i64, [u64; 2]>,
    /// It is counted only once its line is sure to stay.
    latest_pair: Option<[i64; 2]>,
    /// The rank at which the search for a free value stopped. Going on from there, the searches
    /// for a whole permutation take one pass.
    searched_to: Cell<u64>,
}

pub(super) fn distinct(fields: &[usize], equality: RowEquality) -> Boxed<'_> {
    Box::new(Distinct {
        fields,
        equality,
        seen: ValueSet::default(),
        log: Vec::new(),
        partners: FxHashMap::default(),
        latest_pair: None,
        searched_to: Cell::new(0),
    })
}

/// How many indices are shared by the rows that must differ.
pub(super) fn depth(field: &Field, equality: RowEquality) -> usize {
    match equality {
        RowEquality::OnOneLine => field.row_axes().len() - usize::from(field.role != Role::Single),
        _ => field.case_depth(),
    }
}

impl Distinct<'_> {
    /// If the rows are pairs of single values, the one before the slot.
    fn first_of_pair(&self, slot: &Slot) -> Option<i64> {
        let &[one, other] = self.fields else {
            return None;
        };
        let first = slot.before.last(one.min(other))?;
        (slot.field.role == Role::Single && first.path == slot.path).then_some(first.value)
    }

    fn has_no_partner(&self, first: i64, seconds: &Allowed) -> bool {
        let [as_first, as_second] = self.partners.get(&first).copied().unwrap_or_default();
        let has_both_sides = seconds
            .ends()
            .is_some_and(|[least, highest]| least < first && first < highest);
        let counts_both = self.equality == RowEquality::InEitherOrder && has_both_sides;
        as_first + if counts_both { as_second } else { 0 } >= seconds.count()
    }

    fn key(&self, slot: &Slot, value: i64) -> Option<i64> {
        let mut row = Row::new();
        for &field in self.fields {
            row.extend(row_of(field, slot, value)?);
        }
        self.equality.normalize(&mut row);
        Some(match row[..] {
            [value] => value,
            _ => FxBuildHasher.hash_one(row) as i64,
        })
    }
}

impl RuleBuilder for Distinct<'_> {
    fn narrow(&mut self, slot: &Slot, allowed: Allowed, _: &mut Context) -> Allowed {
        let depth = depth(slot.field, self.equality);
        if slot.previous(depth).is_none() {
            self.rewind(0);
            self.seen = ValueSet::new(slot.remaining(depth) as usize);
            self.partners.clear();
        }
        for (end, value) in self.latest_pair.take().into_iter().flatten().enumerate() {
            self.partners.entry(value).or_default()[end] += 1;
        }
        match self.first_of_pair(slot) {
            Some(first) if self.has_no_partner(first, slot.allowed) => allowed.only([]),
            _ => allowed,
        }
    }

    fn accepts(&self, slot: &Slot, value: i64) -> bool {
        self.key(slot, value)
            .is_none_or(|key| !self.seen.contains(key))
    }

    fn suggest(&self, slot: &Slot) -> Option<i64> {
        let count = slot.allowed.count();
        (0..count.min(LONGEST_SEARCH)).find_map(|_| {
            let rank = (self.searched_to.get() + 1) % count;
            self.searched_to.set(rank);
            slot.allowed.nth(rank).filter(|&it| self.accepts(slot, it))
        })
    }

    fn record(&mut self, slot: &Slot, value: i64) {
        if let Some(key) = self.key(slot, value) {
            self.seen.insert(key);
            self.log.push((slot.before.cells.len(), key));
            self.latest_pair = self.first_of_pair(slot).map(|first| [first, value]);
        }
    }

    fn rewind(&mut self, kept: usize) {
        self.latest_pair = None;
        let count = self.log.partition_point(|&(cell, _)| cell < kept);
        for (_, key) in self.log.drain(count..) {
            self.seen.remove(key);
        }
    }
}
