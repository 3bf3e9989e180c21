//! What tests on the built-in problems share.

use carom_solvers::engine::Engine;
use carom_solvers::input::Table;

use crate::BuiltIn;
use crate::timeline::{Body, Frame, Scene, Tracer, Window};

pub fn built_in(name: &str) -> &'static BuiltIn {
    crate::ALL
        .into_iter()
        .find(|built_in| built_in.name == name)
        .unwrap()
}

/// A frame, with every body as it then stands.
pub type FrameState = (Frame, Vec<Body>);

/// Tells a case by the rules. Checks that it ends on the tuned answer, and that a window opens on
/// the right scene.
pub fn frame_states(built_in: &BuiltIn, case: &Table) -> Vec<FrameState> {
    let answer = (built_in.solvers.fast)(&case.clone().into(), &Engine::default()).unwrap();
    let film = |window| {
        let mut scene = Scene::default();
        let mut frame_states = Vec::<FrameState>::new();
        let mut on_frame = |frame| {
            scene.apply(&frame);
            frame_states.push((frame, scene.bodies().collect()));
            std::ops::ControlFlow::Continue(())
        };
        assert_eq!(
            (built_in.simulation.trace)(case, &[], &mut Tracer::new(window, &mut on_frame))
                .answer
                .as_ref(),
            Some(&answer)
        );
        frame_states
    };
    let whole = film(Window::WHOLE);
    let first = whole[whole.len() / 2].0.step.max(1);
    let from_first = |frame_states: &[FrameState]| -> Vec<_> {
        let later = frame_states.iter().filter(|(frame, _)| frame.step >= first);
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
        (built_in.simulation.trace)(case, &[], &mut Tracer::silent()).answer,
        Some(answer)
    );
    whole
}
