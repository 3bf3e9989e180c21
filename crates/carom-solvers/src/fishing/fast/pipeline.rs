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
//! The sharks are cut into stretches, which the seconds pass through in order. Each stretch keeps
//! the [`RecentKills`] of the last few seconds. Their catches are not known in time, so a second's
//! result is only a prediction, which its [`StepWorker`] corrects against the log in its turn.
//!
//! Hashed cells take a second pass over the whole sea, so nothing is known of a stretch early. But
//! on so empty a board few are eaten. There are then no stretches, and a second goes by the log.

use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::{Duration, Instant};

use super::log::Log;
use super::recent_kills::RecentKills;
use super::sea::Sea;
use super::worker::StepWorker;
use crate::engine::{Engine, InTurns, on_threads};

/// More stretches let a thread start sooner behind another, but each is a hand-over.
const STRETCHES_A_THREAD: usize = 2;
/// A thread is worth starting for this many times as many moves as it is for items of other work,
/// since the sharks may die long before the end.
const MOVES_AN_ITEM: usize = 32;
/// Threads may stall for this long in all before their share of the time is looked at.
const LONGEST_STALL: Duration = Duration::from_millis(25);

/// Enters seconds in the log for as long as threads help, which may be not at all.
pub(super) fn run_in_parallel(sea: &mut Sea, log: &mut Log, engine: &Engine) {
    if !is_worth_sharing(sea, log, engine) {
        return;
    }
    let seconds = (sea.board.columns - log.second) as usize;
    let moves = sea.len().saturating_mul(seconds);
    let threads = engine.threads_for(moves / MOVES_AN_ITEM);
    if threads == 1 {
        return;
    }
    let stretches = match engine
        .thresholds
        .maps(sea.len(), sea.area_with_spare_cells())
    {
        true => STRETCHES_A_THREAD * threads,
        false => 0,
    };
    let first_turn = log.second.into();
    let pipeline = Pipeline {
        engine,
        threads,
        started: Instant::now(),
        sea: RwLock::new(sea),
        is_compacting: AtomicBool::new(false),
        next_second: AtomicU32::new(log.second),
        stretches: (0..stretches)
            .map(|_| InTurns::new(RecentKills::of_seconds(threads - 1), first_turn))
            .collect(),
        log: InTurns::new(log, first_turn),
    };
    on_threads(threads, 0..threads, |_| pipeline.work());
}

fn is_worth_sharing(sea: &Sea, log: &Log, engine: &Engine) -> bool {
    !log.is_complete(sea) && log.living >= engine.thresholds.shared_sharks
}

struct Pipeline<'a> {
    engine: &'a Engine<'a>,
    threads: usize,
    started: Instant,
    /// Each second holds this for reading, from before it is taken until it is entered.
    sea: RwLock<&'a mut Sea>,
    /// No second is taken while a thread waits to clear away the dead.
    is_compacting: AtomicBool,
    next_second: AtomicU32,
    stretches: Vec<InTurns<RecentKills>>,
    log: InTurns<&'a mut Log>,
}

impl Pipeline<'_> {
    fn work(&self) {
        let _guard = self.log.abandon_on_panic();
        let _guards: Vec<_> = self
            .stretches
            .iter()
            .map(InTurns::abandon_on_panic)
            .collect();
        let mut worker = StepWorker::new(self.engine);
        while let Some(must_compact) = self.run_next_second(&mut worker) {
            if must_compact {
                self.remove_dead();
            }
        }
    }

    /// `None` once the threads are to stop. Otherwise, whether this thread must remove the dead.
    fn run_next_second(&self, worker: &mut StepWorker) -> Option<bool> {
        let is_open = || !self.is_compacting.load(Ordering::Relaxed);
        let sea = self
            .log
            .wait(|| is_open().then(|| self.sea.try_read().ok())?)?;
        self.log.out_of_turn(|log| worker.read(log))?;
        // Once taken, a second must go through every stretch, since the next may be waiting.
        let second = self.next_second.fetch_add(1, Ordering::Relaxed);
        if second >= sea.board.columns {
            return None;
        }
        worker.predict(&sea, second, &self.stretches);
        let must_compact = self.log.in_turn(second.into(), |log| {
            worker.settle(&sea, log);
            if !is_worth_sharing(&sea, log, self.engine) || self.is_short_of_cores() {
                self.log.abandon();
            }
            log.needs_compacting(&sea, self.threads)
                && !self.is_compacting.swap(true, Ordering::Relaxed)
        });
        worker.release_cells(&sea);
        must_compact
    }

    /// Threads that have to take turns on a core are far slower than one.
    fn is_short_of_cores(&self) -> bool {
        let stretches = self.stretches.iter().map(InTurns::stalled);
        let stalled = stretches.sum::<Duration>() + self.log.stalled();
        stalled > LONGEST_STALL && stalled > self.started.elapsed() * self.threads as u32 / 3
    }

    /// Waits for the seconds that are under way.
    fn remove_dead(&self) {
        let Some(mut sea) = self.log.wait(|| self.sea.try_write().ok()) else {
            return;
        };
        self.log
            .out_of_turn(|log| log.remove_dead(&mut sea, self.engine));
        for stretch in &self.stretches {
            stretch.out_of_turn(RecentKills::forget);
        }
        self.is_compacting.store(false, Ordering::Relaxed);
    }
}
