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
mod stated;
mod values;
mod words;

pub(crate) use guess::{Challenge, Condition, Guess, Limit, Side, ValueKind};
pub(crate) use guesses::{Guesses, Hints};
pub(crate) use layouts::{Breadth, InferError, layouts};
pub(crate) use words::listed_letters;
