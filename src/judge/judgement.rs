//! What the tests showed.

use super::messages as say;
use super::test::Test;
use super::verdict::{Trial, Verdict};
use crate::run::Usage;

#[derive(Default)]
pub(crate) struct Judgement {
    pub rows: Vec<Row>,
    /// The test that decides a rejection.
    pub failure: Option<(Test, Trial)>,
    /// The first worst case that only warned.
    pub slow_worst_case: Option<(Test, Trial)>,
    pub passed: Vec<Test>,
    pub warnings: Vec<Warning>,
}

/// One test's line in the report.
pub(crate) struct Row {
    pub name: String,
    pub verdict: Verdict,
    pub usage: Usage,
    /// Whether it counts towards the verdict.
    pub decides: bool,
}

pub(crate) enum Warning {
    /// With the line of the source that names it, if one does.
    ReadsFile {
        name: String,
        line: Option<usize>,
    },
    OddEntry(String),
    /// A sentence of the oracle's.
    Misgiving(String),
    IllegalTest {
        name: String,
        verdict: Verdict,
    },
    /// With what the time grows with, once that is known.
    SlowOnWorstCase {
        name: String,
        cause: Option<String>,
    },
}

impl Judgement {
    pub(crate) fn verdict(&self) -> Verdict {
        self.failure
            .as_ref()
            .map_or(Verdict::Accepted, |(_, trial)| trial.verdict)
    }

    pub(crate) fn too_slow(&self) -> impl Iterator<Item = &Row> {
        self.rows
            .iter()
            .filter(|row| row.decides && row.verdict == Verdict::TimeLimit)
    }
}

impl Warning {
    pub(crate) fn text(&self, is_timed: bool) -> String {
        match self {
            Self::Misgiving(text) => text.clone(),
            Self::SlowOnWorstCase { name, .. } if !is_timed => say::slow_with_no_limit(name),
            Self::ReadsFile { name, line: None } => say::reads_a_file(name),
            Self::ReadsFile {
                name,
                line: Some(line),
            } => say::on_line(line, say::reads_a_file(name)),
            Self::OddEntry(entry) => say::odd_entry(entry),
            Self::IllegalTest { name, verdict } => say::illegal_test(name, verdict.text()),
            Self::SlowOnWorstCase { name, cause: None } => say::slow_on_worst_case(name),
            Self::SlowOnWorstCase {
                name,
                cause: Some(cause),
            } => say::with_cause(say::slow_on_worst_case(name), cause),
        }
    }
}
