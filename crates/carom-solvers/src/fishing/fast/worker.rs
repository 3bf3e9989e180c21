//! One thread's work on a second: it predicts the result, and corrects that in its turn.
//!
//! A prediction can be wrong about a few sharks. A *stale* shark is dead, but was taken for living:
//! it has just been caught, or was eaten too long ago to be among the recent kills. A *false kill*
//! is living, but was taken for dead: it lost only to a stale shark.

use std::ops::Range;

use super::log::Log;
use super::recent_kills::RecentKills;
use super::sea::Sea;
use super::snapshot::{Nearest, Snapshot};
use crate::engine::{Bits, Collisions, Engine, InTurns, Occupancy, RUN};

/// Each stale shark costs a search of the fights. If that would look at more fights than this for
/// each shark, the second is worked out afresh.
const MOST_LOOKS: usize = 16;

pub(super) struct StepWorker<'a> {
    engine: &'a Engine<'a>,
    second: u32,
    /// The dead in the log when it began, and the recent kills.
    presumed_dead: Bits,
    /// Used when the sharks are cut into stretches.
    occupancy: Occupancy,
    /// Used when they are not.
    collisions: Collisions,
    /// The living sharks of one run that found their cell taken.
    late: Bits,
    eaten: Bits,
    /// Where each of those was eaten, in order of shark.
    fights: Vec<u32>,
    nearest: Nearest,
}

impl<'a> StepWorker<'a> {
    pub(super) fn new(engine: &'a Engine) -> Self {
        Self {
            engine,
            second: 0,
            presumed_dead: Bits::default(),
            occupancy: Occupancy::default(),
            collisions: Collisions::new(engine),
            late: Bits::default(),
            eaten: Bits::default(),
            fights: Vec::new(),
            nearest: Nearest::NONE,
        }
    }

    /// Comes before each prediction.
    pub(super) fn read(&mut self, log: &Log) {
        self.presumed_dead.copy(&log.dead);
    }

    pub(super) fn predict(&mut self, sea: &Sea, second: u32, stretches: &[InTurns<RecentKills>]) {
        self.second = second;
        self.fights.clear();
        if stretches.is_empty() {
            return self.scan_whole(sea);
        }
        self.occupancy.open(sea.len(), sea.area_with_spare_cells());
        self.eaten.reset(sea.len());
        self.nearest = Nearest::NONE;
        let length = sea.len().div_ceil(stretches.len()).next_multiple_of(RUN);
        for (stretch, first) in stretches.iter().zip((0..).step_by(length)) {
            let sharks = first..sea.len().min(first + length);
            stretch.in_turn(second.into(), |recent_kills| {
                if !sharks.is_empty() {
                    recent_kills.add_to(self.presumed_dead.words_mut(sharks.clone()));
                    self.scan(sea, sharks.clone());
                    recent_kills.record(second, self.eaten.words_mut(sharks));
                }
            });
        }
    }

    /// Enters the second in the log.
    pub(super) fn settle(&mut self, sea: &Sea, log: &mut Log) {
        if self.has_many_stale(sea, log) || self.could_false_kill_matter(sea, log) {
            log.enter_next(sea, &mut Collisions::new(self.engine), self.engine);
        } else {
            self.fix_stale_winners(sea, log);
            log.enter(&self.eaten, self.nearest, sea, self.engine);
        }
    }

    /// Frees the claimed cells. This comes after the turn, so that the next second does not wait
    /// for it.
    pub(super) fn release_cells(&mut self, sea: &Sea) {
        let predict = Snapshot::new(sea, self.second, &self.presumed_dead, self.engine);
        self.occupancy.release(&predict);
    }

    fn scan_whole(&mut self, sea: &Sea) {
        let predict = Snapshot::new(sea, self.second, &self.presumed_dead, self.engine);
        self.eaten.copy(predict.eaten(&mut self.collisions));
        let cell = |shark| sea.cell(shark, self.second);
        self.fights.extend(self.eaten.ascending().map(cell));
        self.nearest = predict.nearest();
    }

    fn scan(&mut self, sea: &Sea, sharks: Range<usize>) {
        let predict = Snapshot::new(sea, self.second, &self.presumed_dead, self.engine);
        self.engine.backend.run_widest(
            #[inline(always)]
            || {
                let mut slots = [[0; RUN]; 2];
                let [cells, indices] = &mut slots;
                for first in sharks.step_by(RUN) {
                    let cells = predict.cells_of_the_living(first, cells);
                    self.late.reset(0);
                    self.occupancy.make(cells, &mut self.late);
                    if self.late.is_empty() {
                        continue;
                    }
                    let indices = predict.the_living(first, indices);
                    self.late.for_each_in_run(0, |late| {
                        self.eaten.insert(first + indices[late] as usize);
                        self.fights.push(cells[late]);
                    });
                }
            },
        );
        self.nearest = self.nearest.min(predict.nearest());
    }

    fn has_many_stale(&self, sea: &Sea, log: &Log) -> bool {
        let stale = log.dead.beyond(&self.presumed_dead).count();
        stale.saturating_mul(self.fights.len()) > MOST_LOOKS * sea.len()
    }

    /// A false kill that has a cell to itself, out of the angler's column, changes nothing.
    fn could_false_kill_matter(&self, sea: &Sea, log: &Log) -> bool {
        let mut false_kills = self.presumed_dead.beyond(&log.dead);
        let Some(false_kill) = false_kills.next() else {
            return false;
        };
        let cell = sea.cell(false_kill, self.second);
        let is_fished = cell / sea.board.rows == self.second;
        is_fished || self.occupancy.is_claimed(cell) || false_kills.next().is_some()
    }

    /// Where a stale shark won a fight, the largest living loser wins instead.
    fn fix_stale_winners(&mut self, sea: &Sea, log: &Log) {
        let mut not_eaten = Vec::new();
        for stale in log.dead.beyond(&self.presumed_dead) {
            let cell = sea.cell(stale, self.second);
            if self.eaten.contains(stale) {
                not_eaten.push(stale);
            } else if self.fights.contains(&cell) {
                let fights = self.eaten.ascending().zip(&self.fights);
                let mut losers = fights.filter_map(|(shark, &at)| (at == cell).then_some(shark));
                not_eaten.extend(losers.find(|&shark| !log.dead.contains(shark)));
            }
        }
        for shark in not_eaten {
            self.eaten.remove(shark);
        }
    }
}
