//! Chooses the few lines of trace that matter.

use carom_core::explain::{Excerpt, Explanation, Finding, Parts, RunCache};

use crate::BuiltIn;
use crate::timeline::{Event, Frame, part};

const MOST_LINES: usize = 6;
const MOST_BODIES: usize = 20;

pub(super) fn choose(built_in: &BuiltIn, _: &mut RunCache, found: &Explanation) -> Option<Finding> {
    let failure = &found.counterexample;
    let simulation = built_in.simulation;
    let case = super::failing_case(failure)?;
    if !failure.is_a_fault() || failure.result.slip.is_some() || case.rows().len() > MOST_BODIES {
        return None;
    }
    let right = simulation.frames(case, &[]);
    let divergence = found
        .model()
        .and_then(|model| divergence(&right, &simulation.frames(case, model)));
    divergence
        .or_else(|| moments(&right, found))
        .map(Finding::Excerpt)
}

fn divergence(right: &[Frame], mistaken: &[Frame]) -> Option<Excerpt> {
    let divergence =
        part([right, mistaken]).filter(|it| it.events.iter().any(|events| !events.is_empty()))?;
    let [right, mistaken] = divergence.events.map(|events| {
        events
            .into_iter()
            .take(MOST_LINES / 2)
            .map(|it| it.text)
            .collect()
    });
    Some(Excerpt::Divergence {
        title: divergence.title,
        right,
        mistaken,
    })
}

/// Up to where the difference shows: what the failing rules do and what comes of it, or else
/// everything if that is short, or else what is notable.
fn moments(right: &[Frame], found: &Explanation) -> Option<Excerpt> {
    let last_step = found
        .difference
        .as_ref()
        .and_then(|it| it.step)
        .unwrap_or(u64::MAX);
    let frames = right.iter().take_while(|frame| frame.step <= last_step);
    let events = frames.flat_map(|frame| frame.events.iter().map(move |event| (frame, event)));
    let events: Vec<(&Frame, &Event)> = events
        .filter(|(_, event)| !event.bodies.is_empty())
        .collect();

    let broken: Parts = found
        .rule_failures()
        .map(|(_, rule_failure)| rule_failure.part)
        .collect();
    let shows_a_fault = events.iter().any(|(_, event)| event.parts.overlaps(broken));
    let is_selective =
        shows_a_fault || events.len() > MOST_LINES && events.iter().any(|(_, event)| event.notable);
    let rank = |event: &Event| {
        if event.parts.overlaps(broken) {
            0
        } else if event.notable || !is_selective {
            1
        } else {
            2
        }
    };
    let mut chosen: Vec<_> = (0..events.len())
        .filter(|&index| rank(events[index].1) < 2)
        .collect();
    chosen.sort_by_key(|&index| rank(events[index].1));
    chosen.truncate(MOST_LINES);
    chosen.sort_unstable();
    let lines: Vec<_> = chosen
        .into_iter()
        .map(|index| (events[index].0.title.clone(), events[index].1.text.clone()))
        .collect();
    (!lines.is_empty()).then_some(Excerpt::Right(lines))
}
