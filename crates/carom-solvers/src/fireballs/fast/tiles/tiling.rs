//! Cuts the grid into square tiles, and numbers the cells tile by tile.

use crate::engine::Engine;
use crate::fireballs::fast::cell_sums::Landing;
use crate::fireballs::fast::flight::Pair;

/// Cells are numbered as if each tile had the longest side that it may.
const PITCH: u16 = Landing::CELLS.isqrt() as u16;

#[derive(Clone, Copy)]
pub(super) struct Tiling {
    pub side: u16,
    /// A tile's side is 2 to this power.
    power: u32,
    across: u32,
}

impl Tiling {
    pub(super) fn new(side: u16, engine: &Engine) -> Self {
        let power = engine.thresholds.tile_side.min(PITCH).ilog2();
        Self {
            side,
            power,
            across: u32::from(side).div_ceil(1 << power),
        }
    }

    pub(super) fn tiles(self) -> usize {
        self.across.pow(2) as usize
    }

    /// The tile's number times [`Landing::CELLS`], plus the cell's within the tile.
    #[inline(always)]
    pub(super) fn number(self, [row, column]: Pair) -> u32 {
        let within = (1 << self.power) - 1;
        let tile = u32::from(row >> self.power) * self.across + u32::from(column >> self.power);
        tile * Landing::CELLS as u32 + u32::from((row & within) * PITCH + (column & within))
    }

    /// Gives the place of each of a tile's cells.
    #[inline(always)]
    pub(super) fn places(self, tile: usize) -> impl Fn(usize) -> Pair {
        let top = ((tile as u32 / self.across) << self.power) as u16;
        let left = ((tile as u32 % self.across) << self.power) as u16;
        move |cell| [top + cell as u16 / PITCH, left + cell as u16 % PITCH]
    }
}
