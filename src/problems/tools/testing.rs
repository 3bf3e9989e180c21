//! What tests on the built-in problems share.

use super::built_in::BuiltIn;
use super::solvers::{Solution, Solvers};
use crate::engine::{Budget, Engine};
use crate::input::{Source, Table, Tables};
use crate::problems;
use crate::problems::solver::Solver;
use crate::timeline::{Body, Frame, Narrator, Scene, Window};

pub(crate) fn built_in(name: &str) -> &'static BuiltIn {
    problems::ALL
        .into_iter()
        .find(|built_in| built_in.problem.name == name)
        .unwrap()
}

pub(crate) fn literal_answer<P: Solver>(input: &Tables) -> String {
    (Solvers::of::<P>().plain)(input, &mut Budget::default()).unwrap()
}

/// Takes the input from text to answer on the tuned path, with every back end, thread count and
/// threshold.
pub(crate) fn assert_tuned_answer<P: Solver>(input: &Tables, expected: &str) {
    let text = input.text(P::FORMAT);
    for engine in Engine::every() {
        match (Solvers::of::<P>().stream)(&mut Source::text(text.as_bytes()), &engine) {
            Ok(Solution::Solved { output, .. }) => {
                assert_eq!(
                    output.unwrap().concat(),
                    expected,
                    "{:?} with {:?} on\n{text}",
                    engine.backend,
                    engine.thresholds
                );
            }
            Ok(Solution::Held(_)) => panic!("clean input left the tuned path:\n{text}"),
            Err(error) => panic!("{error} in\n{text}"),
        }
    }
}

/// A frame, with every body as it then stands.
pub(crate) type Still = (Frame, Vec<Body>);

/// Tells a case by the rules. Checks that it ends on the tuned answer, and that a window opens on
/// the right scene.
pub(crate) fn stills(built_in: &BuiltIn, case: &Table) -> Vec<Still> {
    let answer = (built_in.solvers.fast)(&case.clone().into(), &Engine::default()).unwrap();
    let film = |window| {
        let mut scene = Scene::default();
        let mut stills = Vec::<Still>::new();
        let mut audience = |frame| {
            scene.apply(&frame);
            stills.push((frame, scene.bodies().collect()));
            std::ops::ControlFlow::Continue(())
        };
        assert_eq!(
            (built_in.simulation.story)(case, &[], &mut Narrator::new(window, &mut audience))
                .answer
                .as_ref(),
            Some(&answer)
        );
        stills
    };
    let whole = film(Window::WHOLE);
    let first = whole[whole.len() / 2].0.step.max(1);
    let from_first = |stills: &[Still]| -> Vec<_> {
        let later = stills.iter().filter(|(frame, _)| frame.step >= first);
        later
            .map(|(frame, bodies)| (frame.title.clone(), frame.tally, bodies.clone()))
            .collect()
    };
    assert_eq!(
        from_first(&film(Window {
            first,
            ..Window::WHOLE
        })),
        from_first(&whole)
    );
    assert_eq!(
        (built_in.simulation.story)(case, &[], &mut Narrator::silent()).answer,
        Some(answer)
    );
    whole
}
