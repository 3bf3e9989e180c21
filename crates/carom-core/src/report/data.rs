//! Everything found out about one program. It is serialised as it is: `docs/report.md` lists the
//! fields, which are a promise.

use std::path::PathBuf;

use serde::Serialize;

use super::json;
use crate::explain::{Counterexample, Explanation, Naming};
use crate::host::{Language, Limits};
use crate::judge::{TestSummary, Tried, Verdict};
use crate::problem::Basis;

#[derive(Serialize)]
pub struct Report {
    pub problem: String,
    pub source: String,
    /// Whose it is, for a source that was found in a folder.
    pub member: Option<String>,
    #[serde(serialize_with = "json::language")]
    pub language: Option<&'static Language>,
    pub verdict: Verdict,
    /// Why the counterexample may be no fault, and the flags that settle that.
    pub doubts: Vec<String>,
    pub flags: Vec<String>,
    pub tried: Tried,
    /// What must change before the site would take a program that passes, as clauses.
    pub must_change: Vec<String>,
    pub tests: Vec<TestSummary>,
    /// The smallest failing input known.
    #[serde(serialize_with = "json::unless_merely_slow")]
    pub counterexample: Option<ShownFailure>,
    pub assumed: Option<Basis>,
    #[serde(rename = "mistakes", serialize_with = "json::certain_mistakes")]
    pub naming: Option<Naming>,
    pub warnings: Vec<String>,
    pub limits: Limits,
    pub seed: Option<u64>,
    pub compiler_message: Option<String>,
    /// What the source's text says about the failure.
    pub hint: Option<String>,
    pub failure: Option<FirstFailure>,
    pub explanation: Option<Explanation>,
    /// The files that `--save` wrote.
    #[serde(serialize_with = "json::paths")]
    pub saved: Vec<PathBuf>,
    #[serde(skip)]
    pub context: Context,
}

/// The test that failed first.
#[derive(Serialize)]
pub struct FirstFailure {
    pub test: String,
    pub bodies: usize,
    /// The `gen` command that makes it.
    pub command: Option<String>,
    #[serde(skip)]
    pub is_known_legal: bool,
    #[serde(skip)]
    pub is_small: bool,
}

/// A counterexample, with what its problem has to say about it.
pub struct ShownFailure {
    pub failure: Counterexample,
    /// Its size before and after shrinking, in words, if it is smaller now.
    pub shrunk: Option<[String; 2]>,
    /// What to say of it, if it is too long to show.
    pub description: String,
    /// The command that makes what it was shrunk from, and whether it is still that very input.
    pub origin: Option<(String, bool)>,
    pub outgrows_samples: bool,
    pub questions: Vec<Question>,
}

/// Something for the user to check against the statement.
pub struct Question {
    /// Facts, one to a sentence.
    pub doubts: Vec<String>,
    /// What follows from either answer. It leads up to the flags, if there are any.
    pub consequence: String,
    pub flags: Vec<String>,
}

/// What only the text needs.
#[derive(Default)]
pub struct Context {
    /// How many tests the fixed suite has, if that is what was run.
    pub suite_size: Option<usize>,
    pub is_timed: bool,
    pub is_repeatable: bool,
    /// Whether another output than the reference's could be right.
    pub may_have_several_answers: bool,
    /// Whether `--fix` could work on the source.
    pub can_be_fixed: bool,
    pub guessed_layout: Option<String>,
    pub has_replays: bool,
    pub has_a_reference: bool,
    /// Where answers are by vote, a solution that gives the one that the counterexample expects.
    pub backer: Option<String>,
    /// The names of the arguments, if the problem asks for a function.
    pub parameters: Option<Vec<String>>,
    /// The page for `--save`, if one was asked for.
    pub replay: Option<String>,
}

impl Report {
    /// Of the tests that count, the slowest, and the most memory that any took.
    pub fn extremes(&self) -> Option<(&TestSummary, u64)> {
        let rows = || self.tests.iter().filter(|row| row.decides);
        // A warm runtime's memory is not the program's.
        let memory = rows()
            .filter(|row| !row.is_warm)
            .map(|row| row.memory_kib)
            .max();
        rows().max_by_key(|row| row.cpu).zip(memory)
    }
}
