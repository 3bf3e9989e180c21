use proptest::prelude::*;

use super::input::{COLUMN, FORMAT, Fireballs, K, N, ROW, SPEED};
use crate::engine::{Engine, SolveError};
use crate::input::Table;
use crate::solver;
use crate::testing::{assert_tuned_answer, fireballs_case as case, literal_answer, seeded};

#[test]
fn a_collision_on_the_last_command_of_a_period_is_not_missed() {
    let case = Table::new(
        FORMAT,
        &[7, 0, 10i64.pow(18)],
        [[1, 1, 2, 1, 2], [1, 1, 2, 0, 2]],
    );
    assert_tuned_answer::<Fireballs>(&case.into(), "0\n");
}

#[test]
fn a_merged_mass_may_pass_32_bits() {
    let case = Table::new(
        FORMAT,
        &[1, 0, 1],
        [[1, 1, 1_000_000_000, 1_000_000_000, 0]; 50],
    );
    assert_tuned_answer::<Fireballs>(&case.into(), "40000000000\n");
}

/// A side that is no multiple of a tile's, at the real thresholds too.
#[test]
fn a_fire_on_a_large_grid_rises_and_dies_as_the_literal_one() {
    let balls = (0..20_000i64).map(|it| {
        let mixed = it * it % 1_000_003;
        [
            it % 261 + 1,
            mixed % 261 + 1,
            mixed % 59 + 1,
            mixed % 11,
            mixed % 8,
        ]
    });
    for commands in [6, 25] {
        let input = Table::new(FORMAT, &[261, 0, commands], balls.clone()).into();
        assert_tuned_answer::<Fireballs>(&input, &literal_answer::<Fireballs>(&input));
    }
}

#[test]
fn a_total_mass_too_great_for_a_pile_stays_exact() {
    let balls = std::iter::repeat_n([1, 1, 1_000_000_000, 0, 0], 400_000);
    let input = Table::new(FORMAT, &[1, 0, 9], balls).into();
    let answer = solver::answer::<Fireballs>(&input, &Engine::default());
    assert_eq!(answer.unwrap(), literal_answer::<Fireballs>(&input));
}

#[test]
fn the_population_is_capped() {
    let input = Table::new(FORMAT, &[5, 0, 3], [[1, 1, 50, 1, 2], [1, 3, 50, 1, 6]]).into();
    let mut engine = Engine::default();
    engine.thresholds.most_bodies = 3;
    assert_eq!(
        solver::answer::<Fireballs>(&input, &engine),
        Err(SolveError::TooManyBodies { step: 1, cap: 3 })
    );
    engine.thresholds.most_bodies = 4;
    assert_eq!(
        solver::answer::<Fireballs>(&input, &engine).unwrap(),
        "80\n"
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn tuned_equals_literal(case in case()) {
        let input = case.into();
        assert_tuned_answer::<Fireballs>(&input, &literal_answer::<Fireballs>(&input));
    }

    #[test]
    fn endless_commands_give_the_settled_mass(mut case in case()) {
        case.header[K] = 3000;
        let settled = literal_answer::<Fireballs>(&case.clone().into());
        case.header[K] = 10i64.pow(18);
        assert_tuned_answer::<Fireballs>(&case.into(), &settled);
    }

    /// Averages of speeds scale only if they are exact, so every fireball has the same speed.
    #[test]
    fn stretching_the_grid_and_adding_laps_keeps_the_mass(
        mut case in case(),
        speed in 0..25i64,
        wide: bool,
    ) {
        case.rows_mut().for_each(|row| row[SPEED] = speed);
        let expected = literal_answer::<Fireballs>(&case.clone().into());
        let scale = if wide {
            30_000 / case.header[N]
        } else {
            (16_385 + case.header[N]) / case.header[N]
        };
        case.header[N] *= scale;
        let laps = (1_000_000_000 - speed * scale) / case.header[N] * case.header[N];
        for row in case.rows_mut() {
            row[ROW] *= scale;
            row[COLUMN] *= scale;
            row[SPEED] = speed * scale + laps;
        }
        assert_tuned_answer::<Fireballs>(&case.into(), &expected);
    }
}
