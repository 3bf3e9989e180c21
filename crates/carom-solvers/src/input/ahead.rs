//! Reads the whole cases within a block before the block's turn.
//!
//! Blocks are consumed one at a time, so with many small cases the other threads would only wait.
//! But a header is told from a row by its width alone. So each thread reads the cases between its
//! block's first header and its last. If anything in them is amiss, or merely unusual, that work is
//! dropped, and they are read in turn, which reports it.

use std::ops::Range;

use super::blocks::Block;
use super::cursor::admits;
use super::format::Format;
use super::readable::{Blank, Readable};
use super::reader::{Sink, whole_rows};
use super::tokenizer::Tokens;
use crate::engine::Engine;

/// A case with more rows than this costs little beside reading them.
const MOST_ROWS: usize = 256;

/// Whole cases, and what a sink made of them.
pub(super) struct Ahead<S> {
    pub lines: Range<usize>,
    pub cases: u64,
    pub sink: S,
}

/// Gives the cases to a branch of `stock`.
pub(super) fn read<P: Readable, S: Sink<P>>(
    block: &Block,
    engine: &Engine,
    stock: &S,
) -> Option<Ahead<S>> {
    let lines = inner_cases(P::FORMAT, &block.tokens)?;
    let mut sink = stock.branch()?;
    let cases = engine.backend.run(
        #[inline(always)]
        || read_cases(&block.tokens, lines.clone(), engine, &mut sink),
    )?;
    Some(Ahead { lines, cases, sink })
}

/// The lines from the block's first header up to its last, if both are near its ends.
#[inline(always)]
fn inner_cases(format: &Format, tokens: &Tokens) -> Option<Range<usize>> {
    if format.cases.is_empty() {
        return None;
    }
    let is_header = |&line: &usize| tokens.line(line).len() == format.header.len();
    let lines = 0..tokens.line_ends.len();
    let first = lines.clone().take(MOST_ROWS).find(is_header)?;
    let last = lines.rev().take(MOST_ROWS).find(is_header)?;
    (first < last).then_some(first..last)
}

/// The lines that have yet to be read.
struct Rest<'a> {
    values: &'a [i64],
    /// The first value of the first line.
    start: usize,
    ends: &'a [u32],
}

impl<'a> Rest<'a> {
    /// The values of the next lines, if each has `width`.
    #[inline(always)]
    fn take(&mut self, lines: usize, width: usize) -> Option<&'a [i64]> {
        if whole_rows(self.ends.get(..lines)?, self.start, width) < lines {
            return None;
        }
        let values = &self.values[self.start..][..lines * width];
        self.start += values.len();
        self.ends = &self.ends[lines..];
        Some(values)
    }
}

/// Returns how many there were.
#[inline(always)]
fn read_cases<P: Readable>(
    tokens: &Tokens,
    lines: Range<usize>,
    engine: &Engine,
    sink: &mut impl Sink<P>,
) -> Option<u64> {
    let format = P::FORMAT;
    let mut rest = Rest {
        values: &tokens.values,
        start: tokens.line_start(lines.start),
        ends: &tokens.line_ends[lines],
    };
    let mut case = P::Case::blank();
    let mut cases = 0;
    while !rest.ends.is_empty() {
        let Some(header) = rest.take(1, format.header.len()) else {
            // Only a blank line may come between cases.
            rest.take(1, 0)?;
            continue;
        };
        if !admits(format.header, header, header) {
            return None;
        }
        // Given a constant, each loop over the rows unrolls, and so has no end to guess at.
        match header[format.count] {
            3 => read_rows::<P>(3, header, &mut rest, &mut case),
            4 => read_rows::<P>(4, header, &mut rest, &mut case),
            5 => read_rows::<P>(5, header, &mut rest, &mut case),
            6 => read_rows::<P>(6, header, &mut rest, &mut case),
            7 => read_rows::<P>(7, header, &mut rest, &mut case),
            8 => read_rows::<P>(8, header, &mut rest, &mut case),
            rows => read_rows::<P>(rows as usize, header, &mut rest, &mut case),
        }?;
        if P::seal(&mut case, engine).is_some() {
            return None;
        }
        sink.case(&case);
        cases += 1;
    }
    Some(cases)
}

#[inline(always)]
fn read_rows<P: Readable>(
    rows: usize,
    header: &[i64],
    rest: &mut Rest,
    case: &mut P::Case,
) -> Option<()> {
    let values = rest.take(rows, P::FORMAT.row.len())?;
    if !admits(P::FORMAT.row, header, values) {
        return None;
    }
    P::begin(case, header);
    P::extend(case, values);
    Some(())
}
