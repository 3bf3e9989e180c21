//! Shares the machine among all the programs that are being judged: a core a run, in order of
//! asking.

use std::num::NonZeroUsize;
use std::sync::{Condvar, LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread;

const MOST: usize = 8;

static MACHINE: LazyLock<Cores> = LazyLock::new(|| {
    let count = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    Cores::new(count.min(MOST))
});

/// What a run needs to itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Share {
    Core,
    /// Its time may decide a verdict, and a neighbour would slow it through shared caches.
    Machine,
}

/// How many runs can be made at once.
pub fn count() -> usize {
    MACHINE.count
}

/// Waits for the share, and does `work`, which must not ask for another.
pub(super) fn with<T>(share: Share, work: impl FnOnce() -> T) -> T {
    let _held = MACHINE.take(share);
    work()
}

struct Cores {
    count: usize,
    queue: Mutex<Queue>,
    changed: Condvar,
}

#[derive(Default)]
struct Queue {
    busy: usize,
    tickets: u64,
    served: u64,
}

struct Held<'a> {
    cores: &'a Cores,
    count: usize,
}

impl Cores {
    fn new(count: usize) -> Self {
        Self {
            count,
            queue: Mutex::default(),
            changed: Condvar::new(),
        }
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn take(&self, share: Share) -> Held<'_> {
        let count = match share {
            Share::Core => 1,
            Share::Machine => self.count,
        };
        let mut queue = self.queue();
        let ticket = queue.tickets;
        queue.tickets += 1;
        while queue.served != ticket || queue.busy + count > self.count {
            queue = self
                .changed
                .wait(queue)
                .unwrap_or_else(PoisonError::into_inner);
        }
        queue.served += 1;
        queue.busy += count;
        self.changed.notify_all();
        Held { cores: self, count }
    }
}

impl Drop for Held<'_> {
    fn drop(&mut self) {
        self.cores.queue().busy -= self.count;
        self.cores.changed.notify_all();
    }
}

#[test]
fn no_more_runs_than_cores_overlap_and_a_timed_run_has_no_company() {
    use std::sync::atomic::AtomicUsize;
    use std::sync::atomic::Ordering::SeqCst;

    let cores = Cores::new(3);
    let running = AtomicUsize::new(0);
    let run = |share, most| {
        let _held = cores.take(share);
        running.fetch_add(1, SeqCst);
        thread::yield_now();
        assert!(running.fetch_sub(1, SeqCst) <= most);
    };
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                for _ in 0..50 {
                    run(Share::Core, 3);
                    run(Share::Machine, 1);
                }
            });
        }
    });
}
