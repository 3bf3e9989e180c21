//! Why a program could not be judged at all. None of these is the program's fault.

use std::{fmt, io};

use super::language::Language;
use super::messages as say;

#[derive(Debug)]
pub(crate) enum Error {
    Interrupted,
    MissingToolchain {
        language: &'static Language,
        tool: &'static str,
    },
    /// It is installed, but fails on a program that does nothing.
    BrokenToolchain {
        language: &'static Language,
        said: String,
    },
    CannotStart {
        command: String,
        reason: String,
    },
    /// Other work on the machine leaves the program's time in doubt.
    Busy,
    /// Node.js ran out of stack, on a system where it gets less than on a judge.
    ShallowStack,
    Io(io::Error),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl Error {
    /// What a tool printed, which may be several lines and is not yet safe to print.
    pub(crate) fn quotation(&self) -> &str {
        match self {
            Self::BrokenToolchain { said, .. } => said,
            _ => "",
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Interrupted => say::interrupted(),
            Self::MissingToolchain { language, tool } => {
                say::missing_toolchain(language.name, tool, language.package)
            }
            Self::BrokenToolchain { language, .. } => say::broken_toolchain(language.name),
            Self::CannotStart { command, reason } => say::cannot_start(command, reason),
            Self::Busy => say::busy(),
            Self::ShallowStack => say::shallow_stack(),
            Self::Io(error) => say::cannot_run(std::env::temp_dir().display(), error),
        })
    }
}
