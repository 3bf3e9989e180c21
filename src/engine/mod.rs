//! How the tuned path runs: the vector back end, threads, thresholds, and who hears of progress.

mod backend;
mod bits;
mod budget;
mod claims;
mod crowds;
mod error;
mod settings;
mod sort;
mod threads;

pub(crate) use backend::{Backend, prefetch};
pub(crate) use budget::Budget;
pub(crate) use crowds::Crowds;
pub(crate) use sort::descending_columns;
pub(crate) use threads::side_by_side;

pub use error::SolveError;
pub(crate) use settings::{Engine, Progress};
