//! Where one tile's fireballs are added up.

use super::mail::Bag;
use crate::engine::{prefetch, set_bits};
use crate::fireballs::fast::cell_sums::{CellSums, Landing};
use crate::fireballs::fast::flight::Pair;
use crate::fireballs::fast::stepper::{BATCH, Batch};

/// The landings of one cache line. They are loaded together, as in `Bits::select_run`.
const GROUP: usize = 4;

/// A tile's cells, all empty between tiles.
pub(super) struct TileCells {
    piles: Box<[CellSums; Landing::CELLS]>,
    /// A bit a cell, so that a thin tile costs no more than its fireballs.
    occupied: [u64; Landing::CELLS / 64],
}

impl TileCells {
    pub(super) fn new() -> Self {
        Self {
            piles: Box::new([CellSums::default(); _]),
            occupied: [0; _],
        }
    }

    #[inline(always)]
    pub(super) fn pile_up(&mut self, bags: &[Bag]) {
        let mut add = |landing: Landing| {
            self.piles[landing.cell()].add(landing.ball());
            self.occupied[landing.cell() / 64] |= 1 << (landing.cell() % 64);
        };
        for (number, bag) in bags.iter().enumerate() {
            let next = bags.get(number + 1).unwrap_or(bag);
            let (groups, rest) = bag.as_chunks::<GROUP>();
            for (index, &group) in groups.iter().enumerate() {
                prefetch(next.as_ptr().wrapping_add(GROUP * index));
                group.into_iter().for_each(&mut add);
            }
            rest.iter().copied().for_each(&mut add);
        }
    }

    /// Gives `take` the occupied cells, and leaves them empty.
    #[inline(always)]
    pub(super) fn drain(&mut self, place: impl Fn(usize) -> Pair, mut take: impl FnMut(&Batch)) {
        let mut batch = Batch::default();
        let mut count = 0;
        for (index, word) in self.occupied.iter_mut().enumerate() {
            for cell in set_bits(std::mem::take(word)).map(|bit| 64 * index + bit) {
                batch.piles[count] = std::mem::take(&mut self.piles[cell]);
                [batch.rows[count], batch.columns[count]] = place(cell);
                count = (count + 1) % BATCH;
                if count == 0 {
                    take(&batch);
                }
            }
        }
        batch.piles[count..].fill(CellSums::default());
        take(&batch);
    }
}
