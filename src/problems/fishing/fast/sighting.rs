//! The sea as it is at one second.

use std::cell::Cell;

use super::board::Course;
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
#[inline(always)]
fn berth(index: usize) -> u32 {
    const _: () = assert!(RUN == 1 << u8::BITS);
    (index as u8).rotate_right(2).into()
}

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

    /// At a run that would hold the nearest so far, unless that shark is dead.
    #[inline(always)]
    fn look_closer(&self, run: usize, cells: &[u32]) {
        let shore = self.shore();
        let depths = cells.iter().map(|cell| cell.wrapping_sub(shore));
        let depth = depths.fold(u32::MAX, u32::min);
        self.nearest.update(|it| it.min(Nearest { depth, run }));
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
            true => self.sea.board.area() + (shark - shark % RUN) as u32 + berth(shark % RUN),
            false => self.sea.cell(shark, self.second),
        }
    }

    #[inline(never)]
    fn fill(&self, first: usize, cells: &mut [u32]) {
        let board = self.sea.board;
        let second = self.second;
        let shore = self.shore();
        let phases = &self.sea.phases[first..];
        let strides = &self.sea.strides[first..];
        self.backend.run_widest(
            #[inline(always)]
            || {
                let mut depth = u32::MAX;
                for ((cell, &phase), &stride) in cells.iter_mut().zip(phases).zip(strides) {
                    *cell = board.cell(Course { phase, stride }, second);
                    depth = depth.min(cell.wrapping_sub(shore));
                }
                let beach = board.area() + first as u32;
                self.dead
                    .for_each_in_run(first, |index| cells[index] = beach + berth(index));
                if depth < self.nearest().depth.min(board.rows) {
                    self.look_closer(first, cells);
                }
            },
        );
        prefetch_next_run(phases);
        prefetch_next_run(strides);
    }
}
