//! A built-in problem: a [`Problem`], with a place on the site and solvers of its own.

use std::time::Duration;

use carom_core::Error;
use carom_core::host::Limits;
use carom_core::problem::{Answer, Checker, DiscardReason, Input, Oracle, Problem, Site};
use carom_solvers::Solvers;
use carom_solvers::engine::Engine;
use carom_solvers::input::{Source, Table};
use carom_words::Phrase;

use crate::problem::{Experiment, Probe, RuleChecks, Simulation, Tabular};

pub struct BuiltIn {
    pub name: &'static str,
    /// Its memory limit. The time limit of all three is a second.
    pub megabytes: u64,
    pub tabular: &'static Tabular,
    pub simulation: &'static Simulation,
    pub solvers: Solvers,
    pub rule_checks: RuleChecks,
    pub probe: Probe,
    pub experiments: &'static [Experiment],
    /// What to do instead of comparing every pair of bodies.
    pub instead_of_pairs: Phrase,
    /// Its number at acmicpc.net.
    pub number: u32,
    pub korean_title: &'static str,
    /// The titles of the same task elsewhere.
    pub other_titles: &'static [&'static str],
    /// What people call it for short. Other problems' titles hold it too, so it counts only as a
    /// whole word.
    pub nickname: Option<&'static str>,
    pub rules: Phrase,
    pub idea: Phrase,
}

impl BuiltIn {
    pub fn problem(&self) -> Problem<'_> {
        Problem {
            name: self.name,
            address: Some(self.name),
            site: Some(Site::Baekjoon),
            limits: Limits {
                time: Duration::from_secs(1),
                megabytes: self.megabytes,
            },
            is_timed: true,
            checks_answers: true,
            domain: self.tabular,
            oracle: self,
            checker: Checker::WORDS,
            has_fixed_answers: true,
            plugin: Some(self),
            interface: None,
        }
    }

    /// Whether every input in `text` is one that the judge could give.
    pub fn finds_legal(&self, text: &[u8]) -> bool {
        let reading = (self.solvers.read)(&mut Source::text(text), &Engine::default());
        reading.is_ok_and(|it| {
            it.entries
                .iter()
                .all(|entry| entry.input.is_legal(self.tabular.format))
        })
    }
}

impl Oracle for BuiltIn {
    fn answers(&self, inputs: &[Input]) -> Result<Vec<Answer>, Error> {
        let answer = |input: &Input| match input.parsed() {
            Some(tables) => (self.solvers.fast)(tables, &Engine::default())
                .map(Ok)
                .map_err(Error::new),
            None => Ok(Err(DiscardReason::NotMade.into())),
        };
        inputs.iter().map(answer).collect()
    }
}

/// Whether a case has more bodies, a larger header or a larger `field` than a check of any one rule
/// needs.
pub fn is_large(case: &Table, field: usize) -> bool {
    const LARGEST_HEADER: i64 = 20;
    const LARGEST_VALUE: i64 = 200;
    case.header.iter().any(|&value| value > LARGEST_HEADER)
        || case.rows().any(|row| row[field].abs() > LARGEST_VALUE)
}
