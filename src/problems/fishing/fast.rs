//! The catch, with each shark's move as one addition.
//!
//! Unfold an axis of n cells, there and back, and a bouncing shark simply goes round a lap of 2(n-1) cells:
//!
//! ```text
//!   cell    0  1  2  3  2  1 | 0  1 …
//!   phase   0  1  2  3  4  5 | 0  1 …        cell = min(phase, lap - phase)
//! ```
//!
//! So a move of any length adds `speed mod lap` to the phase. Every shark has a phase on both axes, and a stride of 0
//! on the one that it does not swim along, so there are no cases to tell apart: a second is one pass over columns of
//! 16-bit numbers, which compiles to vector code. [`Crowds`] then finds the few sharks that share a cell, and only
//! those are looked at one by one.

use super::input::{Case, Heading, Packed, Shark};
use crate::engine::{Crowds, Engine};
use crate::problems::grid::Modulus;

pub(super) fn solve(case: &Case, engine: &Engine) -> u64 {
    engine.backend.run(
        #[inline(always)]
        || {
            let (mut sea, mut crowds) = (Sea::new(case), Crowds::new(engine));
            let mut total = 0;
            for column in 0..case.columns {
                total += u64::from(sea.catch(column).unwrap_or(0));
                if sea.cells.is_empty() {
                    break;
                }
                sea.swim();
                if crowds.find(&sea.cells, case.area()) > 0 {
                    sea.eat(&crowds);
                }
                engine.report_step(u64::from(column) + 1, case.columns.into(), sea.cells.len());
            }
            total
        },
    )
}

struct Axis {
    lap: u16,
    phases: Vec<u16>,
    strides: Vec<u16>,
}

impl Axis {
    #[inline(always)]
    fn new(case: &Case, cells: u16, forth: Heading, back: Heading, place: impl Fn(Shark) -> u32) -> Self {
        // On an axis of one cell, a lap of 1 keeps every phase at 0.
        let lap = (2 * (cells - 1)).max(1);
        let modulus = Modulus::new(lap);
        // Going round the lap backwards passes the same cells as going forwards in the mirror.
        let stride = |packed: &Packed| {
            let shark = packed.unpack();
            let factor = u16::from(shark.heading == forth).wrapping_sub(u16::from(shark.heading == back));
            let stride = modulus.reduce(shark.speed).wrapping_mul(factor);
            stride.wrapping_add(lap * u16::from((stride != 0) & (shark.heading == back)))
        };
        let phases = case.sharks.iter().map(|shark| place(shark.unpack()) as u16 - 1).collect();
        Self { lap, phases, strides: case.sharks.iter().map(stride).collect() }
    }
}

/// Moves a phase on, and returns its cell. A lap reaches 59,998, so `phase + stride` may not fit 16 bits.
#[inline(always)]
fn advance(phase: &mut u16, stride: u16, lap: u16) -> u32 {
    let room = lap - stride;
    *phase = if *phase >= room { *phase - room } else { *phase + stride };
    u32::from((*phase).min(lap - *phase))
}

/// The living sharks, in no order, one to an index of each column.
struct Sea<'a> {
    case: &'a Case,
    down: Axis,
    across: Axis,
    /// Numbered column by column, so that the angler's catch has the least cell from his column's first on.
    cells: Vec<u32>,
    /// Each shark's index in the case.
    names: Vec<u32>,
    winners: Vec<u64>,
}

impl<'a> Sea<'a> {
    #[inline(always)]
    fn new(case: &'a Case) -> Self {
        let down = Axis::new(case, case.rows, Heading::Down, Heading::Up, |shark| shark.row);
        let across = Axis::new(case, case.columns, Heading::Right, Heading::Left, |shark| shark.column);
        let cell = |(&row, &column)| u32::from(column) * u32::from(case.rows) + u32::from(row);
        let cells = down.phases.iter().zip(&across.phases).map(cell).collect();
        Self { case, down, across, cells, names: (0..case.sharks.len() as u32).collect(), winners: Vec::new() }
    }

    /// Takes the shark nearest the shore out of `column`, and returns its size.
    #[inline(always)]
    fn catch(&mut self, column: u16) -> Option<u32> {
        const RUN: usize = 256;
        let shore = u32::from(column) * u32::from(self.case.rows);
        let (mut depth, mut start) = (u32::from(self.case.rows), None);
        for (number, run) in self.cells.chunks(RUN).enumerate() {
            let least = run.iter().fold(u32::MAX, |least, cell| least.min(cell.wrapping_sub(shore)));
            if least < depth {
                (depth, start) = (least, Some(number * RUN));
            }
        }
        let index = start? + self.cells[start?..].iter().position(|&cell| cell == shore + depth)?;
        let size = self.case.sharks[self.names[index] as usize].size;
        self.remove(index);
        Some(size)
    }

    #[inline(always)]
    fn swim(&mut self) {
        let (rows, down_lap, across_lap) = (u32::from(self.case.rows), self.down.lap, self.across.lap);
        let down = self.down.phases.iter_mut().zip(&self.down.strides);
        let across = self.across.phases.iter_mut().zip(&self.across.strides);
        for ((cell, (row, &down)), (column, &across)) in self.cells.iter_mut().zip(down).zip(across) {
            *cell = advance(column, across, across_lap) * rows + advance(row, down, down_lap);
        }
    }

    #[inline(always)]
    fn eat(&mut self, crowds: &Crowds) {
        // Larger sharks rank higher and, of equal ones, the earlier.
        self.winners.clear();
        self.winners.resize(crowds.count(), 0);
        for (index, crowd) in crowds.members() {
            let name = self.names[index];
            let rank = u64::from(self.case.sharks[name as usize].size) << 32 | u64::from(!name);
            self.winners[crowd] = self.winners[crowd].max(rank);
        }
        // From the back, so that the shark which fills a gap has been dealt with.
        for (index, crowd) in crowds.members().rev() {
            if self.winners[crowd] as u32 != !self.names[index] {
                self.remove(index);
            }
        }
    }

    #[inline(always)]
    fn remove(&mut self, index: usize) {
        for axis in [&mut self.down, &mut self.across] {
            axis.phases.swap_remove(index);
            axis.strides.swap_remove(index);
        }
        self.cells.swap_remove(index);
        self.names.swap_remove(index);
    }
}
