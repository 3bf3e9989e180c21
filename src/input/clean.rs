//! Reads clean input, one row a line, in a single pass and of any length.
//!
//! Blocks are consumed one at a time, so with many small cases the other threads would only wait.
//! But a header is told from a row by its width alone. So each thread reads the cases between its
//! block's first header and its last ahead of its turn. If anything in them is amiss, that work is
//! dropped, and they are read again in turn, which reports it.

use std::io::Read;
use std::ops::Range;

use super::blocks::{self, Block};
use super::cursor::Cursor;
use super::error::{Cause, ReadError};
use super::format::Format;
use super::note::Note;
use super::readable::Readable;
use super::reader::{Reader, Sink};
use crate::engine::Engine;

/// A case with more rows than this costs little beside reading them.
const MOST_ROWS_AHEAD: usize = 256;

pub(super) fn read<P: Readable>(
    text: impl Read + Send,
    engine: &Engine,
    sink: &mut impl Sink<P>,
) -> Result<Vec<Note>, ReadError> {
    let stock = sink.branch();
    let mut reader = Reader::new(Cursor::new(P::FORMAT), engine, sink);
    blocks::for_each(
        text,
        engine,
        |block| read_ahead(block, engine, stock.as_ref()?),
        |block, ahead| consume(&mut reader, block, ahead.flatten()),
    )?;
    reader.finish()
}

/// Whole cases, and what a sink made of them.
struct Ahead<S> {
    lines: Range<usize>,
    cases: u64,
    sink: S,
}

fn read_ahead<P: Readable, S: Sink<P>>(
    block: &Block,
    engine: &Engine,
    stock: &S,
) -> Option<Ahead<S>> {
    let lines = inner_cases(P::FORMAT, block)?;
    let mut sink = stock.branch()?;
    let mut reader = Reader::new(Cursor::between_cases(), engine, &mut sink);
    reader.read_lines(block, lines.clone()).ok()?;
    let cases = reader.finish_between_cases()?;
    Some(Ahead { lines, cases, sink })
}

/// The lines from the block's first header up to its last, if both are near its ends.
fn inner_cases(format: &Format, block: &Block) -> Option<Range<usize>> {
    if format.cases.is_empty() {
        return None;
    }
    let is_header = |&line: &usize| block.tokens.line(line).len() == format.header.len();
    let lines = 0..block.tokens.line_ends.len();
    let first = lines.clone().take(MOST_ROWS_AHEAD).find(is_header)?;
    let last = lines.rev().take(MOST_ROWS_AHEAD).find(is_header)?;
    (first < last).then_some(first..last)
}

fn consume<P: Readable, S: Sink<P>>(
    reader: &mut Reader<P, S>,
    block: &Block,
    ahead: Option<Ahead<S>>,
) -> Result<(), ReadError> {
    if block.endless {
        return Err(reader.error(block, 0, 0, Cause::LineTooLong));
    }
    let mut next_line = 0;
    if let Some(Ahead { lines, cases, sink }) = ahead {
        reader.read_lines(block, 0..lines.start)?;
        next_line = lines.start;
        if reader.expects_more_than(cases) {
            reader.graft(cases, sink);
            next_line = lines.end;
        }
    }
    reader.read_lines(block, next_line..block.tokens.line_ends.len())?;
    reader.end_block(block)
}
