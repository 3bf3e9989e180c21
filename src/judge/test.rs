//! An input with its right output.

use crate::input::Input;
use crate::problem::{Checker, NoAnswer, Problem, Reach, Recipe};

/// A test with more bodies than this is run alone.
const MOST_IN_A_SMALL_TEST: usize = 500;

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
pub(crate) enum Origin {
    Recipe(Recipe),
    /// The user's own, with its name.
    Own(String),
    /// Made in the course of an explanation.
    Derived,
}

#[derive(Clone)]
pub(crate) struct Test {
    pub origin: Origin,
    pub input: Input,
    pub text: String,
    pub expected: String,
    pub checker: Checker,
    pub role: Role,
    /// One that the judge could never give decides nothing.
    pub legal: bool,
}

impl Test {
    fn new(problem: &Problem, input: Input, expected: String) -> Self {
        let role = if input.bodies() > MOST_IN_A_SMALL_TEST {
            Role::Typical
        } else {
            Role::Small
        };
        Self {
            origin: Origin::Derived,
            text: input.text(problem.format),
            input,
            expected,
            checker: problem.checker,
            role,
            legal: true,
        }
    }

    pub(crate) fn own(problem: &Problem, name: String, input: Input, expected: String) -> Self {
        Self {
            origin: Origin::Own(name),
            legal: problem.is_legal(&input),
            ..Self::new(problem, input, expected)
        }
    }

    /// For inputs within the judge's limits.
    pub(crate) fn derive(problem: &Problem, inputs: Vec<Input>) -> Result<Vec<Self>, NoAnswer> {
        let answers = problem.oracle.answers(&inputs)?;
        Ok(inputs
            .into_iter()
            .zip(answers)
            .map(|(input, expected)| Self::new(problem, input, expected))
            .collect())
    }

    pub(crate) fn from_recipes(
        problem: &Problem,
        recipes: impl IntoIterator<Item = Recipe>,
    ) -> Result<Vec<Self>, NoAnswer> {
        let recipes: Vec<_> = recipes.into_iter().collect();
        let mut tests = Self::derive(problem, recipes.iter().map(Recipe::make).collect())?;
        for (test, recipe) in tests.iter_mut().zip(recipes) {
            test.origin = Origin::Recipe(recipe);
            test.role = match recipe.shape.reach {
                _ if recipe.size < problem.generators.sizes.full => Role::Small,
                Reach::Worst => Role::Worst,
                _ => Role::Typical,
            };
        }
        Ok(tests)
    }

    pub(crate) fn name(&self) -> String {
        match &self.origin {
            Origin::Recipe(recipe) => recipe.name(),
            Origin::Own(name) => name.clone(),
            Origin::Derived => String::new(),
        }
    }

    pub(crate) fn recipe(&self) -> Option<Recipe> {
        match self.origin {
            Origin::Recipe(recipe) => Some(recipe),
            Origin::Own(_) | Origin::Derived => None,
        }
    }

    pub(crate) fn accepts(&self, output: &str) -> bool {
        (self.checker)(&self.expected, output)
    }

    /// Room for some debugging, but not for a flood.
    pub(super) fn longest_output(&self) -> u64 {
        (1 << 20) + 2 * self.expected.len() as u64
    }
}
