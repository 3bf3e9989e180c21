//! Lets threads do most of each numbered task side by side, and the rest strictly in order.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

const POLLING: Duration = Duration::from_micros(250);
const LONGEST_NAP: Duration = Duration::from_millis(5);

pub struct Relay<T> {
    baton: Mutex<T>,
    /// The number of the task whose turn is next.
    turn: AtomicU64,
    /// So that no thread waits for a turn that will not come.
    abandoned: AtomicBool,
    stalled_micros: AtomicU64,
}

impl<T> Relay<T> {
    pub fn new(baton: T, first_turn: u64) -> Self {
        Self {
            baton: Mutex::new(baton),
            turn: AtomicU64::new(first_turn),
            abandoned: AtomicBool::new(false),
            stalled_micros: AtomicU64::new(0),
        }
    }

    /// Runs `task` once every earlier number has had its turn, unless the relay is abandoned.
    #[inline(always)]
    pub fn in_turn<R>(&self, number: u64, task: impl FnOnce(&mut T) -> R) -> Option<R> {
        let is_due = || self.turn.load(Ordering::Acquire) == number;
        let mut baton = self.wait(|| is_due().then(|| self.baton.try_lock().ok())?)?;
        let result = task(&mut baton);
        drop(baton);
        self.turn.store(number + 1, Ordering::Release);
        Some(result)
    }

    /// Runs `task` between two turns, whichever they are, unless the relay is abandoned.
    pub fn out_of_turn(&self, task: impl FnOnce(&mut T)) -> Option<()> {
        let mut baton = self.wait(|| self.baton.try_lock().ok())?;
        task(&mut baton);
        Some(())
    }

    /// Called in a turn, this makes that turn the last.
    pub fn abandon(&self) {
        self.abandoned.store(true, Ordering::Release);
    }

    /// Every thread that takes part holds one of these.
    pub fn abandon_on_panic(&self) -> impl Drop {
        struct Guard<'a>(&'a AtomicBool);
        impl Drop for Guard<'_> {
            fn drop(&mut self) {
                if thread::panicking() {
                    self.0.store(true, Ordering::Release);
                }
            }
        }
        Guard(&self.abandoned)
    }

    /// A wait is usually shorter than a sleeping thread takes to wake, so it polls before it naps.
    ///
    /// It never just yields: two threads that yield to each other stay on one core, where a nap
    /// ends on an idle one.
    pub fn wait<R>(&self, mut ready: impl FnMut() -> Option<R>) -> Option<R> {
        let mut started = None;
        let mut waited = Duration::ZERO;
        let found = loop {
            let found = ready();
            // Asked second, so that it cannot miss what the turn before has just said.
            if self.abandoned.load(Ordering::Acquire) {
                return None;
            }
            if let Some(found) = found {
                break found;
            }
            if waited < POLLING {
                std::hint::spin_loop();
            } else {
                thread::sleep((waited / 8).min(LONGEST_NAP));
            }
            waited = started.get_or_insert_with(Instant::now).elapsed();
        };
        if waited >= POLLING {
            let micros = waited.as_micros() as u64;
            self.stalled_micros.fetch_add(micros, Ordering::Relaxed);
        }
        Some(found)
    }

    /// The sum of the waits that were too long to poll through.
    pub fn stalled(&self) -> Duration {
        Duration::from_micros(self.stalled_micros.load(Ordering::Relaxed))
    }

    pub fn into_baton(self) -> T {
        let baton = self.baton.into_inner();
        baton.expect("a thread's panic has been passed on")
    }
}
