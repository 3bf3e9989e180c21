//! Text to cases. Every command, and the library, reads through here.
//!
//! Input is first taken to be clean, and streamed through the tokenizer. If it is not clean, and not too long, it is
//! read again as pasted text, which is slower, more forgiving, and has the last word on what is wrong.

mod blocks;
mod breaches;
mod clean;
mod cursor;
mod decode;
mod error;
pub(crate) mod messages;
mod note;
mod pasted;
mod source;
mod table;
#[cfg(test)]
mod tests;
mod tokenizer;

use std::io::Read;
use std::ops::Range;

pub(crate) use decode::{decode, is_binary};
pub(crate) use error::{Cause, Place};
pub use error::{ReadError, ReadErrorKind};
pub use note::Note;
pub(crate) use source::Source;
pub(crate) use table::{Input, Table};

use self::clean::Sink;
use self::note::Liberties;
use crate::engine::Engine;
use crate::error::SolveError;
use crate::problem::Problem;

/// The most bytes of pasted text, and of one line of clean input.
pub(crate) const PASTE_LIMIT: usize = 16 << 20;

/// The cases found in a text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parsed<C> {
    /// Every case of every input in the text, in order. There is at least one.
    pub cases: Vec<C>,
    /// What the reader skipped, reinterpreted or settled. Empty for a clean input.
    pub notes: Vec<Note>,
}

/// Everything found in a text.
#[derive(Debug)]
pub(crate) struct Reading {
    pub entries: Vec<Entry>,
    pub notes: Vec<Note>,
}

/// One input of a text.
#[derive(Debug)]
pub(crate) struct Entry {
    pub input: Input,
    /// The line of each of its values.
    pub lines: Vec<u32>,
    pub attached: Option<Attached>,
}

/// An answer that came with an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attached {
    pub values: Vec<i64>,
    pub line: u32,
}

impl Attached {
    pub(crate) fn matches(&self, answer: &str) -> bool {
        answer
            .split_whitespace()
            .map(|word| word.parse().ok())
            .eq(self.values.iter().copied().map(Some))
    }
}

pub(crate) enum Streamed {
    /// The input was clean, and has been solved as it went by.
    Solved {
        output: Result<String, SolveError>,
        notes: Vec<Note>,
    },
    /// It has only been read.
    Held(Reading),
}

/// Solves clean input without holding more than one case.
pub(crate) fn stream<P: Problem>(
    source: &mut Source,
    engine: &Engine,
) -> Result<Streamed, ReadError> {
    struct Solver<'a>(&'a Engine<'a>, Result<String, SolveError>);
    impl<P: Problem> Sink<P> for Solver<'_> {
        #[inline(always)]
        fn case(&mut self, case: &P::Case) {
            if let Ok(output) = &mut self.1
                && let Err(error) = P::fast(case, self.0, output)
            {
                self.1 = Err(error);
            }
        }
    }

    let mut solver = Solver(engine, Ok(String::new()));
    match read_clean::<P>(source, engine, &mut solver) {
        Ok(notes) => Ok(Streamed::Solved {
            output: solver.1,
            notes,
        }),
        Err(error) => read_pasted::<P>(source, engine, error).map(Streamed::Held),
    }
}

/// Reads every input, as numbers with their lines.
pub(crate) fn read<P: Problem>(source: &mut Source, engine: &Engine) -> Result<Reading, ReadError> {
    struct Recorder(Vec<i64>, Vec<u32>);
    impl<P: Problem> Sink<P> for Recorder {
        fn values(&mut self, values: &[i64], width: usize, first_line: u64) {
            self.0.extend_from_slice(values);
            let line =
                |index| u32::try_from(first_line + (index / width) as u64).unwrap_or(u32::MAX);
            self.1.extend((0..values.len()).map(line));
        }

        fn case(&mut self, _: &P::Case) {}
    }

    let mut recorder = Recorder(Vec::new(), Vec::new());
    match read_clean::<P>(source, engine, &mut recorder) {
        Ok(notes) => {
            let entry = Entry {
                input: Input::from_values(P::FORMAT, &recorder.0),
                lines: recorder.1,
                attached: None,
            };
            Ok(Reading {
                entries: vec![entry],
                notes,
            })
        }
        Err(error) => read_pasted::<P>(source, engine, error),
    }
}

pub(crate) fn parse<P: Problem>(text: &[u8]) -> Result<Parsed<P::Case>, ReadError> {
    let engine = Engine::default();
    let Reading { entries, notes } = read::<P>(&mut Source::text(text), &engine)?;
    let tables = entries.iter().flat_map(|entry| &entry.input.cases);
    Ok(Parsed {
        cases: tables.map(|table| table.to_case::<P>(&engine).0).collect(),
        notes,
    })
}

/// The tuned solver's output for an input within carom's limits.
pub(crate) fn answer<P: Problem>(input: &Input, engine: &Engine) -> Result<String, SolveError> {
    let mut output = String::new();
    input
        .cases
        .iter()
        .try_for_each(|table| P::fast(&table.to_case::<P>(engine).0, engine, &mut output))?;
    Ok(output)
}

fn read_clean<P: Problem>(
    source: &mut Source,
    engine: &Engine,
    sink: &mut impl Sink<P>,
) -> Result<Vec<Note>, ReadError> {
    let mut start = Vec::with_capacity(8);
    source.take(3).read_to_end(&mut start).map_err(Cause::Io)?;
    let mut text: Box<dyn Read + Send> = Box::new(start.chain(source));
    let mut liberties = Liberties::default();
    // Decoded on the way, so that what PowerShell's `>` writes may be of any length too.
    if let Some(liberty) = decode::marked(&start) {
        liberties.take(liberty);
        text = Box::new(
            encoding_rs_io::DecodeReaderBytesBuilder::new()
                .strip_bom(true)
                .build(text),
        );
    }
    let warnings = clean::read::<P>(text, engine, sink)?;
    Ok(liberties.into_note().into_iter().chain(warnings).collect())
}

fn read_pasted<P: Problem>(
    source: &mut Source,
    engine: &Engine,
    mut error: ReadError,
) -> Result<Reading, ReadError> {
    if matches!(error.0.cause, Cause::Io(_)) {
        return Err(error);
    }
    let Some(bytes) = source.again().map_err(Cause::Io)? else {
        error.0.oversized = true;
        return Err(error);
    };
    pasted::read::<P>(&bytes, engine)
}

/// Where `part`, a slice of `text`, lies in it.
fn span_within(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}
