//! What a problem implements for the tools, and the adapter that erases its types.

use crate::catalogue::Phrase;
use crate::engine::{Budget, Engine};
use crate::error::SolveError;
use crate::format::Format;
use crate::input::{self, Input, ReadError, Reading, Source, Streamed};
use crate::problem::Problem;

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
}

/// A problem as the commands see it. Every [`Toolkit`] is one.
pub(crate) trait AnyProblem: Sync {
    fn about(&self) -> &'static About;
    fn format(&self) -> &'static Format;
    fn stream(&self, source: &mut Source, engine: &Engine) -> Result<Streamed, ReadError>;
    fn read(&self, source: &mut Source, engine: &Engine) -> Result<Reading, ReadError>;
    fn fast(&self, input: &Input, engine: &Engine) -> Result<String, SolveError>;
    fn plain(&self, input: &Input, budget: &mut Budget) -> Result<String, SolveError>;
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
}
