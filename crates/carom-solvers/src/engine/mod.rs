//! How the tuned path runs: the vector back end, threads, thresholds, and the progress listener.

mod backend;
mod bits;
mod budget;
mod collisions;
mod error;
mod gaps;
mod in_turns;
mod occupancy;
mod places;
mod settings;
mod sort;
mod threads;
mod word;

pub use backend::{Backend, prefetch};
pub use bits::Bits;
pub use budget::Budget;
pub use collisions::Collisions;
pub use error::SolveError;
pub use in_turns::InTurns;
pub use occupancy::Occupancy;
pub use places::{ListedPlaces, Places, RUN, prefetch_next_run};
pub use settings::{Engine, Progress};
pub use sort::descending_columns;
pub use threads::{on_threads, share_out, side_by_side};
pub use word::set_bits;
