//! Makes tests from recipes, and has the oracle answer them.

use super::test::{Origin, Test};
use crate::Error;
use crate::problem::{Answer, Discard, DiscardReason, Input, Legality, Problem, Reach, Recipe};

/// Where the reference is too slow, each next input is this many times smaller.
const STEP_DOWN: i64 = 5;

/// Tests, and the inputs that were thrown away in making them.
#[derive(Default)]
pub struct Batch {
    pub tests: Vec<Test>,
    /// Each with its shape's reach.
    pub discards: Vec<(Reach, Discard)>,
}

impl Batch {
    /// Only the inputs that `is_wanted` are answered.
    pub fn make(
        problem: &Problem,
        recipes: impl IntoIterator<Item = Recipe>,
        mut is_wanted: impl FnMut(&Input) -> bool,
    ) -> Result<Self, Error> {
        let full = problem.domain.sizes().full;
        let (large, small): (Vec<_>, Vec<_>) = recipes.into_iter().partition(|it| it.size >= full);
        let mut batch = Self::default();
        let mut inputs = Vec::new();
        for recipe in small {
            let input = batch.input(problem, &recipe)?.filter(&mut is_wanted);
            inputs.extend(input.map(|input| (Origin::Recipe(recipe), input)));
        }
        batch.append(Self::answered(problem, inputs)?);
        for recipe in large {
            batch.add_large(problem, recipe, &mut is_wanted)?;
        }
        Ok(batch)
    }

    fn input(&mut self, problem: &Problem, recipe: &Recipe) -> Result<Option<Input>, Error> {
        let input = problem.domain.make(recipe)?;
        // Some patterns cannot be broken alone, and that leaves nothing untested.
        if input.is_none() && recipe.shape.reach != Reach::Beyond {
            self.discards
                .push((recipe.shape.reach, DiscardReason::NotMade.into()));
        }
        Ok(input)
    }

    /// If the reference is too slow for it, it is kept without an answer, and followed by the largest
    /// of its shape that does get one.
    fn add_large(
        &mut self,
        problem: &Problem,
        mut recipe: Recipe,
        is_wanted: &mut impl FnMut(&Input) -> bool,
    ) -> Result<(), Error> {
        let sizes = problem.domain.sizes();
        while let Some(input) = self.input(problem, &recipe)?.filter(&mut *is_wanted) {
            let origin = Origin::Recipe(recipe);
            let answer = problem
                .oracle
                .answers(std::slice::from_ref(&input))?
                .remove(0);
            let is_too_slow = answer
                .as_ref()
                .is_err_and(|it| it.reason == DiscardReason::ReferenceTooSlow);
            if !is_too_slow || input.legality != Legality::Known {
                self.add(problem, origin, input, answer);
                break;
            }
            tracing::debug!(recipe = recipe.name(), "the reference is too slow");
            if recipe.size >= sizes.full {
                let test = Test::new(problem, origin, input, String::new());
                self.tests.push(Test {
                    has_answer: false,
                    ..test
                });
            }
            recipe.size /= STEP_DOWN;
            if recipe.size <= sizes.middle {
                break;
            }
        }
        Ok(())
    }

    fn append(&mut self, other: Self) {
        self.tests.extend(other.tests);
        self.discards.extend(other.discards);
    }

    pub(super) fn answered(problem: &Problem, inputs: Vec<(Origin, Input)>) -> Result<Self, Error> {
        let (origins, inputs): (Vec<_>, Vec<_>) = inputs.into_iter().unzip();
        let answers = problem.oracle.answers(&inputs)?;
        let mut batch = Self::default();
        for ((origin, input), answer) in origins.into_iter().zip(inputs).zip(answers) {
            batch.add(problem, origin, input, answer);
        }
        Ok(batch)
    }

    fn add(&mut self, problem: &Problem, origin: Origin, input: Input, answer: Answer) {
        match answer {
            Ok(expected) => self.tests.push(Test::new(problem, origin, input, expected)),
            Err(discard) => {
                let input = carom_words::clipped(&input.text, 200);
                tracing::debug!(reason = ?discard.reason, said = ?discard.message, ?input, "an input is thrown away");
                self.discards.push((origin.reach(), discard));
            }
        }
    }
}
