//! How the tuned path runs: the vector back end, threads, thresholds, and who hears of progress.

mod backend;
mod bits;
mod budget;
mod claims;
mod crowds;
mod error;
mod gaps;
mod places;
mod relay;
mod settings;
mod sort;
mod threads;
mod word;

pub use backend::{Backend, prefetch};
pub use bits::Bits;
pub use budget::Budget;
pub use claims::Claims;
pub use crowds::Crowds;
pub use error::SolveError;
pub use places::{Listed, Places, RUN, prefetch_next_run};
pub use relay::Relay;
pub use settings::{Engine, Progress};
pub use sort::descending_columns;
pub use threads::{on_threads, share_out, side_by_side};
pub use word::set_bits;
