//! The few lines of trace that matter.

use std::ops::ControlFlow;

use super::naming::Model;
use crate::input::Table;
use crate::judge::{Test, Trial};
use crate::timeline::{Event, Frame, Narrator, Window, part};
use crate::toolkit::{AnyProblem, Difference, Variant};

const MOST_LINES: usize = 6;
const MOST_BODIES: usize = 20;
const MOST_FRAMES: usize = 3000;

pub(crate) enum Excerpt {
    /// The moment at which the right run and the mistaken one part, and what happens then in each.
    Parting {
        title: String,
        right: Vec<String>,
        mistaken: Vec<String>,
    },
    /// Moments of the right run, each with what happens.
    Right(Vec<(String, String)>),
}

/// The first case with a wrong answer.
pub(crate) fn failing_case<'a>(test: &'a Test, trial: &Trial) -> &'a Table {
    let agreed = test
        .expected
        .split_whitespace()
        .zip(trial.output.split_whitespace())
        .take_while(|(right, given)| right == given);
    &test.input.cases[agreed.count().min(test.input.cases.len() - 1)]
}

/// A small case's run.
pub(crate) fn frames(problem: &dyn AnyProblem, case: &Table, model: &[Variant]) -> Vec<Frame> {
    let mut frames = Vec::new();
    let mut audience = |frame| {
        frames.push(frame);
        if frames.len() < MOST_FRAMES {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    problem.story(
        case,
        model,
        &mut Narrator::new(Window::WHOLE, &mut audience),
    );
    frames
}

pub(super) fn choose(
    problem: &dyn AnyProblem,
    test: &Test,
    trial: &Trial,
    model: Option<&Model>,
    difference: Option<&Difference>,
) -> Option<Excerpt> {
    let case = Some(failing_case(test, trial)).filter(|case| case.rows().len() <= MOST_BODIES)?;
    let right = frames(problem, case, &[]);
    if let Some(parting) = model.and_then(|model| part([&right, &frames(problem, case, model)]))
        && parting.events.iter().any(|events| !events.is_empty())
    {
        let [right, mistaken] = parting.events.map(|events| {
            events
                .into_iter()
                .take(MOST_LINES / 2)
                .map(|it| it.text)
                .collect()
        });
        return Some(Excerpt::Parting {
            title: parting.title,
            right,
            mistaken,
        });
    }

    // Up to where the difference shows: everything if that is short, and otherwise what is notable.
    let last_step = difference.and_then(|it| it.step).unwrap_or(u64::MAX);
    let lines = |wanted: fn(&Event) -> bool| -> Vec<_> {
        let frames = right.iter().take_while(|frame| frame.step <= last_step);
        frames
            .flat_map(|frame| {
                frame
                    .events
                    .iter()
                    .filter(|it| wanted(it))
                    .map(|it| (frame.title.clone(), it.text.clone()))
            })
            .collect()
    };
    let all = lines(|event| !event.bodies.is_empty());
    let notable = lines(|event| event.notable);
    let mut chosen = if all.len() <= MOST_LINES || notable.is_empty() {
        all
    } else {
        notable
    };
    chosen.truncate(MOST_LINES);
    (!chosen.is_empty()).then_some(Excerpt::Right(chosen))
}
