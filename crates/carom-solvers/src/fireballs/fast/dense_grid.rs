//! The fireballs as a grid that fits the cache, while most cells see a collision at every command.
//!
//! Nobody has to find out who shares a cell: each fireball just adds itself to the pile where it
//! lands.

use super::cell_sums::CellSums;
use super::flight::{Ball, Pair};
use super::form::Form;
use super::stepper::{BATCH, Batch, BatchStepper, StepCounts};
use crate::engine::Engine;

pub(super) struct DenseGrid {
    side: u16,
    /// In whole batches, of which the last may have cells to spare.
    piles: Vec<CellSums>,
    /// All empty between commands.
    next: Vec<CellSums>,
    /// Each cell's row and column, so that a batch can run on from one row into the next.
    rows: Vec<u16>,
    columns: Vec<u16>,
}

impl Form for DenseGrid {
    fn is_quicker(side: u16, counts: StepCounts, engine: &Engine) -> bool {
        let area = usize::from(side).pow(2);
        area <= engine.thresholds.cached_cells && 4 * counts.collided >= area
    }

    fn new(side: u16, balls: impl Iterator<Item = Ball>, _: &Engine) -> Self {
        let cells = usize::from(side).pow(2).next_multiple_of(BATCH);
        let mut piles = vec![CellSums::default(); cells];
        for ball in balls {
            piles[number(ball.place, side) as usize].add(CellSums::of(ball));
        }
        let mut rows = Vec::with_capacity(cells);
        let mut columns = Vec::with_capacity(cells);
        for row in 0..side {
            rows.extend((0..side).map(|_| row));
            columns.extend(0..side);
        }
        rows.resize(cells, 0);
        columns.resize(cells, 0);
        Self {
            side,
            piles,
            next: vec![CellSums::default(); cells],
            rows,
            columns,
        }
    }

    fn collide_and_fly(&mut self, engine: &Engine) -> StepCounts {
        let side = self.side;
        let mut stepper = BatchStepper::new(side, engine.backend);
        let mut next = std::mem::take(&mut self.next);
        engine.backend.run(
            #[inline(always)]
            || {
                let next = &mut next[..];
                self.drain(
                    #[inline(always)]
                    |batch| {
                        let land = |ball, cell: u32| next[cell as usize].add(ball);
                        stepper.for_each_landing(batch, |place| number(place, side), land);
                    },
                );
            },
        );
        self.next = std::mem::replace(&mut self.piles, next);
        stepper.counts
    }

    fn collide(mut self, mut take: impl FnMut(Ball), engine: &Engine) {
        let mut stepper = BatchStepper::new(self.side, engine.backend);
        self.drain(|batch| stepper.for_each_ball(batch, &mut take));
    }
}

impl DenseGrid {
    /// Leaves the piles empty.
    #[inline(always)]
    fn drain(&mut self, mut take: impl FnMut(&Batch)) {
        let rows = self.rows.as_chunks().0;
        let columns = self.columns.as_chunks().0;
        for (index, piles) in self.piles.as_chunks_mut().0.iter_mut().enumerate() {
            take(&Batch {
                piles: std::mem::replace(piles, [CellSums::default(); BATCH]),
                rows: rows[index],
                columns: columns[index],
            });
        }
    }
}

#[inline(always)]
fn number([row, column]: Pair, side: u16) -> u32 {
    u32::from(row) * u32::from(side) + u32::from(column)
}
