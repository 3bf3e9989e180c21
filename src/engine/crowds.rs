//! Finds the bodies that share a cell, in time and memory that follow the bodies and not the board.
//!
//! Most bodies are alone, so the work is arranged to cost them almost nothing:
//!
//! 1. Each body sets its cell's bit. One that finds the bit already set is a latecomer.
//! 2. If nobody came late, that is all. Otherwise only the latecomers' bits are set again, and a second pass picks
//!    out every body on such a bit.
//! 3. Counting the set bits numbers the crowds 0, 1, 2, …, so callers keep their sums in a short array.
//!
//! A bit a cell fits the cache where a struct a cell would not. On a huge, nearly empty board the cells are hashed to
//! 64 bits a body instead. Strangers may then share a bit, so the few suspects are sorted by their real cell.

use super::{Engine, Thresholds};

pub(crate) struct Crowds {
    thresholds: Thresholds,
    /// All clear between calls.
    bits: Vec<u64>,
    /// For each word of `bits`, the number of its first crowd plus one. All 0 between calls.
    first_crowds: Vec<u32>,
    latecomers: Vec<u32>,
    members: Vec<Member>,
    count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Member {
    body: u32,
    crowd: u32,
}

/// Bodies sifted at a time, through a buffer on the stack.
const BATCH: usize = 256;

impl Crowds {
    pub(crate) fn new(engine: &Engine) -> Self {
        let thresholds = engine.thresholds;
        Self { thresholds, bits: vec![], first_crowds: vec![], latecomers: vec![], members: vec![], count: 0 }
    }

    /// Looks for crowds among bodies in `cells`, each less than `area`, and returns how many there are.
    #[inline(always)]
    pub(crate) fn find(&mut self, cells: &[u32], area: usize) -> usize {
        self.members.clear();
        self.count = 0;
        if area <= self.thresholds.mapped_cells.max(self.thresholds.mapped_cells_per_body * cells.len()) {
            if self.sift(cells, area.div_ceil(64), |cell| cell as usize) {
                self.number_by_bits(cells);
            }
        } else {
            let words = cells.len().next_power_of_two().min(1 << 26);
            let shift = 32 - (words * 64).ilog2();
            let slot = |cell: u32| (cell.wrapping_mul(0x9e37_79b1) >> shift) as usize;
            if self.sift(cells, words, slot) {
                self.latecomers.iter().for_each(|&cell| self.bits[slot(cell) / 64] = 0);
                self.number_by_sorting(cells);
            }
        }
        self.count
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    /// Each body that is in a crowd, with the crowd's number, by ascending body.
    #[inline(always)]
    pub(crate) fn members(&self) -> impl DoubleEndedIterator<Item = (usize, usize)> + ExactSizeIterator {
        self.members.iter().map(|member| (member.body as usize, member.crowd as usize))
    }

    /// The first body to repeat an earlier body's cell, after that earlier body.
    pub(crate) fn first_repeat(&self) -> Option<(usize, usize)> {
        let mut founders = vec![None; self.count];
        self.members().find_map(|(body, crowd)| Some((founders[crowd].replace(body)?, body)))
    }

    /// Lists the bodies that share a slot, if any do, and leaves those slots' bits set.
    #[inline(always)]
    fn sift(&mut self, cells: &[u32], words: usize, slot: impl Fn(u32) -> usize) -> bool {
        if self.bits.len() < words {
            self.bits = vec![0; words];
        }
        let bits = &mut self.bits[..words];
        let mut picked = [0; BATCH];

        // Both passes write always and advance sometimes: on a busy board a branch would be a coin toss.
        self.latecomers.clear();
        for batch in cells.chunks(BATCH) {
            let mut count = 0;
            for &cell in batch {
                let (word, bit) = (&mut bits[slot(cell) / 64], slot(cell) % 64);
                picked[count % BATCH] = cell;
                count += (*word >> bit) as usize & 1;
                *word |= 1 << bit;
            }
            self.latecomers.extend_from_slice(&picked[..count]);
        }
        if words <= 8 * cells.len() {
            bits.fill(0);
        } else {
            cells.iter().for_each(|&cell| bits[slot(cell) / 64] = 0);
        }
        if self.latecomers.is_empty() {
            return false;
        }

        self.latecomers.iter().for_each(|&cell| bits[slot(cell) / 64] |= 1 << (slot(cell) % 64));
        for (batch, first) in cells.chunks(BATCH).zip((0..).step_by(BATCH)) {
            let mut count = 0;
            for (&cell, body) in batch.iter().zip(first..) {
                picked[count % BATCH] = body;
                count += (bits[slot(cell) / 64] >> (slot(cell) % 64)) as usize & 1;
            }
            self.members.extend(picked[..count].iter().map(|&body| Member { body, crowd: 0 }));
        }
        true
    }

    #[inline(always)]
    fn number_by_bits(&mut self, cells: &[u32]) {
        if self.first_crowds.len() < self.bits.len() {
            self.first_crowds = vec![0; self.bits.len()];
        }
        let (bits, first_crowds) = (&mut self.bits[..], &mut self.first_crowds[..]);
        let mut count = 0;
        for word in self.latecomers.iter().map(|&cell| cell as usize / 64) {
            let fresh = u32::from(first_crowds[word] == 0);
            first_crowds[word] += fresh * (count + 1);
            count += fresh * bits[word].count_ones();
        }
        for member in &mut self.members {
            let cell = cells[member.body as usize] as usize;
            member.crowd = first_crowds[cell / 64] - 1 + (bits[cell / 64] & ((1 << (cell % 64)) - 1)).count_ones();
        }
        for word in self.latecomers.iter().map(|&cell| cell as usize / 64) {
            (bits[word], first_crowds[word]) = (0, 0);
        }
        self.count = count as usize;
    }

    fn number_by_sorting(&mut self, cells: &[u32]) {
        const ALONE: u32 = u32::MAX;
        let cell = |member: &Member| cells[member.body as usize];
        self.members.sort_unstable_by_key(cell);
        for together in self.members.chunk_by_mut(|one, other| cell(one) == cell(other)) {
            let crowd = if together.len() == 1 { ALONE } else { self.count as u32 };
            together.iter_mut().for_each(|member| member.crowd = crowd);
            self.count += usize::from(crowd != ALONE);
        }
        self.members.retain(|member| member.crowd != ALONE);
        self.members.sort_unstable_by_key(|member| member.body);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(64))]

        #[test]
        fn crowds_are_exactly_the_shared_cells(rounds in vec(vec(0..900u32, 0..600), 1..4), spread in 1..1_000_000u32) {
            for engine in Engine::every() {
                let mut crowds = Crowds::new(&engine);
                for round in &rounds {
                    let cells: Vec<u32> = round.iter().map(|cell| cell * spread).collect();
                    let mut found = vec![Vec::new(); crowds.find(&cells, 900 * spread as usize)];
                    crowds.members().for_each(|(body, crowd)| found[crowd].push(body));
                    let sharing = |cell| (0..cells.len()).filter(|&body| cells[body] == cell).collect::<Vec<_>>();
                    let expected: BTreeSet<_> = cells.iter().map(|&cell| sharing(cell)).filter(|all| all.len() > 1).collect();
                    found.sort();
                    prop_assert_eq!(found, Vec::from_iter(expected));
                }
            }
        }
    }
}
