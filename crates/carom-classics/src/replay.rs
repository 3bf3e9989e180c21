//! The page that `--save` writes: the right run and, where there is one, a wrong run beside it.

use std::collections::BTreeSet;

use carom_core::explain::{Counterexample, Explanation, OwnBoard};
use carom_core::problem::{Variant, ids};
use carom_solvers::input::Table;
use carom_words::clipped;

use super::messages as say;
use crate::BuiltIn;
use crate::explain::failing_case;
use crate::problem::Simulation;
use crate::render::page::{Page, ROOM, Recording, Run, UNKNOWN};
use crate::timeline::{
    Body, Divergence, Event, Frame, ObservedBody, OwnRun, Scene, Tracer, Window, part,
};

const LONGEST_ANSWER: usize = 30;

/// The program's own run is better evidence than a mistake's, so it comes first.
pub(super) fn page(
    built_in: &BuiltIn,
    source: &str,
    failure: &Counterexample,
    explanation: Option<&Explanation>,
) -> Option<Page> {
    let simulation = built_in.simulation;
    let case = failing_case(failure)?;
    let own = explanation
        .and_then(|it| it.own_board.as_ref())
        .and_then(|board| own_run(simulation, case, board, failure));
    let wrong = own.or_else(|| mistaken_run(simulation, case, explanation?.model()?));
    let (runs, divergence) = match wrong {
        Some((wrong, divergence)) => {
            let runs = vec![
                told(simulation, case, say::right_run(), &[], ROOM / 2)?,
                wrong,
            ];
            let is_whole = runs.iter().all(|run| !run.recording.is_full());
            (runs, divergence.filter(|_| is_whole))
        }
        None => (
            vec![told(simulation, case, String::new(), &[], ROOM)?],
            None,
        ),
    };
    Some(Page {
        title: (simulation.title)(),
        subtitle: format!(
            "{} · {}",
            source,
            built_in.tabular.format.describe(&case.header)
        ),
        setting: (simulation.setting)(case),
        divergence,
        runs,
    })
}

fn told(
    simulation: &Simulation,
    case: &Table,
    label: String,
    model: &[Variant],
    room: usize,
) -> Option<Run> {
    let mut recording = Recording::new(Window::WHOLE, room);
    let mut on_frame = |frame| recording.record(&frame);
    let ending = (simulation.trace)(case, model, &mut Tracer::new(Window::WHOLE, &mut on_frame));
    let answer = ending
        .answer
        .unwrap_or_else(|| simulation.predict(&case.clone().into(), model));
    (!recording.is_useless()).then_some(Run {
        label,
        recording,
        answer,
        summaries: ending.summaries,
    })
}

fn mistaken_run(
    simulation: &Simulation,
    case: &Table,
    model: &[Variant],
) -> Option<(Run, Option<Divergence>)> {
    let run = told(
        simulation,
        case,
        say::mistaken_run(ids(model).join(" + ")),
        model,
        ROOM / 2,
    )?;
    Some((
        run,
        part([
            &simulation.frames(case, &[]),
            &simulation.frames(case, model),
        ]),
    ))
}

/// The program's board is known only between steps, so it changes in the last phase of each.
fn own_run(
    simulation: &Simulation,
    case: &Table,
    board: &OwnBoard,
    failure: &Counterexample,
) -> Option<(Run, Option<Divergence>)> {
    let right = simulation.frames(case, &[]);
    let mut recording = Recording::new(Window::WHOLE, ROOM / 2);
    let mut scene = Scene::default();
    let mut names = BodyNames {
        on_stage: Vec::new(),
        made: right
            .iter()
            .flat_map(|frame| &frame.changed)
            .map(|body| body.number)
            .max()
            .unwrap_or(0),
    };
    let mut recorded = 0;
    let mut divergence = None;
    for (phases, observed) in right
        .chunk_by(|one, other| one.step == other.step)
        .zip(&board.run.downcast_ref::<OwnRun>()?.boards)
    {
        for (index, phase) in phases.iter().enumerate() {
            scene.apply(phase);
            let is_last = index + 1 == phases.len();
            let boards_seen = if is_last { phase.step } else { phase.step - 1 };
            let title = say::own_title(
                &board.variable,
                (simulation.lessons.as_ref()?.after)(boards_seen),
            );
            let mut frame = Frame {
                step: phase.step,
                phase: phase.phase,
                title,
                pointer: phase.pointer,
                tally: UNKNOWN,
                ..Frame::default()
            };
            if is_last {
                (frame.changed, frame.gone) = names.match_bodies(observed, &scene);
            }
            if is_last && phase.step == board.step {
                frame
                    .events
                    .push(Event::notable("differs", Vec::new(), board.text.clone()));
                divergence = Some(Divergence {
                    run: 1,
                    frame: recorded,
                    title: frame.title.clone(),
                    events: Default::default(),
                });
            }
            recording.record(&frame).continue_value()?;
            recorded += 1;
        }
    }
    let answer = if failure.result.answered() {
        clipped(failure.result.answer().trim(), LONGEST_ANSWER)
    } else {
        failure.result.verdict.text()
    };
    let run = Run {
        label: say::own_run(&board.variable),
        recording,
        answer,
        summaries: Vec::new(),
    };
    Some((run, divergence))
}

/// Gives a program's bodies the names of the matching bodies in the right run.
struct BodyNames {
    on_stage: Vec<Body>,
    /// The highest number in use.
    made: u64,
}

impl BodyNames {
    /// The bodies that are now on the board, and those that have left it.
    fn match_bodies(&mut self, observed: &[ObservedBody], right: &Scene) -> (Vec<Body>, Vec<u64>) {
        let before = std::mem::take(&mut self.on_stage);
        let mut known: Vec<Body> = right.bodies().chain(before.iter().cloned()).collect();
        for seen in observed {
            let alike = known.iter().filter(|body| body.values[0] == seen.weight);
            let fellow = alike
                .min_by_key(|body| (body.at != seen.at, Some(body.heading) != seen.heading))
                .map(|body| body.number);
            let number = fellow.unwrap_or(self.made + 1);
            self.made = self.made.max(number);
            known.retain(|body| body.number != number);
            self.on_stage.push(Body {
                number,
                at: seen.at,
                heading: seen.heading.unwrap_or_default(),
                values: [seen.weight, seen.speed.unwrap_or(UNKNOWN)],
                via: Vec::new(),
            });
        }
        let present: BTreeSet<_> = self.on_stage.iter().map(|body| body.number).collect();
        let gone = before
            .iter()
            .map(|body| body.number)
            .filter(|number| !present.contains(number));
        (self.on_stage.clone(), gone.collect())
    }
}
