//! Shares work out among cores.

use std::num::NonZeroUsize;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::{fs, thread};

use super::settings::Engine;

/// Reading and fishing go partly in turns, and each thread has tables of its own. More would add
/// more memory than speed.
const MOST_THREADS: usize = 4;
const LOOKS: usize = 8;

impl Engine<'_> {
    /// Asking the system takes a while, so only a large input should.
    pub fn most_threads(&self) -> usize {
        static CORES: LazyLock<usize> = LazyLock::new(|| {
            let allowed = thread::available_parallelism().map_or(1, NonZeroUsize::get);
            // Another program may be running for only a moment.
            let mut idle = 1;
            for _ in 0..LOOKS {
                if idle < allowed {
                    idle = idle.max(idle_cores().unwrap_or(allowed));
                }
            }
            idle.min(allowed)
        });
        let threads = self.threads.map_or_else(|| *CORES, NonZeroUsize::get);
        threads.min(MOST_THREADS)
    }

    /// How many threads are worth starting for one pass over this many items.
    pub fn threads_for(&self, items: usize) -> usize {
        match items / self.thresholds.items_a_thread {
            0 | 1 => 1,
            worthwhile => worthwhile.min(self.most_threads()),
        }
    }
}

/// The cores that no other program is running on just now, where the system tells. A thread that has
/// to share a core holds up the others at each turn, for longer than it saves.
fn idle_cores() -> Option<usize> {
    let last_number = |text: &str| {
        text.trim()
            .rsplit([' ', '-', ','])
            .next()?
            .parse::<usize>()
            .ok()
    };
    let load = fs::read_to_string("/proc/loadavg").ok()?;
    let running = last_number(load.split_once('/')?.0)?;
    let cores = last_number(&fs::read_to_string("/sys/devices/system/cpu/online").ok()?)? + 1;
    // This thread is one of those that are running.
    Some((cores + 1).saturating_sub(running))
}

/// Does each part on a thread of its own, and gives the results in the parts' order.
pub fn side_by_side<P: Send, R: Send>(
    parts: impl ExactSizeIterator<Item = P> + Send,
    work: impl Fn(P) -> R + Sync,
) -> Vec<R> {
    let mut results: Vec<Option<R>> = (0..parts.len()).map(|_| None).collect();
    on_threads(parts.len(), parts.zip(&mut results), |(part, result)| {
        *result = Some(work(part));
    });
    results.into_iter().flatten().collect()
}

/// Does each part. Each thread takes parts until none is left, so if the system has no thread to
/// spare, this one does them all.
pub fn on_threads<P: Send>(
    threads: usize,
    parts: impl Iterator<Item = P> + Send,
    work: impl Fn(P) + Sync,
) {
    let next = queue(parts);
    share(threads, &|| std::iter::from_fn(&next).for_each(&work));
}

/// The same, where each thread keeps one of `workers` for all of its parts.
pub fn share_out<W: Send, P: Send>(
    workers: &mut [W],
    parts: impl Iterator<Item = P> + Send,
    work: impl Fn(&mut W, P) + Sync,
) {
    let next = queue(parts);
    on_threads(workers.len(), workers.iter_mut(), |worker| {
        std::iter::from_fn(&next).for_each(|part| work(worker, part));
    });
}

/// Hands out each part once, to whichever thread asks.
fn queue<P>(parts: impl Iterator<Item = P>) -> impl Fn() -> Option<P> {
    let parts = Mutex::new(parts);
    move || parts.lock().unwrap_or_else(PoisonError::into_inner).next()
}

fn share(threads: usize, work: &(dyn Fn() + Sync)) {
    if threads <= 1 {
        return work();
    }
    thread::scope(|scope| {
        for _ in 1..threads {
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
}
