//! What every problem has, and what only some have.

use std::time::Duration;

use super::ladder::Ladder;
use super::probe::{Experiment, Probe};
use super::shape::Generators;
use super::simulation::Simulation;
use crate::input::format::Format;
use crate::input::{Input, Table};
use crate::words::Phrase;

pub(crate) struct Problem {
    pub name: &'static str,
    pub title: Phrase,
    /// A count of an input's rows, in the problem's own word for them: `3 sharks`.
    pub bodies: fn(usize) -> String,
    pub limits: Limits,
    pub format: &'static Format,
    pub oracle: &'static dyn Oracle,
    pub checker: Checker,
    pub generators: Generators,

    pub simulation: Option<&'static Simulation>,
    pub ladder: Option<Ladder>,
    pub probe: Option<Probe>,
    pub experiments: &'static [Experiment],
    /// What to do instead of comparing every pair of bodies.
    pub instead_of_pairs: Option<Phrase>,
}

/// The time and the memory that one run may take.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub time: Duration,
    pub megabytes: u64,
}

/// Knows the right outputs. It may be slow to start, so ask it for many at once.
pub(crate) trait Oracle: Sync {
    /// One output for each input.
    fn answers(&self, inputs: &[Input]) -> Result<Vec<String>, NoAnswer>;
}

/// Why an oracle gave no answer, as a sentence.
#[derive(Debug)]
pub(crate) struct NoAnswer(pub String);

/// Whether `output` is as good as `expected`.
pub(crate) type Checker = fn(expected: &str, output: &str) -> bool;

/// The usual checker, to which spacing does not matter.
pub(crate) fn same_words(expected: &str, output: &str) -> bool {
    expected.split_whitespace().eq(output.split_whitespace())
}

impl Problem {
    /// Whether the judge could give this input.
    pub(crate) fn is_legal(&self, input: &Input) -> bool {
        input.is_legal(self.format)
    }

    /// The case with only the rows that `keep` picks by index, in each way that it can be mended.
    pub(crate) fn thinned(&self, case: &Table, keep: impl Fn(usize) -> bool) -> Vec<Table> {
        let kept = case.rows().enumerate().filter(|(index, _)| keep(*index));
        let fewer = Table::new(self.format, &case.header, kept.map(|(_, row)| row));
        let dropped = case.rows().len() - fewer.rows().len();
        (self.generators.mend)(fewer, dropped)
    }
}
