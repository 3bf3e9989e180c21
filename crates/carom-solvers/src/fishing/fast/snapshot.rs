//! The sea as it is at one second.

use std::array::from_fn;
use std::cell::Cell;
use std::ops::Range;

use super::board::Course;
use super::sea::Sea;
use crate::engine::{Backend, Bits, Collisions, Engine, Places, RUN, prefetch_next_run};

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

/// As [`Places`], where every shark needs a cell, a dead one lies on a spare cell of its
/// own, past the board's last.
pub(super) struct Snapshot<'a> {
    sea: &'a Sea,
    second: u32,
    dead: &'a Bits,
    backend: Backend,
    /// Among the runs whose cells have been worked out, since that is the cheapest time to look.
    nearest: Cell<Nearest>,
}

impl<'a> Snapshot<'a> {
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
    pub(super) fn find_nearest(&self) -> Nearest {
        self.for_each_run(|_, _| {});
        self.nearest()
    }

    /// Those that come to a larger shark's cell.
    #[inline(never)]
    pub(super) fn eaten<'c>(&self, collisions: &'c mut Collisions) -> &'c Bits {
        self.backend.run(
            #[inline(always)]
            || collisions.latecomers(self, self.sea.area_with_spare_cells()),
        )
    }

    pub(super) fn nearest(&self) -> Nearest {
        self.nearest.get()
    }

    /// The shark that the angler catches, given the nearest from before the latest deaths.
    pub(super) fn catch(&self, predict: Nearest) -> Option<usize> {
        let in_reach = |nearest: Nearest| (nearest.depth < self.sea.board.rows).then_some(nearest);
        self.find(in_reach(predict)?)
            .or_else(|| self.find(in_reach(self.find_nearest())?))
    }

    /// Of the run from `first` on.
    #[inline(always)]
    pub(super) fn cells_of_the_living<'s>(
        &self,
        first: usize,
        slots: &'s mut [u32; RUN],
    ) -> &'s [u32] {
        let run = self.run(first);
        let mut all = [0; RUN];
        let may_hold_the_nearest = self.swim(first, &mut all[..run.len()]);
        let cells = self.dead.leave_out(run, &all, slots, self.backend);
        if may_hold_the_nearest {
            self.update_nearest(first, cells);
        }
        cells
    }

    /// Whose those cells are, counted from `first`.
    #[inline(always)]
    pub(super) fn the_living<'s>(&self, first: usize, slots: &'s mut [u32; RUN]) -> &'s [u32] {
        let all = from_fn(|index| index as u32);
        self.dead
            .leave_out(self.run(first), &all, slots, self.backend)
    }

    fn find(&self, Nearest { depth, run: first }: Nearest) -> Option<usize> {
        let mut cells = [0; RUN];
        let cells = &mut cells[..self.run(first).len()];
        self.fill(first, cells);
        let index = cells
            .iter()
            .position(|&cell| cell == self.shore() + depth)?;
        Some(first + index)
    }

    #[inline(always)]
    fn run(&self, first: usize) -> Range<usize> {
        first..self.sea.len().min(first + RUN)
    }

    /// Writes where the sharks of a run would be if all were living. Returns whether one of them
    /// would then be the nearest so far.
    #[inline(always)]
    fn swim(&self, first: usize, cells: &mut [u32]) -> bool {
        let board = self.sea.board;
        let second = self.second;
        let shore = self.shore();
        let phases = &self.sea.phases[first..];
        let strides = &self.sea.strides[first..];
        let mut depth = u32::MAX;
        for ((cell, &phase), &stride) in cells.iter_mut().zip(phases).zip(strides) {
            *cell = board.cell(Course { phase, stride }, second);
            depth = depth.min(cell.wrapping_sub(shore));
        }
        prefetch_next_run(phases);
        prefetch_next_run(strides);
        depth < self.nearest().depth.min(board.rows)
    }

    /// No dead shark is among these cells, unless it is on its spare cell.
    #[inline(always)]
    fn update_nearest(&self, run: usize, cells: &[u32]) {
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

    /// Where a shark of the run from `first` on lies once it is dead. Neighbours get different
    /// words of the occupancy bits, or each would wait for the one before.
    #[inline(always)]
    fn spare_cell(&self, first: usize, index: usize) -> u32 {
        const _: () = assert!(RUN == 1 << u8::BITS);
        self.sea.board.area() + first as u32 + u32::from((index as u8).rotate_right(2))
    }
}

impl Places for Snapshot<'_> {
    #[inline(always)]
    fn bodies(&self) -> usize {
        self.sea.len()
    }

    #[inline(always)]
    fn cell(&self, shark: usize) -> u32 {
        match self.dead.contains(shark) {
            true => self.spare_cell(shark - shark % RUN, shark % RUN),
            false => self.sea.cell(shark, self.second),
        }
    }

    #[inline(never)]
    fn fill(&self, first: usize, cells: &mut [u32]) {
        self.backend.run_widest(
            #[inline(always)]
            || {
                let may_hold_the_nearest = self.swim(first, cells);
                let move_to_spare_cell = |index| cells[index] = self.spare_cell(first, index);
                self.dead.for_each_in_run(first, move_to_spare_cell);
                if may_hold_the_nearest {
                    self.update_nearest(first, cells);
                }
            },
        );
    }
}
