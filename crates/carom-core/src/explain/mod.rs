//! Explains a failure from the program's behaviour alone.
//!
//! An explanation is the findings of a list of stages, which is in `stages.rs`. Some stages work
//! for any problem. A problem's [`Plugin`] supplies the rest.

mod cache;
mod causes;
mod debug_text;
mod extractor;
mod findings;
mod fix;
mod messages;
mod parts;
mod plugin;
mod sanitizer;
pub mod scripts;
pub mod shrink;
mod stages;
mod steadiness;

pub use cache::{Activity, ExplainRequest, FixOrder, Halted, RunCache};
pub use causes::{Cause, CauseKind, SizeTiming};
pub use findings::{
    Blame, Check, Counterexample, Difference, Excerpt, Explanation, Finding, Fix, Naming, Note,
    OwnBoard, RuleFailure, Shrinking, SkipReason, Slowness, Status, Timing,
};
pub use parts::Parts;
pub use plugin::{Plugin, PluginStage};
pub(crate) use sanitizer::fault as sanitizer_fault;
pub use stages::explain;
