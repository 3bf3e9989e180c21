//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

use crate::engine::{Budget, Engine};
use crate::input::{self, Input, Source, Streamed};
use crate::problem::Problem;

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(3163),
        failure_persistence: None,
        ..Config::default()
    }
}

pub(crate) fn literal_answer<P: Problem>(input: &Input) -> String {
    let mut output = String::new();
    for table in &input.cases {
        P::plain(
            &table.to_case::<P>(&Engine::default()).0,
            &mut Budget::default(),
            &mut output,
        )
        .unwrap();
    }
    output
}

/// Takes the input from text to answer on the tuned path, with every back end, thread count and threshold.
pub(crate) fn assert_tuned_answer<P: Problem>(input: &Input, expected: &str) {
    let text = input.text(P::FORMAT);
    for engine in Engine::every() {
        match input::stream::<P>(&mut Source::text(text.as_bytes()), &engine) {
            Ok(Streamed::Solved { output, .. }) => {
                assert_eq!(
                    output.unwrap(),
                    expected,
                    "{:?} with {:?} on\n{text}",
                    engine.backend,
                    engine.thresholds
                );
            }
            Ok(Streamed::Held(_)) => panic!("clean input left the tuned path:\n{text}"),
            Err(error) => panic!("{error} in\n{text}"),
        }
    }
}

/// A frame, with every body as it then stands.
#[cfg(feature = "cli")]
pub(crate) type Still = (crate::timeline::Frame, Vec<crate::timeline::Body>);

/// Tells a case by the rules. Checks that it ends on the tuned answer, and that a window opens on the right scene.
#[cfg(feature = "cli")]
pub(crate) fn stills<P: crate::toolkit::Toolkit>(case: &input::Table) -> Vec<Still> {
    use crate::timeline::{Narrator, Scene, Window};

    let answer = input::answer::<P>(&case.clone().into(), &Engine::default()).unwrap();
    let film = |window| {
        let mut scene = Scene::default();
        let mut stills = Vec::<Still>::new();
        let mut audience = |frame| {
            scene.apply(&frame);
            stills.push((frame, scene.bodies().collect()));
            std::ops::ControlFlow::Continue(())
        };
        assert_eq!(
            P::story(case, &[], &mut Narrator::new(window, &mut audience))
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
        P::story(case, &[], &mut Narrator::silent()).answer,
        Some(answer)
    );
    whole
}
