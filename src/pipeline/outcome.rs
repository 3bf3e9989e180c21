//! Everything found out about one program.

use std::path::PathBuf;
use std::time::Duration;

use crate::explain::{Counterexample, Explanation, Naming};
use crate::judge::{Judgement, Row, Test, Verdict, Warning};
use crate::problem::{Basis, Limits, Problem};
use crate::run::Language;

#[derive(Clone, Copy)]
pub(crate) enum Mode {
    Suite {
        tests: usize,
    },
    /// `judge`, where the limits are not known.
    Search {
        time: Duration,
    },
    Stress {
        seed: u64,
        time: Duration,
    },
}

pub(crate) struct Report<'a> {
    pub problem: &'a Problem<'a>,
    pub source: String,
    pub language: Option<&'static Language>,
    /// Whether `--fix` could work on it.
    pub is_python: bool,
    pub limits: Limits,
    pub mode: Mode,
    /// The compiler's message, if it refused the source.
    pub compiler: Option<String>,
    pub judgement: Judgement,
    pub explanation: Option<Explanation>,
    /// What the source's text says about the failure.
    pub hint: Option<String>,
    /// What `--save` wrote, or why it could not.
    pub saved: Result<Vec<PathBuf>, String>,
}

impl Report<'_> {
    pub(crate) fn verdict(&self) -> Verdict {
        if self.compiler.is_some() {
            Verdict::CompileError
        } else {
            self.judgement.verdict()
        }
    }

    /// What must change before the site would take a program that fails nothing, as clauses.
    pub(crate) fn changes_needed(&self) -> Vec<String> {
        let warnings = self
            .judgement
            .warnings
            .iter()
            .filter(|_| self.verdict().is_a_pass());
        warnings.filter_map(Warning::change_needed).collect()
    }

    /// The smallest failing input known, and its run.
    pub(crate) fn counterexample(&self) -> Option<Counterexample> {
        let (test, trial) = self.judgement.failure.as_ref()?;
        Some(match &self.explanation {
            Some(explanation) => explanation.counterexample.clone(),
            None => Counterexample::unshrunk(test, trial),
        })
    }

    /// On what grounds the failing test, or else every test, was taken to be legal. The user's own
    /// need none.
    pub(crate) fn basis(&self, failing: Option<&Test>) -> Option<Basis> {
        let needs_one = self.compiler.is_none() && !failing.is_some_and(Test::is_own);
        self.problem
            .domain
            .basis(failing.map(|test| &*test.input))
            .filter(|_| needs_one)
    }

    pub(crate) fn naming(&self) -> Option<&Naming> {
        self.explanation.as_ref()?.naming.as_ref()
    }

    pub(crate) fn warnings(&self) -> Vec<String> {
        self.judgement.warnings.iter().map(Warning::text).collect()
    }

    /// Of the tests that count, the slowest, and the most memory that any took.
    pub(crate) fn extremes(&self) -> Option<(&Row, u64)> {
        let rows = || self.judgement.rows.iter().filter(|row| row.decides);
        rows()
            .max_by_key(|row| row.usage.cpu)
            .zip(rows().map(|row| row.usage.memory_kib).max())
    }
}
