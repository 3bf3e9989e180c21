//! Takes tokenized lines through a format, and hands each case to a sink.

use std::ops::Range;

use super::blocks::Block;
use super::cursor::Cursor;
use super::error::{Cause, Place, ReadError, span_within};
use super::format::Part;
use super::note::Note;
use super::readable::{Blank, Readable};
use super::tokenizer::{is_spacing, lines};
use crate::engine::Engine;

/// Receives an input as it is read. What it received counts only if the reading ends well.
pub trait Sink<P: Readable>: Send + Sync + Sized {
    /// A count, a header, or rows from consecutive lines.
    fn values(&mut self, _part: Part, _values: &[i64], _first_line: u64) {}

    /// The last case comes only once the input has ended, so a long solve never delays an error.
    fn case(&mut self, case: &P::Case);

    /// A sink that has received nothing, for cases that are read ahead of their turn. Their line
    /// numbers are not known, so a sink that needs those has no branches.
    fn branch(&self) -> Option<Self> {
        None
    }

    /// Takes over what a branch has received, as if that came next.
    fn merge(&mut self, _branch: Self) {}
}

pub(super) struct Reader<'a, P: Readable, S> {
    engine: &'a Engine<'a>,
    sink: &'a mut S,
    cursor: Cursor,
    case: P::Case,
    lines_before: u64,
    /// That of the case which the sink has yet to get, or 0 if there is none.
    header_line: u64,
    /// The first row and the first line of each run of the case's rows on consecutive lines.
    runs: Vec<(usize, u64)>,
    rows: usize,
    notes: Vec<Note>,
}

impl<'a, P: Readable, S: Sink<P>> Reader<'a, P, S> {
    pub(super) fn new(engine: &'a Engine, sink: &'a mut S) -> Self {
        Self {
            engine,
            sink,
            cursor: Cursor::new(P::FORMAT),
            case: P::Case::blank(),
            lines_before: 0,
            header_line: 0,
            runs: Vec::new(),
            rows: 0,
            notes: Vec::new(),
        }
    }

    #[inline(never)]
    pub(super) fn read_lines(
        &mut self,
        block: &Block,
        lines: Range<usize>,
    ) -> Result<(), ReadError> {
        self.engine.backend.run(
            #[inline(always)]
            || {
                let ends = &block.tokens.line_ends[..lines.end];
                let mut line = lines.start;
                let mut at = block.tokens.line_start(line);
                while line < ends.len() {
                    line += self.read_part(block, line, at, &ends[line..])?;
                    at = ends[line - 1] as usize;
                }
                Ok(())
            },
        )
    }

    /// Follows the block's last line.
    pub(super) fn end_block(&mut self, block: &Block) -> Result<(), ReadError> {
        let lines = block.tokens.line_ends.len();
        if block.tokens.stopped {
            let word = block.tokens.values.len() - block.tokens.line_start(lines);
            return Err(self.stray_word(block, lines, word));
        }
        self.lines_before += lines as u64;
        Ok(())
    }

    /// Follows the input's last block.
    pub(super) fn finish(mut self) -> Result<Vec<Note>, ReadError> {
        if self.cursor.next().is_none() {
            self.hand_over_case();
            return Ok(self.notes);
        }
        Err(match self.cursor.lack(P::FORMAT) {
            cause @ Cause::Empty => cause.into(),
            cause @ Cause::MissingRows { .. } => cause.at(Place::line(self.header_line)),
            cause => cause.at(Place::line(self.lines_before)),
        })
    }

    /// Whether a header is due, with more than this many cases to come.
    pub(super) fn expects_more_than(&self, cases: u64) -> bool {
        let to_come = self.cursor.cases() as u64 - self.cursor.cases_begun();
        self.cursor.next() == Some(Part::Header) && to_come > cases
    }

    /// Passes over the next cases, which `branch` has received.
    pub(super) fn merge(&mut self, cases: u64, branch: S) {
        self.hand_over_case();
        self.sink.merge(branch);
        self.cursor.skip_cases(cases);
    }

    /// Reads the line whose values start `at`, and any rows that directly follow a row. Returns how
    /// many lines that was. `ends` are those of this line and the later ones.
    #[inline(always)]
    fn read_part(
        &mut self,
        block: &Block,
        line: usize,
        at: usize,
        ends: &[u32],
    ) -> Result<usize, ReadError> {
        let format = P::FORMAT;
        let values = &block.tokens.values[at..];
        let found = ends[0] as usize - at;
        match self.cursor.next() {
            Some(Part::Row) if found == format.row.len() => {
                let due = &ends[..ends.len().min(self.cursor.rows_left())];
                let rows = whole_rows(due, at, format.row.len());
                self.take(block, line, Part::Row, &values[..rows * format.row.len()])?;
                return Ok(rows);
            }
            Some(Part::Header) if found == format.header.len() => {
                self.take(block, line, Part::Header, &values[..format.header.len()])?;
            }
            _ if found == 0 => {}
            Some(Part::Count) if found == format.cases.len() => {
                self.take(block, line, Part::Count, &values[..found])?;
            }
            Some(part) => {
                let word = part.fields(format).len().min(found);
                let cause = Cause::Width {
                    format,
                    part,
                    found,
                };
                return Err(self.error(block, line, word, cause));
            }
            None => return Err(self.error(block, line, 0, self.cursor.surplus(format, found))),
        }
        Ok(1)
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
                self.hand_over_case();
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

    #[inline(always)]
    fn hand_over_case(&mut self) {
        if std::mem::take(&mut self.header_line) != 0 {
            self.sink.case(&self.case);
        }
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
    pub(super) fn error(&self, block: &Block, line: usize, word: usize, cause: Cause) -> ReadError {
        let (text, span) = locate(block, line, word);
        if block.endless && text.contains('\0') {
            return Cause::Binary.into();
        }
        cause.at(Place::new(self.lines_before + line as u64 + 1, &text, span))
    }
}

/// A line of the block, and the span of one of its words, or the spot after its last.
fn locate(block: &Block, line: usize, word: usize) -> (String, Range<usize>) {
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
pub(super) fn whole_rows(ends: &[u32], start: usize, width: usize) -> usize {
    const BATCH: usize = 32;
    let misfit = |row: usize, end: u32| end ^ (start + (row + 1) * width) as u32;
    // In batches, so that the common case has no branch and a blank line after every row costs
    // little.
    let mut rows = 0;
    for batch in ends.as_chunks::<BATCH>().0 {
        let mut misfits = 0;
        for (index, &end) in batch.iter().enumerate() {
            misfits |= misfit(rows + index, end);
        }
        if misfits != 0 {
            break;
        }
        rows += BATCH;
    }
    while rows < ends.len() && misfit(rows, ends[rows]) == 0 {
        rows += 1;
    }
    rows
}
