//! Warm runs: many runs of a program in one runtime, which saves starting it each time.

mod batch;
mod servers;
mod trust;

pub(crate) use batch::{ENDS_FILE, ERRORS_FILE, framed, split};
pub(crate) use servers::{C, JAVA, NODE, PYTHON, Server};
pub(crate) use trust::Trust;
