//! The checks behind the checkup: an ordered list, in which each check tests one part of one rule.

use carom_core::explain::Parts;
use carom_solvers::input::{Table, Tables};
use carom_words::Phrase;

use super::probe::Ask;
use super::simulation::Simulation;

/// The rule that every problem has: the largest values and counts work.
pub const LIMITS: &str = "limits";

#[derive(Clone, Copy)]
pub struct RuleChecks {
    /// The ids of the rules, in the order of the report. They are fixed: the JSON report uses them.
    pub rules: &'static [&'static str],
    /// From the bottom.
    pub checks: fn() -> Vec<RuleCheck>,
    /// Whether the rules act on one board, so that a fault in one can spoil the checks of any other.
    pub share_a_board: bool,
}

pub struct RuleCheck {
    pub rule: &'static str,
    /// What cannot be relied on, in later checks, if this check fails.
    pub part: Parts,
    /// What happens in its inputs, as a sentence.
    pub about: Phrase,
    pub inputs: Vec<Tables>,
    pub share_needed: FailingShare,
    /// Parts that its inputs do not use, but whose failure may have the same cause as its own.
    pub excuse: Parts,
    pub measure: Measure,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FailingShare {
    /// Every input must pass. They use only this part and those below it.
    All,
    /// One pass is enough: each input also leans on a different part that has yet to be tested.
    Any,
}

/// Finds out, by further runs, what the program does with a case that it failed.
pub type Measure = fn(&Table, Ask) -> Option<Measured>;

/// A finding, as a sentence.
pub enum Measured {
    /// It says all by itself.
    Behaviour(String),
    /// It needs the check's own sentence before it.
    Outcome(String),
    /// The runs show that the fault is another rule's.
    Elsewhere { rule: &'static str, finding: String },
}

impl RuleCheck {
    pub fn new(
        rule: &'static str,
        part: Parts,
        about: Phrase,
        inputs: impl IntoIterator<Item = impl Into<Tables>>,
    ) -> Self {
        Self {
            rule,
            part,
            about,
            inputs: inputs.into_iter().map(Into::into).collect(),
            share_needed: FailingShare::All,
            excuse: Parts::NONE,
            measure: |_, _| None,
        }
    }

    pub fn any(self) -> Self {
        Self {
            share_needed: FailingShare::Any,
            ..self
        }
    }

    pub fn excused_by(self, excuse: Parts) -> Self {
        Self { excuse, ..self }
    }

    pub fn measured(self, measure: Measure) -> Self {
        Self { measure, ..self }
    }
}

impl RuleChecks {
    /// The checks, without any input that strays into a part that only a later check tests.
    pub fn in_order(&self, simulation: &Simulation) -> Vec<RuleCheck> {
        let mut checks = (self.checks)();
        let parts: Vec<_> = checks.iter().map(|check| check.part).collect();
        for (height, check) in checks.iter_mut().enumerate() {
            let reached: Parts = parts[..=height].iter().copied().collect();
            let higher: Parts = parts
                .iter()
                .copied()
                .filter(|part| !part.overlaps(reached))
                .collect();
            if check.share_needed == FailingShare::All {
                check
                    .inputs
                    .retain(|input| !simulation.parts(input).overlaps(higher));
            }
        }
        checks
    }
}
