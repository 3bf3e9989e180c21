//! Shares work out among cores.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::settings::Engine;

/// Readers take turns, and each stripe of a grid looks at every flight, so more would add little.
const MOST_THREADS: usize = 4;

impl Engine<'_> {
    /// Asking the system takes a while, so only a large input should.
    pub(crate) fn most_threads(&self) -> usize {
        let threads = self
            .threads
            .or_else(|| thread::available_parallelism().ok());
        threads.map_or(1, NonZeroUsize::get).min(MOST_THREADS)
    }

    /// How many threads are worth starting for one pass over this many items.
    pub(crate) fn threads_for(&self, items: usize) -> usize {
        match items / self.thresholds.items_a_thread {
            0 | 1 => 1,
            worthwhile => worthwhile.min(self.most_threads()),
        }
    }
}

/// Does each part, side by side, and gives the results in any order.
///
/// Each thread takes parts until none is left, so if the system has no thread to spare, this one
/// does them all. Only large parts come here, so threads are started anew and not pooled.
pub(crate) fn side_by_side<P: Send, R: Send>(
    parts: impl ExactSizeIterator<Item = P> + Send,
    work: impl Fn(P) -> R + Sync,
) -> Vec<R> {
    let count = parts.len();
    if count == 1 {
        return parts.map(work).collect();
    }
    let parts = Mutex::new(parts);
    let next = || parts.lock().unwrap_or_else(PoisonError::into_inner).next();
    let share = || std::iter::from_fn(next).map(&work).collect::<Vec<_>>();
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, share).ok();
        let others: Vec<_> = (1..count).map_while(spawn).collect();
        let mut results = share();
        for other in others {
            results.extend(other.join().expect("a part does not panic"));
        }
        results
    })
}
