//! The one way from a source to a [`Report`]: build, judge, explain, save.

mod against;
mod doubts;
mod examine;
mod hints;
mod messages;
mod outcome;
mod replay;
mod save;
mod search;

pub(crate) use against::{Followed, follow};
pub(crate) use doubts::Question;
pub(crate) use examine::{Observer, Plan, Tests, Unobserved, examine};
pub(crate) use outcome::{Mode, Report};
