//! What `judge` and `stress` share: their options, and a call to the pipeline for each program.

mod options;
mod own_tests;
mod printer;
mod session;

pub(super) use options::{Options, seconds};
pub(super) use session::{Round, Session};
