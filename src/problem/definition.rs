//! What every problem has, and what only some have.

use std::time::Duration;

use super::checker::Checker;
use super::domain::{Domain, Input};
use super::ladder::Ladder;
use super::probe::{Experiment, Probe};
use super::simulation::Simulation;
use super::tabular::Tabular;
use crate::words::Phrase;

#[derive(Clone)]
pub(crate) struct Problem<'a> {
    pub name: &'a str,
    /// What `gen` knows it by. A problem that is in no file has no such name.
    pub address: Option<&'a str>,
    pub limits: Limits,
    /// If not, its limit of time only stops a program that would never end.
    pub is_timed: bool,
    pub domain: &'a dyn Domain,
    pub oracle: &'a dyn Oracle,
    pub checker: Checker,

    /// The domain again, if its inputs are rows of numbers. All that follows needs those.
    pub tabular: Option<&'a Tabular>,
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
    /// One output for each input, or `None` for an input that it takes to be illegal.
    fn answers(&self, inputs: &[Input]) -> Result<Vec<Option<String>>, NoAnswer>;

    /// Sentences on why its answers so far are worth less than they seem.
    fn misgivings(&self) -> Vec<String> {
        Vec::new()
    }
}

/// Why an oracle gave no answer, as a sentence.
#[derive(Debug)]
pub(crate) struct NoAnswer(pub String);
