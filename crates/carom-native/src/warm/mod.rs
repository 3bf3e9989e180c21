//! Warm runs: many runs of a program in one runtime, which saves starting it each time.

mod servers;
mod trust;

pub(crate) use servers::{JAVA, NODE, PYTHON, Server};
pub(crate) use trust::Trust;
