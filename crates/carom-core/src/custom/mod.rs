//! A problem from a right solution and its samples, with or without a `problem.toml`.
//!
//! A [`Definition`] is the files. [`inputs::Inputs`] makes and shrinks inputs from it, and
//! [`Custom`] adds the references, which answer them.

mod challenges;
mod checker;
mod definition;
mod doubts;
mod editor;
mod file;
mod generator;
mod helper;
mod inputs;
mod messages;
mod oracle;
mod probing;
mod ready;
mod reference;
mod roller;
mod samples;
mod setup;
#[cfg(test)]
mod tests;
mod trial;
mod untried;

pub use definition::Definition;
pub use file::{VERSION, parse_problem_file};
pub use ready::Custom;
pub use samples::{Sample, as_saved, split_at_headings};
