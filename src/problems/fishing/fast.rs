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

use std::cmp::Reverse;
use std::convert::identity;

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
                sea.eat(&mut crowds);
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

    #[inline(always)]
    fn advance(&mut self) {
        for (phase, &stride) in self.phases.iter_mut().zip(&self.strides) {
            // A lap reaches 59,998, so `phase + stride` may not fit 16 bits.
            let room = self.lap - stride;
            *phase = if *phase >= room { *phase - room } else { *phase + stride };
        }
    }

    #[inline(always)]
    fn places(&self) -> impl Iterator<Item = u32> {
        let lap = self.lap;
        // The mask changes nothing, but shows the compiler that a 16-bit multiplication will do.
        self.phases.iter().map(move |&phase| u32::from(phase.min(lap - phase) & 0x7fff))
    }
}

/// The living sharks, in no order, one to an index of each column.
struct Sea<'a> {
    case: &'a Case,
    down: Axis,
    across: Axis,
    /// Numbered column by column, so that the angler's catch has the least cell from his column's first on.
    cells: Vec<u32>,
    /// Distinct, and higher for the shark that would win. A rank is the size itself, unless some sizes are equal.
    ranks: Vec<u32>,
    /// Each rank's size, where they differ.
    sizes: Vec<u32>,
    winners: Vec<u64>,
}

impl<'a> Sea<'a> {
    #[inline(always)]
    fn new(case: &'a Case) -> Self {
        let down = Axis::new(case, case.rows, Heading::Down, Heading::Up, |shark| shark.row);
        let across = Axis::new(case, case.columns, Heading::Right, Heading::Left, |shark| shark.column);
        let cell = |(&row, &column)| u32::from(column) * u32::from(case.rows) + u32::from(row);
        let cells = down.phases.iter().zip(&across.phases).map(cell).collect();
        let mut ranks: Vec<u32> = case.sharks.iter().map(|shark| shark.size).collect();
        let mut sizes = Vec::new();
        if case.equal_sizes {
            let mut order: Vec<_> = ranks.iter().zip(0u32..).map(|(&size, index)| (size, Reverse(index))).collect();
            order.sort_unstable();
            order.iter().zip(0..).for_each(|(&(_, Reverse(index)), rank)| ranks[index as usize] = rank);
            sizes.extend(order.iter().map(|&(size, _)| size));
        }
        Self { case, down, across, cells, ranks, sizes, winners: Vec::new() }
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
        let rank = self.ranks[index];
        self.remove(index);
        Some(self.sizes.get(rank as usize).copied().unwrap_or(rank))
    }

    #[inline(always)]
    fn swim(&mut self) {
        self.down.advance();
        self.across.advance();
        let rows = u32::from(self.case.rows & 0x7fff);
        for ((cell, row), column) in self.cells.iter_mut().zip(self.down.places()).zip(self.across.places()) {
            *cell = column * rows + row;
        }
    }

    #[inline(always)]
    fn eat(&mut self, crowds: &mut Crowds) {
        self.winners.clear();
        self.winners.resize(crowds.find(&self.cells, identity, self.case.area()), 0);
        if self.winners.is_empty() {
            return;
        }
        crowds.gather(&self.cells, identity, &mut self.winners, |winner, shark| {
            *winner = (*winner).max(u64::from(self.ranks[shark]) << 32 | shark as u64);
        });
        self.winners.iter().for_each(|&winner| crowds.members.remove(winner as u32 as usize));
        // From the back, so that the shark which fills a gap is a living one.
        for loser in crowds.members.descending() {
            self.remove(loser);
        }
    }

    #[inline(always)]
    fn remove(&mut self, index: usize) {
        for axis in [&mut self.down, &mut self.across] {
            axis.phases.swap_remove(index);
            axis.strides.swap_remove(index);
        }
        self.cells.swap_remove(index);
        self.ranks.swap_remove(index);
    }
}
