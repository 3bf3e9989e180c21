//! An input with its right output.

use crate::problem::{Checker, Input, NoAnswer, Problem, Reach, Recipe};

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
    pub expected: String,
    pub checker: Checker,
    pub role: Role,
    /// One that the judge could never give decides nothing.
    pub legal: bool,
    /// Whether running out of time on it can count. With no stated limit, only a sign of an endless
    /// loop does.
    pub is_timed: bool,
}

impl Test {
    fn new(problem: &Problem, origin: Origin, input: Input, expected: String) -> Self {
        let is_long = input.bodies > MOST_IN_A_SMALL_TEST;
        let (is_large, reach) = match &origin {
            // A generator of the user's own takes no notice of the size.
            Origin::Recipe(recipe) => (
                recipe.size >= problem.domain.sizes().full || is_long && input.tables.is_none(),
                recipe.shape.reach,
            ),
            Origin::Own(_) | Origin::Derived => (is_long, Reach::Any),
        };
        let role = if !is_large {
            Role::Small
        } else if reach == Reach::Worst {
            Role::Worst
        } else {
            Role::Typical
        };
        Self {
            is_timed: problem.is_timed || !is_large && !problem.domain.outgrows_samples(&input),
            origin,
            input,
            expected,
            checker: problem.checker.clone(),
            role,
            legal: true,
        }
    }

    pub(crate) fn own(
        problem: &Problem,
        name: String,
        input: Input,
        expected: String,
        legal: bool,
    ) -> Self {
        Self {
            legal,
            ..Self::new(problem, Origin::Own(name), input, expected)
        }
    }

    /// For inputs within the judge's limits. Any that the oracle turns down is left out.
    pub(crate) fn derive(problem: &Problem, inputs: Vec<Input>) -> Result<Vec<Self>, NoAnswer> {
        Self::answered(
            problem,
            inputs.into_iter().map(|input| (Origin::Derived, input)),
        )
    }

    pub(crate) fn from_recipes(
        problem: &Problem,
        recipes: impl IntoIterator<Item = Recipe>,
    ) -> Result<Vec<Self>, NoAnswer> {
        let made = |recipe| Some((Origin::Recipe(recipe), problem.domain.make(&recipe)?));
        Self::answered(problem, recipes.into_iter().filter_map(made))
    }

    fn answered(
        problem: &Problem,
        inputs: impl Iterator<Item = (Origin, Input)>,
    ) -> Result<Vec<Self>, NoAnswer> {
        let (origins, inputs): (Vec<_>, Vec<_>) = inputs.unzip();
        let answers = problem.oracle.answers(&inputs)?;
        let test = |((origin, input), answer): (_, Option<_>)| {
            Some(Self::new(problem, origin, input, answer?))
        };
        Ok(origins
            .into_iter()
            .zip(inputs)
            .zip(answers)
            .filter_map(test)
            .collect())
    }

    pub(crate) fn name(&self) -> String {
        match &self.origin {
            Origin::Recipe(recipe) => recipe.name(),
            Origin::Own(name) => name.clone(),
            Origin::Derived => String::new(),
        }
    }

    pub(crate) fn is_own(&self) -> bool {
        matches!(self.origin, Origin::Own(_))
    }

    /// The command that prints its input, if there is one.
    pub(crate) fn command(&self, problem: &Problem) -> Option<String> {
        match self.origin {
            Origin::Recipe(recipe) => Some(recipe.command(problem.address?)),
            Origin::Own(_) | Origin::Derived => None,
        }
    }

    pub(crate) fn accepts(&self, output: &str) -> bool {
        self.checker
            .accepts(&self.input.text, &self.expected, output)
    }

    /// Room for some debugging, but not for a flood.
    pub(super) fn longest_output(&self) -> u64 {
        (1 << 20) + 2 * self.expected.len() as u64
    }
}
