//! A batch of cells, from their collisions to where their fireballs land next.
//!
//! After a collision a cell holds nothing, one fireball, or four that differ only in direction. So
//! each is one record, and all the arithmetic is loops of a fixed length, which compile to vector
//! code.

use std::hint::select_unpredictable;
use std::ops::AddAssign;

use super::cell_sums::CellSums;
use super::flight::{Ball, Pair, onward};
use crate::engine::{Backend, set_bits};
use crate::grid::Modulus;

pub(super) const BATCH: usize = 64;

#[derive(Clone, Copy, Default)]
pub(super) struct StepCounts {
    /// After the collisions.
    pub balls: usize,
    pub collided: usize,
}

impl AddAssign for StepCounts {
    fn add_assign(&mut self, other: Self) {
        self.balls += other.balls;
        self.collided += other.collided;
    }
}

/// The cells, before their collisions.
pub(super) struct Batch {
    pub piles: [CellSums; BATCH],
    pub rows: [u16; BATCH],
    pub columns: [u16; BATCH],
}

impl Default for Batch {
    fn default() -> Self {
        Self {
            piles: [CellSums::default(); _],
            rows: [0; _],
            columns: [0; _],
        }
    }
}

pub(super) struct BatchStepper {
    side: u16,
    modulus: Modulus,
    backend: Backend,
    /// Each cell's lone fireball, or the first of its four.
    firsts: [CellSums; BATCH],
    /// A bit for each cell that has any fireball, and for each that has four.
    occupied: u64,
    split: u64,
    /// For each quarter turn from the first, the number of the cell where that fireball lands.
    targets: [[u32; BATCH]; 4],
    /// Of all batches so far.
    pub counts: StepCounts,
}

impl BatchStepper {
    pub(super) fn new(side: u16, backend: Backend) -> Self {
        Self {
            side,
            modulus: Modulus::new(side),
            backend,
            firsts: [CellSums::default(); _],
            occupied: 0,
            split: 0,
            targets: [[0; _]; _],
            counts: StepCounts::default(),
        }
    }

    /// Gives `take` each fireball that the batch's collisions leave.
    pub(super) fn for_each_ball(&mut self, batch: &Batch, mut take: impl FnMut(Ball)) {
        self.collide(batch);
        for index in set_bits(self.occupied) {
            let quarters = if self.split >> index & 1 == 1 { 4 } else { 1 };
            for quarter in 0..quarters {
                let ball = self.firsts[index].turned(quarter);
                take(Ball {
                    place: [batch.rows[index], batch.columns[index]],
                    mass: ball.mass(),
                    speed: ball.speed() as u32,
                    direction: ball.direction() as usize,
                });
            }
        }
    }

    /// The same, but each has flown on, to the cell that `number` names.
    #[inline(always)]
    pub(super) fn for_each_landing(
        &mut self,
        batch: &Batch,
        number: impl Fn(Pair) -> u32,
        mut take: impl FnMut(CellSums, u32),
    ) {
        self.backend.run_widest(
            #[inline(always)]
            || {
                self.collide(batch);
                self.aim(batch, number);
            },
        );
        for index in set_bits(self.occupied & !self.split) {
            take(self.firsts[index], self.targets[0][index]);
        }
        for index in set_bits(self.split) {
            let first = self.firsts[index];
            let targets = [0, 1, 2, 3].map(|quarter| self.targets[quarter][index]);
            for (quarter, target) in targets.into_iter().enumerate() {
                take(first.turned(quarter), target);
            }
        }
    }

    #[inline(always)]
    fn collide(&mut self, batch: &Batch) {
        let mut occupied = 0;
        let mut crowded = 0;
        let mut collided = 0;
        for index in 0..BATCH {
            let pile = batch.piles[index];
            let first = pile.collided();
            self.firsts[index] = first;
            occupied |= u64::from(first.mass() != 0) << index;
            crowded |= u64::from(pile.count() > 1) << index;
            collided += select_unpredictable(pile.count() > 1, pile.count(), 0);
        }
        self.occupied = occupied;
        self.split = occupied & crowded;
        self.counts += StepCounts {
            balls: (occupied.count_ones() + 3 * self.split.count_ones()) as usize,
            collided: collided as usize,
        };
    }

    #[inline(always)]
    fn aim(&mut self, batch: &Batch, number: impl Fn(Pair) -> u32) {
        let side = self.side;
        let mut reaches = [0; BATCH];
        let mut directions = [0; BATCH];
        for (index, first) in self.firsts.iter().enumerate() {
            reaches[index] = self.modulus.reduce(first.speed() as u32);
            directions[index] = first.direction() as u16;
        }
        for (quarter, targets) in self.targets.iter_mut().enumerate() {
            for index in 0..BATCH {
                let direction = directions[index] + 2 * quarter as u16;
                let reach = reaches[index];
                // Of the eight directions, the three from `first` on go forwards along an axis, and
                // the three opposite go back.
                let along = |place: u16, first: u16| {
                    let turn = (direction + 8 - first) % 8;
                    let stride = select_unpredictable(turn < 4, reach, side - reach);
                    onward(place, select_unpredictable(turn % 4 == 3, 0, stride), side)
                };
                targets[index] =
                    number([along(batch.rows[index], 3), along(batch.columns[index], 1)]);
            }
        }
    }
}
