//! Skips the seconds in which nothing happens, which for a few sharks is nearly all of them.
//!
//! A few sharks do not fill a vector, but one shark's next seconds do. Each second that is not
//! skipped kills a shark, so there are no more of those than sharks.

use std::array::from_fn;

use super::log::Log;
use super::sea::Sea;
use crate::engine::Engine;

/// The seconds that are looked at together. A shorter loop is unrolled, and not made vector code.
const BATCH: usize = 128;

/// The first second, from the log's on, in which two sharks meet or one is in the angler's column.
/// If there is none, the run's last.
pub(super) fn next_eventful_second(sea: &Sea, log: &Log, engine: &Engine) -> u32 {
    let board = sea.board;
    let living = (0..sea.len()).filter(|&shark| !log.dead.contains(shark));
    let courses: Vec<_> = living.map(|shark| sea.course(shark)).collect();
    let mut paths = vec![[0; BATCH]; courses.len()];
    let last = board.columns - 1;
    engine.backend.run_widest(
        #[inline(always)]
        || {
            for first in (log.second..last).step_by(BATCH) {
                let seconds: [u32; BATCH] = from_fn(|index| first + index as u32);
                // 0 for a second with an event: a cell equals another, or is in reach.
                let mut margins = [u32::MAX; BATCH];
                for (shark, &course) in courses.iter().enumerate() {
                    let mut path = [0; BATCH];
                    for ((cell, margin), second) in path.iter_mut().zip(&mut margins).zip(seconds) {
                        *cell = board.cell(course, second);
                        let depth = cell.wrapping_sub(second * board.rows);
                        *margin = (*margin).min(depth.saturating_sub(board.rows - 1));
                    }
                    for other in &paths[..shark] {
                        for index in 0..BATCH {
                            margins[index] = margins[index].min(path[index] ^ other[index]);
                        }
                    }
                    paths[shark] = path;
                }
                if let Some(index) = margins.iter().position(|&margin| margin == 0) {
                    return seconds[index].min(last);
                }
            }
            last
        },
    )
}
