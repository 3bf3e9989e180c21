//! A run as data: a stage, the bodies on it, and frames that say what changed and why.
//!
//! A problem's story writes it, and the views read it. Neither knows the other.

mod comparison;
mod frame;
mod narrator;
mod parting;
mod scene;

pub use comparison::{Aspect, OwnRun, Sighting, differences, on};
pub use frame::{
    Body, Ending, Event, Frame, Halves, Point, Quantity, Setting, Stage, Summary, arrow, cell,
};
pub use narrator::{Narrator, Window};
pub use parting::{Parting, part};
pub use scene::Scene;
