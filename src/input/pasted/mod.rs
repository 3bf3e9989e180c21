//! Reads text as people paste it. `docs/input.md` states the rules; the files here apply them in
//! this order:
//!
//! - `markers` peels comment and quote markers off a line,
//! - `numbers` reads a number, however it is spelled,
//! - `labels` knows the words that head an input or an answer,
//! - `row` reads a row's numbers and its note,
//! - `lines` gives each line a kind, and settles what a whole block must agree on,
//! - `draft` reads one input, row by row or re-wrapped,
//! - `layout` finds the inputs and their answers.

mod draft;
mod labels;
mod layout;
mod lines;
mod markers;
mod numbers;
mod row;

use super::decode::{self, decode, is_binary};
use super::error::{Cause, ReadError};
use super::note::{Liberties, Liberty, Note};
use super::reading::{Entry, Reading};
use super::table::Tables;
use crate::engine::Engine;
use crate::input::readable::Readable;

pub(super) fn read<P: Readable>(bytes: &[u8], engine: &Engine) -> Result<Reading, ReadError> {
    let (text, encoding) = decode(bytes);
    if is_binary(&text) {
        return Err(Cause::Binary.into());
    }
    let mut liberties = Liberties::default();
    if let Some(liberty) = decode::marked(bytes).or(encoding.map(Liberty::Encoding)) {
        liberties.take(liberty);
    }
    let lines = lines::classify(&text, &mut liberties);
    let found = layout::find(P::FORMAT, &lines, &mut liberties)?;
    if found.len() > 1 {
        liberties.take(Liberty::Inputs(found.len()));
    }

    let mut reading = Reading {
        entries: Vec::new(),
        notes: liberties.into_note().into_iter().collect(),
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
