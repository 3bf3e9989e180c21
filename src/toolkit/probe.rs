//! Questions that a problem knows to put to a program.

use crate::catalogue::Phrase;
use crate::input::Table;

/// Runs the program on variations of a case. `None` unless it answered them all.
pub(crate) type Ask<'a> = &'a mut dyn FnMut(&[Table]) -> Option<Vec<Reply>>;

/// One number from the program, beside the right one.
#[derive(Clone, Copy)]
pub(crate) struct Reply {
    pub right: i64,
    pub given: i64,
}

/// What the variations showed.
#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Difference {
    /// What was compared: `mass`, `order` or `catch`.
    pub kind: &'static str,
    pub expected: Vec<i64>,
    pub actual: Vec<i64>,
    /// The step that the difference points to, if it points to one.
    pub step: Option<u64>,
    pub text: String,
}

/// A change that leaves a sound program's time alone, and saves a certain slow one most of its own.
pub(crate) struct Experiment {
    pub id: &'static str,
    pub change: fn(&Table) -> Table,
    pub description: Phrase,
    /// What the time grows with, and the idea that removes it.
    pub lesson: Phrase,
}
