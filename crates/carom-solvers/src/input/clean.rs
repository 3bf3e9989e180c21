//! Reads clean input, one row a line, in a single pass and of any length.

use std::io::Read;

use super::ahead::{self, Ahead};
use super::blocks::{self, Block};
use super::error::{Cause, ReadError};
use super::note::Note;
use super::readable::Readable;
use super::reader::{Reader, Sink};
use crate::engine::Engine;

pub(super) fn read<P: Readable>(
    text: impl Read + Send,
    engine: &Engine,
    sink: &mut impl Sink<P>,
) -> Result<Vec<Note>, ReadError> {
    let stock = sink.branch();
    let mut reader = Reader::new(engine, sink);
    blocks::for_each(
        text,
        engine,
        |block| ahead::read(block, engine, stock.as_ref()?),
        |block, ahead| consume(&mut reader, block, ahead.flatten()),
    )?;
    reader.finish()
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
            reader.merge(cases, sink);
            next_line = lines.end;
        }
    }
    reader.read_lines(block, next_line..block.tokens.line_ends.len())?;
    reader.end_block(block)
}
