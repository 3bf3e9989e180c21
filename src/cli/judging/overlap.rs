//! Judges several programs at once, with one progress bar, and hands over the results in order.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{iter, thread};

use carom_native::interrupt;

use super::targets::Target;
use crate::cli::messages as say;
use crate::cli::progress::ProgressLine;
use crate::files;

const TICK: Duration = Duration::from_millis(200);

/// `before` of `total` programs have been judged already. Ctrl-C leaves out those that have not begun.
pub(super) fn run<T: Send>(
    members: &[Target],
    [before, total]: [usize; 2],
    width: usize,
    judge: impl Fn(&Target) -> T + Sync,
    mut receive: impl FnMut(&Target, T),
) {
    let waiting = &Mutex::new(members.iter().enumerate());
    let next = || {
        waiting
            .lock()
            .ok()?
            .next()
            .filter(|_| !interrupt::happened())
    };
    let (sender, results) = mpsc::channel();
    let judge = &judge;
    // A pool's thread would take up another program while it waits for a run, and so meet its own locks.
    thread::scope(|scope| {
        for sender in iter::repeat_n(sender, width) {
            scope.spawn(move || {
                for (index, target) in iter::from_fn(next) {
                    let _ = sender.send((index, judge(target)));
                }
            });
        }
        let meter = ProgressLine::after(Duration::ZERO);
        let mut early = BTreeMap::new();
        for (index, target) in members.iter().enumerate() {
            let result = loop {
                if let Some(result) = early.remove(&index) {
                    break result;
                }
                let done = before + index + early.len();
                let name = || {
                    target
                        .source
                        .as_deref()
                        .map(files::shown)
                        .unwrap_or_default()
                };
                let message = || say::judging(done, total, name());
                meter.show(done as u64, Some(total as u64), message);
                match results.recv_timeout(TICK) {
                    Ok((index, result)) => drop(early.insert(index, result)),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            };
            meter.clear();
            receive(target, result);
        }
    });
}
