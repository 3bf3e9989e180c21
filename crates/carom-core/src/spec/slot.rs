//! A place in an input that wants a value.

use super::allowed::Allowed;
use super::field::Field;
use super::parsed::{Cell, ParsedInput, Path};

#[derive(Clone, Copy)]
pub(crate) struct Slot<'a> {
    pub index: usize,
    pub field: &'a Field,
    pub path: Path,
    pub allowed: &'a Allowed,
    /// Each field's latest value.
    pub known: &'a [i64],
    /// All that comes before it.
    pub before: &'a ParsedInput,
}

impl<'a> Slot<'a> {
    /// The count along each of its axes, as it is here.
    pub(crate) fn counts(&self) -> impl DoubleEndedIterator<Item = u64> + ExactSizeIterator {
        let axes = self.field.axes.iter();
        axes.map(|axis| axis.value(self.known).max(0) as u64)
    }

    /// Of the field's values that share the first `depth` indices with this one: how many come
    /// before it, and how many there are. Rows are taken to be as long as this one.
    pub(crate) fn position(&self, depth: usize) -> [u64; 2] {
        let axes = self.path.iter().zip(self.counts()).skip(depth);
        axes.fold([0, 1], |[position, total]: [u64; 2], (&index, count)| {
            let position = position.saturating_mul(count).saturating_add(index.into());
            [position, total.saturating_mul(count)]
        })
    }

    /// How many of those come after it.
    pub(crate) fn remaining(&self, depth: usize) -> u64 {
        let [position, total] = self.position(depth);
        total.saturating_sub(position).saturating_sub(1)
    }

    /// The slot at another such position.
    pub(crate) fn at(&self, depth: usize, position: u64) -> Self {
        let mut path = Path::of(&self.path[..depth]);
        let [_, mut block] = self.position(depth);
        for count in self.counts().skip(depth) {
            block = (block / count.max(1)).max(1);
            path = path.and((position / block % count.max(1)) as u32);
        }
        Self { path, ..*self }
    }

    /// The field's latest cell, if it shares the first `depth` indices with this one.
    pub(crate) fn previous(&self, depth: usize) -> Option<&'a Cell> {
        let last = self.before.last(self.index);
        last.filter(|cell| cell.path[..depth] == self.path[..depth])
    }

    /// Its row and column and the counts of both, if it lies in a grid.
    pub(crate) fn square(&self) -> Option<([u64; 2], [u64; 2])> {
        let mut counts = self.counts().rev();
        let [columns, rows] = [counts.next()?, counts.next()?];
        Some((self.path.last_chunk()?.map(u64::from), [rows, columns]))
    }
}
