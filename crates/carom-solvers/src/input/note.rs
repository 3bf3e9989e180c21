//! What the reader tells the user about an input that it did read.

use std::collections::BTreeMap;
use std::fmt;

use carom_words::Phrase;

use super::error::{Cause, Place, ReadError};
use super::format::{Clash, Tolerance};
use super::messages as say;

/// Something that the reader skipped, reinterpreted or settled. Show it to whoever supplied the
/// text.
///
/// ```
/// # use carom_solvers as carom;
/// let parsed = carom::fishing::parse("Sample 1\n2 2 1\n1 2 0 1 5\n")?;
/// assert_eq!(parsed.notes[0].to_string(), "skipped text (line 1)");
/// # Ok::<(), carom::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Note(Remark);

#[derive(Clone, Debug)]
enum Remark {
    Normalizations(Normalizations),
    Tolerated {
        settlement: Phrase,
        first: u64,
        second: u64,
    },
}

/// A departure from clean input that the reader accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Normalization {
    Encoding(&'static str),
    ByteOrderMark,
    Inputs(usize),
    Code,
    Count,
    Text,
    Fence,
    Marker,
    CommentedOut,
    RowNote,
    Separators,
    Spelling,
    Thousands,
    Rewrapped,
    Answer,
}

/// Each normalization made, with the first few lines where it was.
#[derive(Clone, Debug, Default)]
pub(super) struct Normalizations(BTreeMap<Normalization, Vec<u32>>);

const LINES_NAMED: usize = 4;

impl Normalizations {
    pub(super) fn take(&mut self, normalization: Normalization) {
        self.0.entry(normalization).or_default();
    }

    pub(super) fn take_at(&mut self, normalization: Normalization, line: u32) {
        let lines = self.0.entry(normalization).or_default();
        if let Err(index) = lines.binary_search(&line) {
            lines.insert(index, line);
            lines.truncate(LINES_NAMED + 1);
        }
    }

    pub(super) fn into_note(self) -> Option<Note> {
        (!self.0.is_empty()).then_some(Note(Remark::Normalizations(self)))
    }
}

impl Note {
    /// A warning for a clash that carom can settle, and an error for any other.
    pub(super) fn tolerate(
        clash: Clash,
        place_of: impl Fn(usize) -> Place,
    ) -> Result<Self, ReadError> {
        let first = place_of(clash.first);
        let second = place_of(clash.second);
        if let Tolerance::Warn(settlement) = clash.constraint.carom {
            return Ok(Self(Remark::Tolerated {
                settlement,
                first: first.line,
                second: second.line,
            }));
        }
        let mut error = Cause::Clash(clash.constraint).at(second);
        error.0.earlier = Some(first);
        Err(error)
    }

    /// Whether it is about something that the statement leaves open, and so may change the answer.
    pub fn is_warning(&self) -> bool {
        matches!(self.0, Remark::Tolerated { .. })
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match &self.0 {
            Remark::Tolerated {
                settlement,
                first,
                second,
            } => say::between(settlement(), first, second),
            Remark::Normalizations(all) => {
                all.0.iter().map(describe).collect::<Vec<_>>().join("; ")
            }
        })
    }
}

fn describe((normalization, lines): (&Normalization, &Vec<u32>)) -> String {
    let what = match normalization {
        Normalization::Encoding(name) => say::took_encoding(name),
        Normalization::ByteOrderMark => say::took_mark(),
        Normalization::Inputs(count) => say::took_inputs(count),
        Normalization::Code => say::took_code(),
        Normalization::Count => say::took_count(),
        Normalization::Text => say::took_text(),
        Normalization::Fence => say::took_fence(),
        Normalization::Marker => say::took_marker(),
        Normalization::CommentedOut => say::took_commented(),
        Normalization::RowNote => say::took_row_note(),
        Normalization::Separators => say::took_separators(),
        Normalization::Spelling => say::took_spelling(),
        Normalization::Thousands => say::took_thousands(),
        Normalization::Rewrapped => say::took_rewrapped(),
        Normalization::Answer => say::took_answer(),
    };
    let mut named: Vec<_> = lines.iter().take(LINES_NAMED).map(u32::to_string).collect();
    if lines.len() > LINES_NAMED {
        named.push("…".to_owned());
    }
    match &named[..] {
        [] => what,
        [line] => say::at_line(what, line),
        _ => say::at_lines(what, named.join(", ")),
    }
}

/// What to tell the user about a text that starts with these bytes, if they are a byte order mark.
pub(super) fn marked(start: &[u8]) -> Option<Normalization> {
    let (encoding, _) = encoding_rs::Encoding::for_bom(start)?;
    Some(
        carom_words::encoding_name(encoding)
            .map_or(Normalization::ByteOrderMark, Normalization::Encoding),
    )
}
