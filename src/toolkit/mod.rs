//! What a problem implements for the tools, and the adapter that erases its types.

use crate::catalogue::Phrase;
use crate::engine::{Budget, Engine};
use crate::error::SolveError;
use crate::format::Format;
use crate::input::{self, Input, ReadError, Reading, Source, Streamed, Table};
use crate::problem::Problem;
use crate::timeline::{Ending, Narrator, Setting};

pub(crate) struct About {
    pub name: &'static str,
    /// Its number at acmicpc.net.
    pub number: u32,
    pub korean_title: &'static str,
    pub title: Phrase,
    pub rules: Phrase,
    pub idea: Phrase,
    pub seconds: u64,
    pub megabytes: u64,
}

pub(crate) trait Toolkit: Problem + Sync {
    const ABOUT: &'static About;

    /// A departure from one of the rules.
    type Quirk: Copy + 'static;

    fn setting(case: &Table) -> Setting;

    /// The narrated simulation. With no quirks it follows the rules; with some, it is a mistake's model.
    fn story(case: &Table, quirks: &[Self::Quirk], narrator: &mut Narrator) -> Ending;

    /// The body that a user means by a bare number.
    fn body_numbered(_case: &Table, number: i64) -> Option<u64> {
        number.try_into().ok()
    }
}

/// A problem as the commands see it. Every [`Toolkit`] is one.
pub(crate) trait AnyProblem: Sync {
    fn about(&self) -> &'static About;
    fn format(&self) -> &'static Format;
    fn stream(&self, source: &mut Source, engine: &Engine) -> Result<Streamed, ReadError>;
    fn read(&self, source: &mut Source, engine: &Engine) -> Result<Reading, ReadError>;
    fn fast(&self, input: &Input, engine: &Engine) -> Result<String, SolveError>;
    fn plain(&self, input: &Input, budget: &mut Budget) -> Result<String, SolveError>;
    fn setting(&self, case: &Table) -> Setting;
    fn story(&self, case: &Table, model: &[Variant], narrator: &mut Narrator) -> Ending;
    fn body_numbered(&self, case: &Table, number: i64) -> Option<u64>;
}

impl<P: Toolkit> AnyProblem for P {
    fn about(&self) -> &'static About {
        P::ABOUT
    }

    fn format(&self) -> &'static Format {
        P::FORMAT
    }

    fn stream(&self, source: &mut Source, engine: &Engine) -> Result<Streamed, ReadError> {
        input::stream::<P>(source, engine)
    }

    fn read(&self, source: &mut Source, engine: &Engine) -> Result<Reading, ReadError> {
        input::read::<P>(source, engine)
    }

    fn fast(&self, input: &Input, engine: &Engine) -> Result<String, SolveError> {
        input::answer::<P>(input, engine)
    }

    fn plain(&self, input: &Input, budget: &mut Budget) -> Result<String, SolveError> {
        let mut output = String::new();
        for table in &input.cases {
            P::plain(&table.to_case::<P>(&Engine::default()).0, budget, &mut output)?;
        }
        Ok(output)
    }

    fn setting(&self, case: &Table) -> Setting {
        P::setting(case)
    }

    fn story(&self, case: &Table, _: &[Variant], narrator: &mut Narrator) -> Ending {
        P::story(case, &[], narrator)
    }

    fn body_numbered(&self, case: &Table, number: i64) -> Option<u64> {
        P::body_numbered(case, number)
    }
}

pub(crate) struct Variant;
