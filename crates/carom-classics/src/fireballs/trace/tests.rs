use carom_solvers::engine::Engine;
use carom_solvers::fireballs::input::Fireballs;
use carom_solvers::fireballs::plain::{Ball, Grid};
use carom_solvers::testing::{fireballs_case as case, seeded};
use proptest::prelude::*;

use super::ball::HEADINGS;
use crate::fireballs::BUILT_IN;
use crate::testing::frame_states;

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_story_agrees_with_the_literal_simulation_at_every_command(case in case()) {
        let mut grid = Grid::new(&case.to_case::<Fireballs>(&Engine::default()).0);
        let literal = |ball: &Ball| {
            (
                [ball.row, ball.column].map(i64::from),
                HEADINGS[usize::from(ball.direction)],
                [ball.mass as i64, ball.speed as i64],
            )
        };
        let mut commands = 0;
        for (frame, bodies) in frame_states(&BUILT_IN, &case)
            .iter()
            .filter(|still| ["start", "merge"].contains(&still.0.phase))
        {
            if frame.step > 0 {
                commands += 1;
                grid.command();
            }
            let mut told: Vec<_> = bodies
                .iter()
                .map(|body| (body.at, body.heading, body.values))
                .collect();
            let mut expected: Vec<_> = grid.balls.iter().map(literal).collect();
            told.sort_unstable();
            expected.sort_unstable();
            prop_assert_eq!((frame.step, told), (commands, expected));
        }
        prop_assert!(commands == case.header[2] as u64 || grid.balls.is_empty());
    }
}
