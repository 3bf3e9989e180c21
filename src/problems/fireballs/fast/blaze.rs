//! The fireballs as a grid, for a run in which most cells see a collision at every command.
//!
//! After a command, a cell holds nothing, one fireball, or four that differ only in direction. That
//! is one record a cell, and nobody has to find out who shares one: each fireball just adds itself
//! to the sums of the cell where it lands.
//!
//! Each thread owns a stripe of the cells. It looks at every flight and keeps those that land in
//! its stripe, so no two threads write to one cell, and the sums are the same for any number of
//! them.

use std::hint::select_unpredictable;

use super::flight::{Ball, Pair, compass, onward};
use crate::engine::{Engine, prefetch, side_by_side};
use crate::problems::grid::Modulus;

/// About 4N fireballs can land in one cell, from its four lines. Up to this side, their count fits
/// in [`COUNT_BITS`], and the sum of their speeds in the rest of a word.
const LONGEST_SIDE: u16 = 16_000;
const COUNT_BITS: u32 = 17;
/// A bit for each direction.
const EVEN: u8 = 0b0101_0101;
const ODD: u8 = !EVEN;
/// Landings are listed for this many cells before any is added.
const BATCH: usize = 64;
/// A pile is fetched this many landings before it is needed.
const LEAD: usize = 24;
/// This many piles stay in the cache, and need no fetching.
const CACHED: usize = 1 << 14;
const NOWHERE: u32 = u32::MAX;

/// The sums over all that has landed in a cell.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Pile {
    /// Above a bit for each direction seen. All the mass that there can be fits in 55 bits.
    mass_and_directions: u64,
    speed_and_count: u64,
}

/// What a cell holds after the collisions.
#[derive(Clone, Copy, Default)]
struct Volley {
    mass: u64,
    speed: u32,
    /// The speed, less whole laps.
    reach: u16,
    /// A bit for each fireball.
    directions: u8,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Census {
    /// After the collisions.
    pub balls: usize,
    collided: usize,
}

pub(super) struct Blaze {
    side: u16,
    /// The cells of one thread, in whole rows.
    stripe: usize,
    piles: Vec<Pile>,
    volleys: Vec<Volley>,
}

impl Pile {
    #[inline(always)]
    fn add(&mut self, mass: u64, speed: u32, direction_bit: u8) {
        self.mass_and_directions =
            (self.mass_and_directions + (mass << 8)) | u64::from(direction_bit);
        self.speed_and_count += u64::from(speed) << COUNT_BITS | 1;
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.speed_and_count as u32 % (1 << COUNT_BITS)
    }

    #[inline(always)]
    fn collided(self, modulus: Modulus) -> Volley {
        let count = self.count();
        let total_mass = self.mass_and_directions >> 8;
        let seen = self.mass_and_directions as u8;
        let total_speed = self.speed_and_count >> COUNT_BITS;
        // Both are exact in a float, whose division is several times as fast.
        let speed = (total_speed as i64 as f64 / f64::from(count.max(1))) as u32;
        let is_mixed = (seen & EVEN != 0) & (seen & ODD != 0);
        let split = if is_mixed { ODD } else { EVEN };
        let mass = select_unpredictable(count > 1, total_mass / 5, total_mass);
        let directions = select_unpredictable(count > 1, split, seen);
        Volley {
            mass,
            speed,
            reach: modulus.reduce(speed),
            directions: select_unpredictable(mass > 0, directions, 0),
        }
    }
}

impl Blaze {
    /// Whether it would be the quicker form, in no more memory. It can never pass the cap.
    pub(super) fn suits(side: u16, balls: usize, collided: usize, cap: usize) -> bool {
        let area = usize::from(side).pow(2);
        4 * collided >= area && 8 * balls >= 7 * area && side <= LONGEST_SIDE && 4 * area <= cap
    }

    /// Whether it is still the quicker form.
    pub(super) fn rages(&self, census: Census) -> bool {
        8 * census.collided >= self.piles.len()
    }

    /// Flies fireballs that have been through a command, and so are at most four to a cell.
    pub(super) fn new(side: u16, balls: impl Iterator<Item = Ball>, engine: &Engine) -> Self {
        let rows = usize::from(side);
        let modulus = Modulus::new(side);
        let mut piles = vec![Pile::default(); rows * rows];
        for ball in balls {
            let stride = compass(modulus.reduce(ball.speed), side)[ball.direction];
            let [row, column] =
                [0, 1].map(|axis| usize::from(onward(ball.place[axis], stride[axis], side)));
            piles[row * rows + column].add(ball.mass, ball.speed, 1 << ball.direction);
        }
        let stripe = rows * rows.div_ceil(engine.threads_for(rows * rows));
        Self {
            side,
            stripe,
            piles,
            volleys: vec![Volley::default(); rows * rows],
        }
    }

    /// Turns each pile into a volley, and leaves it empty.
    pub(super) fn collide(&mut self, engine: &Engine) -> Census {
        let modulus = Modulus::new(self.side);
        let stripes = self
            .piles
            .chunks_mut(self.stripe)
            .zip(self.volleys.chunks_mut(self.stripe));
        let censuses = side_by_side(stripes, |(piles, volleys)| {
            engine.backend.run(
                #[inline(always)]
                || {
                    let mut census = Census::default();
                    for (pile, volley) in piles.iter_mut().zip(volleys) {
                        let pile = std::mem::take(pile);
                        *volley = pile.collided(modulus);
                        census.balls += volley.directions.count_ones() as usize;
                        census.collided += pile.count() as usize * usize::from(pile.count() > 1);
                    }
                    census
                },
            )
        });
        Census {
            balls: censuses.iter().map(|it| it.balls).sum(),
            collided: censuses.iter().map(|it| it.collided).sum(),
        }
    }

    pub(super) fn fly(&mut self, engine: &Engine) {
        let stripes = self.piles.chunks_mut(self.stripe).enumerate();
        side_by_side(stripes, |(number, piles)| {
            engine.backend.run(
                #[inline(always)]
                || land_in(piles, number * self.stripe, &self.volleys, self.side),
            );
        });
    }

    pub(super) fn for_each_ball(self, mut take: impl FnMut(Ball)) {
        drop(self.piles);
        for (volleys, row) in self.volleys.chunks(self.side.into()).zip(0..) {
            for (
                &Volley {
                    mass,
                    speed,
                    mut directions,
                    ..
                },
                column,
            ) in volleys.iter().zip(0..)
            {
                while directions != 0 {
                    take(Ball {
                        place: [row, column],
                        mass,
                        speed,
                        direction: directions.trailing_zeros() as usize,
                    });
                    directions &= directions - 1;
                }
            }
        }
    }
}

/// Adds up what lands on `piles`, a stripe that starts at the cell `first`.
#[inline(always)]
fn land_in(piles: &mut [Pile], first: usize, volleys: &[Volley], side: u16) {
    // Each landing's cell, and its index among those of the batch.
    let mut cells = [0; 4 * BATCH];
    let mut sources = [0u8; 4 * BATCH];
    for (volleys, row) in volleys.chunks(side.into()).zip(0..) {
        for (batch, column) in volleys.chunks(BATCH).zip((0..).step_by(BATCH)) {
            let mut count = 0;
            let landings = landings(batch, [row, column], side);
            for (quarter, landings) in landings.iter().enumerate() {
                for (index, cell) in landings[..batch.len()].iter().enumerate() {
                    // Written in any case, and kept only if it is ours, since nobody could guess
                    // which.
                    let cell = cell.wrapping_sub(first as u32);
                    cells[count % (4 * BATCH)] = cell;
                    sources[count % (4 * BATCH)] = (4 * index + quarter) as u8;
                    count += usize::from((cell as usize) < piles.len());
                }
            }
            let mut ahead = cells[..if piles.len() > CACHED { count } else { 0 }].iter();
            ahead
                .by_ref()
                .take(LEAD)
                .for_each(|&cell| prefetch(&piles[cell as usize]));
            for (&cell, &source) in cells[..count].iter().zip(&sources) {
                if let Some(&later) = ahead.next() {
                    prefetch(&piles[later as usize]);
                }
                let volley = &batch[usize::from(source / 4)];
                let direction = volley.directions & 0b11 << (source % 4 * 2);
                piles[cell as usize].add(volley.mass, volley.speed, direction);
            }
        }
    }
}

/// For each quarter of the compass, where each volley's fireball of that quarter lands, or
/// [`NOWHERE`]. The volleys lie along a row from `start`. This compiles to vector code.
#[inline(always)]
fn landings(batch: &[Volley], [row, first_column]: Pair, side: u16) -> [[u32; BATCH]; 4] {
    let mut reaches = [0; BATCH];
    let mut directions = [0; BATCH];
    for (index, volley) in batch.iter().enumerate().take(BATCH) {
        reaches[index] = volley.reach;
        directions[index] = u16::from(volley.directions);
    }
    let mut landings = [[NOWHERE; BATCH]; 4];
    for index in 0..BATCH {
        let column = first_column + index as u16;
        let reach = reaches[index];
        let [up, left] = [
            onward(row, side - reach, side),
            onward(column, side - reach, side),
        ];
        let [down, right] = [onward(row, reach, side), onward(column, reach, side)];
        let is_odd = directions[index] & u16::from(ODD) != 0;
        let either = |even, odd| select_unpredictable(is_odd, odd, even);
        let cell = |quarter: u16, row: u16, column: u16| {
            let is_there = directions[index] & 0b11 << (2 * quarter) != 0;
            select_unpredictable(
                is_there,
                u32::from(row) * u32::from(side) + u32::from(column),
                NOWHERE,
            )
        };
        landings[0][index] = cell(0, up, either(column, right));
        landings[1][index] = cell(1, either(row, down), right);
        landings[2][index] = cell(2, down, either(column, left));
        landings[3][index] = cell(3, either(row, up), left);
    }
    landings
}
