//! Explains a failure from the program's behaviour alone. Nothing here knows which problem it
//! explains.
//!
//! An explanation is the findings of a list of stages, which is in `stages.rs`.

mod checkup;
mod debug_text;
mod difference;
mod excerpt;
mod findings;
mod fix;
mod lab;
mod lens;
mod messages;
mod mistakes;
mod own_board;

mod python;
mod sanitizer;
mod shrink;
mod slowness;
mod stages;
mod steadiness;
mod suspect;
#[cfg(test)]
mod tests;

pub(crate) use findings::{
    Blame, Breakage, Check, Counterexample, Excerpt, Explanation, Fix, Naming, Note, Obstacle,
    OwnBoard, Slowness, Status,
};
pub(crate) use lab::{Activity, FixOrder, Inquiry};
pub(crate) use own_board::{Unread, read_own_run};
pub(crate) use stages::explain;
