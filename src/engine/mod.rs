//! How the tuned path runs: the vector back end, threads, thresholds, and who hears of progress.

mod backend;
mod bits;
mod budget;
mod claims;
mod crowds;
mod error;
mod settings;
mod sort;

pub(crate) use backend::Backend;
pub(crate) use budget::Budget;
pub(crate) use crowds::Crowds;
pub(crate) use sort::descending_columns;

pub use error::SolveError;
pub(crate) use settings::{Engine, Progress};
