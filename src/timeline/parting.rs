//! Finds where two runs of one case part ways.

use super::{Event, Frame, Scene};

/// The first frame at which the runs differ.
pub(crate) struct Parting {
    /// Whether that frame is the first run's or the second's, and its index there.
    pub run: usize,
    pub frame: usize,
    pub title: String,
    /// What happens then in each run, and not in the other.
    pub events: [Vec<Event>; 2],
}

/// `None` if the runs look alike throughout, so that only their answers can differ.
pub(crate) fn part(runs: [&[Frame]; 2]) -> Option<Parting> {
    let mut scenes = [Scene::default(), Scene::default()];
    for index in 0.. {
        let mut frames = runs.map(|run| run.get(index));
        let when = |frame: &Frame| (frame.step, frame.time);
        // Where one run has an event before the other has any, the other has nothing to show.
        match frames {
            [None, None] => break,
            [Some(one), Some(other)] if when(one) != when(other) => {
                frames[usize::from(when(one) < when(other))] = None
            }
            _ => {}
        }
        scenes
            .iter_mut()
            .zip(frames)
            .for_each(|(scene, frame)| frame.iter().for_each(|frame| scene.apply(frame)));
        if let [Some(one), Some(other)] = frames
            && (one.tally, &one.gone) == (other.tally, &other.gone)
            && scenes[0].bodies().eq(scenes[1].bodies())
        {
            continue;
        }
        // What a difference leads to often shows only in a later phase of the same step.
        let rest_of_step = |run: usize| -> Vec<&Event> {
            let Some(first) = frames[run] else {
                return Vec::new();
            };
            runs[run][index..]
                .iter()
                .take_while(|frame| when(frame) == when(first))
                .flat_map(|frame| &frame.events)
                .collect()
        };
        let all = [rest_of_step(0), rest_of_step(1)];
        let own = |run: usize| {
            all[run]
                .iter()
                .copied()
                .filter(|event| all[1 - run].iter().all(|it| it.text != event.text))
                .cloned()
                .collect()
        };
        let run = usize::from(frames[0].is_none());
        return Some(Parting {
            run,
            frame: index,
            title: runs[run][index].title.clone(),
            events: [own(0), own(1)],
        });
    }
    None
}
