//! A problem as a value: all that judging and explaining need to know of one.

mod definition;
mod ladder;
mod mistake;
mod probe;
mod shape;
mod simulation;

pub(crate) use definition::{Checker, Limits, NoAnswer, Oracle, Problem, same_words};
pub(crate) use ladder::{LIMITS, Ladder, Measured, Quorum, Rung};
pub(crate) use mistake::{Mistake, Model, Modelled, Topic, Variant, ids};
pub(crate) use probe::{Ask, Difference, Experiment, Given, Reply, crash_threshold, listed};
pub(crate) use shape::{Dice, Generators, Reach, Recipe, Shape, Sizes};
pub(crate) use simulation::{Lesson, Lessons, Simulation};
