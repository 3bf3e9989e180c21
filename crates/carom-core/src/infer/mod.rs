//! A format from samples alone: first the layouts that they all fit, then a guess for each pattern
//! that they all keep.

mod blocks;
mod counts;
mod guess;
mod guesses;
mod layouts;
mod observed;
mod relations;
mod rows;
mod rules;
mod values;
mod words;

pub(crate) use guess::{Challenge, Condition, Limit, Side};
pub(crate) use guesses::{Guesses, Hints};
pub(crate) use layouts::{InferError, layouts};
