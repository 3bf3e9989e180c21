//! The catch, with each shark's place as a formula, and each fight as one bit.
//!
//! Unfold a lane of n cells, there and back, and a bouncing shark simply goes round a lap of 2(n-1)
//! cells:
//!
//! ```text
//!   cell    0  1  2  3  2  1 | 0  1 …
//!   phase   0  1  2  3  4  5 | 0  1 …        cell = min(phase, lap - phase)
//! ```
//!
//! So after t seconds its phase is `(start + t × speed) mod lap`. Nothing has to be moved, and a
//! second is one pass that only reads the [`Sea`], which compiles to vector code.
//!
//! The sharks are sorted once, largest first. Then nobody compares sizes again: the first shark to
//! claim a cell keeps it, and every latecomer is eaten.
//!
//! To close each gap in the sea at once would cost more than the swimming. So the dead are passed
//! over, until that has cost as much as clearing them away will.
//!
//! A long run is shared among threads, as [`pipeline`] explains. With few sharks left, most
//! seconds are skipped: see [`quiet`].

mod board;
mod log;
mod pipeline;
mod quiet;
mod recent_kills;
mod sea;
mod snapshot;
#[cfg(test)]
mod tests;
mod worker;

use self::log::Log;
use self::sea::Sea;
use super::input::Case;
use crate::engine::{Collisions, Engine};

/// The threads may have stopped only because the machine was busy. They are tried again once the
/// run is this many times as old.
const BACK_OFF: u32 = 16;

pub(super) fn solve(case: &Case, engine: &Engine) -> u64 {
    let mut sea = Sea::new(case, engine);
    let mut log = Log::after_the_first_catch(&sea, engine);
    let mut collisions = Collisions::new(engine);
    let mut next_try = log.second;
    while !log.is_complete(&sea) {
        if log.second == next_try {
            pipeline::run_in_parallel(&mut sea, &mut log, engine);
            next_try = BACK_OFF * log.second;
        } else if log.needs_compacting(&sea, 1) {
            log.remove_dead(&mut sea, engine);
        } else {
            if log.living <= engine.thresholds.few_sharks {
                log.second = quiet::next_eventful_second(&sea, &log, engine);
            }
            log.enter_next(&sea, &mut collisions, engine);
        }
    }
    log.total
}
