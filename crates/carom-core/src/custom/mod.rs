//! A problem from a right solution and its samples, with or without a `problem.toml`.
//!
//! A [`Definition`] is the files. `Inputs` makes and shrinks inputs from it, and
//! [`Custom`] adds the references, which answer them.

mod beyond_samples;
mod challenges;
mod checker;
mod checks;
mod complexity;
mod definition;
mod domain;
mod facts;
mod file;
mod from_statement;
mod generator;
mod helper;
mod inputs;
mod interface;
mod layout_choice;
mod messages;
mod oracle;
mod peers;
mod probing;
mod problem;
mod reference;
#[cfg(test)]
mod released;
mod samples;
mod setup;
mod summary;
#[cfg(test)]
mod tests;
mod untried;
mod vote;

pub use definition::Definition;
pub use file::{VERSION, parse_problem_file};
pub use problem::{Custom, Draft};
pub use samples::{Sample, as_saved, split_at_headings};
