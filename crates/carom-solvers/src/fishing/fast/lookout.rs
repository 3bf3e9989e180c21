//! One thread's work on a second: a forecast, and then in its turn the truth.
//!
//! A forecast can be wrong about a few sharks. A *ghost* is dead, but was taken for living: it has
//! just been caught, or eaten with no rumour of it. A *survivor* is living, but was rumoured dead:
//! it lost only to a ghost.

use std::ops::Range;

use super::log::Log;
use super::rumours::Rumours;
use super::sea::Sea;
use super::sighting::{Nearest, Sighting};
use crate::engine::{Bits, Claims, Crowds, Engine, RUN, Relay};

/// Each ghost costs a search of the fights. If that would look at more fights than this for each
/// shark, the second is worked out afresh.
const MOST_LOOKS: usize = 16;

pub(super) struct Lookout<'a> {
    engine: &'a Engine<'a>,
    second: u32,
    /// Those in the log when it began, and those rumoured since.
    presumed_dead: Bits,
    /// For a sea in stretches.
    claims: Claims,
    /// For a whole one.
    crowds: Crowds,
    /// Of the living in one run.
    late: Bits,
    eaten: Bits,
    /// Where each of those was eaten, in order of shark.
    fights: Vec<u32>,
    nearest: Nearest,
}

impl<'a> Lookout<'a> {
    pub(super) fn new(engine: &'a Engine) -> Self {
        Self {
            engine,
            second: 0,
            presumed_dead: Bits::default(),
            claims: Claims::default(),
            crowds: Crowds::new(engine),
            late: Bits::default(),
            eaten: Bits::default(),
            fights: Vec::new(),
            nearest: Nearest::NONE,
        }
    }

    /// Comes before each forecast.
    pub(super) fn read(&mut self, log: &Log) {
        self.presumed_dead.copy(&log.dead);
    }

    pub(super) fn forecast(&mut self, sea: &Sea, second: u32, stretches: &[Relay<Rumours>]) {
        self.second = second;
        self.fights.clear();
        if stretches.is_empty() {
            return self.scan_whole(sea);
        }
        self.claims.open(sea.len(), sea.area_with_beach());
        self.eaten.reset(sea.len());
        self.nearest = Nearest::NONE;
        let length = sea.len().div_ceil(stretches.len()).next_multiple_of(RUN);
        for (stretch, first) in stretches.iter().zip((0..).step_by(length)) {
            let sharks = first..sea.len().min(first + length);
            stretch.in_turn(second.into(), |rumours| {
                if !sharks.is_empty() {
                    rumours.add_to(self.presumed_dead.words_mut(sharks.clone()));
                    self.scan(sea, sharks.clone());
                    rumours.spread(second, self.eaten.words_mut(sharks));
                }
            });
        }
    }

    /// Enters the second in the log.
    pub(super) fn settle(&mut self, sea: &Sea, log: &mut Log) {
        if self.has_many_ghosts(sea, log) || self.could_a_survivor_matter(sea, log) {
            log.enter_next(sea, &mut Crowds::new(self.engine), self.engine);
        } else {
            self.lay_the_ghosts(sea, log);
            log.enter(&self.eaten, self.nearest, sea, self.engine);
        }
    }

    /// What need not hold up the next turn.
    pub(super) fn tidy_up(&mut self, sea: &Sea) {
        let forecast = Sighting::new(sea, self.second, &self.presumed_dead, self.engine);
        self.claims.release(&forecast);
    }

    fn scan_whole(&mut self, sea: &Sea) {
        let forecast = Sighting::new(sea, self.second, &self.presumed_dead, self.engine);
        self.eaten.copy(forecast.eaten(&mut self.crowds));
        let cell = |shark| sea.cell(shark, self.second);
        self.fights.extend(self.eaten.ascending().map(cell));
        self.nearest = forecast.nearest();
    }

    fn scan(&mut self, sea: &Sea, sharks: Range<usize>) {
        let forecast = Sighting::new(sea, self.second, &self.presumed_dead, self.engine);
        self.engine.backend.run_widest(
            #[inline(always)]
            || {
                let mut slots = [[0; RUN]; 2];
                let [cells, indices] = &mut slots;
                for first in sharks.step_by(RUN) {
                    let cells = forecast.cells_of_the_living(first, cells);
                    self.late.reset(0);
                    self.claims.make(cells, &mut self.late);
                    if self.late.is_empty() {
                        continue;
                    }
                    let indices = forecast.the_living(first, indices);
                    self.late.for_each_in_run(0, |late| {
                        self.eaten.insert(first + indices[late] as usize);
                        self.fights.push(cells[late]);
                    });
                }
            },
        );
        self.nearest = self.nearest.min(forecast.nearest());
    }

    fn has_many_ghosts(&self, sea: &Sea, log: &Log) -> bool {
        let ghosts = log.dead.beyond(&self.presumed_dead).count();
        ghosts.saturating_mul(self.fights.len()) > MOST_LOOKS * sea.len()
    }

    /// One that has a cell to itself, out of the angler's column, changes nothing.
    fn could_a_survivor_matter(&self, sea: &Sea, log: &Log) -> bool {
        let mut survivors = self.presumed_dead.beyond(&log.dead);
        let Some(survivor) = survivors.next() else {
            return false;
        };
        let cell = sea.cell(survivor, self.second);
        let is_fished = cell / sea.board.rows == self.second;
        is_fished || self.claims.is_claimed(cell) || survivors.next().is_some()
    }

    /// Where a ghost won a fight, the largest living loser wins instead.
    fn lay_the_ghosts(&mut self, sea: &Sea, log: &Log) {
        let mut not_eaten = Vec::new();
        for ghost in log.dead.beyond(&self.presumed_dead) {
            let cell = sea.cell(ghost, self.second);
            if self.eaten.contains(ghost) {
                not_eaten.push(ghost);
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
