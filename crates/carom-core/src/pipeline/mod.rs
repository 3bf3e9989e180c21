//! The one way from a source to a [`Report`](crate::report::Report): load it, test it, explain.
//!
//! [`PreparedTests`] are made once for a problem, and [`judge`] is called for each program.

mod doubts;
mod examine;
mod hints;
mod messages;
mod options;
mod reporting;
mod search;
#[cfg(test)]
mod tests;

pub use examine::{Observer, PreparedTests, Progress, Unobserved, judge};
pub use options::{Options, TestSource};
