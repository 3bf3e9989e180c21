use carom_solvers::engine::Engine;
use carom_solvers::fishing::Shark;
use carom_solvers::fishing::input::Fishing;
use carom_solvers::fishing::plain::Sea;
use carom_solvers::testing::{fishing_case as case, seeded};
use proptest::prelude::*;

use crate::fishing::BUILT_IN;
use crate::testing::frame_states;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_story_agrees_with_the_literal_simulation_at_every_second(case in case()) {
        let mut sea = Sea::new(&case.to_case::<Fishing>(&Engine::default()).0);
        // With a wall on both sides, which way a shark faces means nothing.
        let facing = |heading: [i8; 2]| {
            [0, 1].map(|axis| {
                if case.header[axis] == 1 {
                    heading[axis].abs()
                } else {
                    heading[axis]
                }
            })
        };
        let literal = |shark: &Shark| {
            let heading = [[-1, 0], [1, 0], [0, 1], [0, -1]][shark.heading as usize - 1];
            (
                [shark.row, shark.column].map(i64::from),
                facing(heading),
                [shark.size, shark.speed].map(i64::from),
            )
        };
        let mut seconds = 0;
        for (frame, bodies) in frame_states(&BUILT_IN, &case)
            .iter()
            .filter(|still| ["start", "eat"].contains(&still.0.phase))
        {
            if frame.step > 0 {
                seconds += 1;
                sea.second(seconds);
            }
            let told: Vec<_> = bodies
                .iter()
                .map(|body| (body.at, facing(body.heading), body.values))
                .collect();
            prop_assert_eq!(told, sea.sharks.iter().map(literal).collect::<Vec<_>>());
            prop_assert_eq!(
                (frame.step, frame.tally as u64),
                (seconds.into(), sea.caught)
            );
        }
        prop_assert!(i64::from(seconds) == case.header[1] || sea.sharks.is_empty());
    }
}
