//! Where a shark is at any second, as a formula that compiles to vector code.
//!
//! A phase is kept as a fraction of the lap in 32 bits, so whole laps fall away as it overflows.
//! Read as a signed number, its size is how far the shark is from the lane's first cell.
//!
//! The fraction need not be exact. On the longest lap half a cell is 35,792 of its units, and that
//! leaves room to keep the shark's lane in the low bits:
//!
//! | Error | Units, at most |
//! |---|---|
//! | The stride's, about 1 a second, for up to 15,000 seconds either side of [`EPOCH`] | 15,001 |
//! | The lane's number, in the phase's low 15 bits | 16,385 |
//! | The float's | 400 |

use std::hint::select_unpredictable;

use crate::fishing::input::{Heading, Shark};
use crate::grid::Modulus;

/// The middle of the longest run.
const EPOCH: u32 = 15_000;
const LANE_BITS: u32 = 15;
/// Any row or column fits.
const PLACE: u32 = (1 << LANE_BITS) - 1;

/// All that is kept of a shark but its size.
#[derive(Clone, Copy)]
pub(super) struct Course {
    /// At [`EPOCH`]. Its low bits are the row or column that the shark never leaves.
    pub phase: u32,
    /// What each second adds. It is odd for a shark that swims along a row.
    pub stride: u32,
}

#[derive(Clone, Copy)]
struct Lap {
    modulus: Modulus,
    /// One cell, as a fraction of the lap in 64 bits.
    cell: u64,
    /// The cells in one unit of a phase.
    scale: f32,
}

impl Lap {
    fn new(cells: u16) -> Self {
        // In a lane of one cell, a lap of 1 keeps every phase at 0.
        let length = (2 * (cells - 1)).max(1);
        Self {
            modulus: Modulus::new(length),
            cell: u64::MAX / u64::from(length),
            scale: f32::from(length) / (1u64 << 32) as f32,
        }
    }
}

/// Cells are numbered from 0, column by column, so that the angler's catch has the least from his
/// column's first on.
#[derive(Clone, Copy)]
pub(super) struct Board {
    pub rows: u32,
    pub columns: u32,
    /// Down a column, and along a row.
    laps: [Lap; 2],
}

impl Board {
    pub(super) fn new(rows: u16, columns: u16) -> Self {
        Self {
            rows: rows.into(),
            columns: columns.into(),
            laps: [rows, columns].map(Lap::new),
        }
    }

    #[inline(always)]
    pub(super) fn area(self) -> u32 {
        self.rows * self.columns
    }

    #[inline(always)]
    pub(super) fn launch(self, shark: Shark) -> Course {
        let is_row = matches!(shark.heading, Heading::Right | Heading::Left);
        let [down, across] = self.laps;
        let cell = select_unpredictable(is_row, across.cell, down.cell);
        let lane = select_unpredictable(is_row, shark.row, shark.column) - 1;
        let place = select_unpredictable(is_row, shark.column, shark.row) - 1;
        let reach_down = down.modulus.reduce(shark.speed);
        let reach_across = across.modulus.reduce(shark.speed);
        let reach = select_unpredictable(is_row, reach_across, reach_down);
        let forwards = cell.wrapping_mul(reach.into());
        // Going round the lap backwards passes the same cells as going forwards in the mirror.
        let is_backwards = matches!(shark.heading, Heading::Up | Heading::Left);
        let stride = select_unpredictable(is_backwards, forwards.wrapping_neg(), forwards);
        let start = cell * u64::from(place);
        let phase = start.wrapping_add(stride.wrapping_mul(EPOCH.into()));
        Course {
            phase: nearest_ending_in(lane, LANE_BITS, phase),
            stride: nearest_ending_in(is_row.into(), 1, stride),
        }
    }

    #[inline(always)]
    pub(super) fn cell(self, course: Course, second: u32) -> u32 {
        /// Added to a float, this leaves the nearest whole number in its low bits.
        const ROUNDER: f32 = (1 << 23) as f32;
        let is_row = course.stride % 2 == 1;
        let swum = course.stride.wrapping_mul(second.wrapping_sub(EPOCH));
        let phase = course.phase.wrapping_add(swum) as i32;
        let scale = select_unpredictable(is_row, self.laps[1].scale, self.laps[0].scale);
        let place = ((phase as f32).abs() * scale + ROUNDER).to_bits();
        let row = select_unpredictable(is_row, course.phase, place) & PLACE;
        let column = select_unpredictable(is_row, place, course.phase) & PLACE;
        // This mask changes nothing, but shows the compiler that a 16-bit multiplication will do.
        column * (self.rows & PLACE) + row
    }
}

/// The fraction in 32 bits that is nearest to one in 64, among those whose last `bits` are `low`.
#[inline(always)]
fn nearest_ending_in(low: u32, bits: u32, fraction: u64) -> u32 {
    let truncated = (fraction >> 32) as u32;
    let rounded = truncated.wrapping_sub(low).wrapping_add(1 << (bits - 1));
    rounded >> bits << bits | low
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::testing::seeded(400))]

    #[test]
    fn the_formula_is_exact_at_every_second_of_the_longest_lanes(
        length in proptest::prop_oneof![1..=30_000u16, 29_990..=30_000u16, 1..4u16],
        place: proptest::sample::Index,
        lane in 0..30_000u32,
        speed in proptest::prop_oneof![0..=1_000_000_000u32, 0..3u32],
        heading in proptest::sample::select(&Heading::ALL[..]),
    ) {
        let is_row = matches!(heading, Heading::Right | Heading::Left);
        let oriented = |along: u32, across| if is_row { [across, along] } else { [along, across] };
        let [rows, columns] = oriented(length.into(), 30_000);
        let board = Board::new(rows as u16, columns as u16);
        let start = place.index(length.into()) as u32;
        let [row, column] = oriented(start + 1, lane + 1);
        let course = board.launch(Shark { row, column, speed, heading, size: 0 });
        let lap = (2 * (i64::from(length) - 1)).max(1);
        let sign = if matches!(heading, Heading::Up | Heading::Left) { -1 } else { 1 };
        for second in 0..30_000 {
            let swum = sign * i64::from(second) * i64::from(speed);
            let phase = (i64::from(start) + swum).rem_euclid(lap);
            let [row, column] = oriented(phase.min(lap - phase) as u32, lane);
            assert_eq!(board.cell(course, second), column * rows + row);
        }
    }
}
