//! A problem's narrated simulation, which can also act out its known mistakes.

use std::ops::ControlFlow;

use carom_core::explain::Parts;
use carom_core::problem::{Input, Variant};
use carom_solvers::input::{Table, Tables};
use carom_words::Phrase;

use crate::timeline::{Body, Ending, Frame, ObservedBody, Scene, Setting, Tracer, Window};

/// A small case's run has fewer frames than this.
const MOST_FRAMES: usize = 3000;

pub struct Simulation {
    pub title: Phrase,
    pub setting: fn(&Table) -> Setting,
    /// With an empty model it follows the rules.
    pub trace: fn(&Table, &[Variant], &mut Tracer) -> Ending,
    /// The step at which the answer is settled.
    pub answer_step: fn(&Table) -> u64,
    /// The body that a user means by a bare number.
    pub body_numbered: fn(&Table, i64) -> Option<u64>,
    /// Every way of making every known mistake.
    pub mistakes: fn() -> Vec<Variant>,
    /// `None` where programs keep no board.
    pub lessons: Option<Lessons>,
}

/// Small runs from which to learn where a program keeps its board.
pub struct Lessons {
    /// In the first, every direction occurs and no two weights are alike. The first two have counts
    /// of steps that nothing else in them shares.
    pub all: fn() -> Vec<Lesson>,
    /// `After second 3`.
    pub after: fn(u64) -> String,
    /// How many steps at the end of a run move bodies to no effect on the answer.
    pub idle_steps: u64,
}

/// A program that answers all the cases rightly must have the right board in the first, for this
/// many steps.
pub struct Lesson {
    pub cases: Vec<Table>,
    pub steps: usize,
}

impl Simulation {
    /// The parts of the rules that an input uses.
    pub fn parts_of(&self, input: &Input) -> Parts {
        input
            .parsed::<Tables>()
            .into_iter()
            .map(|tables| self.parts(tables))
            .collect()
    }

    /// What a program with these mistakes prints.
    pub fn predict(&self, input: &Tables, model: &[Variant]) -> String {
        let answer = |case| (self.trace)(case, model, &mut Tracer::silent()).answer;
        input.cases.iter().filter_map(answer).collect()
    }

    /// The parts of the rules that the right run uses.
    pub fn parts(&self, input: &Tables) -> Parts {
        let mut tracer = Tracer::noticing();
        for case in &input.cases {
            (self.trace)(case, &[], &mut tracer);
        }
        tracer
            .noticed()
            .and(Parts::SECOND_CASE.when(input.cases.len() > 1))
    }

    /// A small case's whole run, or the start of a long one.
    pub fn frames(&self, case: &Table, model: &[Variant]) -> Vec<Frame> {
        let mut frames = Vec::new();
        let mut on_frame = |frame| {
            frames.push(frame);
            if frames.len() < MOST_FRAMES {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        (self.trace)(case, model, &mut Tracer::new(Window::WHOLE, &mut on_frame));
        frames
    }

    /// The right board at the start, and after each step.
    pub fn boards(&self, case: &Table) -> Vec<Vec<ObservedBody>> {
        let mut scene = Scene::default();
        let mut boards = Vec::new();
        for step in self
            .frames(case, &[])
            .chunk_by(|one, other| one.step == other.step)
        {
            step.iter().for_each(|frame| scene.apply(frame));
            boards.push(
                scene
                    .bodies()
                    .map(|body| ObservedBody::from(&body))
                    .collect::<Vec<_>>(),
            );
        }
        // A trace ends once nothing is left.
        if boards.last().is_some_and(Vec::is_empty) {
            let steps = (self.setting)(case).steps.min(MOST_FRAMES as u64);
            boards.resize(steps as usize + 1, Vec::new());
        }
        boards
    }

    /// For a few steps spread over the run, the step and the bodies just after it.
    pub fn later_states(&self, case: &Table) -> Vec<(i64, Vec<Body>)> {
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
            let mut on_frame = |frame: Frame| {
                bodies = frame.changed;
                ControlFlow::Break(())
            };
            let window = Window {
                first: step + 1,
                ..Window::WHOLE
            };
            (self.trace)(case, &[], &mut Tracer::new(window, &mut on_frame));
            (step as i64, bodies)
        };
        chosen.into_iter().map(state).collect()
    }
}
