//! Reads a text and holds each of its inputs to the judge's limits, without keeping a clean one.

use super::breaches::{Breach, BreachFinder};
use crate::engine::Engine;
use crate::input::error::ReadError;
use crate::input::format::{Format, Part};
use crate::input::messages as say;
use crate::input::note::Note;
use crate::input::readable::Readable;
use crate::input::reader::Sink;
use crate::input::reading::{Entry, Reading};
use crate::input::source::Source;
use crate::input::stream::{Streamed, stream};

/// How one input breaks the limits.
#[derive(Default)]
pub struct Breaches {
    /// The line on which the input starts.
    pub line: u64,
    /// The first few, in the order of the text.
    pub listed: Vec<String>,
    pub count: usize,
}

impl Breaches {
    pub const MOST_LISTED: usize = 20;

    fn end_case(&mut self, audit: &mut BreachFinder, line_of: impl Fn(usize) -> u64) {
        let text = |breach: Breach| say::on_line(line_of(breach.at), breach.text(&line_of));
        self.listed.extend(audit.end().into_iter().map(text));
        self.count = audit.count;
        audit.wanted = Self::MOST_LISTED - self.listed.len();
    }
}

struct ValidationSink<'a> {
    audit: BreachFinder<'a>,
    breaches: Breaches,
    /// The first value and the first line of the case's header, and of each run of its rows.
    runs: Vec<(usize, u64)>,
    values: usize,
}

impl ValidationSink<'_> {
    fn end_case(&mut self, format: &Format) {
        let line_of = |at: usize| match self.runs.partition_point(|run| run.0 <= at) - 1 {
            0 => self.runs[0].1,
            run => self.runs[run].1 + ((at - self.runs[run].0) / format.row.len()) as u64,
        };
        self.breaches.end_case(&mut self.audit, line_of);
        self.runs.clear();
        self.values = 0;
    }
}

impl<P: Readable> Sink<P> for ValidationSink<'_> {
    fn values(&mut self, part: Part, values: &[i64], first_line: u64) {
        match part {
            Part::Count => return,
            Part::Header => {
                self.end_case(P::FORMAT);
                self.audit.begin(values);
            }
            Part::Row => self.audit.add_rows(values),
        }
        self.runs.push((self.values, first_line));
        self.values += values.len();
    }

    fn case(&mut self, _: &P::Case) {}
}

/// For each input of the text, with the reader's notes. `settle` gets a pasted text's reading
/// first.
pub fn validate<P: Readable>(
    source: &mut Source,
    engine: &Engine,
    settle: fn(&mut Reading, &Engine) -> Result<(), ReadError>,
) -> Result<(Vec<Breaches>, Vec<Note>), ReadError> {
    let mut auditor = ValidationSink {
        audit: BreachFinder::new(P::FORMAT, true, Breaches::MOST_LISTED, engine),
        breaches: Breaches::default(),
        runs: Vec::new(),
        values: 0,
    };
    match stream::<P>(source, engine, &mut auditor)? {
        Streamed::Clean(notes) => {
            // Only now has the reader let go of its own copy of the last case.
            auditor.end_case(P::FORMAT);
            Ok((vec![auditor.breaches], notes))
        }
        Streamed::Pasted(mut reading) => {
            settle(&mut reading, engine)?;
            let breaches = reading
                .entries
                .iter()
                .map(|entry| of_pasted(P::FORMAT, entry, engine));
            Ok((breaches.collect(), reading.notes))
        }
    }
}

fn of_pasted(format: &'static Format, entry: &Entry, engine: &Engine) -> Breaches {
    let mut audit = BreachFinder::new(format, true, Breaches::MOST_LISTED, engine);
    let mut breaches = Breaches {
        line: entry.lines[0].into(),
        ..Breaches::default()
    };
    for (offset, case) in entry.input.offsets(format) {
        audit.begin(&case.header);
        audit.add_rows(&case.values);
        breaches.end_case(&mut audit, |at| entry.lines[offset + at].into());
    }
    breaches
}
