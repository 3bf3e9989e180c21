use carom_core::explain::Parts;
use carom_core::judge::{Origin, Role, TestResult, Verdict, suite};
use carom_core::problem::{Reach, Recipe};
use carom_solvers::engine::Engine;
use carom_solvers::input::Table;

use crate::problem::{FailingShare, LIMITS};

const SMALL: &[Reach] = &[Reach::Small, Reach::Any];

#[test]
fn every_shape_is_legal_at_every_size_up_to_the_limit() {
    for problem in &crate::ALL.map(crate::BuiltIn::problem) {
        let sizes = problem.domain.sizes();
        for shape in problem.domain.shapes() {
            let small = (sizes.least..=sizes.middle.min(20))
                .flat_map(|size| (0..20).map(move |seed| (size, seed)));
            for (size, seed) in small.chain([(sizes.middle, 0), (sizes.full, u64::MAX)]) {
                let recipe = Recipe { shape, size, seed };
                assert!(
                    problem
                        .domain
                        .is_legal(&problem.domain.make(&recipe).unwrap().unwrap()),
                    "{}",
                    recipe.command(problem.name)
                );
            }
        }
    }
}

/// A change here changes what `gen` prints, and so needs a new version.
#[test]
fn the_suites_bytes_are_pinned() {
    let hash = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hashes = crate::ALL.map(|it| {
        suite::fixed(&it.problem())
            .unwrap()
            .tests
            .iter()
            .flat_map(|test| test.input.text.bytes())
            .fold(0, hash)
    });
    assert_eq!(
        hashes,
        [
            10071123981561081114,
            2420404656044693072,
            15620530561544536168
        ]
    );
}

#[test]
fn the_suite_runs_from_tiny_to_the_limits_and_mostly_has_telling_answers() {
    for problem in &crate::ALL.map(crate::BuiltIn::problem) {
        let tests = suite::fixed(problem).unwrap().tests;
        assert!(tests.is_sorted_by_key(|test| test.role));
        for test in &tests {
            assert!(test.input.bodies <= 500_000);
            assert_eq!(
                test.role == Role::Worst,
                matches!(test.origin, Origin::Recipe(it) if it.shape.reach == Reach::Worst)
            );
        }
        let telling = tests
            .iter()
            .filter(|test| test.expected.trim() != "0")
            .count();
        assert!(
            5 * telling >= 4 * tests.len(),
            "{}: {telling} of {}",
            problem.name,
            tests.len()
        );
    }
}

#[test]
fn every_rung_has_tiny_legal_inputs_and_every_rule_a_rung() {
    for built_in in crate::ALL {
        let rule_checks = &built_in.rule_checks;
        let checks = rule_checks.in_order(built_in.simulation);
        for check in &checks {
            let name = format!("{} {}: {}", built_in.name, check.rule, (check.about)());
            assert!(
                rule_checks.rules.contains(&check.rule) && !check.inputs.is_empty(),
                "{name}"
            );
            for input in &check.inputs {
                assert!(input.is_legal(built_in.tabular.format), "{name} {input:?}");
                assert!(
                    check.rule == LIMITS || input.bodies() <= 7,
                    "{name} {input:?}"
                );
            }
            let uses_its_part = |input| built_in.simulation.parts(input).overlaps(check.part);
            assert!(
                check.share_needed == FailingShare::Any
                    || check.part == Parts::NONE
                    || check.inputs.iter().any(uses_its_part),
                "{name}"
            );
        }
        assert!(
            rule_checks
                .rules
                .iter()
                .all(|&rule| checks.iter().any(|check| check.rule == rule))
        );
    }
}

#[test]
fn crashes_are_alike_only_with_the_same_exception() {
    let problem = &crate::ALL[0].problem();
    let test = &suite::fixed(problem).unwrap().tests[0];
    let crash = |errors: &str| TestResult {
        verdict: Verdict::RuntimeError,
        errors: errors.to_owned(),
        ..TestResult::of_output(test, String::new())
    };
    assert!(crash("line 3\nIndexError: a").fails_like(&crash("line 9\nIndexError: b")));
    assert!(!crash("IndexError: a").fails_like(&crash("KeyError: a")));
    assert!(!crash("lang.ArithmeticException").fails_like(&crash("lang.NullPointerException")));
}

#[test]
fn every_shape_comes_at_every_size_whatever_their_counts() {
    for built_in in crate::ALL {
        let problem = &built_in.problem();
        let shapes = problem
            .domain
            .shapes()
            .iter()
            .filter(|it| SMALL.contains(&it.reach))
            .count();
        for count in 1..=2 * shapes {
            let sizes = (0..count as i64).collect();
            let made = suite::recipes(problem, SMALL, 0, sizes).take(shapes * count);
            let distinct: std::collections::HashSet<_> =
                made.map(|it| (it.shape.name, it.size)).collect();
            assert_eq!(distinct.len(), shapes * count);
        }
    }
}

#[test]
fn tiny_recipes_come_at_the_two_least_sizes() {
    let problem = &crate::ALL[1].problem();
    let sizes = problem.domain.sizes();
    let made: Vec<_> = suite::tiny(problem, 0).take(2).map(|it| it.size).collect();
    assert_eq!(made, [sizes.tiny, sizes.least]);
}

#[test]
fn a_full_grid_of_the_heaviest_and_fastest_stays_exact() {
    let fireballs = crate::testing::built_in("fireballs");
    let top = 1_000_000_000;
    let balls = (0..600).map(|it| [it % 3 + 1, it / 3 % 3 + 1, top, top - it % 7, it % 8]);
    for commands in [2, 3, 40, 1000] {
        let input = Table::new(fireballs.tabular.format, &[3, 0, commands], balls.clone()).into();
        // The literal simulation would walk every cell of each flight.
        let narrated = fireballs.simulation.predict(&input, &[]);
        assert_eq!(
            (fireballs.solvers.fast)(&input, &Engine::default()).unwrap(),
            narrated
        );
    }
}
