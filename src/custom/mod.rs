//! A problem from a right solution and its samples, with or without a `problem.toml`.
//!
//! A [`Definition`] is the files. [`inputs::Inputs`] makes and shrinks inputs from it, and
//! [`Custom`] adds the references, which answer them.

mod challenges;
mod checker;
mod definition;
mod doubts;
mod draft;
mod editor;
mod error;
mod file;
mod format;
mod generator;
mod helper;
mod infer;
mod inputs;
mod messages;
mod oracle;
mod probing;
mod ready;
mod reference;
mod roller;
mod samples;
mod setup;
mod test_files;
#[cfg(test)]
mod tests;
mod trial;
mod untried;

pub(crate) use definition::Definition;
pub(crate) use draft::draft;
pub(crate) use error::Error;
pub(crate) use file::{PROBLEM_FILE, Spacing, files_of, is_problem, open};
pub(crate) use ready::Custom;
pub(crate) use samples::{Sample, as_saved, load_samples, load_tests};
pub(crate) use test_files::{TestFile, test_files};
