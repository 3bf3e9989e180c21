//! A problem as a value: all that judging and explaining need to know of one.

mod checker;
mod definition;
mod domain;
mod ladder;
mod mistake;
mod passes;
mod probe;
mod shape;
mod simulation;
mod tabular;

pub(crate) use checker::{Checker, Match, same_words};
pub(crate) use definition::{
    Answer, Discard, DiscardReason, Limits, Oracle, Problem, ProblemError, Site,
};
pub(crate) use domain::{Basis, Candidates, Domain, Doubt, Input, Legality, Pass, Untried, Weight};
pub(crate) use ladder::{LIMITS, Ladder, Measured, Quorum, Rung};
pub(crate) use mistake::{Mistake, Model, Modelled, Topic, Variant, ids};
pub(crate) use passes::{cuts, steps_down};
pub(crate) use probe::{Ask, Difference, Experiment, Given, Reply, crash_threshold, listed};
pub(crate) use shape::{Dice, Reach, Recipe, Shape, Sizes};
pub(crate) use simulation::{Lesson, Lessons, Simulation};
pub(crate) use tabular::Tabular;
