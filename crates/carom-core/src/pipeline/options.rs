//! What the user can choose about judging.

use std::time::Duration;

use crate::host::{Language, Limits};
use crate::problem::Problem;

#[derive(Clone)]
pub struct Options {
    pub test_source: TestSource,
    /// Whether a worst case may decide the time limit.
    pub strict: bool,
    /// The time for shrinking, or `None` to stop at the verdict.
    pub explain_time: Option<Duration>,
    /// The time to search for a fix, if one is wanted.
    pub fix_time: Option<Duration>,
    /// These replace the problem's limits, allowances included.
    pub time_limit: Option<Duration>,
    pub megabytes: Option<u64>,
    pub wants_replay: bool,
}

/// What a program is tried on, after the samples and the user's own tests.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TestSource {
    /// The same inputs every time.
    Suite,
    /// New inputs, until one fails or the time is up.
    Stress { seed: u64, time: Duration },
}

impl Options {
    pub const USUAL_EXPLAIN_TIME: Duration = Duration::from_secs(10);

    pub fn limits(&self, problem: &Problem, language: Option<&Language>) -> Limits {
        let allowed = language.map_or(problem.limits, |language| language.allow(problem.limits));
        // With no limit stated, the time only stops a program that would never end.
        let usual_time = if problem.is_timed {
            allowed.time
        } else {
            problem.limits.time
        };
        Limits {
            time: self.time_limit.unwrap_or(usual_time),
            megabytes: self.megabytes.unwrap_or(allowed.megabytes),
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            test_source: TestSource::Suite,
            strict: false,
            explain_time: Some(Self::USUAL_EXPLAIN_TIME),
            fix_time: None,
            time_limit: None,
            megabytes: None,
            wants_replay: false,
        }
    }
}
