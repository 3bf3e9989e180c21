//! A set of bodies, one bit each.

use std::ops::Range;

use super::backend::Backend;
use super::gaps::close_gaps;
use super::places::{Places, RUN};
use super::word::set_bits;

/// Where two are used together, they are sets from the same number of bodies.
#[derive(Clone, Default)]
pub struct Bits(Vec<u64>);

impl Bits {
    pub fn none_of(bodies: usize) -> Self {
        Self(vec![0; bodies.div_ceil(64)])
    }

    /// Becomes empty.
    pub fn reset(&mut self, bodies: usize) {
        self.0.clear();
        self.0.resize(bodies.div_ceil(64), 0);
    }

    pub fn copy(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
    }

    /// Becomes the set of bodies for whose cell `test` holds, and tests them in order.
    #[inline(always)]
    pub(super) fn select(&mut self, places: &impl Places, mut test: impl FnMut(u32) -> bool) {
        self.reset(0);
        places.for_each_run(
            #[inline(always)]
            |_, cells| self.select_run(cells, &mut test),
        );
    }

    /// The same for the next run of bodies.
    ///
    /// Cells are loaded a group at a time, because a store whose address is still being worked out
    /// holds up every later load, on processors that may not guess past it. The results are stored
    /// as bytes and packed later, which takes fewer instructions than shifting each into place.
    #[inline(always)]
    pub(super) fn select_run(&mut self, cells: &[u32], mut test: impl FnMut(u32) -> bool) {
        let mut results = [[0; 8]; RUN / 8];
        let (groups, rest) = cells.as_chunks::<8>();
        for (results, &group) in results.iter_mut().zip(groups) {
            for (result, cell) in results.iter_mut().zip(group) {
                *result = test(cell).into();
            }
        }
        for (index, &cell) in rest.iter().enumerate() {
            results[groups.len()][index] = test(cell).into();
        }
        // The product gathers the lowest bit of each byte in its top byte.
        let pack = |eight: [u8; 8]| {
            (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
        };
        for bytes in &results.as_chunks::<8>().0[..cells.len().div_ceil(64)] {
            self.0.push(u64::from_le_bytes(bytes.map(pack)));
        }
    }

    /// Gives `take` each member among the [`RUN`] bodies from `first` on, a multiple of 64, as
    /// counted from there.
    #[inline(always)]
    pub fn for_each_in_run(&self, first: usize, mut take: impl FnMut(usize)) {
        for (index, &word) in self.0[first / 64..].iter().take(RUN / 64).enumerate() {
            for bit in set_bits(word) {
                take(64 * index + bit);
            }
        }
    }

    pub fn words_mut(&mut self, bodies: Range<usize>) -> &mut [u64] {
        &mut self.0[words_of(&bodies)]
    }

    /// The members that `other` lacks.
    pub fn beyond(&self, other: &Self) -> impl Iterator<Item = usize> {
        let pairs = self.0.iter().zip(&other.0);
        members(pairs.map(|(word, other)| word & !other))
    }

    /// Takes the members out of a column, and keeps the order of the rest.
    #[inline(always)]
    pub fn remove_from(&self, column: &mut Vec<u32>, backend: Backend) {
        let mut kept = 0;
        let whole_words = column.len() / 64;
        for (index, &word) in self.0[..whole_words].iter().enumerate() {
            let values = *sixty_four(&mut column[64 * index..]);
            kept += close_gaps(&values, word, sixty_four(&mut column[kept..]), backend);
        }
        for body in 64 * whole_words..column.len() {
            column[kept] = column[body];
            kept += usize::from(!self.contains(body));
        }
        column.truncate(kept);
    }

    /// Given a value for each of a run of `bodies`, writes to `slots` those of the bodies that are
    /// not members.
    #[inline(always)]
    pub fn leave_out<'a>(
        &self,
        bodies: Range<usize>,
        values: &[u32; RUN],
        slots: &'a mut [u32; RUN],
        backend: Backend,
    ) -> &'a [u32] {
        let words = &self.0[words_of(&bodies)];
        let mut kept = 0;
        for (values, &word) in values.as_chunks().0.iter().zip(words) {
            kept += close_gaps(values, word, sixty_four(&mut slots[kept..]), backend);
        }
        let past_the_last = 64 * words.len() - bodies.len();
        &slots[..kept - past_the_last]
    }

    #[inline(always)]
    pub fn unite(&mut self, other: &Self) {
        for (word, other) in self.0.iter_mut().zip(&other.0) {
            *word |= other;
        }
    }

    #[inline(always)]
    pub fn contains(&self, body: usize) -> bool {
        self.0[body / 64] >> (body % 64) & 1 != 0
    }

    pub fn insert(&mut self, body: usize) {
        self.0[body / 64] |= 1 << (body % 64);
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    #[inline(always)]
    pub fn remove(&mut self, body: usize) {
        self.0[body / 64] &= !(1 << (body % 64));
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn ascending(&self) -> impl Iterator<Item = usize> {
        members(self.0.iter().copied())
    }

    #[inline(always)]
    pub fn descending(&self) -> impl Iterator<Item = usize> {
        let mut words = self.0.iter().enumerate().rev();
        let mut word = 0u64;
        let mut first = 0;
        std::iter::from_fn(move || {
            while word == 0 {
                (word, first) = words.next().map(|(index, &word)| (word, 64 * index))?;
            }
            let bit = word.ilog2() as usize;
            word ^= 1 << bit;
            Some(first + bit)
        })
    }
}

/// Those that hold the bits of these bodies, the first of which is a multiple of 64.
#[inline(always)]
fn words_of(bodies: &Range<usize>) -> Range<usize> {
    bodies.start / 64..bodies.end.div_ceil(64)
}

#[inline(always)]
fn sixty_four(values: &mut [u32]) -> &mut [u32; 64] {
    values.first_chunk_mut().expect("a whole word is left")
}

/// The places of the set bits, ascending.
#[inline(always)]
fn members(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    let words = words.zip((0..).step_by(64));
    words.flat_map(|(word, first)| set_bits(word).map(move |bit| first + bit))
}
