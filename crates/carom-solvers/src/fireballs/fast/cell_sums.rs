//! Fireballs as sums, so that a collision is one addition for each.

use std::hint::select_unpredictable;

use super::flight::Ball;

/// About 4N fireballs can land in one cell, from its four lines, once no cell holds more than four.
/// Up to this side, their count fits 16 bits, and the sum of their speeds 46.
pub(super) const LONGEST_SIDE: u16 = 16_000;
/// All the mass that there is must be less.
pub(super) const MASS_LIMIT: u64 = 1 << ODD_SHIFT;

const ODD_SHIFT: u32 = 48;
const COUNT_SHIFT: u32 = 46;
const QUARTER_SHIFT: u32 = 62;

/// The sums over all that has landed in a cell.
#[derive(Clone, Copy, Default)]
pub(super) struct CellSums {
    /// The mass, and above it the count of odd directions.
    load: u64,
    /// The speed, above it the count, and in the top two bits half the direction. Those overflow in
    /// a crowd, where nobody asks for them.
    motion: u64,
}

impl CellSums {
    #[inline(always)]
    pub(super) fn of(ball: Ball) -> Self {
        let direction = ball.direction as u64;
        Self {
            load: ball.mass | (direction % 2) << ODD_SHIFT,
            motion: u64::from(ball.speed) | 1 << COUNT_SHIFT | (direction / 2) << QUARTER_SHIFT,
        }
    }

    /// The same fireball, turned by this many right angles.
    #[inline(always)]
    pub(super) fn turned(self, quarters: usize) -> Self {
        let motion = self.motion.wrapping_add((quarters as u64) << QUARTER_SHIFT);
        Self { motion, ..self }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, other: Self) {
        self.load = self.load.wrapping_add(other.load);
        self.motion = self.motion.wrapping_add(other.motion);
    }

    #[inline(always)]
    pub(super) fn mass(self) -> u64 {
        self.load % MASS_LIMIT
    }

    #[inline(always)]
    pub(super) fn speed(self) -> u64 {
        self.motion % (1 << COUNT_SHIFT)
    }

    #[inline(always)]
    pub(super) fn count(self) -> u64 {
        self.motion >> COUNT_SHIFT & 0xffff
    }

    /// Of a lone fireball.
    #[inline(always)]
    pub(super) fn direction(self) -> u64 {
        2 * (self.motion >> QUARTER_SHIFT) + self.odd()
    }

    /// What the pile becomes: its lone fireball, or the first of four. That may have no mass.
    #[inline(always)]
    pub(super) fn collided(self) -> Self {
        let count = self.count();
        let is_mixed = (self.odd() != 0) & (self.odd() != count);
        let split = Self {
            load: quotient(self.mass(), 5) | u64::from(is_mixed) << ODD_SHIFT,
            motion: quotient(self.speed(), count.max(1)) | 1 << COUNT_SHIFT,
        };
        Self {
            load: select_unpredictable(count > 1, split.load, self.load),
            motion: select_unpredictable(count > 1, split.motion, self.motion),
        }
    }

    #[inline(always)]
    fn odd(self) -> u64 {
        self.load >> ODD_SHIFT
    }
}

/// Rounded down, for a dividend below 2^48 and a divisor below 2^16. Floats can be divided many at
/// a time, where integers cannot.
#[inline(always)]
fn quotient(dividend: u64, divisor: u64) -> u64 {
    /// From here on, a float's low bits are the whole number that has been added to it.
    const BASE: f64 = (3u64 << 51) as f64;
    let float = |value: u64| f64::from_bits(BASE.to_bits() | value) - BASE;
    // Moved so that the nearest whole number is the one below, and there is never a tie.
    let centred = float(dividend) - (float(divisor) - 1.0) / 2.0;
    (centred / float(divisor) + BASE).to_bits() - BASE.to_bits()
}

/// One fireball, with the cell of a tile that it lands on, in bits that only a sum of speeds needs.
#[derive(Clone, Copy)]
pub(super) struct Landing(CellSums);

impl Landing {
    pub(super) const CELLS: usize = 1 << 14;

    #[inline(always)]
    pub(super) fn new(ball: CellSums, cell: u32) -> Self {
        let motion = ball.motion | u64::from(cell) << 32;
        Self(CellSums { motion, ..ball })
    }

    #[inline(always)]
    pub(super) fn cell(self) -> usize {
        (self.0.motion >> 32) as usize % Self::CELLS
    }

    #[inline(always)]
    pub(super) fn ball(self) -> CellSums {
        let motion = self.0.motion & !((Self::CELLS as u64 - 1) << 32);
        CellSums { motion, ..self.0 }
    }
}

#[test]
fn the_most_that_can_land_in_a_cell_fits_a_pile() {
    let count = 4 * u64::from(LONGEST_SIDE) + 12;
    let mass = (MASS_LIMIT - 1) / count;
    let mut pile = CellSums::default();
    let ball = Ball {
        place: [0, 0],
        mass,
        speed: 1_000_000_000,
        direction: 7,
    };
    (0..count).for_each(|_| pile.add(CellSums::of(ball)));
    let first = pile.collided();
    assert_eq!(first.mass(), count * mass / 5);
    assert_eq!(first.speed(), 1_000_000_000);
    assert_eq!(first.direction(), 0);
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::testing::seeded(2000))]

    #[test]
    fn quotients_are_exact_on_both_sides_of_a_multiple(
        near in proptest::prop_oneof![0..MASS_LIMIT, MASS_LIMIT - 99_999..MASS_LIMIT, 0..99u64],
        divisor in proptest::prop_oneof![1..1u64 << 16, 1..9u64],
    ) {
        let multiple = near - near % divisor;
        for dividend in [near, multiple, multiple.saturating_sub(1)] {
            assert_eq!(quotient(dividend, divisor), dividend / divisor);
        }
    }
}
