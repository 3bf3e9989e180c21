use super::{Reach, Recipe};
use crate::judge::{Role, suite};
use crate::problems;

#[test]
fn every_shape_is_legal_at_every_size_up_to_the_limit() {
    for problem in problems::ALL {
        let sizes = &problem.about().sizes;
        let shapes = problem.about().shapes;
        for shape in shapes {
            let small = (sizes.least..=sizes.middle.min(20))
                .flat_map(|size| (0..20).map(move |seed| (size, seed)));
            for (size, seed) in small.chain([(sizes.middle, 0), (sizes.full, u64::MAX)]) {
                let recipe = Recipe { shape, size, seed };
                assert!(
                    problem.is_legal(&recipe.make()),
                    "{} {}",
                    problem.about().name,
                    recipe.name()
                );
            }
        }
    }
}

/// A change here changes what `gen` prints, and so needs a new version.
#[test]
fn the_suites_bytes_are_pinned() {
    let hash = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hashes = problems::ALL.map(|problem| {
        suite::fixed(problem)
            .iter()
            .flat_map(|test| test.text.bytes())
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
    for problem in problems::ALL {
        let tests = suite::fixed(problem);
        assert!(
            tests.is_sorted_by_key(|test| test.role)
                && tests.iter().all(|test| test.input.bodies() <= 500_000)
        );
        assert!(
            tests.iter().all(|test| (test.role == Role::Worst)
                == (test.recipe.unwrap().shape.reach == Reach::Worst))
        );
        let telling = tests
            .iter()
            .filter(|test| test.expected.trim() != "0")
            .count();
        assert!(
            5 * telling >= 4 * tests.len(),
            "{}: {telling} of {}",
            problem.about().name,
            tests.len()
        );
    }
}
