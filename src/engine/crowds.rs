//! Finds the bodies that share a cell, in time and memory that follow the bodies and not the board.
//!
//! Most bodies are alone, so the work is arranged to cost them almost nothing:
//!
//! 1. Each body sets its cell's bit in `seen`. One that finds the bit already set marks the cell in `crowded`.
//! 2. If no cell is crowded, that is all. Otherwise a second pass picks out the bodies on crowded cells.
//! 3. Counting the crowded bits numbers the crowds 0, 1, 2, …, so callers keep their sums in a short array.
//!
//! A bit a cell fits the cache where a struct a cell would not. On a huge, nearly empty board the cells are hashed to
//! 64 bits a body instead. Strangers may then share a bit, so the few suspects are sorted by their real cell.
//!
//! The loops load a group of values before they store any, and gather their findings as bits. A store whose address
//! is still being worked out holds up every later load, on processors that may not guess past it.

use super::backend::prefetch;
use super::bits::Bits;
use super::{Engine, Thresholds};

const RING: usize = 64;

/// A body in a crowd.
#[derive(Clone, Copy, Debug, Default)]
struct Member {
    body: u32,
    crowd: u32,
}

/// A body's place is any small value, with a function that gives its cell.
#[derive(Default)]
pub(crate) struct Crowds {
    thresholds: Thresholds,
    /// All clear between calls.
    seen: Vec<u64>,
    crowded: Vec<u64>,
    /// The words of `crowded` that are not 0.
    crowded_words: Vec<u32>,
    /// For each of those words, the number of its first crowd.
    first_crowds: Vec<u32>,
    /// A byte a cell, all 0 between calls.
    taken: Vec<u8>,
    /// How many calls in a row have found no crowd.
    quiet: u32,
    /// Every member, but only where the cells were hashed.
    sorted: Vec<Member>,
    /// The bodies that are in a crowd.
    pub members: Bits,
}

impl Crowds {
    pub(crate) fn new(engine: &Engine) -> Self {
        Self { thresholds: engine.thresholds, ..Self::default() }
    }

    /// Looks for crowds among bodies whose cells are all less than `area`, and returns how many there are.
    #[inline(always)]
    pub(crate) fn find<P: Copy>(&mut self, places: &[P], cell: impl Fn(P) -> u32 + Copy, area: usize) -> usize {
        self.sorted.clear();
        self.members.clear();
        self.crowded_words.drain(..).for_each(|word| self.crowded[word as usize] = 0);
        if self.quiet >= 2 && area <= 8 * places.len() && self.all_apart(places, cell, area) {
            return 0;
        }
        let count = if area <= self.thresholds.mapped_cells.max(self.thresholds.mapped_cells_per_body * places.len()) {
            self.sift(places, cell, area.div_ceil(64));
            self.number_by_bits()
        } else {
            let words = places.len().next_power_of_two().min(1 << 26);
            let shift = 32 - (words * 64).ilog2();
            self.sift(places, |place| cell(place).wrapping_mul(0x9e37_79b1) >> shift, words);
            self.number_by_sorting(|body| cell(places[body as usize]))
        };
        self.quiet = if count == 0 { self.quiet.saturating_add(1) } else { 0 };
        count
    }

    /// Calls `add` with each member's crowd's entry in `sums`, in order of body.
    ///
    /// The places must be those that [`find`](Self::find) was just given.
    #[inline(always)]
    pub(crate) fn gather<P: Copy, S>(
        &self,
        places: &[P],
        cell: impl Fn(P) -> u32,
        sums: &mut [S],
        mut add: impl FnMut(&mut S, usize),
    ) {
        if !self.sorted.is_empty() {
            return self.sorted.iter().for_each(|member| add(&mut sums[member.crowd as usize], member.body as usize));
        }
        // Each member waits in a ring while its entry is fetched.
        let (mut ring, mut count) = ([Member::default(); RING], 0);
        let mut settle = |sums: &mut [S], member: Member| add(&mut sums[member.crowd as usize], member.body as usize);
        for body in self.members.ascending() {
            let (word, bit) = (cell(places[body]) as usize / 64, cell(places[body]) % 64);
            let crowd = self.first_crowds[word] + (self.crowded[word] & ((1 << bit) - 1)).count_ones();
            prefetch(&sums[crowd as usize]);
            let oldest = std::mem::replace(&mut ring[count % RING], Member { body: body as u32, crowd });
            if count >= RING {
                settle(sums, oldest);
            }
            count += 1;
        }
        (count.saturating_sub(RING)..count).for_each(|index| settle(sums, ring[index % RING]));
    }

    /// The first key to repeat an earlier one: the index of that earlier one, and its own.
    #[inline(always)]
    pub(crate) fn first_repeat<P: Copy>(
        &mut self,
        items: &[P],
        key: impl Fn(P) -> u32 + Copy,
        keys: usize,
    ) -> Option<(usize, usize)> {
        let (mut founders, mut repeat) = (vec![None; self.find(items, key, keys)], None);
        self.gather(items, key, &mut founders, |founder, body| {
            repeat = repeat.or(founder.replace(body).zip(Some(body)))
        });
        repeat
    }

    /// A cheaper test, worth trying first on a full board that has been quiet: one store a body, and then a count.
    #[inline(always)]
    fn all_apart<P: Copy>(&mut self, places: &[P], cell: impl Fn(P) -> u32 + Copy, area: usize) -> bool {
        self.taken.resize(area.next_multiple_of(128), 0);
        let (taken, (groups, rest)) = (&mut self.taken[..], places.as_chunks::<8>());

        for group in groups {
            group.map(cell).into_iter().for_each(|cell| taken[cell as usize] = 1);
        }
        rest.iter().for_each(|&place| taken[cell(place) as usize] = 1);
        let count = |bytes: &mut [u8; 128]| usize::from(std::mem::replace(bytes, [0; 128]).iter().sum::<u8>());
        taken.as_chunks_mut().0.iter_mut().map(count).sum::<usize>() == places.len()
    }

    /// Marks the slots that several bodies share, and those bodies.
    #[inline(always)]
    fn sift<P: Copy>(&mut self, places: &[P], slot: impl Fn(P) -> u32 + Copy, words: usize) {
        // Masking by a power of two changes no index, and spares the bounds checks. The extra words are never touched.
        let mask = words.next_power_of_two() - 1;
        if self.seen.len() <= mask {
            (self.seen, self.crowded, self.first_crowds) = (vec![0; mask + 1], vec![0; mask + 1], vec![0; mask + 1]);
        }
        let (seen, crowded) = (&mut self.seen[..=mask], &mut self.crowded[..=mask]);
        for run in places.chunks(64) {
            let mut latecomers = test_each(run, slot, |word, bit| {
                let before = seen[word & mask];
                seen[word & mask] = before | 1 << bit;
                before >> bit & 1
            });
            while latecomers != 0 {
                let slot = slot(run[latecomers.trailing_zeros() as usize]);
                if crowded[slot as usize / 64] == 0 {
                    self.crowded_words.push(slot / 64);
                }
                crowded[slot as usize / 64] |= 1 << (slot % 64);
                latecomers &= latecomers - 1;
            }
        }
        if words <= 16 * places.len() {
            seen[..words].fill(0);
        } else {
            places.iter().for_each(|&place| seen[slot(place) as usize / 64] = 0);
        }
        if !self.crowded_words.is_empty() {
            for run in places.chunks(64) {
                self.members.push_word(test_each(run, slot, |word, bit| crowded[word & mask] >> bit & 1));
            }
        }
    }

    #[inline(always)]
    fn number_by_bits(&mut self) -> usize {
        let mut count = 0;
        for &word in &self.crowded_words {
            self.first_crowds[word as usize] = count;
            count += self.crowded[word as usize].count_ones();
        }
        count as usize
    }

    fn number_by_sorting(&mut self, cell: impl Fn(u32) -> u32) -> usize {
        let mut suspects: Vec<_> = self.members.ascending().map(|body| (cell(body as u32), body as u32)).collect();
        suspects.sort_unstable();
        let mut crowd = 0;
        for together in suspects.chunk_by(|one, other| one.0 == other.0) {
            if let [(_, stranger)] = together {
                self.members.remove(*stranger as usize);
            } else {
                self.sorted.extend(together.iter().map(|&(_, body)| Member { body, crowd }));
                crowd += 1;
            }
        }
        self.sorted.sort_unstable_by_key(|member| member.body);
        crowd as usize
    }
}

/// For up to 64 places, the 0 or 1 that `test` gives for each one's word and bit, as the bits of one word.
#[inline(always)]
fn test_each<P: Copy>(run: &[P], slot: impl Fn(P) -> u32 + Copy, mut test: impl FnMut(usize, u32) -> u64) -> u64 {
    let (groups, rest) = run.as_chunks::<8>();
    let mut found = 0;
    for &place in rest.iter().rev() {
        found = 2 * found + test(slot(place) as usize / 64, slot(place) % 64);
    }
    for group in groups.iter().rev() {
        for slot in group.map(slot).into_iter().rev() {
            found = 2 * found + test(slot as usize / 64, slot % 64);
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::convert::identity;

    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(64))]

        #[test]
        fn crowds_are_exactly_the_shared_cells(rounds in vec(vec(0..900u32, 0..600), 1..4), spread in 1..20_000u32) {
            for engine in Engine::every() {
                let mut crowds = Crowds::new(&engine);
                for round in &rounds {
                    let cells: Vec<u32> = round.iter().map(|cell| cell * spread).collect();
                    let mut found = vec![Vec::new(); crowds.find(&cells, identity, 900 * spread as usize)];
                    crowds.gather(&cells, identity, &mut found, Vec::push);
                    found.sort();
                    let sharing = |&cell| (0..cells.len()).filter(|&body| cells[body] == cell).collect::<Vec<_>>();
                    let expected: BTreeSet<_> = cells.iter().map(sharing).filter(|all| all.len() > 1).collect();
                    prop_assert_eq!(crowds.members.len(), found.concat().len());
                    prop_assert_eq!(found, Vec::from_iter(expected));
                }
            }
        }
    }
}
