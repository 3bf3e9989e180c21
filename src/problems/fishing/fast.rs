//! The catch, with each shark's move as one addition, and each fight as one bit.
//!
//! Unfold a lane of n cells, there and back, and a bouncing shark simply goes round a lap of 2(n-1)
//! cells:
//!
//! ```text
//!   cell    0  1  2  3  2  1 | 0  1 …
//!   phase   0  1  2  3  4  5 | 0  1 …        cell = min(phase, lap - phase)
//! ```
//!
//! So a move of any length adds `speed mod lap` to the phase, and a second is one pass over columns
//! of numbers, which compiles to vector code.
//!
//! The sharks are sorted once, largest first. Then nobody compares sizes again: the first shark to
//! claim a cell keeps it, and every latecomer is eaten. To close each gap in the columns at once
//! would cost more than the swimming. So a dead shark is beached instead: left still, on a cell of
//! its own past the board's last, until there are enough of them to be worth clearing away.

use std::convert::identity;
use std::hint::select_unpredictable;

use super::input::{Case, Heading, Packed, Shark};
use crate::engine::{Crowds, Engine, descending_columns};
use crate::problems::grid::Modulus;

pub(super) fn solve(case: &Case, engine: &Engine) -> u64 {
    engine.backend.run(
        #[inline(always)]
        || {
            let mut sea = Sea::new(case, engine);
            let mut crowds = Crowds::new(engine);
            let mut total = 0;
            for column in 0..case.columns {
                total += u64::from(sea.catch(column.into()).unwrap_or(0));
                if sea.living() == 0 {
                    break;
                }
                sea.swim();
                sea.eat(&mut crowds);
                engine.report_step(u64::from(column) + 1, case.columns.into(), sea.living());
            }
            total
        },
    )
}

/// Cells are numbered from 0, column by column, so that the angler's catch has the least from his
/// column's first on.
#[derive(Clone, Copy)]
struct Board {
    rows: u32,
    area: u32,
    lap_down: u32,
    lap_across: u32,
}

/// The row or column that a shark never leaves: twice its first cell, plus 1 for a row.
#[derive(Clone, Copy, Default)]
struct Lane(u32);

impl Lane {
    #[inline(always)]
    fn new(first_cell: u32, is_row: bool) -> Self {
        Self(2 * first_cell + u32::from(is_row))
    }

    #[inline(always)]
    fn first_cell(self) -> u32 {
        self.0 / 2
    }

    #[inline(always)]
    fn choose(self, for_column: u32, for_row: u32) -> u32 {
        select_unpredictable(self.0 % 2 == 1, for_row, for_column)
    }

    #[inline(always)]
    fn lap(self, board: Board) -> u32 {
        self.choose(board.lap_down, board.lap_across)
    }

    #[inline(always)]
    fn cell(self, phase: u32, board: Board) -> u32 {
        let place = phase.min(self.lap(board) - phase);
        let pitch = self.choose(1, board.rows);
        // The masks change nothing, but show the compiler that a 16-bit multiplication will do.
        self.first_cell() + (place & 0x7fff) * (pitch & 0x7fff)
    }
}

/// A phase, and the stride that each second adds to it, in 16 bits each.
#[derive(Clone, Copy, Default)]
struct Motion(u32);

impl Motion {
    #[inline(always)]
    fn new(phase: u32, stride: u32) -> Self {
        Self(stride << 16 | phase)
    }

    #[inline(always)]
    fn phase(self) -> u32 {
        self.0 & 0xffff
    }

    #[inline(always)]
    fn advanced(self, lap: u32) -> Self {
        let stride = self.0 >> 16;
        // Unless it is due, the subtraction wraps round to something huge.
        let onward = self.phase() + stride;
        Self::new(onward.min(onward.wrapping_sub(lap)) & 0xffff, stride)
    }
}

/// The sharks, largest first, one to an index of each column.
struct Sea {
    board: Board,
    sizes: Vec<u32>,
    lanes: Vec<Lane>,
    motions: Vec<Motion>,
    /// Where each ended its last swim. One that was eaten there comes after the one that ate it.
    cells: Vec<u32>,
    beached: u32,
}

impl Sea {
    #[inline(always)]
    fn new(case: &Case, engine: &Engine) -> Self {
        // In a lane of one cell, a lap of 1 keeps every phase at 0.
        let laps = [case.rows, case.columns].map(|cells| (2 * (cells - 1)).max(1));
        let [lap_down, lap_across] = laps.map(u32::from);
        let [down, across] = laps.map(Modulus::new);
        let board = Board {
            rows: case.rows.into(),
            area: case.area() as u32,
            lap_down,
            lap_across,
        };
        let launch = |shark: &Packed| {
            let Shark {
                row,
                column,
                speed,
                heading,
                ..
            } = shark.unpack();
            let is_row = matches!(heading, Heading::Right | Heading::Left);
            let lane = Lane::new(
                select_unpredictable(is_row, row - 1, (column - 1) * board.rows),
                is_row,
            );
            let reach = lane.choose(down.reduce(speed).into(), across.reduce(speed).into());
            // Going round the lap backwards passes the same cells as going forwards in the mirror.
            let backwards = matches!(heading, Heading::Up | Heading::Left);
            let stride = select_unpredictable(backwards, lane.lap(board) - reach, reach);
            (lane, Motion::new(lane.choose(row, column) - 1, stride))
        };
        let (sizes, lanes, motions) =
            descending_columns(&case.sharks, |shark| shark.size, launch, engine);
        let cells = lanes
            .iter()
            .zip(&motions)
            .map(|(lane, motion)| lane.cell(motion.phase(), board))
            .collect();
        Self {
            board,
            sizes,
            lanes,
            motions,
            cells,
            beached: 0,
        }
    }

    fn living(&self) -> usize {
        self.sizes.len() - self.beached as usize
    }

    /// Takes the shark nearest the shore out of `column`, and returns its size.
    #[inline(always)]
    fn catch(&mut self, column: u32) -> Option<u32> {
        const RUN: usize = 256;
        let shore = column * self.board.rows;
        let mut depth = self.board.rows;
        let mut start = None;
        for (number, run) in self.cells.chunks(RUN).enumerate() {
            let least = run
                .iter()
                .fold(u32::MAX, |least, cell| least.min(cell.wrapping_sub(shore)));
            if least < depth {
                depth = least;
                start = Some(number * RUN);
            }
        }
        let shark = start?
            + self.cells[start?..]
                .iter()
                .position(|&cell| cell == shore + depth)?;
        self.beach(shark);
        Some(self.sizes[shark])
    }

    #[inline(always)]
    fn swim(&mut self) {
        if 4 * self.beached as usize > self.living() {
            self.clear_the_beach();
        }
        let board = self.board;
        for ((motion, lane), cell) in self
            .motions
            .iter_mut()
            .zip(&self.lanes)
            .zip(&mut self.cells)
        {
            *motion = motion.advanced(lane.lap(board));
            *cell = lane.cell(motion.phase(), board);
        }
    }

    #[inline(always)]
    fn eat(&mut self, crowds: &mut Crowds) {
        let cells = (self.board.area + self.beached) as usize;
        crowds
            .latecomers(&self.cells, identity, cells)
            .ascending()
            .for_each(|shark| self.beach(shark));
    }

    #[inline(always)]
    fn beach(&mut self, shark: usize) {
        self.lanes[shark] = Lane::new(self.board.area + self.beached, false);
        self.motions[shark] = Motion::new(0, 0);
        self.beached += 1;
    }

    #[inline(always)]
    fn clear_the_beach(&mut self) {
        let count = self.sizes.len();
        let area = self.board.area;
        let mut kept = 0;
        let sizes = &mut self.sizes[..];
        let lanes = &mut self.lanes[..count];
        let motions = &mut self.motions[..count];
        for shark in 0..count {
            // Copying them all costs less than guessing which are alive.
            let size = sizes[shark];
            let lane = lanes[shark];
            let motion = motions[shark];
            sizes[kept] = size;
            lanes[kept] = lane;
            motions[kept] = motion;
            kept += usize::from(lane.first_cell() < area);
        }
        self.sizes.truncate(kept);
        self.lanes.truncate(kept);
        self.motions.truncate(kept);
        self.cells.truncate(kept);
        self.beached = 0;
    }
}
