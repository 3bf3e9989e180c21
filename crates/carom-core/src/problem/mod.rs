//! A problem as a value: all that judging and explaining need to know of one.

mod checker;
mod definition;
mod domain;
mod mistake;
mod reductions;
mod shape;

pub use checker::{Answers, Checker, Match, same_words};
pub use definition::{Answer, Discard, DiscardReason, Dispute, Oracle, Problem, Site};
pub use domain::{Basis, Candidates, Complexity, Domain, Doubt, Input, Legality, Pass, Untried};
pub use mistake::{Mistake, Model, Modelled, Topic, Variant, ids};
pub use reductions::{cuts, steps_down};
pub use shape::{Reach, Recipe, Rng, Shape, Sizes};
