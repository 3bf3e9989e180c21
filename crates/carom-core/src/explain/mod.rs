//! Explains a failure from the program's behaviour alone.
//!
//! An explanation is the findings of a list of stages, which is in `stages.rs`. Some stages work for
//! any problem. A problem's [`Plugin`] supplies the rest.

mod debug_text;
mod findings;
mod fix;
mod lab;
mod lens;
mod messages;
mod parts;
mod plugin;
pub mod python;
mod sanitizer;
pub mod shrink;
mod stages;
mod steadiness;
mod suspect;

pub use findings::{
    Blame, Breakage, Check, Counterexample, Difference, Excerpt, Explanation, Finding, Fix, Naming,
    Note, Obstacle, OwnBoard, Shrinking, Slowness, Status, Timing,
};
pub use lab::{Activity, FixOrder, Halt, Inquiry, Lab};
pub use parts::Parts;
pub use plugin::{Plugin, PluginStage};
pub use stages::explain;
pub use suspect::Suspect;
