//! Finds where two runs of one case part ways.

use super::frame::{Event, Frame, Halves};
use super::scene::Scene;

/// The first frame at which the runs differ.
pub struct Divergence {
    /// Whether that frame is the first run's or the second's, and its index there.
    pub run: usize,
    pub frame: usize,
    pub title: String,
    /// What happens in each run, and not in the other, in one phase of that step.
    pub events: [Vec<Event>; 2],
}

/// `None` if the runs look alike throughout, so that only their answers can differ.
pub fn part(runs: [&[Frame]; 2]) -> Option<Divergence> {
    let mut scenes = [Scene::default(), Scene::default()];
    for index in 0.. {
        let mut frames = runs.map(|run| run.get(index));
        // Where one run has an event before the other has any, the other has nothing to show.
        match frames {
            [None, None] => break,
            [Some(one), Some(other)] if when(one) != when(other) => {
                frames[usize::from(when(one) < when(other))] = None
            }
            _ => {}
        }
        for (scene, frame) in scenes.iter_mut().zip(frames) {
            if let Some(frame) = frame {
                scene.apply(frame);
            }
        }
        if let [Some(one), Some(other)] = frames
            && (one.tally, &one.gone) == (other.tally, &other.gone)
            && scenes[0].bodies().eq(scenes[1].bodies())
        {
            continue;
        }
        let run = usize::from(frames[0].is_none());
        let first = &runs[run][index];
        // The words may differ only in a later phase of the same step.
        let rest_of_step = runs[run][index..]
            .iter()
            .take_while(|frame| when(frame) == when(first));
        let mut phases = rest_of_step.map(|frame| (frame, own_events(runs, frame)));
        let told = phases.find(|(_, events)| events.iter().any(|own| !own.is_empty()));
        let (shown, events) = told.unwrap_or((first, Default::default()));
        return Some(Divergence {
            run,
            frame: index,
            title: shown.title.clone(),
            events,
        });
    }
    None
}

fn when(frame: &Frame) -> (u64, Option<Halves>) {
    (frame.step, frame.time)
}

/// For each run, its events at the time and in the phase of `moment` that the other run lacks.
fn own_events(runs: [&[Frame]; 2], moment: &Frame) -> [Vec<Event>; 2] {
    let is_then = |frame: &&Frame| when(frame) == when(moment) && frame.phase == moment.phase;
    let all = runs.map(|run| {
        run.iter()
            .find(is_then)
            .map_or(&[][..], |frame| &frame.events)
    });
    [0, 1].map(|run| {
        let is_own = |event: &&Event| all[1 - run].iter().all(|other| other.text != event.text);
        all[run].iter().filter(is_own).cloned().collect()
    })
}
