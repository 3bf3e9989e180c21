//! What tests on the built-in problems share.

use carom_solvers::engine::Engine;
use carom_solvers::input::Table;

use crate::BuiltIn;
use crate::timeline::{Body, Frame, Narrator, Scene, Window};

pub fn built_in(name: &str) -> &'static BuiltIn {
    crate::ALL
        .into_iter()
        .find(|built_in| built_in.problem.name == name)
        .unwrap()
}

/// A frame, with every body as it then stands.
pub type Still = (Frame, Vec<Body>);

/// Tells a case by the rules. Checks that it ends on the tuned answer, and that a window opens on
/// the right scene.
pub fn stills(built_in: &BuiltIn, case: &Table) -> Vec<Still> {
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
