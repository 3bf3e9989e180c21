//! Reads one input from the lines that it starts: one row a line if that works, and otherwise
//! re-wrapped.

use super::labels::{self, Answer};
use super::lines::{Kind, Line};
use super::numbers;
use super::row::Row;
use crate::input::cursor::Cursor;
use crate::input::error::{Cause, ReadError};
use crate::input::format::{Format, Part};
use crate::input::note::{Normalization, Normalizations};

/// A number, with the word and the line that it came from.
type Number<'a> = (i64, &'a str, &'a Line<'a>);

pub(super) struct Draft<'a> {
    format: &'static Format,
    pub cursor: Cursor,
    pub values: Vec<i64>,
    /// The line of each value.
    pub lines: Vec<u32>,
    /// How many of the given lines the input covers.
    pub length: usize,
    pub rewrapped: bool,
    /// The last line's note, if it reads as an answer.
    pub trailing: Option<Answer>,
    answer_like_notes: usize,
    /// The numbers that promise the cases and the rows, to be blamed if those do not come.
    promises: [Option<Number<'a>>; 2],
}

impl<'a> Draft<'a> {
    /// `lines` starts with a row.
    pub(super) fn read(
        format: &'static Format,
        lines: &'a [Line<'a>],
        may_rewrap: bool,
        normalizations: &mut Normalizations,
    ) -> Result<Self, ReadError> {
        let error = match Self::new(format).by_rows(lines, normalizations) {
            Err(error) if may_rewrap => error,
            outcome => return outcome,
        };
        match Self::new(format).rewrapped(lines, normalizations) {
            // One short row and then a lone number: that is a slip and an answer, not a
            // re-wrapping.
            Ok(draft)
                if lines[draft.length - 1].width() == 1
                    && is_in_rows(format, &lines[..draft.length - 1], 1) =>
            {
                Err(error)
            }
            Ok(draft) => {
                normalizations.take_at(Normalization::Rewrapped, lines[0].number);
                Ok(draft)
            }
            Err(other) => Err(if looks_rewrapped(format, lines) {
                other
            } else {
                error
            }),
        }
    }

    fn new(format: &'static Format) -> Self {
        Self {
            format,
            cursor: Cursor::new(format),
            values: Vec::new(),
            lines: Vec::new(),
            length: 0,
            rewrapped: false,
            trailing: None,
            answer_like_notes: 0,
            promises: [None; 2],
        }
    }

    fn by_rows(
        mut self,
        lines: &'a [Line<'a>],
        normalizations: &mut Normalizations,
    ) -> Result<Self, ReadError> {
        let marker = lines[0].marker;
        let mut after_gap = false;
        while let Some(part) = self.cursor.next() {
            let Some(line) = lines.get(self.length) else {
                return Err(self.lack());
            };
            self.length += 1;
            let has_a_number = || numbers::words(line.body, true).any(numbers::is_numeric);
            let is_data = match line.kind {
                Kind::Boundary | Kind::Answer(_) => return Err(self.lack()),
                Kind::Row { .. } if line.marker != marker && line.marker.depth <= marker.depth => {
                    return Err(self.lack());
                }
                Kind::Row { .. } => line.marker == marker,
                Kind::Text => {
                    part == Part::Row && line.marker == marker && !after_gap && has_a_number()
                }
                Kind::Blank => false,
            };
            if !is_data {
                if line.is_row() {
                    normalizations.take_at(Normalization::CommentedOut, line.number);
                }
                after_gap = true;
                continue;
            }

            let row = self.row(line, normalizations)?;
            let width = part.fields(self.format).len();
            let found = row.numbers.len();
            if found != width {
                let starts_something_else = found == 1 || found == self.format.header.len();
                return Err(
                    match (row.bare_word, row.numbers.get(width), row.numbers.last()) {
                        _ if after_gap && starts_something_else => self.lack(),
                        (Some(word), None, _) => line.error(Cause::bad_word(word), word),
                        (_, surplus, last) => {
                            let spot = last.map_or(line.body, |(_, word)| &word[word.len()..]);
                            line.error(
                                Cause::Width {
                                    format: self.format,
                                    part,
                                    found,
                                },
                                surplus.map_or(spot, |it| it.1),
                            )
                        }
                    },
                );
            }
            self.take(
                part,
                &row.numbers
                    .iter()
                    .map(|&(value, word)| (value, word, line))
                    .collect::<Vec<_>>(),
            )?;
            after_gap = false;
        }
        Ok(self)
    }

    /// Takes the numbers of consecutive lines as one stream, which must end where a line does.
    fn rewrapped(
        mut self,
        lines: &'a [Line<'a>],
        normalizations: &mut Normalizations,
    ) -> Result<Self, ReadError> {
        self.rewrapped = true;
        let mut pending = Vec::new();
        for line in lines.iter().take_while(|line| line.is_row()) {
            self.length += 1;
            let row = self.row(line, normalizations)?;
            if let Some(word) = row.bare_word {
                return Err(line.error(Cause::bad_word(word), word));
            }
            for (value, word) in row.numbers {
                let Some(part) = self.cursor.next() else {
                    return Err(line.error(Cause::WrappedLong, word));
                };
                pending.push((value, word, line));
                if pending.len() == part.fields(self.format).len() {
                    self.take(part, &std::mem::take(&mut pending))?;
                }
            }
            if self.cursor.next().is_none() {
                return Ok(self);
            }
        }
        Err(match (pending.last(), self.cursor.next()) {
            (Some((_, word, line)), Some(part)) => line.error(
                Cause::WrappedShort(&part.fields(self.format)[pending.len()]),
                &word[word.len()..],
            ),
            _ => self.lack(),
        })
    }

    fn row(
        &mut self,
        line: &Line<'a>,
        normalizations: &mut Normalizations,
    ) -> Result<Row<'a>, ReadError> {
        let row = line.row()?;
        row.normalizations
            .iter()
            .for_each(|&normalization| normalizations.take_at(normalization, line.number));
        self.trailing = None;
        if !row.note.is_empty() {
            normalizations.take_at(Normalization::RowNote, line.number);
            let answer = labels::trailing_answer(row.note);
            self.answer_like_notes += usize::from(answer.is_some());
            self.trailing = answer.filter(|_| self.answer_like_notes == 1);
        }
        Ok(row)
    }

    fn take(&mut self, part: Part, numbers: &[Number<'a>]) -> Result<(), ReadError> {
        let start = self.values.len();
        self.values.extend(numbers.iter().map(|number| number.0));
        self.lines
            .extend(numbers.iter().map(|number| number.2.number));
        match part {
            Part::Count => self.promises[0] = Some(numbers[0]),
            Part::Header => self.promises[1] = Some(numbers[self.format.count]),
            Part::Row => {}
        }
        self.cursor
            .take(self.format, part, &self.values[start..])
            .map_err(|flaw| {
                let (_, word, line) = numbers[flaw.index];
                line.error(flaw.cause, word)
            })
    }

    fn lack(&self) -> ReadError {
        let cause = self.cursor.lack(self.format);
        match self.promises[usize::from(self.cursor.next() == Some(Part::Row))] {
            Some((_, word, line)) => line.error(cause, word),
            None => cause.into(),
        }
    }
}

/// Whether the lines open as an input does, and all but `slips` of the rest are as wide as a header
/// or a row.
fn is_in_rows(format: &Format, lines: &[Line], slips: usize) -> bool {
    let opening = if format.cases.is_empty() {
        format.header
    } else {
        format.cases
    };
    let fits = |width| width == format.row.len() || width == format.header.len();
    lines
        .first()
        .is_some_and(|first| first.width() == opening.len())
        && lines[1..].iter().filter(|line| !fits(line.width())).count() <= slips
}

/// Which reading's error to show, when neither works: a slip leaves most lines the right width.
fn looks_rewrapped(format: &Format, lines: &[Line]) -> bool {
    let widths: Vec<_> = lines
        .iter()
        .take(8)
        .take_while(|line| line.is_row())
        .map(Line::width)
        .collect();
    let odd = widths
        .iter()
        .filter(|&&width| width.abs_diff(format.row.len()) > 1 && width != format.header.len());
    widths[0] > format.header.len() + 2 || 2 * odd.count() > widths.len().max(3)
}
