//! Finds the crowds, which are groups of bodies that share a cell, in time and memory that follow
//! the bodies and not the board.
//!
//! Most bodies are alone, so the work is arranged to cost them almost nothing:
//!
//! 1. Each body claims its cell's bit. One that comes too late marks the cell in `crowded`.
//! 2. If no cell is crowded, that is all. Otherwise a second pass picks out the bodies on crowded
//!    cells.
//! 3. Counting the crowded bits numbers the crowds 0, 1, 2, …, so callers keep their sums in a
//!    short array.
//!
//! On a huge, nearly empty board the cells are hashed to 64 bits a body instead. Different cells
//! may then share a bit, so the few candidates are sorted by their real cell.

use super::backend::prefetch;
use super::bits::Bits;
use super::occupancy::Occupancy;
use super::places::{Hashed, Places};
use super::settings::{Engine, Thresholds};

const RING: usize = 64;

/// A body in a crowd.
#[derive(Clone, Copy, Debug, Default)]
struct Member {
    body: u32,
    crowd: u32,
}

#[derive(Default)]
pub struct Collisions {
    thresholds: Thresholds,
    occupancy: Occupancy,
    crowded: Vec<u64>,
    /// The words of `crowded` that are not 0.
    crowded_words: Vec<u32>,
    /// For each of those words, the number of its first crowd.
    first_crowds: Vec<u32>,
    /// Every member, but only where the cells were hashed.
    sorted: Vec<Member>,
    /// After [`find`](Self::find), the bodies that are in a crowd.
    pub members: Bits,
}

impl Collisions {
    pub fn new(engine: &Engine) -> Self {
        Self {
            thresholds: engine.thresholds,
            ..Self::default()
        }
    }

    /// Looks for crowds among bodies whose cells are all less than `area`, and returns how many
    /// there are.
    #[inline(always)]
    pub fn find(&mut self, places: &impl Places, area: usize) -> usize {
        self.sorted.clear();
        if self.thresholds.maps(places.bodies(), area) {
            self.mark_shared_cells(places, area);
            self.number_by_bits()
        } else {
            let area = 64 * places.bodies().next_power_of_two().min(1 << 25);
            let hashed = Hashed { places, area };
            if !self.occupancy.find_late(&hashed, area, &mut self.members) {
                return 0;
            }
            // Hashed crowds are not numbered by their bits, so `crowded` need not fill the cache.
            self.occupancy.add_the_first(&hashed, &mut self.members);
            self.number_by_sorting(|body| places.cell(body as usize))
        }
    }

    /// The bodies whose cell an earlier body has. That takes only the first step, unless the cells
    /// are hashed.
    #[inline(always)]
    pub fn latecomers(&mut self, places: &impl Places, area: usize) -> &Bits {
        if self.thresholds.maps(places.bodies(), area) {
            self.occupancy.find_late(places, area, &mut self.members);
        } else {
            let mut founded = vec![false; self.find(places, area)];
            for member in &self.sorted {
                if !std::mem::replace(&mut founded[member.crowd as usize], true) {
                    self.members.remove(member.body as usize);
                }
            }
        }
        &self.members
    }

    /// Calls `add` with each member's crowd's entry in `sums`, in order of body.
    ///
    /// The places must be those that [`find`](Self::find) was just given.
    #[inline(always)]
    pub fn gather<S>(
        &self,
        places: &impl Places,
        sums: &mut [S],
        mut add: impl FnMut(&mut S, usize),
    ) {
        if !self.sorted.is_empty() {
            return self
                .sorted
                .iter()
                .for_each(|member| add(&mut sums[member.crowd as usize], member.body as usize));
        }
        // Each member waits in a ring while its entry is fetched.
        let mut ring = [Member::default(); RING];
        let mut count = 0;
        let mut settle = |sums: &mut [S], member: Member| {
            add(&mut sums[member.crowd as usize], member.body as usize)
        };
        for body in self.members.ascending() {
            let word = places.cell(body) as usize / 64;
            let bit = places.cell(body) % 64;
            let crowd =
                self.first_crowds[word] + (self.crowded[word] & ((1 << bit) - 1)).count_ones();
            prefetch(&sums[crowd as usize]);
            let oldest = std::mem::replace(
                &mut ring[count % RING],
                Member {
                    body: body as u32,
                    crowd,
                },
            );
            if count >= RING {
                settle(sums, oldest);
            }
            count += 1;
        }
        (count.saturating_sub(RING)..count).for_each(|index| settle(sums, ring[index % RING]));
    }

    /// The first body whose cell an earlier one has: the index of that earlier one, and its own.
    #[inline(always)]
    pub fn first_repeat(&mut self, places: &impl Places, area: usize) -> Option<(usize, usize)> {
        let second = self.latecomers(places, area).ascending().next()?;
        let first = (0..second).find(|&body| places.cell(body) == places.cell(second))?;
        Some((first, second))
    }

    /// Marks the cells that several bodies share, and those bodies.
    #[inline(always)]
    fn mark_shared_cells(&mut self, places: &impl Places, area: usize) {
        self.crowded_words
            .drain(..)
            .for_each(|word| self.crowded[word as usize] = 0);
        if !self.occupancy.find_late(places, area, &mut self.members) {
            return;
        }
        let words = area.div_ceil(64);
        if self.crowded.len() < words {
            self.crowded = vec![0; words];
            self.first_crowds = vec![0; words];
        }
        let crowded = &mut self.crowded[..];
        for cell in self.members.ascending().map(|body| places.cell(body)) {
            if crowded[cell as usize / 64] == 0 {
                self.crowded_words.push(cell / 64);
            }
            crowded[cell as usize / 64] |= 1 << (cell % 64);
        }
        self.members.select(places, |cell| {
            crowded[cell as usize / 64] >> (cell % 64) & 1 != 0
        });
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
        let mut candidates: Vec<_> = self
            .members
            .ascending()
            .map(|body| (cell(body as u32), body as u32))
            .collect();
        candidates.sort_unstable();
        let mut crowd = 0;
        for together in candidates.chunk_by(|one, other| one.0 == other.0) {
            if let [(_, lone)] = together {
                self.members.remove(*lone as usize);
            } else {
                self.sorted
                    .extend(together.iter().map(|&(_, body)| Member { body, crowd }));
                crowd += 1;
            }
        }
        self.sorted.sort_unstable_by_key(|member| member.body);
        crowd as usize
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::convert::identity;

    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::engine::ListedPlaces;

    proptest! {
        #![proptest_config(crate::testing::seeded(64))]

        #[test]
        fn crowds_are_exactly_the_shared_cells(
            rounds in vec(vec(0..900u32, 0..600), 1..4),
            record in 1..20_000u32,
        ) {
            for engine in Engine::every() {
                let mut collisions = Collisions::new(&engine);
                for round in &rounds {
                    let cells: Vec<u32> = round.iter().map(|cell| cell * record).collect();
                    let places = ListedPlaces(&cells, identity);
                    let mut found = vec![Vec::new(); collisions.find(&places, 900 * record as usize)];
                    collisions.gather(&places, &mut found, Vec::push);
                    found.sort();
                    let sharing = |&cell| {
                        (0..cells.len())
                            .filter(|&body| cells[body] == cell)
                            .collect::<Vec<_>>()
                    };
                    let expected: BTreeSet<_> = cells
                        .iter()
                        .map(sharing)
                        .filter(|all| all.len() > 1)
                        .collect();
                    prop_assert_eq!(collisions.members.len(), found.concat().len());
                    prop_assert_eq!(found, Vec::from_iter(expected));
                }
            }
        }

        #[test]
        fn latecomers_are_all_but_the_first_in_each_cell(
            rounds in vec(vec(0..900u32, 0..1100), 1..4),
            record in 1..20_000u32,
        ) {
            for engine in Engine::every() {
                let mut collisions = Collisions::new(&engine);
                for round in &rounds {
                    let places = ListedPlaces(round, |cell| cell * record);
                    let late = collisions.latecomers(&places, 900 * record as usize);
                    let mut claimed = BTreeSet::new();
                    prop_assert!(
                        late.ascending()
                            .eq((0..round.len()).filter(|&body| !claimed.insert(round[body])))
                    );
                }
            }
        }
    }
}
