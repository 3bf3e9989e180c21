//! What one run comes to.

use std::time::Duration;

use super::launcher::{Finish, Stop};
use super::{Limits, say};
use crate::platform::{Exit, Usage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    Accepted,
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
pub(crate) enum Slip {
    NoOutput,
    DebugOutput,
    DecimalPoint,
}

#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub verdict: Verdict,
    pub slip: Option<Slip>,
    pub output: String,
    pub errors: String,
    pub exit: Exit,
    pub stopped: Option<Stop>,
    pub usage: Usage,
}

impl Verdict {
    pub(crate) fn text(self) -> String {
        match self {
            Self::Accepted => say::accepted(),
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
    pub(crate) fn text(self) -> String {
        match self {
            Self::NoOutput => say::no_output(),
            Self::DebugOutput => say::debug_output(),
            Self::DecimalPoint => say::decimal_point(),
        }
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
        // A debugging line is full of small numbers, so the answer must also be where an answer would be.
        let first_line = output.trim_start().lines().next().map(str::trim);
        let in_its_place = given.last() == right.last() || first_line == right.first().copied();
        match () {
            () if given.is_empty() => Some(Self::NoOutput),
            () if given.len() == right.len() => right
                .iter()
                .zip(&given)
                .all(is_decimal)
                .then_some(Self::DecimalPoint),
            () => (holds_the_answer && in_its_place).then_some(Self::DebugOutput),
        }
    }
}

/// The most output that a test with this answer allows: room for some debugging, but not for a flood.
pub(super) fn output_limit(expected: &str) -> u64 {
    (1 << 20) + 2 * expected.len() as u64
}

impl Trial {
    /// A run that ended well and at once, having printed `output`.
    pub(crate) fn of_output(expected: &str, output: String) -> Self {
        let right = expected.split_whitespace().eq(output.split_whitespace());
        let (verdict, slip) = if right {
            (Verdict::Accepted, None)
        } else {
            (Verdict::WrongAnswer, Slip::find(expected, &output))
        };
        Self {
            verdict,
            slip,
            output,
            errors: String::new(),
            exit: Exit::Status(0),
            stopped: None,
            usage: Usage::default(),
        }
    }

    pub(super) fn new(
        finish: Finish,
        printed: &[u8],
        expected: &str,
        limits: Limits,
        out_of_memory: Option<&str>,
    ) -> Self {
        let Finish {
            exit,
            stopped,
            usage,
            errors,
        } = finish;
        let answered = Self::of_output(expected, String::from_utf8_lossy(printed).into_owned());
        let crashed = exit != Exit::Status(0);
        let timed_out = matches!(stopped, Some(Stop::Time | Stop::Idle));
        // A program that prints without end may run out of time first, if it flushes every line.
        let floods = printed.len() as u64 > output_limit(expected) / if timed_out { 8 } else { 1 }
            && printed.len() > 2 * expected.len();
        let verdict = match () {
            () if floods => Verdict::OutputLimit,
            () if usage.memory_kib > limits.megabytes << 10 => Verdict::MemoryLimit,
            () if timed_out => Verdict::TimeLimit,
            () if crashed && out_of_memory.is_some_and(|words| errors.contains(words)) => {
                Verdict::MemoryLimit
            }
            () if crashed => Verdict::RuntimeError,
            () if answered.verdict == Verdict::Accepted && usage.cpu > limits.time => {
                Verdict::TimeLimit
            }
            () => answered.verdict,
        };
        let slip = answered.slip.filter(|_| verdict == Verdict::WrongAnswer);
        Self {
            verdict,
            slip,
            errors,
            exit,
            stopped,
            usage,
            ..answered
        }
    }

    /// Whether it ran to its end, so that its output is its answer.
    pub(crate) fn answered(&self) -> bool {
        self.stopped.is_none()
            && matches!(
                self.verdict,
                Verdict::Accepted | Verdict::WrongAnswer | Verdict::TimeLimit
            )
    }

    pub(crate) fn printed(&self, output: &str) -> bool {
        self.output.split_whitespace().eq(output.split_whitespace())
    }

    /// Whether it failed as `other` did: the same verdict and slip, or the same signal and exception.
    pub(crate) fn fails_like(&self, other: &Self) -> bool {
        (self.verdict, self.slip) == (other.verdict, other.slip)
            && (self.verdict != Verdict::RuntimeError
                || (&self.exit, self.exception()) == (&other.exit, other.exception()))
    }

    /// Whether it is worth running again: it finished, but only just too late.
    pub(super) fn is_near_miss(&self) -> bool {
        self.verdict == Verdict::TimeLimit && self.stopped.is_none()
    }

    pub(crate) fn cpu(&self) -> Duration {
        self.usage.cpu
    }

    fn exception(&self) -> Option<&str> {
        self.errors
            .rsplit(|it: char| !it.is_alphanumeric())
            .find(|word| word.ends_with("Error") || word.ends_with("Exception"))
    }
}

#[test]
fn slips_are_told_from_wrong_answers() {
    let judged = |expected, output: &str| {
        let trial = Trial::of_output(expected, output.into());
        (trial.verdict == Verdict::Accepted, trial.slip)
    };
    assert_eq!(judged("8\n-2\n", " 8 -2"), (true, None));
    assert_eq!(judged("8\n", "\n"), (false, Some(Slip::NoOutput)));
    assert_eq!(judged("80\n", "80.00\n"), (false, Some(Slip::DecimalPoint)));
    assert_eq!(
        judged("8\n-2\n", "case 1\n8\ncase 2\n-2\n"),
        (false, Some(Slip::DebugOutput))
    );
    for wrong in ["80", "8.5", "0 8 0\n7"] {
        assert_eq!(judged("8\n", wrong), (false, None), "{wrong}");
    }
}
