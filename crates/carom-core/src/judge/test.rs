//! An input with its right output.

use std::sync::Arc;
use std::time::Duration;

use super::batch::Batch;
use crate::Error;
use crate::host::{Job, Purpose};
use crate::problem::{Checker, Input, Legality, Match, Problem, Reach, Recipe};

/// A test with more bodies than this is run alone.
pub const MOST_IN_A_SMALL_TEST: usize = 500;

/// How a test is run, and what it decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Run side by side with others.
    Small,
    /// Run alone, because it decides whether the program is fast enough.
    Typical,
    /// Run alone. Running out of time on it is only a warning.
    Worst,
}

#[derive(Clone)]
pub enum Origin {
    Recipe(Recipe),
    /// The user's own, with its name.
    Own(String),
    /// Made in the course of an explanation.
    Derived,
}

#[derive(Clone)]
pub struct Test {
    pub origin: Origin,
    pub input: Arc<Input>,
    pub expected: String,
    /// Without one, any output passes, and the test is only for crashes and time.
    pub has_answer: bool,
    /// Why `expected` may not be the right answer, as a sentence.
    pub answer_doubt: Option<String>,
    /// An answer that is as well backed as `expected`. Any output differs from one of the two.
    pub rival: Option<String>,
    pub checker: Checker,
    pub has_a_fixed_answer: bool,
    pub role: Role,
    /// One that the judge could never give decides nothing.
    pub legal: bool,
    /// Whether running out of time on it is a rejection. With no stated limit, that is so only on
    /// an input no larger than the samples.
    pub is_timed: bool,
}

impl Test {
    pub(super) fn new(problem: &Problem, origin: Origin, input: Input, expected: String) -> Self {
        let is_long = input.bodies > MOST_IN_A_SMALL_TEST;
        let (is_large, reach) = match &origin {
            Origin::Recipe(recipe) => (problem.domain.is_large(recipe, &input), recipe.shape.reach),
            Origin::Own(_) | Origin::Derived => (is_long, Reach::Any),
        };
        let role = if !is_large {
            Role::Small
        } else if reach == Reach::Worst {
            Role::Worst
        } else {
            Role::Typical
        };
        let dispute = problem
            .oracle
            .dispute(&input)
            .filter(|_| !matches!(origin, Origin::Own(_)));
        let fault = problem
            .oracle
            .fault_behind(&input, &expected)
            .filter(|_| !matches!(origin, Origin::Own(_)));
        Self {
            rival: dispute.clone().and_then(|it| it.rival),
            is_timed: problem.is_timed || !is_large && !problem.domain.outgrows_samples(&input),
            answer_doubt: problem
                .oracle
                .doubt_about(&expected)
                .filter(|_| input.legality != Legality::Known)
                .or(dispute.map(|it| it.text))
                .or(fault),
            has_answer: problem.oracle.knows_answers() || matches!(origin, Origin::Own(_)),
            origin,
            input: Arc::new(input),
            expected,
            checker: problem.checker.clone(),
            has_a_fixed_answer: problem.has_fixed_answers,
            role,
            legal: true,
        }
    }

    pub fn own(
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
    pub fn derive(problem: &Problem, inputs: Vec<Input>) -> Result<Vec<Self>, Error> {
        let inputs = inputs.into_iter().map(|input| (Origin::Derived, input));
        Ok(Batch::answered(problem, inputs.collect())?.tests)
    }

    pub fn from_recipes(
        problem: &Problem,
        recipes: impl IntoIterator<Item = Recipe>,
    ) -> Result<Vec<Self>, Error> {
        Ok(Batch::make(problem, recipes, |_| true)?.tests)
    }

    pub fn name(&self) -> String {
        match &self.origin {
            Origin::Recipe(recipe) => recipe.name(),
            Origin::Own(name) => name.clone(),
            Origin::Derived => String::new(),
        }
    }

    pub fn is_own(&self) -> bool {
        matches!(self.origin, Origin::Own(_))
    }

    /// The command that prints its input, if there is one.
    pub fn command(&self, problem: &Problem) -> Option<String> {
        match self.origin {
            Origin::Recipe(recipe) => Some(recipe.command(problem.address?)),
            Origin::Own(_) | Origin::Derived => None,
        }
    }

    pub fn accepts(&self, output: &str) -> bool {
        self.compare(output) == Match::Right
    }

    pub fn compare(&self, output: &str) -> Match {
        if !self.has_answer {
            return Match::Right;
        }
        let against = |answer| self.checker.compare(&self.input.text, answer, output);
        match (against(&self.expected), &self.rival) {
            (Match::Right, Some(rival)) => against(rival),
            (matched, _) => matched,
        }
    }

    /// With the answer that an output differs from as the expected one.
    pub fn facing(mut self, output: &str) -> Self {
        if let Some(rival) = &mut self.rival
            && self
                .checker
                .compare(&self.input.text, &self.expected, output)
                == Match::Right
        {
            std::mem::swap(rival, &mut self.expected);
        }
        self
    }

    /// A run of it that is stopped after `cpu`.
    pub fn job(&self, purpose: Purpose, cpu: Duration) -> Job<'_> {
        Job::new(&self.input.text, purpose, cpu, self.longest_output())
    }

    /// Room for some debugging, but not for a flood.
    pub(super) fn longest_output(&self) -> u64 {
        match self.has_answer {
            true => (1 << 20) + 2 * self.expected.len() as u64,
            false => 64 << 20,
        }
    }
}

impl Origin {
    pub(super) fn reach(&self) -> Reach {
        match self {
            Self::Recipe(recipe) => recipe.shape.reach,
            Self::Own(_) | Self::Derived => Reach::Any,
        }
    }
}
