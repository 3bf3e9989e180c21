//! The tests: the fixed suite, and the endless supply behind `stress` and the explanations.

use std::collections::HashSet;

use super::batch::Batch;
use super::tried::fingerprint;
use crate::Error;
use crate::problem::{Input, Problem, Reach, Recipe, Shape};

const SMALL_REACHES: &[Reach] = &[Reach::Small, Reach::Any];

/// A problem with fewer small shapes than this gets more seeds of each.
const USUAL_SHAPES: usize = 6;

fn shapes(problem: &Problem, reaches: &[Reach]) -> Vec<Shape<()>> {
    let all = problem.domain.shapes().into_iter();
    all.filter(|shape| reaches.contains(&shape.reach)).collect()
}

/// From tiny to the limits. No two tests are the same.
pub fn fixed(problem: &Problem) -> Result<Batch, Error> {
    let mut seen = HashSet::new();
    Batch::make(problem, fixed_recipes(problem), |input| {
        seen.insert(fingerprint(&input.text))
    })
}

pub fn fixed_recipes(problem: &Problem) -> Vec<Recipe> {
    let sizes = problem.domain.sizes();
    let rounds: [(i64, u64, &[Reach]); 6] = [
        (sizes.tiny, 4, SMALL_REACHES),
        (sizes.small, 4, SMALL_REACHES),
        (sizes.middle, 2, SMALL_REACHES),
        (sizes.full, 1, &[Reach::Any]),
        (sizes.full, 1, &[Reach::Full]),
        (sizes.full, 1, &[Reach::Worst]),
    ];
    let repeats = USUAL_SHAPES.div_ceil(shapes(problem, SMALL_REACHES).len()) as u64;
    let mut recipes = Vec::new();
    for (size, seeds, reaches) in rounds {
        for seed in 1..=repeats * seeds {
            recipes.extend(shapes(problem, reaches).into_iter().map(|shape| Recipe {
                shape,
                size,
                seed,
            }));
        }
    }
    recipes
}

/// Recipes without end, through the shapes with these reaches. Each shape goes through `sizes` in
/// turn, from a place of its own.
pub fn recipes(
    problem: &Problem,
    reaches: &[Reach],
    seed: u64,
    sizes: Vec<i64>,
) -> impl Iterator<Item = Recipe> + use<> {
    const SEEDS_APART: u64 = 1_000_000;
    let shapes = shapes(problem, reaches);
    let count = shapes.len();
    let recipe = move |(index, shape): (usize, _)| {
        let round = index / count;
        let place = index % count;
        Recipe {
            shape,
            size: sizes[(round + place) % sizes.len()],
            seed: seed.wrapping_mul(SEEDS_APART).wrapping_add(index as u64),
        }
    };
    shapes.into_iter().cycle().enumerate().map(recipe)
}

/// Small inputs of every shape, most of them tiny or nearly so.
pub fn small(problem: &Problem, seed: u64) -> impl Iterator<Item = Recipe> + use<> {
    let sizes = problem.domain.sizes();
    recipes(
        problem,
        SMALL_REACHES,
        seed,
        vec![
            sizes.tiny,
            sizes.small,
            sizes.tiny,
            sizes.small,
            sizes.middle,
        ],
    )
}

/// The inputs that the first `count` of those recipes make.
pub fn small_inputs(problem: &Problem, seed: u64, count: usize) -> impl Iterator<Item = Input> {
    small(problem, seed)
        .take(count)
        .filter_map(|recipe| problem.domain.make(&recipe).ok()?)
}

/// The smallest inputs of every shape.
pub fn tiny(problem: &Problem, seed: u64) -> impl Iterator<Item = Recipe> + use<> {
    let sizes = problem.domain.sizes();
    recipes(problem, SMALL_REACHES, seed, vec![sizes.tiny, sizes.least])
}

/// What `stress` tries: rounds of small inputs, the first all tiny. Later rounds also break the
/// samples' patterns, and some end with an input at the limits.
pub fn endless(problem: &Problem, seed: u64) -> impl Iterator<Item = Vec<Recipe>> + use<> {
    const ROUND: usize = 24;
    const TINY_ROUNDS: usize = 3;
    /// Until this round, each ends with a large input. By then every shape has had its turn.
    const THOROUGH_ROUNDS: usize = 15;
    /// A large input takes as long as thousands of small ones, so the gap between them grows.
    const LARGE_INPUT_GAPS: [usize; 2] = [8, 128];
    let sizes = problem.domain.sizes();
    let mut small = small(problem, seed);
    let mut beyond = recipes(
        problem,
        &[Reach::Beyond],
        seed,
        vec![sizes.tiny, sizes.small, sizes.middle],
    );
    let mut large = recipes(
        problem,
        &[Reach::Any, Reach::Full, Reach::Worst],
        seed,
        vec![sizes.full],
    );
    (0..).map(move |round: usize| {
        let mut recipes: Vec<_> = small.by_ref().take(ROUND).collect();
        if round < TINY_ROUNDS {
            for recipe in &mut recipes {
                recipe.size = sizes.tiny;
            }
            return recipes;
        }
        recipes.extend(beyond.by_ref().take(ROUND));
        let gap = (round.next_power_of_two() / 8).clamp(LARGE_INPUT_GAPS[0], LARGE_INPUT_GAPS[1]);
        if round < THOROUGH_ROUNDS || round.is_multiple_of(gap) {
            recipes.extend(large.next());
        }
        recipes
    })
}
