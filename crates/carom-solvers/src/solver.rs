//! What a built-in problem implements in order to be solved, and how the library reads one.

use crate::engine::{Budget, Engine, SolveError};
use crate::input;
use crate::input::{Parsed, ReadError, Readable, Reading, Sink, Source, Streamed, Tables};

pub trait Solver: Readable {
    type Answer: itoa::Integer + Send + Sync;

    /// The tuned solver.
    fn fast(case: &Self::Case, engine: &Engine) -> Result<Self::Answer, SolveError>;

    /// The literal simulation.
    fn plain(case: &Self::Case, budget: &mut Budget) -> Result<Self::Answer, SolveError>;
}

/// Adds an answer to `output`, as the judge wants it printed.
#[inline(always)]
pub(super) fn push_line(output: &mut String, answer: impl itoa::Integer) {
    output.push_str(itoa::Buffer::new().format(answer));
    output.push('\n');
}

/// The tuned solver's output for an input within carom's limits.
pub fn answer<P: Solver>(input: &Tables, engine: &Engine) -> Result<String, SolveError> {
    let mut output = String::new();
    for table in &input.cases {
        let (case, _) = table.to_case::<P>(engine);
        push_line(&mut output, P::fast(&case, engine)?);
    }
    Ok(output)
}

/// Decides whether each bare number under an input is its answer or a surplus.
///
/// Only an input within the judge's limits is sure to be quick to solve. Under any other, the
/// number passes as an answer.
pub(super) fn settle_doubts<P: Solver>(
    reading: &mut Reading,
    engine: &Engine,
) -> Result<(), ReadError> {
    for entry in &mut reading.entries {
        if entry.doubt.is_some() && entry.input.is_judge_sized(P::FORMAT) {
            let answer = answer::<P>(&entry.input, engine).unwrap_or_default();
            entry.confirm(&answer)?;
        }
    }
    Ok(())
}

struct Collector<P: Readable>(Vec<P::Case>);

impl<P: Readable> Sink<P> for Collector<P> {
    fn case(&mut self, case: &P::Case) {
        self.0.push(case.clone());
    }
}

pub(super) fn parse<P: Solver>(text: &[u8]) -> Result<Parsed<P::Case>, ReadError> {
    let engine = Engine::default();
    let mut collector = Collector::<P>(Vec::new());
    match input::stream(&mut Source::text(text), &engine, &mut collector)? {
        Streamed::Clean(notes) => Ok(Parsed {
            cases: collector.0,
            notes,
        }),
        Streamed::Pasted(mut reading) => {
            settle_doubts::<P>(&mut reading, &engine)?;
            let tables = reading.entries.iter().flat_map(|entry| &entry.input.cases);
            Ok(Parsed {
                cases: tables.map(|table| table.to_case::<P>(&engine).0).collect(),
                notes: reading.notes,
            })
        }
    }
}
