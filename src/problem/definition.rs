//! What every problem has, and what only some have.

use std::time::Duration;

use serde::Serialize;

use super::checker::Checker;
use super::domain::{Domain, Input};
use super::ladder::Ladder;
use super::probe::{Experiment, Probe};
use super::simulation::Simulation;
use super::tabular::Tabular;
use crate::words::Phrase;

#[derive(Clone)]
pub(crate) struct Problem<'a> {
    pub name: &'a str,
    /// What `gen` knows it by. A problem that is in no file has no such name.
    pub address: Option<&'a str>,
    /// Where it is set, if that is known.
    pub site: Option<Site>,
    pub limits: Limits,
    /// If not, its limit of time only stops a program that would never end.
    pub is_timed: bool,
    /// If not, its checker accepts any output.
    pub checks_answers: bool,
    pub domain: &'a dyn Domain,
    pub oracle: &'a dyn Oracle,
    pub checker: Checker,

    /// The domain again, if its inputs are rows of numbers. All that follows needs those.
    pub tabular: Option<&'a Tabular>,
    pub simulation: Option<&'static Simulation>,
    pub ladder: Option<Ladder>,
    pub probe: Option<Probe>,
    pub experiments: &'static [Experiment],
    /// What to do instead of comparing every pair of bodies.
    pub instead_of_pairs: Option<Phrase>,
}

/// A judge, as far as its habits are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Site {
    Baekjoon,
    Codetree,
    Swea,
    /// One with numbers of its own.
    Other,
}

impl Site {
    /// What it wants Java's class to be called.
    pub(crate) fn java_class(self) -> Option<&'static str> {
        match self {
            Self::Baekjoon | Self::Codetree => Some("Main"),
            Self::Swea => Some("Solution"),
            Self::Other => None,
        }
    }
}

/// The time and the memory that one run may take.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub time: Duration,
    pub megabytes: u64,
}

/// Knows the right outputs. It may be slow to start, so ask it for many at once.
pub(crate) trait Oracle: Sync {
    /// One for each input.
    fn answers(&self, inputs: &[Input]) -> Result<Vec<Answer>, ProblemError>;

    /// Works an answer out again, with no shortcut, before a program is blamed by it.
    fn confirm(&self, _input: &Input, expected: &str) -> Result<Answer, ProblemError> {
        Ok(Ok(expected.to_owned()))
    }

    /// A sentence, if the answer suggests that its input is illegal.
    fn doubt_about(&self, _answer: &str) -> Option<String> {
        None
    }
}

/// The right output, or why the input cannot be used.
pub(crate) type Answer = Result<String, Discard>;

/// An input that was thrown away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Discard {
    pub reason: DiscardReason,
    /// What the validator or the reference printed about it.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DiscardReason {
    /// No input of the wanted shape could be made within the limits and rules.
    NotMade,
    ValidatorRefused,
    ReferenceCrashed,
    ReferenceTooSlow,
    ReferencesDisagree,
    ReferenceVaries,
    CheckerRefusedReference,
}

impl From<DiscardReason> for Discard {
    fn from(reason: DiscardReason) -> Self {
        Self {
            reason,
            message: String::new(),
        }
    }
}

/// Why the problem cannot be used to judge: a broken helper, or too few inputs.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ProblemError {
    pub reason: String,
    /// What some program printed, which is not yet safe to print.
    pub quotation: String,
    pub help: Option<String>,
}

impl ProblemError {
    pub(crate) fn new(reason: impl ToString) -> Self {
        Self {
            reason: reason.to_string(),
            ..Self::default()
        }
    }

    /// Keeps the end, where runtimes name their error.
    pub(crate) fn quoting(self, printed: &str) -> Self {
        const MOST_LINES: usize = 12;
        let lines: Vec<_> = printed.trim_end().lines().collect();
        let quotation = lines[lines.len().saturating_sub(MOST_LINES)..].join("\n");
        Self { quotation, ..self }
    }

    pub(crate) fn with_help(self, help: String) -> Self {
        Self {
            help: Some(help),
            ..self
        }
    }
}
