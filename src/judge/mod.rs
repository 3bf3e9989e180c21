//! Builds a program, runs it under limits, and gives a verdict. Nothing here knows which problem it judges.

mod build;
mod command;
mod court;
pub(crate) mod interrupt;
mod java;
mod language;
pub(crate) mod launcher;
mod messages;
mod program;
mod runner;
pub(crate) mod suite;
mod verdict;

use std::{fmt, io};

pub(crate) use court::{Court, Judgement, Row, Warning};
pub(crate) use language::{LANGUAGES, Language};
pub(crate) use launcher::Stop;
pub(crate) use program::{Limits, Program, Submission};
pub(crate) use suite::{Role, Test};
pub(crate) use verdict::{Trial, Verdict};

use self::messages as say;

/// Why a program could not be judged at all.
#[derive(Debug)]
pub(crate) enum Error {
    Interrupted,
    MissingToolchain {
        language: &'static Language,
        tool: &'static str,
    },
    CannotStart {
        command: String,
        reason: String,
    },
    Io(io::Error),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Interrupted => say::interrupted(),
            Self::MissingToolchain { language, tool } => {
                say::missing_toolchain(language.name, tool, language.package)
            }
            Self::CannotStart { command, reason } => say::cannot_start(command, reason),
            Self::Io(error) => say::cannot_run(error),
        })
    }
}
