//! A problem's legal inputs: how to make them, and how to make them smaller.

use std::any::Any;
use std::sync::Arc;

use serde::Serialize;

use super::shape::{Recipe, Shape, Sizes};
use crate::Error;

/// All that a program gets on its standard input.
#[derive(Clone, Debug)]
pub struct Input {
    pub text: String,
    /// How many rows it has or, if it is not made of rows, how many values.
    pub bodies: usize,
    /// Its values, in its domain's own type, so that the text need not be read again.
    pub parsed: Option<Arc<dyn Any + Send + Sync>>,
    pub legality: Legality,
    /// The highest value of each field, to tell how much of the limits was tried.
    pub peaks: Vec<i64>,
}

/// How sure it is that the judge could give an input. The surer is the smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Legality {
    Known,
    /// With how far it strays from the samples' patterns: 0 if it keeps them all.
    Guessed(u32),
}

impl Input {
    pub fn parsed<T: Any>(&self) -> Option<&T> {
        self.parsed.as_ref()?.downcast_ref()
    }
}

impl PartialEq for Input {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

pub trait Domain: Sync {
    fn sizes(&self) -> Sizes;

    fn shapes(&self) -> Vec<Shape<()>>;

    /// `None` if the recipe comes to nothing legal.
    fn make(&self, recipe: &Recipe) -> Result<Option<Input>, Error>;

    /// Whether a recipe gives the same input each time.
    fn is_repeatable(&self) -> bool {
        true
    }

    /// Whether the statement's limits are all known, so that a program can be accepted.
    fn knows_limits(&self) -> bool {
        true
    }

    /// Whether a smaller input that `is_legal` is known to be so.
    fn shrinks_legally(&self) -> bool {
        true
    }

    /// What the tests left untried, given the highest value that each field had in any of them.
    fn untried(&self, _peaks: &[i64]) -> Vec<Untried> {
        Vec::new()
    }

    /// Each pattern of the samples that an input breaks.
    fn doubts(&self, _input: &Input) -> Vec<Doubt> {
        Vec::new()
    }

    /// A condition for `--given` that rules out little but this input.
    fn condition_against(&self, _input: &Input) -> Option<String> {
        None
    }

    /// The names of an input's values, on one line, if the user has not chosen them.
    fn guessed_layout(&self) -> Option<String> {
        None
    }

    /// Whether the judge could give this input, as far as can be told without running anything.
    fn is_legal(&self, input: &Input) -> bool;

    /// A count of bodies, in the problem's own word for them: `3 sharks`.
    fn bodies(&self, count: usize) -> String;

    /// What to say of an input that is too long to show.
    fn describe(&self, input: &Input) -> String {
        self.bodies(input.bodies)
    }

    /// Whether its test is run alone, since it may take long.
    fn is_large(&self, recipe: &Recipe, _input: &Input) -> bool {
        recipe.size >= self.sizes().full
    }

    /// Inputs from these recipes that may have no more than `bodies`, for a shrinker that is stuck.
    fn fresh<'a>(&'a self, recipes: Vec<Recipe>, _bodies: usize) -> Candidates<'a> {
        Box::new(
            recipes
                .into_iter()
                .filter_map(|recipe| self.make(&recipe).ok()?),
        )
    }

    fn weight(&self, input: &Input) -> Complexity;

    /// Inputs that may be lighter, and may fail as this one does. They need not be legal.
    fn smaller<'a>(&'a self, pass: Pass, input: &'a Input) -> Candidates<'a>;

    /// Whether some number in it is larger than in any sample, so that it may rightly take long.
    fn outgrows_samples(&self, _input: &Input) -> bool {
        false
    }

    /// The name and the highest value of each count, for a problem whose values have names.
    fn counts(&self, _input: &Input) -> Vec<(String, i64)> {
        Vec::new()
    }

    /// The name and value of each number that every input has just once, and that counts nothing.
    fn lone_numbers(&self, _input: &Input) -> Vec<(String, i64)> {
        Vec::new()
    }

    /// The input with another value for one of those, if it is then legal.
    fn with_number(&self, _input: &Input, _name: &str, _value: i64) -> Option<Input> {
        None
    }

    /// Phrases that are true of an input, for such a problem: "a 0 in a".
    fn facts(&self, _input: &Input) -> Option<Vec<String>> {
        None
    }

    /// If an input has just two cases, an input with each.
    fn cases_alone(&self, _input: &Input) -> Option<[Input; 2]> {
        None
    }

    /// On what grounds inputs, and this one above all, are taken to be legal, if that is in doubt.
    fn basis(&self, _input: Option<&Input>) -> Option<Basis> {
        None
    }
}

/// Compared in order, and smaller is simpler. The first two parts are the size.
pub type Complexity = [i64; 4];

pub type Candidates<'a> = Box<dyn Iterator<Item = Input> + 'a>;

/// A way to make an input smaller. A pass only proposes: the shrinker tests and accepts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    DropCases,
    DropBodies,
    Simplify,
    LowerColumns,
    LowerNumbers,
}

impl Pass {
    /// The boldest first.
    pub const ALL: [Self; 5] = [
        Self::DropCases,
        Self::DropBodies,
        Self::Simplify,
        Self::LowerColumns,
        Self::LowerNumbers,
    ];
}

#[derive(Clone, Serialize)]
pub struct Basis {
    /// What is assumed, as a sentence.
    pub text: String,
    /// A phrase for each way in which the input goes beyond what the samples show.
    pub beyond_samples: Vec<String>,
}

/// A reason why a difference from the reference may be no fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub text: String,
    /// The condition for `--given` that rules the input out.
    pub given: Option<String>,
}

/// Something that the tests did not reach.
#[derive(Clone, Debug)]
pub struct Untried {
    pub id: &'static str,
    pub text: String,
}
