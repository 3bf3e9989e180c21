//! What a problem implements for the tools, and the adapter that erases its types.

mod erased;
mod mistake;
mod probe;
mod shape;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

pub(crate) use erased::AnyProblem;
pub(crate) use mistake::{Mistake, Modelled, Topic, Variant};
pub(crate) use probe::{Ask, Difference, Experiment, Reply};
pub(crate) use shape::{Dice, Reach, Recipe, Shape, Sizes};

use crate::catalogue::Phrase;
use crate::input::{Input, Table};
use crate::problem::Problem;
use crate::timeline::{Body, Ending, Frame, Narrator, Setting, Window};

pub(crate) struct About {
    pub name: &'static str,
    /// Its number at acmicpc.net.
    pub number: u32,
    pub korean_title: &'static str,
    pub title: Phrase,
    pub rules: Phrase,
    pub idea: Phrase,
    pub seconds: u64,
    pub megabytes: u64,
    pub sizes: Sizes,
    pub shapes: &'static [Shape],
    pub experiments: &'static [Experiment],
    /// What to do instead of comparing every pair of bodies.
    pub instead_of_pairs: Phrase,
}

pub(crate) trait Toolkit: Problem + Sync {
    const ABOUT: &'static About;

    /// A departure from one of the rules.
    type Quirk: Copy + 'static;

    const MISTAKES: &'static [Modelled<Self::Quirk>];

    fn setting(case: &Table) -> Setting;

    /// The narrated simulation. With no quirks it follows the rules; with some, it is a mistake's model.
    fn story(case: &Table, quirks: &[Self::Quirk], narrator: &mut Narrator) -> Ending;

    /// Simpler cases that may fail as this one does, the boldest first. They need not be legal.
    fn simpler(case: &Table) -> Vec<Table>;

    /// Asks a program about variations of a small case that it gets wrong.
    fn probe(case: &Table, ask: Ask) -> Option<Difference>;

    /// The ways to repair a case that has just lost `dropped` rows.
    fn mend(case: Table, _dropped: usize) -> Vec<Table> {
        vec![case]
    }

    /// Whether the judge could give this input. Override it for a guarantee that the format cannot state.
    fn is_legal(input: &Input) -> bool {
        input.is_legal(Self::FORMAT)
    }

    /// The body that a user means by a bare number.
    fn body_numbered(_case: &Table, number: i64) -> Option<u64> {
        number.try_into().ok()
    }

    /// For a few steps spread over the run, the step and the bodies just after it.
    fn later_states(case: &Table) -> Vec<(i64, Vec<Body>)> {
        let steps = Self::setting(case).steps;
        let mut chosen = vec![
            steps.saturating_sub(1),
            steps.saturating_sub(2),
            steps / 2,
            steps / 4,
            2,
            1,
        ];
        chosen.retain(|step| (1..steps).contains(step));
        chosen.dedup();
        let state = |step: u64| {
            let mut bodies = Vec::new();
            let mut audience = |frame: Frame| {
                bodies = frame.changed;
                ControlFlow::Break(())
            };
            Self::story(
                case,
                &[],
                &mut Narrator::new(
                    Window {
                        first: step + 1,
                        ..Window::WHOLE
                    },
                    &mut audience,
                ),
            );
            (step as i64, bodies)
        };
        chosen.into_iter().map(state).collect()
    }
}
