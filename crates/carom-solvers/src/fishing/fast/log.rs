//! What is certain so far: who is dead, and what has been caught.

use super::sea::Sea;
use super::snapshot::{Nearest, Snapshot};
use crate::engine::{Bits, Collisions, Engine};

pub(super) struct Log {
    /// The first second that has not been entered. In it the sharks arrive, some are eaten, and
    /// then the angler fishes in the column of that number.
    pub second: u32,
    pub total: u64,
    pub living: usize,
    /// The dead sharks that have not yet been removed from the columns.
    pub dead: Bits,
    /// The times that one of those has been passed over.
    wasted: usize,
}

impl Log {
    /// The sharks start in distinct cells, so none is eaten before that.
    pub(super) fn after_the_first_catch(sea: &Sea, engine: &Engine) -> Self {
        let nobody = Bits::none_of(sea.len());
        let mut log = Self {
            second: 0,
            total: 0,
            living: sea.len(),
            dead: nobody.clone(),
            wasted: 0,
        };
        let nearest = Snapshot::new(sea, 0, &nobody, engine).find_nearest();
        log.enter(&nobody, nearest, sea, engine);
        log
    }

    pub(super) fn is_complete(&self, sea: &Sea) -> bool {
        self.second == sea.board.columns || self.living == 0
    }

    /// Clearing away the dead takes about as long as a second, and all threads stand still for it.
    pub(super) fn needs_compacting(&self, sea: &Sea, threads: usize) -> bool {
        self.wasted >= threads * sea.len()
    }

    pub(super) fn remove_dead(&mut self, sea: &mut Sea, engine: &Engine) {
        sea.remove(&self.dead, engine);
        self.dead.reset(self.living);
        self.wasted = 0;
    }

    /// Works out the next second, and enters it.
    pub(super) fn enter_next(&mut self, sea: &Sea, collisions: &mut Collisions, engine: &Engine) {
        let snapshot = Snapshot::new(sea, self.second, &self.dead, engine);
        let eaten = snapshot.eaten(collisions);
        self.enter(eaten, snapshot.nearest(), sea, engine);
    }

    /// `nearest` may have been found while some who are dead were taken for living.
    pub(super) fn enter(&mut self, eaten: &Bits, nearest: Nearest, sea: &Sea, engine: &Engine) {
        self.wasted += sea.len() - self.living;
        engine.backend.run(
            #[inline(always)]
            || {
                self.living -= eaten.len();
                self.dead.unite(eaten);
            },
        );
        if let Some(shark) = Snapshot::new(sea, self.second, &self.dead, engine).catch(nearest) {
            self.total += u64::from(sea.sizes[shark]);
            self.living -= 1;
            self.dead.insert(shark);
        }
        self.second += 1;
        engine.report_step(self.second.into(), sea.board.columns.into(), self.living);
    }
}
