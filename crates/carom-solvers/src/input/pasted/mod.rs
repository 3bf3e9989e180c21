//! Reads text as people paste it. `docs/input.md` states the rules; the files here apply them in
//! this order:
//!
//! - `code` takes the code out of a source file,
//! - `markers` peels comment and quote markers off a line,
//! - `numbers` reads a number, however it is spelled,
//! - `dates` tells a date from a damaged number,
//! - `labels` knows the words that head an input or an answer,
//! - `row` reads a row's numbers and its note,
//! - `lines` gives each line a kind, and settles what a whole block must agree on,
//! - `draft` reads one input, row by row or re-wrapped,
//! - `layout` finds the inputs and their answers, with `promise` for a count of inputs and `list`
//!   for answers that come together.

mod code;
mod dates;
mod draft;
mod labels;
mod layout;
mod lines;
mod list;
mod markers;
mod numbers;
mod promise;
mod row;

use carom_words::{decode, is_binary};

use super::error::{Cause, ReadError};
use super::note::{Normalization, Normalizations, Note};
use super::reading::{Entry, Reading};
use super::table::Tables;
use crate::engine::Engine;
use crate::input::readable::Readable;

pub(super) fn read<P: Readable>(bytes: &[u8], engine: &Engine) -> Result<Reading, ReadError> {
    let (text, encoding) = decode(bytes);
    if is_binary(&text) {
        return Err(Cause::Binary.into());
    }
    let mut normalizations = Normalizations::default();
    if let Some(normalization) =
        crate::input::note::marked(bytes).or(encoding.map(Normalization::Encoding))
    {
        normalizations.take(normalization);
    }
    let as_it_stands = read_text::<P>(&text, normalizations.clone(), engine);
    let Some(comments) = code::remove(P::FORMAT, &text) else {
        return as_it_stands;
    };
    normalizations.take(Normalization::Code);
    let have_the_same_inputs = |one: &Reading, other: &Reading| {
        let [one, other] = [one, other].map(|it| it.entries.iter().map(|entry| &entry.input));
        one.eq(other)
    };
    // Taking out the code must lose no input. It does lose what only looks like an answer: `ans =
    // 0`.
    match (
        as_it_stands,
        read_text::<P>(&comments, normalizations, engine),
    ) {
        (Ok(whole), Ok(sifted)) if have_the_same_inputs(&whole, &sifted) => Ok(sifted),
        (Ok(whole), _) => Ok(whole),
        (Err(_), Err(error)) if error.line().is_none() => Err(Cause::OnlyCode.into()),
        (Err(_), sifted) => sifted,
    }
}

fn read_text<P: Readable>(
    text: &str,
    mut normalizations: Normalizations,
    engine: &Engine,
) -> Result<Reading, ReadError> {
    let lines = lines::classify(P::FORMAT, text, &mut normalizations);
    let found = layout::find(P::FORMAT, &lines, &mut normalizations)?;
    if found.len() > 1 {
        normalizations.take(Normalization::Inputs(found.len()));
    }

    let mut reading = Reading {
        entries: Vec::new(),
        notes: normalizations.into_note().into_iter().collect(),
    };
    for layout::Found {
        draft,
        attached,
        doubt,
        ..
    } in found
    {
        let input = Tables::from_values(P::FORMAT, &draft.values);
        for (offset, table) in input.offsets(P::FORMAT) {
            if let Some(clash) = table.to_case::<P>(engine).1 {
                let first_value = |row| offset + P::FORMAT.header.len() + row * P::FORMAT.row.len();
                reading.notes.push(Note::tolerate(clash, |row| {
                    lines::place_of(&lines, draft.lines[first_value(row)])
                })?);
            }
        }
        reading.entries.push(Entry {
            input,
            lines: draft.lines,
            attached,
            doubt,
        });
    }
    Ok(reading)
}
