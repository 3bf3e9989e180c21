//! What `judge` and `stress` share: their options, and a call to the pipeline for each program.

mod folders;
mod languages;
mod options;
mod overlap;
mod own_tests;
mod printer;
mod save;
mod session;
mod targets;

pub(super) use options::{Format, Options, seconds};
pub(super) use session::Session;
