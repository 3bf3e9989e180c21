//! Why a program could not be run at all. None of these is the program's fault.

use std::io;

use carom_core::ErrorKind;

use crate::messages as say;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}", say::interrupted())]
    Interrupted,
    #[error("{}", say::missing_toolchain(.language, .tool, .package))]
    MissingToolchain {
        language: &'static str,
        tool: &'static str,
        package: &'static str,
    },
    /// It is installed, but fails on a program that does nothing.
    #[error("{}", say::broken_toolchain(.language))]
    BrokenToolchain {
        language: &'static str,
        said: String,
    },
    #[error("{}", say::cannot_start(.command, .reason))]
    CannotStart { command: String, reason: String },
    /// Other work on the machine leaves the program's time in doubt.
    #[error("{}", say::busy())]
    Busy,
    /// Node.js ran out of stack, on a system where it gets less than on a judge.
    #[error("{}", say::shallow_stack())]
    ShallowStack,
    #[error("{}", say::cannot_run(std::env::temp_dir().display(), .0))]
    Io(#[from] io::Error),
}

impl From<Error> for carom_core::Error {
    fn from(error: Error) -> Self {
        let plain = Self::new(&error);
        match error {
            Error::Interrupted => Self {
                kind: ErrorKind::Cancelled,
                ..plain
            },
            Error::Busy => Self {
                kind: ErrorKind::Busy,
                ..plain
            },
            Error::BrokenToolchain { said, .. } => plain.quoting(&said),
            _ => plain,
        }
    }
}
