//! What the tests showed.

use std::time::Duration;

use serde::Serialize;

use super::certainty::Uncertainty;
use super::messages as say;
use super::test::Test;
use super::tried::Tried;
use super::verdict::{TestResult, Verdict};

#[derive(Default)]
pub struct Judgement {
    pub rows: Vec<TestSummary>,
    /// The surest failure.
    pub failure: Option<(Test, TestResult)>,
    /// The first worst case that only warned.
    pub slow_worst_case: Option<(Test, TestResult)>,
    pub passed: Vec<Test>,
    pub warnings: Vec<Warning>,
    pub tried: Tried,
    /// Why the failing input may be illegal, though it is within the limits that were read.
    pub doubt_about_limits: Option<String>,
}

/// One test's line in the report.
#[derive(Clone, Serialize)]
pub struct TestSummary {
    pub name: String,
    pub verdict: Verdict,
    #[serde(rename = "cpu_ms", serialize_with = "crate::report::milliseconds")]
    pub cpu: Duration,
    pub memory_kib: u64,
    #[serde(skip)]
    pub is_warm: bool,
    /// Whether it counts towards the verdict.
    pub decides: bool,
}

pub enum Warning {
    /// With the line of the source that names it, if one does.
    ReadsFile {
        name: String,
        line: Option<usize>,
    },
    /// The class that Java starts from, and the one that the site wants.
    OddEntry {
        entry: String,
        wanted: &'static str,
    },
    StartsBlank,
    IllegalTest {
        name: String,
        verdict: Verdict,
    },
    StoppedWithNoLimit {
        name: String,
        seconds: u64,
    },
    /// With what the time grows with, once that is known.
    SlowOnWorstCase {
        name: String,
        cause: Option<String>,
    },
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        match &self.failure {
            Some(_) if self.doubt_about_limits.is_some() => Verdict::Differs,
            Some((test, result)) => Uncertainty::of_failure(test, result).verdict(result),
            None if self.tried.untried.is_empty() => Verdict::Accepted,
            None => Verdict::NoDifference,
        }
    }

    pub fn uncertainty(&self) -> Option<Uncertainty> {
        self.failure
            .as_ref()
            .map(|(test, result)| Uncertainty::of_failure(test, result))
    }

    /// Whether a failure with this much doubt would be news.
    pub fn would_prefer(&self, uncertainty: Uncertainty) -> bool {
        self.uncertainty()
            .is_none_or(|known| known.is_none() && uncertainty.is_none() || uncertainty < known)
    }

    pub fn too_slow(&self) -> impl Iterator<Item = &TestSummary> {
        self.rows
            .iter()
            .filter(|row| row.decides && row.verdict == Verdict::TimeLimit)
    }
}

impl Warning {
    /// What must change before the site would take the program, as a clause.
    pub fn change_needed(&self) -> Option<String> {
        match self {
            Self::ReadsFile { name, .. } => Some(say::read_standard_input(name)),
            Self::OddEntry { entry, wanted } if entry.contains('.') => {
                Some(say::drop_the_package(wanted))
            }
            Self::OddEntry { wanted, .. } => Some(say::rename_the_class(wanted)),
            Self::StartsBlank => Some(say::drop_the_blank_line()),
            Self::IllegalTest { .. }
            | Self::SlowOnWorstCase { .. }
            | Self::StoppedWithNoLimit { .. } => None,
        }
    }

    pub fn text(&self) -> String {
        match self {
            Self::StartsBlank => say::starts_blank(),
            Self::ReadsFile { name, line: None } => say::reads_a_file(name),
            Self::ReadsFile {
                name,
                line: Some(line),
            } => say::on_line(line, say::reads_a_file(name)),
            Self::OddEntry { entry, wanted } => say::odd_entry(entry, wanted),
            Self::IllegalTest { name, verdict } => say::illegal_test(name, verdict.text()),
            Self::StoppedWithNoLimit { name, seconds } => say::stopped_with_no_limit(name, seconds),
            Self::SlowOnWorstCase { name, cause: None } => say::slow_on_worst_case(name),
            Self::SlowOnWorstCase {
                name,
                cause: Some(cause),
            } => say::with_cause(say::slow_on_worst_case(name), cause),
        }
    }
}
