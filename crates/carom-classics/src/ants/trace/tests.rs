use std::ops::ControlFlow;

use carom_solvers::ants::input::Ants;
use carom_solvers::ants::plain::Rod;
use carom_solvers::engine::Engine;
use carom_solvers::testing::{ants_case as case, seeded};
use proptest::prelude::*;

use crate::ants::BUILT_IN;
use crate::testing::frame_states;
use crate::timeline::{Frame, Tracer, Window};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_story_agrees_with_the_literal_simulation_at_every_half_second(case in case()) {
        let mut rod = Rod::new(&case.to_case::<Ants>(&Engine::default()).0);
        let mut now = 0;
        let mut fallen = Vec::new();
        for (frame, mut bodies) in frame_states(&BUILT_IN, &case) {
            while now < frame.time.unwrap().0 {
                let before: Vec<_> = rod.walkers.iter().map(|walker| walker.heading).collect();
                rod.half_second();
                now += 1;
                let uneventful = rod.walkers.iter().map(|walker| walker.heading).eq(before);
                prop_assert_eq!(
                    uneventful,
                    now < frame.time.unwrap().0,
                    "a frame comes exactly when something happens"
                );
            }
            bodies.sort_by_key(|body| (body.at[1], body.heading[1]));
            let told: Vec<_> = bodies
                .iter()
                .map(|body| (body.values[0], body.at[1], body.heading[1].into()))
                .collect();
            prop_assert_eq!(
                told,
                rod.walkers
                    .iter()
                    .map(|it| (it.id, it.place, it.heading))
                    .collect::<Vec<_>>()
            );
            fallen.extend(
                frame
                    .gone
                    .iter()
                    .map(|&number| case.rows().nth(number as usize - 1).unwrap()[1]),
            );
            prop_assert_eq!(&fallen, &rod.fallen);
        }
        prop_assert!(rod.walkers.is_empty());
    }

    #[test]
    fn an_ant_followed_alone_has_the_same_events(case in case(), ant: prop::sample::Index) {
        let number = ant.index(case.rows().len()) as u64 + 1;
        let own = |frame: &Frame| -> Vec<_> {
            frame
                .events
                .iter()
                .filter(|event| event.bodies.contains(&number))
                .map(|it| (frame.time, it.text.clone()))
                .collect()
        };
        let mut alone = Vec::new();
        let mut on_frame = |frame| {
            alone.extend(own(&frame));
            ControlFlow::Continue(())
        };
        super::tell(
            &case,
            &[],
            &mut Tracer::new(
                Window {
                    focus: Some(number),
                    ..Window::WHOLE
                },
                &mut on_frame,
            ),
        );
        prop_assert_eq!(
            alone,
            frame_states(&BUILT_IN, &case)
                .iter()
                .flat_map(|still| own(&still.0))
                .collect::<Vec<_>>()
        );
    }
}
