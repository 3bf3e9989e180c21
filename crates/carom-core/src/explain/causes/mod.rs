//! Says why a program fails, for any problem. Each cause is said only on its own evidence.
//!
//! The stages here run in the order of how direct that evidence is, and the first cause stands.

pub(super) mod crash;
mod growth;
mod messages;
pub(super) mod overflow;
pub(super) mod pattern;
pub(super) mod slow;
pub(super) mod state;
#[cfg(test)]
mod tests;

use std::time::Duration;

use messages as say;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::cache::RunCache;
use super::findings::{Explanation, Finding, Fix};
use super::scripts;
use crate::host::Call;
use crate::judge::Test;

#[derive(Serialize)]
pub struct Cause {
    pub kind: CauseKind,
    /// The source's lines that the evidence names, counted from 1.
    pub lines: Vec<usize>,
    pub text: String,
    /// The text of each of those lines.
    #[serde(skip)]
    pub code: Vec<String>,
    /// For `slow`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub timings: Vec<SizeTiming>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum CauseKind {
    Overflow,
    Slow,
    Depth,
    Bounds,
    State,
    Repair,
    Pattern,
}

/// Both programs' times on one input, less what it takes to start them.
#[derive(Clone, Serialize)]
pub struct SizeTiming {
    /// As in `n = 4,000`.
    pub label: String,
    pub size: i64,
    #[serde(rename = "cpu_ms", serialize_with = "crate::report::milliseconds")]
    pub cpu: Duration,
    /// `None` if there is no reference. One that is quicker than 10 ms is given as that.
    pub reference_ms: Option<u64>,
}

impl Cause {
    fn new(kind: CauseKind, text: String) -> Self {
        Self {
            kind,
            lines: Vec::new(),
            text,
            code: Vec::new(),
            timings: Vec::new(),
        }
    }

    /// With those of these lines that the source has.
    fn on_lines(mut self, cache: &RunCache, lines: impl IntoIterator<Item = usize>) -> Self {
        let text = cache.request.program.source.text();
        let with_code = |line: usize| {
            Some((
                line,
                text.lines().nth(line.checked_sub(1)?)?.trim().to_owned(),
            ))
        };
        (self.lines, self.code) = lines.into_iter().filter_map(with_code).unzip();
        self
    }

    fn found(self) -> Option<Finding> {
        Some(Finding::Cause(self))
    }
}

/// Asks `python/observe.py` about a run of a Python program.
fn observe<Reply: DeserializeOwned>(
    cache: &RunCache,
    question: &str,
    test: &Test,
    time: Duration,
) -> Option<Reply> {
    let program = cache.request.program;
    let request = serde_json::json!({
        "question": question,
        "source": scripts::python_source(program)?,
        "call": program.source.call.as_ref().map(Call::description),
        "input": test.input.text,
        "seconds": time.as_secs_f64(),
    });
    scripts::ask(program, &scripts::OBSERVE, &[request], 4 * time, &|| {})?.pop()
}

/// A change that `--fix` has found.
pub(super) fn repair(cache: &mut RunCache, found: &Explanation) -> Option<Finding> {
    let Some(Fix::Found {
        lines, sentence, ..
    }) = &found.fix
    else {
        return None;
    };
    Cause::new(CauseKind::Repair, sentence.clone())
        .on_lines(cache, lines.iter().copied())
        .found()
}
