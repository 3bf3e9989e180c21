//! A problem's narrated simulation, which can also act out its known mistakes.

use std::ops::ControlFlow;

use super::mistake::Variant;
use crate::input::{Input, Table};
use crate::timeline::{Body, Ending, Frame, Narrator, Parts, Setting, Window};

/// A small case's run has fewer frames than this.
const MOST_FRAMES: usize = 3000;

pub(crate) struct Simulation {
    pub setting: fn(&Table) -> Setting,
    /// With an empty model it follows the rules.
    pub story: fn(&Table, &[Variant], &mut Narrator) -> Ending,
    /// The body that a user means by a bare number.
    pub body_numbered: fn(&Table, i64) -> Option<u64>,
    /// Every way of making every known mistake.
    pub mistakes: fn() -> Vec<Variant>,
}

impl Simulation {
    /// What a program with these mistakes prints.
    pub(crate) fn predict(&self, input: &Input, model: &[Variant]) -> String {
        let answer = |case| (self.story)(case, model, &mut Narrator::silent()).answer;
        input.cases.iter().filter_map(answer).collect()
    }

    /// The parts of the rules that the right run uses.
    pub(crate) fn parts(&self, input: &Input) -> Parts {
        let mut narrator = Narrator::noticing();
        for case in &input.cases {
            (self.story)(case, &[], &mut narrator);
        }
        narrator
            .noticed()
            .and(Parts::SECOND_CASE.when(input.cases.len() > 1))
    }

    /// A small case's whole run, or the start of a long one.
    pub(crate) fn frames(&self, case: &Table, model: &[Variant]) -> Vec<Frame> {
        let mut frames = Vec::new();
        let mut audience = |frame| {
            frames.push(frame);
            if frames.len() < MOST_FRAMES {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        (self.story)(
            case,
            model,
            &mut Narrator::new(Window::WHOLE, &mut audience),
        );
        frames
    }

    /// For a few steps spread over the run, the step and the bodies just after it.
    pub(crate) fn later_states(&self, case: &Table) -> Vec<(i64, Vec<Body>)> {
        let steps = (self.setting)(case).steps;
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
            let window = Window {
                first: step + 1,
                ..Window::WHOLE
            };
            (self.story)(case, &[], &mut Narrator::new(window, &mut audience));
            (step as i64, bodies)
        };
        chosen.into_iter().map(state).collect()
    }
}
