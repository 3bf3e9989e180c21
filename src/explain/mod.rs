//! Explains a failure from the program's behaviour alone. Nothing here knows which problem it
//! explains.
//!
//! An explanation is the findings of a list of stages, which is in `stages.rs`.

mod checkup;
mod debug_text;
mod difference;
mod excerpt;
mod findings;
mod lab;
mod lens;
mod messages;
mod mistakes;
mod passes;
mod sanitizer;
mod shrink;
mod slowness;
mod stages;
mod steadiness;
mod suspect;
#[cfg(test)]
mod tests;

pub(crate) use findings::{
    Blame, Breakage, Check, Counterexample, Excerpt, Explanation, Naming, Note, Obstacle, Slowness,
    Status,
};
pub(crate) use lab::{Activity, Inquiry};
pub(crate) use stages::explain;
