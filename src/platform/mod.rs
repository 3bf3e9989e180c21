//! All that differs between operating systems. Each file offers the same names.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, not(target_os = "linux")))]
mod macos;
#[cfg(target_os = "linux")]
pub(crate) mod pages;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::time::Duration;

use serde::{Deserialize, Serialize};
#[cfg(unix)]
pub(crate) use unix::*;
#[cfg(windows)]
pub(crate) use windows::*;

/// What a program and its children have used.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Usage {
    pub cpu: Duration,
    pub memory_kib: u64,
}

impl Usage {
    pub(crate) fn max(self, other: Self) -> Self {
        Self {
            cpu: self.cpu.max(other.cpu),
            memory_kib: self.memory_kib.max(other.memory_kib),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Exit {
    Status(i32),
    /// The name of the signal, or of the exception on Windows.
    Signal(String),
}

/// What the system itself holds a program to, where it can.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Confinement {
    pub stack_bytes: Option<u64>,
    pub file_bytes: Option<u64>,
}

/// The names that each toolchain goes by, the usual one first.
pub(crate) struct Toolchains {
    pub c: &'static [&'static str],
    pub cpp: &'static [&'static str],
    pub python: &'static [&'static str],
    /// Flags for a deep stack, where that is settled when a program is linked.
    pub c_stack: &'static [&'static str],
    pub rust_stack: &'static [&'static str],
}
