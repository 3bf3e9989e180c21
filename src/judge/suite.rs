//! The tests: the fixed suite, and the endless supply behind `stress` and the explanations.

use crate::input::Input;
use crate::toolkit::{AnyProblem, Reach, Recipe, Shape};

/// How a test is run, and what it decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// Run side by side with others.
    Small,
    /// Run alone, because it decides whether the program is fast enough.
    Typical,
    /// Run alone. Running out of time on it is only a warning.
    Worst,
}

#[derive(Clone)]
pub(crate) struct Test {
    pub name: String,
    pub input: Input,
    pub text: String,
    pub expected: String,
    pub role: Role,
    /// One that the judge could never give decides nothing.
    pub legal: bool,
    pub recipe: Option<Recipe>,
}

/// A test with more bodies than this is run alone.
const MOST_IN_A_SMALL_TEST: usize = 500;

impl Test {
    pub(crate) fn new(
        problem: &dyn AnyProblem,
        name: String,
        input: Input,
        expected: String,
    ) -> Self {
        let role = if input.bodies() > MOST_IN_A_SMALL_TEST {
            Role::Typical
        } else {
            Role::Small
        };
        Self {
            name,
            text: input.text(problem.format()),
            input,
            expected,
            role,
            legal: true,
            recipe: None,
        }
    }

    /// For an input within the judge's limits.
    pub(crate) fn of(problem: &dyn AnyProblem, input: Input) -> Self {
        let expected = problem.answer(&input);
        Self::new(problem, String::new(), input, expected)
    }

    pub(crate) fn from_recipe(problem: &dyn AnyProblem, recipe: Recipe) -> Self {
        let role = match recipe.shape.reach {
            _ if recipe.size < problem.about().sizes.full => Role::Small,
            Reach::Worst => Role::Worst,
            _ => Role::Typical,
        };
        Self {
            name: recipe.name(),
            role,
            recipe: Some(recipe),
            ..Self::of(problem, recipe.make())
        }
    }
}

fn shapes(problem: &dyn AnyProblem, reaches: &[Reach]) -> Vec<&'static Shape> {
    problem
        .about()
        .shapes
        .iter()
        .filter(|shape| reaches.contains(&shape.reach))
        .collect()
}

/// From tiny to the limits. No two tests are the same.
pub(crate) fn fixed(problem: &dyn AnyProblem) -> Vec<Test> {
    let sizes = &problem.about().sizes;
    let small = [Reach::Small, Reach::Any];
    let rounds: [(i64, u64, &[Reach]); 6] = [
        (sizes.tiny, 4, &small),
        (sizes.small, 4, &small),
        (sizes.middle, 2, &small),
        (sizes.full, 1, &[Reach::Any]),
        (sizes.full, 1, &[Reach::Full]),
        (sizes.full, 1, &[Reach::Worst]),
    ];
    let mut tests = Vec::<Test>::new();
    for (size, seeds, reaches) in rounds {
        for (seed, shape) in (1..=seeds).flat_map(|seed| {
            shapes(problem, reaches)
                .into_iter()
                .map(move |shape| (seed, shape))
        }) {
            let test = Test::from_recipe(problem, Recipe { shape, size, seed });
            if tests.iter().all(|other| other.text != test.text) {
                tests.push(test);
            }
        }
    }
    tests
}

/// Recipes without end, through the shapes with these reaches, at the sizes that `size` gives for each index.
pub(crate) fn recipes(
    problem: &dyn AnyProblem,
    reaches: &[Reach],
    seed: u64,
    size: impl Fn(u64) -> i64,
) -> impl Iterator<Item = Recipe> {
    let base = seed.wrapping_mul(1_000_000);
    (0..)
        .zip(shapes(problem, reaches).into_iter().cycle())
        .map(move |(index, shape)| Recipe {
            shape,
            size: size(index),
            seed: base.wrapping_add(index),
        })
}

/// Small inputs of every shape: tiny ones first, and then a mix.
pub(crate) fn small(problem: &dyn AnyProblem, seed: u64) -> impl Iterator<Item = Recipe> {
    let sizes = &problem.about().sizes;
    // 11 shares no factor with any count of shapes, so every shape comes at every size.
    let size = |index: u64| match index % 11 {
        0..5 => sizes.tiny,
        5..9 => sizes.small,
        _ => sizes.middle,
    };
    recipes(problem, &[Reach::Small, Reach::Any], seed, size)
}

/// Inputs at the limits, of every shape that goes there.
pub(crate) fn large(
    problem: &dyn AnyProblem,
    seed: u64,
    with_worst: bool,
) -> impl Iterator<Item = Recipe> {
    let full = problem.about().sizes.full;
    let reaches = &[Reach::Any, Reach::Full, Reach::Worst];
    recipes(
        problem,
        if with_worst { reaches } else { &reaches[..2] },
        seed,
        move |_| full,
    )
}

/// What `stress` tries: rounds of small inputs, the first all tiny, with one at the limits after each later round.
pub(crate) fn endless(problem: &dyn AnyProblem, seed: u64) -> impl Iterator<Item = Vec<Test>> {
    const ROUND: usize = 24;
    let tiny = problem.about().sizes.tiny;
    let mut small = small(problem, seed);
    let mut large = large(problem, seed, true);
    (0..).map(move |round: usize| {
        let small = small.by_ref().take(ROUND).map(|recipe| {
            if round < 3 {
                Recipe {
                    size: tiny,
                    ..recipe
                }
            } else {
                recipe
            }
        });
        let large = large.by_ref().take(usize::from(
            round >= 3 && (round < 15 || round.is_multiple_of(8)),
        ));
        let tests = small
            .chain(large)
            .map(|recipe| Test::from_recipe(problem, recipe));
        tests.filter(|test| problem.is_legal(&test.input)).collect()
    })
}
