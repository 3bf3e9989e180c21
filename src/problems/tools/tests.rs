use crate::judge::{Origin, Role, suite};
use crate::problem::{LIMITS, Quorum, Reach, Recipe};
use crate::problems;
use crate::timeline::Parts;

#[test]
fn every_shape_is_legal_at_every_size_up_to_the_limit() {
    for problem in problems::ALL.map(|it| &it.problem) {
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
    let hashes = problems::ALL.map(|it| {
        suite::fixed(&it.problem)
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
    for problem in problems::ALL.map(|it| &it.problem) {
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
    for built_in in problems::ALL {
        let ladder = built_in.problem.ladder.as_ref().unwrap();
        let rungs = ladder.climb(built_in.simulation);
        for rung in &rungs {
            let name = format!(
                "{} {}: {}",
                built_in.problem.name,
                rung.rule,
                (rung.about)()
            );
            assert!(
                ladder.rules.contains(&rung.rule) && !rung.inputs.is_empty(),
                "{name}"
            );
            for input in &rung.inputs {
                assert!(input.is_legal(built_in.tabular.format), "{name} {input:?}");
                assert!(
                    rung.rule == LIMITS || input.bodies() <= 7,
                    "{name} {input:?}"
                );
            }
            let uses_its_part = |input| built_in.simulation.parts(input).overlaps(rung.part);
            assert!(
                rung.quorum == Quorum::Any
                    || rung.part == Parts::NONE
                    || rung.inputs.iter().any(uses_its_part),
                "{name}"
            );
        }
        assert!(
            ladder
                .rules
                .iter()
                .all(|&rule| rungs.iter().any(|rung| rung.rule == rule))
        );
    }
}
