//! Everything found out about one program, and the three ways of showing it.

mod json;
mod reasons;
mod table;
mod text;
mod words;

use std::path::PathBuf;
use std::time::Duration;

pub(super) use json::json;
pub(super) use table::table;
pub(super) use text::text;

use crate::cli::naming::Problem;
use crate::diagnose::{Explanation, Naming};
use crate::judge::{Judgement, Language, Limits, Row, Submission, Test, Trial, Verdict};

#[derive(Clone, Copy)]
pub(in crate::cli) enum Mode {
    Suite { tests: usize },
    Stress { seed: u64, time: Duration },
}

pub(in crate::cli) struct Report {
    pub(super) problem: Problem,
    pub(super) source: String,
    pub(super) language: Option<&'static Language>,
    pub(super) limits: Limits,
    pub(super) mode: Mode,
    /// The compiler's message, if it refused the source.
    pub(super) compiler: Option<String>,
    pub(super) judgement: Judgement,
    pub(super) explanation: Option<Explanation>,
    pub(super) warnings: Vec<String>,
    pub(super) saved: Vec<PathBuf>,
}

impl Report {
    pub(super) fn new(
        problem: Problem,
        submission: &Submission,
        limits: Limits,
        mode: Mode,
    ) -> Self {
        Self {
            problem,
            source: submission.name.clone(),
            language: submission.language,
            limits,
            mode,
            compiler: None,
            judgement: Judgement::default(),
            explanation: None,
            warnings: Vec::new(),
            saved: Vec::new(),
        }
    }

    pub(super) fn verdict(&self) -> Verdict {
        if self.compiler.is_some() {
            Verdict::CompileError
        } else {
            self.judgement.verdict()
        }
    }

    /// The smallest failing input known, and its run.
    pub(super) fn counterexample(&self) -> Option<(&Test, &Trial)> {
        let shrunk = self.explanation.as_ref().map(|it| (&it.test, &it.trial));
        shrunk.or(self
            .judgement
            .failure
            .as_ref()
            .map(|(test, trial)| (test, trial)))
    }

    pub(super) fn naming(&self) -> Option<&Naming> {
        self.explanation.as_ref()?.naming.as_ref()
    }

    /// Of the tests that count, the slowest, and the most memory that any took.
    fn extremes(&self) -> Option<(&Row, u64)> {
        let rows = || self.judgement.rows.iter().filter(|row| row.decides);
        rows()
            .max_by_key(|row| row.usage.cpu)
            .zip(rows().map(|row| row.usage.memory_kib).max())
    }
}

fn time(duration: Duration) -> String {
    match duration.as_millis() {
        milliseconds @ ..1000 => format!("{milliseconds} ms"),
        _ => format!(
            "{} s",
            format!("{:.2}", duration.as_secs_f64())
                .trim_end_matches('0')
                .trim_end_matches('.')
        ),
    }
}

fn memory(kibibytes: u64) -> String {
    format!("{:.1} MB", kibibytes as f64 / 1024.0)
}

fn painted(verdict: Verdict) -> String {
    crate::style::paint(
        if verdict == Verdict::Accepted {
            crate::style::GOOD
        } else {
            crate::style::BAD
        },
        verdict.text(),
    )
}
