//! Judges several programs at once, with one progress bar, and hands over the results in order.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use carom_native::interrupt;
use rayon::ThreadPoolBuilder;

use super::roster::Entrant;
use crate::cli::messages as say;
use crate::cli::progress::Meter;
use crate::files;

const TICK: Duration = Duration::from_millis(200);

/// Ctrl-C leaves out the entrants that have not begun.
pub(super) fn run<T: Send>(
    entrants: &[Entrant],
    width: usize,
    judge: impl Fn(&Entrant) -> T + Sync,
    mut receive: impl FnMut(&Entrant, T),
) {
    let pool = ThreadPoolBuilder::new()
        .num_threads(width)
        .build()
        .expect("threads can be started");
    let (sender, results) = mpsc::channel();
    let judge = &judge;
    pool.in_place_scope_fifo(|scope| {
        for ((index, entrant), sender) in entrants
            .iter()
            .enumerate()
            .zip(std::iter::repeat_n(sender, entrants.len()))
        {
            scope.spawn_fifo(move |_| {
                if !interrupt::happened() {
                    let _ = sender.send((index, judge(entrant)));
                }
            });
        }
        let meter = Meter::after(Duration::ZERO);
        let mut early = BTreeMap::new();
        for (index, entrant) in entrants.iter().enumerate() {
            let result = loop {
                if let Some(result) = early.remove(&index) {
                    break result;
                }
                let done = index + early.len();
                let name = || {
                    entrant
                        .source
                        .as_deref()
                        .map(files::shown)
                        .unwrap_or_default()
                };
                let message = || say::judging(done, entrants.len(), name());
                meter.show(done as u64, Some(entrants.len() as u64), message);
                match results.recv_timeout(TICK) {
                    Ok((index, result)) => drop(early.insert(index, result)),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            };
            meter.clear();
            receive(entrant, result);
        }
    });
}
