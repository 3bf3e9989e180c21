//! Several seconds at once, one to a thread.
//!
//! Only a larger shark can eat one. So a second need not wait for the whole of the one before: it
//! can start on the largest sharks as soon as that one has moved on to the smaller.
//!
//! ```text
//!              largest ──────────────▶ smallest
//!   second 7   ██████  ██████  ███░░░  ░░░░░░
//!   second 8   ██████  ███░░░  ░░░░░░  ░░░░░░
//! ```
//!
//! Each stretch of the sea is a relay, through which a second hears whom the last few have eaten
//! there. What it cannot hear of in time is their catches. So its result is only a forecast, which
//! its [`Lookout`] checks against the log in its turn.
//!
//! Hashed cells take a second pass over the whole sea, so nothing is known of a stretch early. But
//! on so empty a board few are eaten. There are then no stretches, and a second goes by the log.

use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::{Duration, Instant};

use super::log::Log;
use super::lookout::Lookout;
use super::rumours::Rumours;
use super::sea::Sea;
use crate::engine::{Engine, Relay, on_threads};

/// More let a thread start sooner behind another, but each is a hand-over.
const STRETCHES_A_THREAD: usize = 2;
/// A thread is worth starting for this many times as many moves as it is for items of other work,
/// since the sharks may die long before the end.
const MOVES_AN_ITEM: usize = 32;
/// Waits are put up with for this long, whatever share of the time they take.
const PATIENCE: Duration = Duration::from_millis(25);

/// Enters seconds in the log for as long as threads help, which may be not at all.
pub(super) fn keep_watch(sea: &mut Sea, log: &mut Log, engine: &Engine) {
    if !is_worth_sharing(sea, log, engine) {
        return;
    }
    let seconds = (sea.board.columns - log.second) as usize;
    let moves = sea.len().saturating_mul(seconds);
    let threads = engine.threads_for(moves / MOVES_AN_ITEM);
    if threads == 1 {
        return;
    }
    let stretches = match engine.thresholds.maps(sea.len(), sea.area_with_beach()) {
        true => STRETCHES_A_THREAD * threads,
        false => 0,
    };
    let first_turn = log.second.into();
    let crew = Crew {
        engine,
        threads,
        started: Instant::now(),
        sea: RwLock::new(sea),
        is_clearing: AtomicBool::new(false),
        next_second: AtomicU32::new(log.second),
        stretches: (0..stretches)
            .map(|_| Relay::new(Rumours::of_seconds(threads - 1), first_turn))
            .collect(),
        log: Relay::new(log, first_turn),
    };
    on_threads(threads, 0..threads, |_| crew.work());
}

fn is_worth_sharing(sea: &Sea, log: &Log, engine: &Engine) -> bool {
    !log.is_complete(sea) && log.living >= engine.thresholds.shared_sharks
}

struct Crew<'a> {
    engine: &'a Engine<'a>,
    threads: usize,
    started: Instant,
    /// Each second holds this for reading, from before it is taken until it is entered.
    sea: RwLock<&'a mut Sea>,
    /// No second is taken while a thread waits to clear away the dead.
    is_clearing: AtomicBool,
    next_second: AtomicU32,
    stretches: Vec<Relay<Rumours>>,
    log: Relay<&'a mut Log>,
}

impl Crew<'_> {
    fn work(&self) {
        let _guard = self.log.abandon_on_panic();
        let _guards: Vec<_> = self.stretches.iter().map(Relay::abandon_on_panic).collect();
        let mut lookout = Lookout::new(self.engine);
        while let Some(is_mine_to_clear) = self.take_a_second(&mut lookout) {
            if is_mine_to_clear {
                self.clear_away_the_dead();
            }
        }
    }

    /// `None` once the watch is over. Otherwise, whether it falls to this thread to clear up.
    fn take_a_second(&self, lookout: &mut Lookout) -> Option<bool> {
        let is_open = || !self.is_clearing.load(Ordering::Relaxed);
        let sea = self
            .log
            .wait(|| is_open().then(|| self.sea.try_read().ok())?)?;
        self.log.out_of_turn(|log| lookout.read(log))?;
        // Once taken, a second must go through every stretch, since the next may be waiting.
        let second = self.next_second.fetch_add(1, Ordering::Relaxed);
        if second >= sea.board.columns {
            return None;
        }
        lookout.forecast(&sea, second, &self.stretches);
        let is_mine_to_clear = self.log.in_turn(second.into(), |log| {
            lookout.settle(&sea, log);
            if !is_worth_sharing(&sea, log, self.engine) || self.is_short_of_cores() {
                self.log.abandon();
            }
            log.is_cluttered(&sea, self.threads) && !self.is_clearing.swap(true, Ordering::Relaxed)
        });
        lookout.tidy_up(&sea);
        is_mine_to_clear
    }

    /// Threads that have to take turns on a core are far slower than one.
    fn is_short_of_cores(&self) -> bool {
        let stretches = self.stretches.iter().map(Relay::stalled);
        let stalled = stretches.sum::<Duration>() + self.log.stalled();
        stalled > PATIENCE && stalled > self.started.elapsed() * self.threads as u32 / 3
    }

    /// Waits for the seconds that are under way.
    fn clear_away_the_dead(&self) {
        let Some(mut sea) = self.log.wait(|| self.sea.try_write().ok()) else {
            return;
        };
        self.log
            .out_of_turn(|log| log.clear_away_the_dead(&mut sea, self.engine));
        for stretch in &self.stretches {
            stretch.out_of_turn(Rumours::forget);
        }
        self.is_clearing.store(false, Ordering::Relaxed);
    }
}
