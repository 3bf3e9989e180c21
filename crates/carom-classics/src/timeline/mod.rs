//! A run as data: a stage, the bodies on it, and frames that say what changed and why.
//!
//! A problem's trace writes it, and the views read it. Neither knows the other.

mod comparison;
mod divergence;
mod frame;
mod scene;
mod tracer;

pub use comparison::{Aspect, ObservedBody, OwnRun, differences, on};
pub use divergence::{Divergence, part};
pub use frame::{
    Body, Ending, Event, Frame, Halves, Point, Quantity, Setting, Stage, Summary, arrow, cell,
};
pub use scene::Scene;
pub use tracer::{Tracer, Window};
