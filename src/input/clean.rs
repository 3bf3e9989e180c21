//! Reads clean input, one row a line, in a single pass and of any length.

use std::io::Read;

use super::blocks::{self, Block};
use super::cursor::Cursor;
use super::error::{Cause, Place, ReadError, span_within};
use super::format::Part;
use super::note::Note;
use super::readable::{Blank, Readable};
use super::tokenizer::{is_spacing, lines};
use crate::engine::Engine;

/// Hears of an input as it is read. What it heard counts only if the reading ends well.
pub(crate) trait Sink<P: Readable>: Send {
    /// A count, a header, or rows from consecutive lines.
    fn values(&mut self, _part: Part, _values: &[i64], _first_line: u64) {}

    /// The last case comes only once the input has ended, so a long solve never delays an error.
    fn case(&mut self, case: &P::Case);
}

pub(super) fn read<P: Readable>(
    text: impl Read + Send,
    engine: &Engine,
    sink: &mut impl Sink<P>,
) -> Result<Vec<Note>, ReadError> {
    let mut reader = Reader::<P, _> {
        engine,
        sink,
        cursor: Cursor::new(P::FORMAT),
        case: P::Case::blank(),
        lines_before: 0,
        header_line: 0,
        runs: Vec::new(),
        rows: 0,
        notes: Vec::new(),
    };
    blocks::for_each(text, engine, |block| {
        engine.backend.run(
            #[inline(always)]
            || reader.consume(block),
        )
    })?;
    if reader.cursor.next().is_some() {
        let cause = reader.cursor.lack(P::FORMAT);
        let line = if matches!(cause, Cause::MissingRows { .. }) {
            reader.header_line
        } else {
            reader.lines_before
        };
        return Err(if matches!(cause, Cause::Empty) {
            cause.into()
        } else {
            cause.at(Place::line(line))
        });
    }
    reader.sink.case(&reader.case);
    Ok(reader.notes)
}

struct Reader<'a, P: Readable, S> {
    engine: &'a Engine<'a>,
    sink: &'a mut S,
    cursor: Cursor,
    case: P::Case,
    lines_before: u64,
    /// 0 until there is a header.
    header_line: u64,
    /// The first row and the first line of each run of the case's rows on consecutive lines.
    runs: Vec<(usize, u64)>,
    rows: usize,
    notes: Vec<Note>,
}

impl<P: Readable, S: Sink<P>> Reader<'_, P, S> {
    #[inline(always)]
    fn consume(&mut self, block: &Block) -> Result<(), ReadError> {
        let values = &block.tokens.values[..];
        let ends = &block.tokens.line_ends[..];
        if block.endless {
            return Err(self.error(block, 0, 0, Cause::LineTooLong));
        }
        let mut line = 0;
        let mut at = 0;
        while let Some(&end) = ends.get(line) {
            let found = end as usize - at;
            let (count, width) = match self.cursor.next() {
                _ if found == 0 => (1, 0),
                None => {
                    return Err(self.error(block, line, 0, self.cursor.surplus(P::FORMAT, found)));
                }
                Some(part) if found != part.fields(P::FORMAT).len() => {
                    let word = part.fields(P::FORMAT).len().min(found);
                    return Err(self.error(
                        block,
                        line,
                        word,
                        Cause::Width {
                            format: P::FORMAT,
                            part,
                            found,
                        },
                    ));
                }
                Some(Part::Row) => {
                    let width = P::FORMAT.row.len();
                    let count = whole_rows(
                        &ends[line..ends.len().min(line + self.cursor.rows_left())],
                        at,
                        width,
                    );
                    self.take(block, line, Part::Row, &values[at..at + count * width])?;
                    (count, width)
                }
                Some(Part::Header) => {
                    self.take(
                        block,
                        line,
                        Part::Header,
                        &values[at..at + P::FORMAT.header.len()],
                    )?;
                    (1, found)
                }
                Some(Part::Count) => {
                    self.take(block, line, Part::Count, &values[at..at + found])?;
                    (1, found)
                }
            };
            line += count;
            at += count * width;
        }
        if block.tokens.stopped {
            return Err(self.stray_word(block, line, values.len() - at));
        }
        self.lines_before += ends.len() as u64;
        Ok(())
    }

    #[inline(always)]
    fn take(
        &mut self,
        block: &Block,
        line: usize,
        part: Part,
        values: &[i64],
    ) -> Result<(), ReadError> {
        let width = part.fields(P::FORMAT).len();
        let number = self.lines_before + line as u64 + 1;
        if let Err(flaw) = self.cursor.take(P::FORMAT, part, values) {
            return Err(self.error(
                block,
                line + flaw.index / width,
                flaw.index % width,
                flaw.cause,
            ));
        }
        self.sink.values(part, values, number);
        match part {
            Part::Count => return Ok(()),
            Part::Header => {
                if self.header_line != 0 {
                    self.sink.case(&self.case);
                }
                P::begin(&mut self.case, values);
                self.runs.clear();
                self.header_line = number;
                self.rows = 0;
            }
            Part::Row => {
                P::extend(&mut self.case, values);
                self.runs.push((self.rows, number));
                self.rows += values.len() / width;
            }
        }
        if self.cursor.rows_left() == 0
            && let Some(clash) = P::seal(&mut self.case, self.engine)
        {
            self.notes
                .push(Note::tolerate(clash, |row| Place::line(self.line_of(row)))?);
        }
        Ok(())
    }

    fn line_of(&self, row: usize) -> u64 {
        let (first_row, first_line) = self.runs[self.runs.partition_point(|run| run.0 <= row) - 1];
        first_line + (row - first_row) as u64
    }

    #[cold]
    fn stray_word(&self, block: &Block, line: usize, word: usize) -> ReadError {
        let (text, span) = locate(block, line, word);
        if block.text().contains(&0) {
            return Cause::Binary.into();
        }
        let mut error = self.error(block, line, word, Cause::bad_word(&text[span]));
        error.0.header_line = (self.cursor.next() == Some(Part::Row)).then_some(self.header_line);
        error
    }

    #[cold]
    fn error(&self, block: &Block, line: usize, word: usize, cause: Cause) -> ReadError {
        let (text, span) = locate(block, line, word);
        if block.endless && text.contains('\0') {
            return Cause::Binary.into();
        }
        cause.at(Place::new(self.lines_before + line as u64 + 1, &text, span))
    }
}

/// A line of the block, and the span of one of its words, or the spot after its last.
fn locate(block: &Block, line: usize, word: usize) -> (String, std::ops::Range<usize>) {
    let text =
        String::from_utf8_lossy(lines(block.text()).nth(line).unwrap_or_default()).into_owned();
    let mut words = text
        .split(|character| u8::try_from(character).is_ok_and(is_spacing))
        .filter(|it| !it.is_empty());
    let end = text.trim_end().len();
    let span = words
        .nth(word)
        .map_or(end..end, |word| span_within(&text, word));
    (text, span)
}

/// How many lines in a row have `width` values each, given where they end and where the first
/// starts.
#[inline(always)]
fn whole_rows(ends: &[u32], start: usize, width: usize) -> usize {
    let misfit = |(&end, row): (&u32, u32)| end ^ (start as u32 + row * width as u32);
    // In batches, so that the common case has no branch and a blank line after every row costs
    // little.
    let fitting = ends
        .as_chunks::<32>()
        .0
        .iter()
        .zip((1..).step_by(32))
        .take_while(|&(batch, first)| {
            batch
                .iter()
                .zip(first..)
                .fold(0, |any, line| any | misfit(line))
                == 0
        });
    let sure = 32 * fitting.count();
    sure + ends[sure..]
        .iter()
        .zip(sure as u32 + 1..)
        .take_while(|&line| misfit(line) == 0)
        .count()
}
