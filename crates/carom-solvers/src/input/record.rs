//! Reads a text as numbers, for the commands that look at an input and not only
//! solve it.

use crate::engine::Engine;
use crate::input::error::ReadError;
use crate::input::format::Part;
use crate::input::readable::{Readable, make_room};
use crate::input::reader::Sink;
use crate::input::reading::{Entry, Reading};
use crate::input::source::Source;
use crate::input::stream::{Streamed, stream};
use crate::input::table::{Table, Tables};

struct Recorder(Vec<Table>);

impl<P: Readable> Sink<P> for Recorder {
    fn values(&mut self, part: Part, values: &[i64], _: u64) {
        match (part, self.0.last_mut()) {
            (Part::Header, _) => {
                let width = P::FORMAT.row.len();
                let mut rows = Vec::new();
                make_room(&mut rows, values[P::FORMAT.count] * width as i64);
                self.0.push(Table {
                    header: values.to_vec(),
                    width,
                    values: rows,
                });
            }
            (Part::Row, Some(case)) => case.values.extend_from_slice(values),
            _ => {}
        }
    }

    fn case(&mut self, _: &P::Case) {}
}

pub fn read<P: Readable>(source: &mut Source, engine: &Engine) -> Result<Reading, ReadError> {
    let mut recorder = Recorder(Vec::new());
    let notes = match stream::<P>(source, engine, &mut recorder)? {
        Streamed::Clean(notes) => notes,
        Streamed::Pasted(reading) => return Ok(reading),
    };
    let entry = Entry {
        input: Tables { cases: recorder.0 },
        lines: Vec::new(),
        attached: None,
        doubt: None,
    };
    Ok(Reading {
        entries: vec![entry],
        notes,
    })
}
