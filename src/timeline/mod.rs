//! A run as data: a stage, the bodies on it, and frames that say what changed and why.
//!
//! A problem's story writes it, and the views read it. Neither knows the other.

mod comparison;
mod frame;
mod narrator;
mod parting;
mod parts;
mod scene;

pub(crate) use comparison::{Aspect, OwnRun, Sighting, differences, on};
pub(crate) use frame::{
    Body, Ending, Event, Frame, Halves, Point, Quantity, Setting, Stage, Summary, arrow, cell,
};
pub(crate) use narrator::{Narrator, Window};
pub(crate) use parting::{Parting, part};
pub(crate) use parts::Parts;
pub(crate) use scene::Scene;
