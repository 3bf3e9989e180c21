//! The two attempts at a text: first as clean input, and then as pasted.

use std::io::Read;

use super::error::{Cause, ReadError, ReadErrorKind};
use super::note::{Normalizations, Note};
use super::readable::Readable;
use super::reader::Sink;
use super::reading::Reading;
use super::source::Source;
use super::tokenizer::lines;
use super::{clean, pasted};
use crate::engine::Engine;

pub enum Streamed {
    /// The input was clean, and the sink has had all of it.
    Clean(Vec<Note>),
    /// It was not, so whatever the sink has had is void.
    Pasted(Reading),
}

/// Hands clean input to `sink` as it goes by, without holding more than one case.
#[inline(always)]
pub fn stream<P: Readable>(
    source: &mut Source,
    engine: &Engine,
    sink: &mut impl Sink<P>,
) -> Result<Streamed, ReadError> {
    match read_clean::<P>(source, engine, sink) {
        Ok(notes) => Ok(Streamed::Clean(notes)),
        Err(error) => read_pasted::<P>(source, engine, error).map(Streamed::Pasted),
    }
}

fn read_clean<P: Readable>(
    source: &mut Source,
    engine: &Engine,
    sink: &mut impl Sink<P>,
) -> Result<Vec<Note>, ReadError> {
    let mut start = Vec::with_capacity(8);
    source.take(3).read_to_end(&mut start).map_err(Cause::Io)?;
    let mut text: Box<dyn Read + Send> = Box::new(start.chain(source));
    let mut normalizations = Normalizations::default();
    // Decoded on the way, so that what PowerShell's `>` writes may be of any length too.
    if let Some(normalization) = crate::input::note::marked(&start) {
        normalizations.take(normalization);
        text = Box::new(
            encoding_rs_io::DecodeReaderBytesBuilder::new()
                .strip_bom(true)
                .build(text),
        );
    }
    let warnings = clean::read::<P>(text, engine, sink)?;
    Ok(normalizations
        .into_note()
        .into_iter()
        .chain(warnings)
        .collect())
}

fn read_pasted<P: Readable>(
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
    match confirmed_nearby::<P>(&bytes, &error, engine) {
        Some(error) => Err(error),
        None => pasted::read::<P>(&bytes, engine),
    }
}

/// A slip in a row, far into a text that is clean up to there. Those rows would only be read again
/// in the same way, and slowly, so the pasted reader gets just the header and the lines around it.
#[cold]
fn confirmed_nearby<P: Readable>(
    bytes: &[u8],
    clean: &ReadError,
    engine: &Engine,
) -> Option<ReadError> {
    const AROUND: usize = 8;
    let header = clean.0.header_line? as usize - 1;
    let fault = clean.line()? as usize - 1;
    if fault < engine.thresholds.excerpt_after_lines || crate::input::note::marked(bytes).is_some()
    {
        return None;
    }
    let start = fault.saturating_sub(AROUND).max(header + 1);
    let mut excerpt: Vec<&[u8]> = Vec::new();
    if !P::FORMAT.cases.is_empty() {
        excerpt.push(b"1");
    }
    let mut rest = lines(bytes).skip(header);
    excerpt.push(rest.next()?);
    let left_out = (start - excerpt.len()) as u64;
    excerpt.extend(
        rest.skip(start - header - 1)
            .take(fault - start + 1 + AROUND),
    );

    let mut error = pasted::read::<P>(&excerpt.join(&b'\n'), engine).err()?;
    error.0.place.as_mut()?.line += left_out;
    (error.kind() == ReadErrorKind::NotANumber && error.line() == clean.line()).then_some(error)
}
