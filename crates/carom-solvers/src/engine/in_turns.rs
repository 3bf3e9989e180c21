//! Lets threads do most of each numbered task side by side, and the rest strictly in order.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

const POLLING: Duration = Duration::from_micros(250);
const LONGEST_SLEEP: Duration = Duration::from_millis(5);

pub struct InTurns<T> {
    state: Mutex<T>,
    /// The number of the task whose turn is next.
    turn: AtomicU64,
    /// So that no thread waits for a turn that will not come.
    abandoned: AtomicBool,
    stalled_micros: AtomicU64,
}

impl<T> InTurns<T> {
    pub fn new(state: T, first_turn: u64) -> Self {
        Self {
            state: Mutex::new(state),
            turn: AtomicU64::new(first_turn),
            abandoned: AtomicBool::new(false),
            stalled_micros: AtomicU64::new(0),
        }
    }

    /// Runs `task` once every earlier number has had its turn, unless the turns are abandoned.
    #[inline(always)]
    pub fn in_turn<R>(&self, number: u64, task: impl FnOnce(&mut T) -> R) -> Option<R> {
        let is_due = || self.turn.load(Ordering::Acquire) == number;
        let mut state = self.wait(|| is_due().then(|| self.state.try_lock().ok())?)?;
        let result = task(&mut state);
        drop(state);
        self.turn.store(number + 1, Ordering::Release);
        Some(result)
    }

    /// Runs `task` between two turns, whichever they are, unless the turns are abandoned.
    pub fn out_of_turn(&self, task: impl FnOnce(&mut T)) -> Option<()> {
        let mut state = self.wait(|| self.state.try_lock().ok())?;
        task(&mut state);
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

    /// A wait is usually shorter than a sleeping thread takes to wake, so it polls before it
    /// sleeps.
    ///
    /// It never just yields: two threads that yield to each other stay on one core, where a sleep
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
                thread::sleep((waited / 8).min(LONGEST_SLEEP));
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

    pub fn into_state(self) -> T {
        let state = self.state.into_inner();
        state.expect("a thread's panic has been passed on")
    }
}
