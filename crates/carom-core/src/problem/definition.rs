//! What every problem has, and what only some have.

use std::time::Duration;

use serde::Serialize;

use super::checker::Checker;
use super::domain::{Domain, Input};
use crate::Error;
use crate::explain::Plugin;
use crate::function::Interface;
use crate::host::{Language, Limits};

#[derive(Clone)]
pub struct Problem<'a> {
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
    /// Whether each input has one right answer, whose length the input gives. Anything more in an
    /// output is then debug text.
    pub has_fixed_answers: bool,
    /// What it adds to an explanation.
    pub plugin: Option<&'a dyn Plugin>,
    /// If it asks for a function, what that is called with.
    pub interface: Option<&'a Interface>,
}

/// A judge, as far as its habits are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Baekjoon,
    Codetree,
    Swea,
    /// One with numbers of its own.
    Other,
}

impl Site {
    /// What it wants Java's class to be called.
    pub fn java_class(self) -> Option<&'static str> {
        match self {
            Self::Baekjoon | Self::Codetree => Some("Main"),
            Self::Swea => Some("Solution"),
            Self::Other => None,
        }
    }
}

/// Knows the right outputs. It may be slow to start, so ask it for many at once.
pub trait Oracle: Sync {
    /// One for each input.
    fn answers(&self, inputs: &[Input]) -> Result<Vec<Answer>, Error>;

    /// Works an answer out again, with no shortcut, before a program is blamed by it.
    fn confirm(&self, _input: &Input, expected: &str) -> Result<Answer, Error> {
        Ok(Ok(expected.to_owned()))
    }

    /// If not, its answers are empty, and a test is only for crashes and time.
    fn knows_answers(&self) -> bool {
        true
    }

    /// How long the reference took over an input that it has answered, and in which language.
    fn time_on(&self, _input: &Input) -> Option<(Duration, &'static Language)> {
        None
    }

    /// If its answers are by vote, the name of a solution that gives this one.
    fn backer(&self, _input: &Input, _answer: &str) -> Option<String> {
        None
    }

    /// If its answers are by vote, and that on this input was not clear.
    fn dispute(&self, _input: &Input) -> Option<Dispute> {
        None
    }

    /// Looks for an overflow or an overrun in the program that gave this answer.
    fn audit(&self, _input: &Input, _answer: &str) {}

    /// A sentence, if an audit has found a fault that may have spoilt this answer.
    fn fault_behind(&self, _input: &Input, _answer: &str) -> Option<String> {
        None
    }

    /// A sentence, once the reference has shown that limits read from a statement allow too much.
    fn doubt_about_limits(&self) -> Option<String> {
        None
    }

    /// A sentence, if the answer suggests that its input is illegal.
    fn doubt_about(&self, _answer: &str) -> Option<String> {
        None
    }

    /// A condition for `--given` that rules this answer out, if it is unlike the samples' own.
    fn condition_against(&self, _answer: &str) -> Option<String> {
        None
    }
}

#[derive(Clone)]
pub struct Dispute {
    /// A sentence.
    pub text: String,
    /// Another answer that was given, if there was one.
    pub rival: Option<String>,
}

/// The right output, or why the input cannot be used.
pub type Answer = Result<String, Discard>;

/// An input that was thrown away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Discard {
    pub reason: DiscardReason,
    /// What the validator or the reference printed about it.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum DiscardReason {
    /// No input of the wanted shape could be made within the limits and rules.
    NotMade,
    ValidatorRefused,
    ReferenceCrashed,
    ReferenceTooSlow,
    ReferencesDisagree,
    ReferenceVaries,
    CheckerRefusedReference,
    /// Its answer breaks a condition on `answer`.
    AnswerOutOfBounds,
}

impl From<DiscardReason> for Discard {
    fn from(reason: DiscardReason) -> Self {
        Self {
            reason,
            message: String::new(),
        }
    }
}
