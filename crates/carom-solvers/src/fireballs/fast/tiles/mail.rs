//! Fireballs on their way to tiles, in bags that are used again and again.

use crate::engine::prefetch;
use crate::fireballs::fast::cell_sums::{CellSums, Landing};

/// A bag is fetched this many landings ahead. There are too many for the processor to follow.
const LEAD: usize = 12;
/// The landings that one thread's open bags have room for, unless that would make them tiny.
const OPEN_ROOM: usize = 1 << 15;

pub(super) type Bag = Vec<Landing>;

/// One thread's bags.
pub(super) struct Outbox {
    /// For each tile, the one that is being filled.
    open: Vec<Bag>,
    full: Vec<(usize, Bag)>,
    /// The last were read just now, and so are in the cache.
    spare: Vec<Bag>,
}

impl Outbox {
    pub(super) fn new(tiles: usize) -> Self {
        Self {
            open: vec![Bag::new(); tiles],
            full: Vec::new(),
            spare: Vec::new(),
        }
    }

    /// `target` is a cell, as a [`Tiling`](super::tiling::Tiling) numbers them.
    #[inline(always)]
    pub(super) fn send(&mut self, ball: CellSums, target: u32) {
        let tile = target as usize / Landing::CELLS;
        let landing = Landing::new(ball, target % Landing::CELLS as u32);
        let bag = &mut self.open[tile];
        if bag.len() < bag.capacity() {
            prefetch(bag.as_ptr_range().end.wrapping_add(LEAD));
            bag.push(landing);
        } else {
            self.send_in_a_new_bag(tile, landing);
        }
    }

    pub(super) fn take_back(&mut self, bags: &mut Vec<Bag>) {
        self.spare.append(bags);
    }

    /// Hands each bag to its tile.
    pub(super) fn deliver(&mut self, inboxes: &mut [Vec<Bag>]) {
        let open = self.open.iter_mut().map(std::mem::take).enumerate();
        for (tile, bag) in self.full.drain(..).chain(open) {
            if !bag.is_empty() {
                inboxes[tile].push(bag);
            }
        }
    }

    #[cold]
    fn send_in_a_new_bag(&mut self, tile: usize, landing: Landing) {
        let room = (OPEN_ROOM / self.open.len()).clamp(64, 512);
        let mut bag = self.spare.pop().unwrap_or_else(|| Bag::with_capacity(room));
        bag.clear();
        bag.push(landing);
        let full = std::mem::replace(&mut self.open[tile], bag);
        self.full.push((tile, full));
    }
}
