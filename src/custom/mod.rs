//! A problem from a right solution and its samples, with or without a `problem.toml`.
//!
//! A [`Definition`] is the files. [`Inputs`] makes and shrinks inputs from it, and [`Custom`] adds
//! the references, which answer them.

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
mod ready;
mod referee;
mod roller;
mod samples;
#[cfg(test)]
mod tests;
mod trial;

pub(crate) use definition::Definition;
pub(crate) use draft::draft;
pub(crate) use error::Error;
pub(crate) use file::{PROBLEM_FILE, is_problem, open};
pub(crate) use inputs::Inputs;
pub(crate) use ready::Custom;
pub(crate) use samples::{inputs_at, load_samples, tidy};
