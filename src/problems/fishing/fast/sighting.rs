//! The sea as it is at one second.

use std::cell::Cell;
use std::hint::select_unpredictable;

use super::sea::Sea;
use crate::engine::{Backend, Bits, Engine, Places, RUN, prefetch_next_run};

/// Of the sharks in the angler's column, the one nearest the shore.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Nearest {
    /// Its cell, counted from the column's first. Any past the column's last stands for no shark.
    depth: u32,
    /// The first shark of its run.
    run: usize,
}

impl Nearest {
    pub(super) const NONE: Self = Self {
        depth: u32::MAX,
        run: 0,
    };
}

/// Where each shark of a run lies on the run's part of the beach. Neighbours get different words of
/// the claims, or each would wait for the one before.
const BERTHS: [u32; RUN] = {
    let mut berths = [0; RUN];
    let mut index = 0;
    while index < RUN {
        berths[index] = (index % (RUN / 64) * 64 + index / (RUN / 64)) as u32;
        index += 1;
    }
    berths
};

/// A dead shark is beached: it lies on a cell of its own, past the board's last.
pub(super) struct Sighting<'a> {
    sea: &'a Sea,
    second: u32,
    dead: &'a Bits,
    backend: Backend,
    /// Among the runs whose cells have been worked out, since that is the cheapest time to look.
    nearest: Cell<Nearest>,
}

impl<'a> Sighting<'a> {
    pub(super) fn new(sea: &'a Sea, second: u32, dead: &'a Bits, engine: &Engine) -> Self {
        Self {
            sea,
            second,
            dead,
            backend: engine.backend,
            nearest: Cell::new(Nearest::NONE),
        }
    }

    /// Looks at every shark, only to find the nearest.
    pub(super) fn survey(&self) -> Nearest {
        self.for_each_run(|_, _| {});
        self.nearest()
    }

    pub(super) fn nearest(&self) -> Nearest {
        self.nearest.get()
    }

    /// The shark that the angler catches, given the nearest from before the latest deaths.
    pub(super) fn catch(&self, forecast: Nearest) -> Option<usize> {
        if forecast.depth >= self.sea.board.rows {
            return None;
        }
        self.find(forecast).or_else(|| self.find(self.survey()))
    }

    fn find(&self, Nearest { depth, run }: Nearest) -> Option<usize> {
        if depth >= self.sea.board.rows {
            return None;
        }
        let mut cells = [0; RUN];
        let cells = &mut cells[..RUN.min(self.bodies() - run)];
        self.fill(run, cells);
        let index = cells
            .iter()
            .position(|&cell| cell == self.shore() + depth)?;
        Some(run + index)
    }

    /// The first cell of the angler's column.
    #[inline(always)]
    fn shore(&self) -> u32 {
        self.second * self.sea.board.rows
    }
}

impl Places for Sighting<'_> {
    #[inline(always)]
    fn bodies(&self) -> usize {
        self.sea.len()
    }

    #[inline(always)]
    fn cell(&self, shark: usize) -> u32 {
        match self.dead.contains(shark) {
            true => self.sea.board.area + (shark - shark % RUN) as u32 + BERTHS[shark % RUN],
            false => self.sea.cell(shark, self.second),
        }
    }

    #[inline(never)]
    fn fill(&self, first: usize, cells: &mut [u32]) {
        let board = self.sea.board;
        let second = self.second;
        let shore = self.shore();
        let lanes = &self.sea.lanes[first..];
        let motions = &self.sea.motions[first..];
        let depth = self.backend.run_widest(
            #[inline(always)]
            || {
                let count = cells.len().min(RUN);
                let dead = self.dead.flags(first);
                let beach = board.area + first as u32;
                // Cut to one length, so that the loop needs no checks.
                let lanes = &lanes[..count];
                let motions = &motions[..count];
                let cells = &mut cells[..count];
                let mut depth = u32::MAX;
                for index in 0..count {
                    let swimming = board.cell(lanes[index], motions[index], second);
                    let cell =
                        select_unpredictable(dead[index] != 0, beach + BERTHS[index], swimming);
                    cells[index] = cell;
                    depth = depth.min(cell.wrapping_sub(shore));
                }
                depth
            },
        );
        self.nearest
            .update(|it| it.min(Nearest { depth, run: first }));
        prefetch_next_run(lanes);
        prefetch_next_run(motions);
    }
}
