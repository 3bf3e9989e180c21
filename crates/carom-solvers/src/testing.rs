//! What the property tests share, here and in `carom-classics`.

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::engine::{Budget, Engine};
use crate::input::{Source, Table, Tables};
use crate::solver::Solver;
use crate::{Solution, Solvers, ants, fireballs, fishing};

/// The same cases on every run. `PROPTEST_CASES` replaces their count, as an emulator needs.
pub fn seeded(cases: u32) -> Config {
    let asked = std::env::var("PROPTEST_CASES")
        .ok()
        .and_then(|it| it.parse().ok());
    Config {
        cases: asked.unwrap_or(cases),
        rng_seed: RngSeed::Fixed(3163),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn literal_answer<P: Solver>(input: &Tables) -> String {
    (Solvers::of::<P>().plain)(input, &mut Budget::default()).unwrap()
}

/// Takes the input from text to answer on the tuned path, with every back end, thread count and
/// threshold.
pub fn assert_tuned_answer<P: Solver>(input: &Tables, expected: &str) {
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

/// Short rods, so that ties are common; ids that repeat; rows in order or not.
pub fn ants_case() -> impl Strategy<Value = Table> {
    let id = prop_oneof![-9..0i64, 1..10i64];
    let rods = (2..90i64).prop_flat_map(move |length| {
        (
            Just(length),
            btree_map(1..length, id.clone(), 1..length as usize),
        )
    });
    (rods, any::<prop::sample::Index>(), 0..4usize).prop_map(|((length, ants), k, turn)| {
        let mut rows: Vec<_> = ants.into_iter().map(<[i64; 2]>::from).collect();
        let count = rows.len();
        rows.rotate_left(turn.saturating_sub(1) % count);
        Table::new(
            ants::input::FORMAT,
            &[0, length, k.index(count) as i64 + 1],
            rows,
        )
    })
}

/// From empty to full, with axes of one cell, sizes of 0, and equal sizes or none.
pub fn fishing_case() -> impl Strategy<Value = Table> {
    (
        1..14i64,
        1..14i64,
        prop_oneof![Just(4), Just(1_000_000_000i64)],
        1..40i64,
    )
        .prop_flat_map(|(rows, columns, sizes, speeds)| {
            let sharks = btree_map(
                0..rows * columns,
                (0..speeds, 1..=4i64, 0..=sizes),
                0..=(rows * columns) as usize,
            );
            let row = move |(cell, (speed, direction, size))| {
                [
                    cell / columns + 1,
                    cell % columns + 1,
                    speed,
                    direction,
                    size,
                ]
            };
            let rows_in_any_order = sharks
                .prop_map(move |all| all.into_iter().map(row).collect::<Vec<[i64; 5]>>())
                .prop_shuffle();
            rows_in_any_order.prop_map(move |sharks| {
                Table::new(fishing::input::FORMAT, &[rows, columns, 0], sharks)
            })
        })
}

/// Light and heavy, sharing cells or not, on grids from one cell up.
pub fn fireballs_case() -> impl Strategy<Value = Table> {
    (
        1..12i64,
        0..30i64,
        prop_oneof![Just(9), Just(1000), Just(1_000_000_000i64)],
    )
        .prop_flat_map(|(side, commands, mass)| {
            let ball = [1..=side, 1..=side, 1..=mass, 0..=25, 0..=7];
            vec(ball, 0..70).prop_map(move |balls| {
                Table::new(fireballs::input::FORMAT, &[side, 0, commands], balls)
            })
        })
}
