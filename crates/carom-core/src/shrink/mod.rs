//! Smaller inputs of a format. Each is an edit of an input's values, built again by `generate`, so
//! that its counts are true and it is legal. `explain::shrink` tries them on the program.

mod cuts;
mod values;

use std::sync::Arc;

use self::cuts::Cut;
use self::values::ValueEdit;
use crate::generate::{Choices, Pattern, Replay, Structure, build};
use crate::problem::{Pass, Rng};
use crate::spec::{Format, ParsedInput};

enum Edit {
    Cut(Cut),
    Values(ValueEdit),
}

pub(crate) fn smaller(
    pattern: Arc<Pattern>,
    pass: Pass,
    parsed: ParsedInput,
) -> impl Iterator<Item = ParsedInput> {
    let format = &pattern.format;
    let cuts = |is_cases| {
        cuts::all(format, &parsed, is_cases)
            .into_iter()
            .map(Edit::Cut)
            .collect()
    };
    let values = |edits: Vec<_>| edits.into_iter().map(Edit::Values).collect();
    let edits: Vec<_> = match pass {
        Pass::DropCases => cuts(true),
        Pass::DropBodies => cuts(false),
        Pass::Simplify => values(values::of_whole_fields(format)),
        Pass::LowerColumns => values(values::of_several(format, &parsed)),
        Pass::LowerNumbers => values(values::of_single_ones(format, &parsed)),
    };
    edits.into_iter().filter_map(move |edit| {
        let format = &pattern.format;
        match edit {
            Edit::Cut(cut) => rebuilt(format, &mut cut.of(&parsed)),
            Edit::Values(edit) => rebuilt(format, &mut Replay(&edit.apply(format, &parsed))),
        }
    })
}

/// The input with this value in a field's first cell, and with other values kept where they can be.
pub(crate) fn with_value(
    format: &Format,
    parsed: &ParsedInput,
    field: usize,
    value: i64,
) -> Option<ParsedInput> {
    let cell = *parsed.column(field, &[]).first()? as usize;
    let edited = ValueEdit::Set(cell, value).apply(format, parsed);
    let changed = rebuilt(format, &mut Replay(&edited))?;
    let has_it = changed.under(field, &[]).next()?.value == value;
    has_it.then_some(changed)
}

fn rebuilt(format: &Format, choices: &mut dyn Choices) -> Option<ParsedInput> {
    build(format, choices, Structure::Chosen, &mut Rng::new(0, 0)).ok()
}
