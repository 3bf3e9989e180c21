//! Reads a text as numbers with their lines, for the commands that look at an input and not only
//! solve it.

use crate::engine::Engine;
use crate::input::clean::Sink;
use crate::input::error::ReadError;
use crate::input::readable::Readable;
use crate::input::reading::{Entry, Reading};
use crate::input::source::Source;
use crate::input::stream::{Streamed, stream};
use crate::input::table::Tables;

#[derive(Default)]
struct Recorder {
    values: Vec<i64>,
    lines: Vec<u32>,
}

impl<P: Readable> Sink<P> for Recorder {
    fn values(&mut self, values: &[i64], width: usize, first_line: u64) {
        let line = |index| u32::try_from(first_line + (index / width) as u64).unwrap_or(u32::MAX);
        self.values.extend_from_slice(values);
        self.lines.extend((0..values.len()).map(line));
    }

    fn case(&mut self, _: &P::Case) {}
}

pub(crate) fn read<P: Readable>(
    source: &mut Source,
    engine: &Engine,
) -> Result<Reading, ReadError> {
    let mut recorder = Recorder::default();
    let notes = match stream::<P>(source, engine, &mut recorder)? {
        Streamed::Clean(notes) => notes,
        Streamed::Pasted(reading) => return Ok(reading),
    };
    let entry = Entry {
        input: Tables::from_values(P::FORMAT, &recorder.values),
        lines: recorder.lines,
        attached: None,
        doubt: None,
    };
    Ok(Reading {
        entries: vec![entry],
        notes,
    })
}
