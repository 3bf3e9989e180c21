//! The fireballs sorted by the tile that they land on, for a large grid with many collisions.
//!
//! A fireball may land anywhere, and on a large grid each would wait for its cell to come from
//! memory. So it is only sent to its tile. Later one tile's fireballs are added up together, on
//! piles that fit the cache, and what comes of those is sent on at once.
//!
//! Tiles need nothing from each other within a command, so threads share them out. Sums are the
//! same in any order, and so is the answer.

mod cells;
mod mail;
mod tiling;

use self::cells::TileCells;
use self::mail::{Bag, Outbox};
use self::tiling::Tiling;
use super::cell_sums::CellSums;
use super::flight::Ball;
use super::form::Form;
use super::stepper::{BatchStepper, StepCounts};
use crate::engine::{Engine, share_out};

/// Unless one fireball in this many collides, the list has so little to do that it is quicker.
const RAREST_COLLISIONS: usize = 16;

pub(super) struct Tiles {
    tiling: Tiling,
    balls: usize,
    /// For each tile, what has landed there.
    inboxes: Vec<Vec<Bag>>,
    workers: Vec<Worker>,
}

/// What one thread needs.
struct Worker {
    cells: TileCells,
    stepper: BatchStepper,
    outbox: Outbox,
}

impl Worker {
    fn new(tiling: Tiling, engine: &Engine) -> Self {
        Self {
            cells: TileCells::new(),
            stepper: BatchStepper::new(tiling.side, engine.backend),
            outbox: Outbox::new(tiling.tiles()),
        }
    }

    #[inline(always)]
    fn collide_and_fly(&mut self, tile: usize, inbox: &mut Vec<Bag>, tiling: Tiling) {
        self.cells.pile_up(inbox);
        self.outbox.take_back(inbox);
        self.cells.drain(
            tiling.places(tile),
            #[inline(always)]
            |batch| {
                self.stepper.for_each_landing(
                    batch,
                    #[inline(always)]
                    |place| tiling.number(place),
                    #[inline(always)]
                    |ball, target| self.outbox.send(ball, target),
                );
            },
        );
    }
}

impl Form for Tiles {
    fn is_quicker(side: u16, counts: StepCounts, engine: &Engine) -> bool {
        usize::from(side).pow(2) > engine.thresholds.cached_cells
            && counts.balls >= engine.thresholds.balls_a_tile * Tiling::new(side, engine).tiles()
            && RAREST_COLLISIONS * counts.collided > counts.balls
    }

    fn new(side: u16, balls: impl Iterator<Item = Ball>, engine: &Engine) -> Self {
        let tiling = Tiling::new(side, engine);
        let mut worker = Worker::new(tiling, engine);
        let mut count = 0;
        for ball in balls {
            worker
                .outbox
                .send(CellSums::of(ball), tiling.number(ball.place));
            count += 1;
        }
        let mut inboxes = vec![Vec::new(); tiling.tiles()];
        worker.outbox.deliver(&mut inboxes);
        Self {
            tiling,
            balls: count,
            inboxes,
            workers: vec![worker],
        }
    }

    fn collide_and_fly(&mut self, engine: &Engine) -> StepCounts {
        let tiling = self.tiling;
        let threads = engine.threads_for(self.balls);
        self.workers
            .resize_with(threads, || Worker::new(tiling, engine));
        let tiles = self.inboxes.iter_mut().enumerate();
        share_out(&mut self.workers, tiles, |worker, (tile, inbox)| {
            engine.backend.run(
                #[inline(always)]
                || worker.collide_and_fly(tile, inbox, tiling),
            );
        });
        let mut counts = StepCounts::default();
        for worker in &mut self.workers {
            worker.outbox.deliver(&mut self.inboxes);
            counts += std::mem::take(&mut worker.stepper.counts);
        }
        self.balls = counts.balls;
        counts
    }

    fn collide(mut self, mut take: impl FnMut(Ball), _: &Engine) {
        let Worker { cells, stepper, .. } = &mut self.workers[0];
        for (tile, inbox) in self.inboxes.into_iter().enumerate() {
            cells.pile_up(&inbox);
            let places = self.tiling.places(tile);
            cells.drain(places, |batch| stepper.for_each_ball(batch, &mut take));
        }
    }
}
