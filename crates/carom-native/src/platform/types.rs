//! What every operating system's file speaks in.

use std::process::{Child, ChildStderr, ChildStdin, ChildStdout};

pub use carom_core::host::{Meaning, Usage};
use serde::{Deserialize, Serialize};

/// A running program at one moment.
#[derive(Clone, Copy, Default)]
pub struct UsageSample {
    pub usage: Usage,
    /// Whether any of its threads is running, or is waiting only for a core or a disk.
    pub is_ready: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exit {
    Status(i32),
    /// With a signal's number or, on Windows, an exception's.
    Signal(i32),
}

/// What the system itself holds a program to, where it can.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Confinement {
    pub stack_bytes: Option<u64>,
    pub file_bytes: Option<u64>,
}

/// Those of a child's streams that are pipes.
pub struct Pipes {
    pub input: Option<ChildStdin>,
    pub output: Option<ChildStdout>,
    pub errors: Option<ChildStderr>,
}

impl Pipes {
    pub(super) fn take(child: &mut Child) -> Self {
        Self {
            input: child.stdin.take(),
            output: child.stdout.take(),
            errors: child.stderr.take(),
        }
    }
}

/// The names that each toolchain goes by, the usual one first. A final `*` stands for a version.
pub struct Toolchains {
    pub c: &'static [&'static str],
    pub cpp: &'static [&'static str],
    pub python: &'static [&'static str],
    /// How a tool ends if it only stands in for one that is not installed.
    pub absent_statuses: &'static [i32],
    /// Flags for a deep stack, where that is settled when a program is linked.
    pub c_stack: &'static [&'static str],
    pub rust_stack: &'static [&'static str],
}
