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

pub(crate) use backend::{Backend, prefetch};
pub(crate) use bits::Bits;
pub(crate) use budget::Budget;
pub(crate) use claims::Claims;
pub(crate) use crowds::Crowds;
pub use error::SolveError;
pub(crate) use places::{Listed, Places, RUN, prefetch_next_run};
pub(crate) use relay::Relay;
pub(crate) use settings::{Engine, Progress};
pub(crate) use sort::descending_columns;
pub(crate) use threads::{on_threads, share_out, side_by_side};
pub(crate) use word::set_bits;
