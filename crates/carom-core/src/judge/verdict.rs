//! What one run comes to.

use std::collections::HashSet;
use std::mem::discriminant;
use std::time::Duration;

use super::messages as say;
use super::test::Test;
use crate::host::{Exit, Limits, Run, Stop, Usage};
use crate::problem::{Match, same_words};

/// A program that flushes every line may run out of time first, so this part of the longest output
/// is then a flood too.
const SLOW_FLOOD: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Accepted,
    /// Nothing failed, but something went untried.
    NoDifference,
    /// It parts from the reference, on an input that may be illegal or have several right answers.
    Differs,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

/// A wrong answer whose cause is not the algorithm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Slip {
    NoOutput,
    DebugOutput,
    DecimalPoint,
}

#[derive(Clone, Debug)]
pub struct TestResult {
    pub verdict: Verdict,
    pub matched: Match,
    pub slip: Option<Slip>,
    pub output: String,
    /// What was taken for its answer, if that is not all of its output.
    pub picked: Option<String>,
    pub errors: String,
    pub exit: Exit,
    pub stopped: Option<Stop>,
    pub usage: Usage,
    /// Whether the host took a shortcut, so that the run cannot be shown.
    pub is_warm: bool,
    /// The size that one of its files reached, if that is the most allowed.
    pub full_file: Option<u64>,
}

impl Verdict {
    /// Whether no fault was found.
    pub fn is_a_pass(self) -> bool {
        matches!(self, Self::Accepted | Self::NoDifference)
    }

    pub fn text(self) -> String {
        match self {
            Self::Accepted => say::accepted(),
            Self::NoDifference => say::no_difference(),
            Self::Differs => say::differs(),
            Self::WrongAnswer => say::wrong_answer(),
            Self::TimeLimit => say::time_limit(),
            Self::MemoryLimit => say::memory_limit(),
            Self::OutputLimit => say::output_limit(),
            Self::RuntimeError => say::runtime_error(),
            Self::CompileError => say::compile_error(),
        }
    }
}

impl Slip {
    pub fn text(self) -> String {
        match self {
            Self::NoOutput => say::no_output(),
            Self::DebugOutput => say::debug_output(),
            Self::DecimalPoint => say::decimal_point(),
        }
    }

    /// Where the input does not say how long the answer is, a few more words like the answer's own
    /// may well come from a wrong algorithm.
    fn is_certain(self, test: &Test, output: &str) -> bool {
        let kinds = |text: &str| -> HashSet<char> {
            let kind = |it: char| if it.is_alphabetic() { 'a' } else { it };
            text.chars()
                .filter(|it| !it.is_whitespace() && !it.is_ascii_digit() && *it != '-')
                .map(kind)
                .collect()
        };
        let is_foreign = !kinds(output).is_subset(&kinds(&test.expected));
        self != Self::DebugOutput || test.has_a_fixed_answer || is_foreign
    }

    fn find(expected: &str, output: &str) -> Option<Self> {
        let right: Vec<_> = expected.split_whitespace().collect();
        let given: Vec<_> = output.split_whitespace().collect();
        let is_decimal = |(right, given): (&&str, &&str)| {
            given
                .strip_prefix(right)
                .is_some_and(|rest| rest.is_empty() || rest.trim_end_matches('0') == ".")
        };
        let mut rest = given.iter();
        let holds_the_answer = right.iter().all(|word| rest.any(|given| given == word));
        // A debugging line is full of small numbers, so the answer must also be where an answer
        // would be.
        let first_line = output.trim_start().lines().next().map(str::trim);
        let in_its_place = given.last() == right.last() || first_line == right.first().copied();
        if given.is_empty() {
            Some(Self::NoOutput)
        } else if given.len() == right.len() {
            right
                .iter()
                .zip(&given)
                .all(is_decimal)
                .then_some(Self::DecimalPoint)
        } else {
            (holds_the_answer && in_its_place).then_some(Self::DebugOutput)
        }
    }
}

impl TestResult {
    /// A run that ended well and at once, having printed `output`.
    pub fn of_output(test: &Test, output: String) -> Self {
        let matched = test.compare(&output);
        let is_right = matched == Match::Right;
        Self {
            verdict: if is_right {
                Verdict::Accepted
            } else {
                Verdict::WrongAnswer
            },
            slip: Slip::find(&test.expected, &output).filter(|slip| {
                matches!(matched, Match::Wrong(_))
                    && !test.checker.is_of_values()
                    && slip.is_certain(test, &output)
            }),
            matched,
            output,
            picked: None,
            errors: String::new(),
            exit: Exit::Status(0),
            stopped: None,
            usage: Usage::default(),
            is_warm: false,
            full_file: None,
        }
    }

    /// `out_of_memory` is what the program's runtime says when it is.
    pub(super) fn new(test: &Test, run: Run, limits: Limits, out_of_memory: Option<&str>) -> Self {
        let answered = Self::of_output(test, run.output);
        let crashed = run.exit != Exit::Status(0);
        let timed_out = matches!(run.stopped, Some(Stop::Time | Stop::Idle));
        let longest = test.longest_output() / if timed_out { SLOW_FLOOD } else { 1 };
        let floods = answered.output.len() as u64 > longest.max(2 * test.expected.len() as u64);
        let ran_out = crashed && out_of_memory.is_some_and(|words| run.errors.contains(words));
        // A browser can stop a program for its memory, and cannot measure that.
        let is_too_large =
            run.usage.memory_kib > limits.megabytes << 10 || run.stopped == Some(Stop::Memory);
        let is_late = answered.verdict == Verdict::Accepted && run.usage.cpu > limits.time;
        let by_precedence = [
            (Verdict::OutputLimit, floods),
            (Verdict::MemoryLimit, is_too_large),
            (Verdict::TimeLimit, timed_out),
            (Verdict::MemoryLimit, ran_out),
            (Verdict::RuntimeError, crashed),
            (Verdict::TimeLimit, is_late),
        ];
        let verdict = by_precedence
            .into_iter()
            .find(|&(_, applies)| applies)
            .map_or(answered.verdict, |(verdict, _)| verdict);
        Self {
            verdict,
            slip: answered.slip.filter(|_| verdict == Verdict::WrongAnswer),
            errors: run.errors,
            exit: run.exit,
            stopped: run.stopped,
            usage: run.usage,
            is_warm: run.is_warm,
            full_file: run.full_file,
            ..answered
        }
    }

    /// What is taken for its answer.
    pub fn answer(&self) -> &str {
        self.picked.as_deref().unwrap_or(&self.output)
    }

    /// Whether it ran to its end, so that its output is its answer.
    pub fn answered(&self) -> bool {
        self.stopped.is_none()
            && matches!(
                self.verdict,
                Verdict::Accepted | Verdict::WrongAnswer | Verdict::TimeLimit
            )
    }

    pub fn printed(&self, output: &str) -> bool {
        same_words(self.answer(), output)
    }

    /// Whether it failed as `other` did: the same verdict and slip, or the same signal and
    /// exception.
    pub fn fails_like(&self, other: &Self) -> bool {
        (self.verdict, self.slip) == (other.verdict, other.slip)
            && (self.verdict != Verdict::WrongAnswer
                || discriminant(&self.matched) == discriminant(&other.matched))
            && (self.verdict != Verdict::RuntimeError
                || (&self.exit, self.exception()) == (&other.exit, other.exception()))
    }

    /// Whether two runs of one input came to the same.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.fails_like(other) && (!self.answered() || self.printed(other.answer()))
    }

    pub fn cpu(&self) -> Duration {
        self.usage.cpu
    }

    /// The last exception that its runtime named.
    pub fn exception(&self) -> Option<&str> {
        self.errors
            .rsplit(|it: char| !it.is_alphanumeric())
            .find(|word| word.ends_with("Error") || word.ends_with("Exception"))
    }
}

#[test]
fn slips_are_told_from_wrong_answers() {
    assert_eq!(Slip::find("8\n", "\n"), Some(Slip::NoOutput));
    assert_eq!(Slip::find("80\n", "80.00\n"), Some(Slip::DecimalPoint));
    assert_eq!(
        Slip::find("8\n-2\n", "case 1\n8\ncase 2\n-2\n"),
        Some(Slip::DebugOutput)
    );
    assert_eq!(Slip::find("8\n", "8\ndone"), Some(Slip::DebugOutput));
    for wrong in ["80", "8.5", "0 8 0\n7"] {
        assert_eq!(Slip::find("8\n", wrong), None, "{wrong}");
    }
}
