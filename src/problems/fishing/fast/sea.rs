//! The sharks as columns of numbers, and the formula for where one is.

use std::hint::select_unpredictable;

use crate::engine::{Bits, Engine, RUN, descending_columns, on_threads};
use crate::problems::fishing::input::{Case, Heading, Packed, Shark};
use crate::problems::grid::Modulus;

/// The row or column that a shark never leaves: twice its first cell, plus 1 for a row.
type Lane = u32;
/// A stride a second, of at most a lap, above the phase at the start. Each has 16 bits.
type Motion = u32;

#[derive(Clone, Copy)]
struct Lap {
    length: u32,
    reciprocal: f32,
    modulus: Modulus,
}

impl Lap {
    fn new(cells: u16) -> Self {
        // In a lane of one cell, a lap of 1 keeps every phase at 0.
        let length = (2 * (cells - 1)).max(1);
        Self {
            length: length.into(),
            reciprocal: 1.0 / f32::from(length),
            modulus: Modulus::new(length),
        }
    }
}

/// Cells are numbered from 0, column by column, so that the angler's catch has the least from his
/// column's first on.
#[derive(Clone, Copy)]
pub(super) struct Board {
    pub rows: u32,
    pub area: u32,
    down: Lap,
    across: Lap,
}

impl Board {
    fn new(rows: u16, columns: u16) -> Self {
        Self {
            rows: rows.into(),
            area: u32::from(rows) * u32::from(columns),
            down: Lap::new(rows),
            across: Lap::new(columns),
        }
    }

    #[inline(always)]
    fn launch(self, shark: Shark) -> (Lane, Motion) {
        let is_row = matches!(shark.heading, Heading::Right | Heading::Left);
        let choose = |for_column: u32, for_row| select_unpredictable(is_row, for_row, for_column);
        let first_cell = choose((shark.column - 1) * self.rows, shark.row - 1);
        let phase = choose(shark.row, shark.column) - 1;
        let reach = choose(
            self.down.modulus.reduce(shark.speed).into(),
            self.across.modulus.reduce(shark.speed).into(),
        );
        // Going round the lap backwards passes the same cells as going forwards in the mirror.
        let backwards = matches!(shark.heading, Heading::Up | Heading::Left);
        let lap = choose(self.down.length, self.across.length);
        let stride = select_unpredictable(backwards, lap - reach, reach);
        (2 * first_cell + u32::from(is_row), stride << 16 | phase)
    }

    #[inline(always)]
    pub(super) fn cell(self, lane: Lane, motion: Motion, second: u32) -> u32 {
        /// Added to a float, this leaves the nearest whole number in its low bits.
        const ROUNDER: f32 = (1 << 23) as f32;
        let is_row = lane % 2 == 1;
        let lap = select_unpredictable(is_row, self.across.length, self.down.length);
        let reciprocal = select_unpredictable(is_row, self.across.reciprocal, self.down.reciprocal);
        let pitch = select_unpredictable(is_row, self.rows, 1);

        // Less than 2^31, and no more than 30,000 laps. So the float is off by under a hundredth of
        // a lap, and the nearest whole lap is missed only near the far wall, where `min` mends it.
        let swum = ((motion & 0xffff) + (motion >> 16) * second) as i32;
        let laps = (swum as f32 * reciprocal + ROUNDER).to_bits() & 0x7fff;
        let from_start = (swum - (laps * lap) as i32).unsigned_abs();
        let place = from_start.min(lap - from_start);
        // The masks change nothing, but show the compiler that a 16-bit multiplication will do.
        lane / 2 + (place & 0x7fff) * (pitch & 0x7fff)
    }
}

/// The sharks, largest first, one to an index of each column.
pub(super) struct Sea {
    pub board: Board,
    sizes: Vec<u32>,
    pub lanes: Vec<Lane>,
    pub motions: Vec<Motion>,
}

impl Sea {
    pub(super) fn new(case: &Case, engine: &Engine) -> Self {
        let board = Board::new(case.rows, case.columns);
        let launch = |[sizes, lanes, motions]: [&mut [u32]; 3]| {
            engine.backend.run(
                #[inline(always)]
                || {
                    for ((size, lane), motion) in sizes.iter().zip(lanes).zip(motions) {
                        let shark = Packed::from_words([*size, *lane, *motion]).unpack();
                        (*lane, *motion) = board.launch(shark);
                    }
                },
            );
        };
        let [sizes, lanes, motions] =
            descending_columns(&case.sharks, case.largest, Packed::words, launch, engine);
        Self {
            board,
            sizes,
            lanes,
            motions,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.sizes.len()
    }

    pub(super) fn size(&self, shark: usize) -> u32 {
        self.sizes[shark]
    }

    pub(super) fn cell(&self, shark: usize, second: u32) -> u32 {
        self.board
            .cell(self.lanes[shark], self.motions[shark], second)
    }

    pub(super) fn columns(&self) -> u32 {
        self.board.area / self.board.rows
    }

    /// With a cell for each shark to be beached on.
    pub(super) fn area_with_beach(&self) -> usize {
        self.board.area as usize + self.len().next_multiple_of(RUN)
    }

    pub(super) fn clear_away(&mut self, dead: &Bits, engine: &Engine) {
        let columns = [&mut self.sizes, &mut self.lanes, &mut self.motions];
        // An item here is a fraction of the usual work.
        let threads = engine.threads_for(columns[0].len() / 8).min(columns.len());
        on_threads(threads, columns.into_iter(), |column| {
            engine.backend.run(
                #[inline(always)]
                || dead.remove_from(column),
            );
        });
    }
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    /// Every second is tried, since only a few of them put a shark near the far wall.
    #[test]
    fn the_formula_is_exact_at_every_second_of_the_longest_lanes(
        rows in proptest::prop_oneof![1..=30_000u16, 29_990..=30_000u16],
        row: proptest::sample::Index,
        speed in proptest::prop_oneof![0..=1_000_000_000u32, 0..3u32],
        heading in proptest::sample::select(&[Heading::Up, Heading::Down][..]),
    ) {
        let board = Board::new(rows, 30_000);
        let row = row.index(rows.into()) as u32;
        let (lane, motion) = board.launch(Shark { row: row + 1, column: 1, speed, heading, size: 0 });
        let lap = i64::from(board.down.length);
        let velocity = if heading == Heading::Up { -i64::from(speed) } else { speed.into() };
        for second in 0..30_000 {
            let phase = (i64::from(row) + i64::from(second) * velocity).rem_euclid(lap);
            assert_eq!(i64::from(board.cell(lane, motion, second)), phase.min(lap - phase));
        }
    }
}
