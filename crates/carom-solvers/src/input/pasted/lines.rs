//! Gives each line a kind, and settles the two things that a block of lines must agree on: its
//! marker and its commas.

use super::dates;
use super::labels::{self, Answer, Label, Trust};
use super::markers::{self, Marker};
use super::numbers::{self, is_numeric, is_wordy};
use super::row::{self, Row};
use crate::input::error::{Cause, Place, ReadError, span_within};
use crate::input::format::Format;
use crate::input::note::{Normalization, Normalizations};
use crate::input::tokenizer;

#[derive(Debug)]
pub(super) enum Kind {
    Blank,
    /// A fence, or the heading of an input: no input goes on past it.
    Boundary,
    Text,
    /// Meant as numbers, though it may prove to be damaged.
    Row {
        commas_separate: bool,
    },
    Answer(Box<Answer>),
}

#[derive(Debug)]
pub(super) struct Line<'a> {
    pub number: u32,
    pub marker: Marker,
    pub kind: Kind,
    pub body: &'a str,
    whole: &'a str,
}

impl<'a> Line<'a> {
    pub(super) fn is_row(&self) -> bool {
        matches!(self.kind, Kind::Row { .. })
    }

    pub(super) fn row(&self) -> Result<Row<'a>, ReadError> {
        let commas_separate = matches!(
            self.kind,
            Kind::Row {
                commas_separate: true
            }
        );
        row::read(self.body, commas_separate).map_err(|(cause, part)| self.error(cause, part))
    }

    /// How many numbers a sound row has, and 0 for any other line.
    pub(super) fn width(&self) -> usize {
        if self.is_row() {
            self.row().map_or(0, |row| row.numbers.len())
        } else {
            0
        }
    }

    pub(super) fn error(&self, cause: Cause, part: &str) -> ReadError {
        cause.at(self.place(part))
    }

    fn place(&self, part: &str) -> Place {
        Place::new(
            self.number.into(),
            self.whole,
            span_within(self.whole, part),
        )
    }
}

/// The row on the line with this number.
pub(super) fn place_of(lines: &[Line], number: u32) -> Place {
    let from = lines.partition_point(|line| line.number < number);
    lines[from..]
        .iter()
        .find(|line| line.is_row())
        .map_or(Place::line(number.into()), |line| line.place(line.body))
}

/// Rows that are commented out are left out, and a run of blank lines becomes one.
pub(super) fn classify<'a>(
    format: &Format,
    text: &'a str,
    normalizations: &mut Normalizations,
) -> Vec<Line<'a>> {
    let mut lines = Vec::new();
    let mut block = Vec::<Line>::new();
    for (bytes, number) in tokenizer::lines(text.as_bytes()).zip(1..) {
        let start = bytes.as_ptr().addr() - text.as_ptr().addr();
        let whole = &text[start..start + bytes.len()];
        if numbers::is_bare(whole) {
            let kind = Kind::Row {
                commas_separate: false,
            };
            block.push(Line {
                number,
                marker: Marker::default(),
                kind,
                body: whole.trim_end(),
                whole,
            });
            continue;
        }
        let peeled = markers::peel(whole);
        let mut push = |kind, body, normalizations: &mut Normalizations| {
            let line = Line {
                number,
                marker: peeled.marker,
                kind,
                body,
                whole,
            };
            if matches!(line.kind, Kind::Text | Kind::Row { .. }) {
                return block.push(line);
            }
            settle(&mut block, &mut lines, normalizations);
            if !matches!(
                (&line.kind, lines.last()),
                (
                    Kind::Blank,
                    Some(Line {
                        kind: Kind::Blank,
                        ..
                    })
                )
            ) {
                lines.push(line);
            }
        };
        if peeled.fence_before || peeled.fence_after {
            normalizations.take_at(Normalization::Fence, number);
        }
        if peeled.fence_before {
            push(Kind::Boundary, peeled.body, normalizations);
        }
        let body = peeled.body;
        let row = || Kind::Row {
            commas_separate: false,
        };
        if numbers::is_blank(body) {
            if !whole.trim().is_empty() && !peeled.fence_before {
                normalizations.take_at(Normalization::Text, number);
            }
            push(Kind::Blank, body, normalizations);
        } else if let Some(answer) = labels::numbered_answer(whole, format) {
            push(Kind::Answer(Box::new(answer)), body, normalizations);
        } else if dates::is_dated(body, peeled.marker.depth > 0) {
            push(Kind::Text, body, normalizations);
        } else if starts_like_a_row(body) {
            push(row(), body, normalizations);
        } else {
            match labels::read(body) {
                Some(Label::Answer(answer)) => {
                    push(Kind::Answer(Box::new(answer)), body, normalizations)
                }
                Some(Label::Input { row: first }) => {
                    normalizations.take_at(Normalization::Text, number);
                    push(Kind::Boundary, body, normalizations);
                    if starts_like_a_row(first) || is_damaged_row(first) {
                        push(row(), first, normalizations);
                    }
                }
                None => push(
                    if is_damaged_row(body) {
                        row()
                    } else {
                        Kind::Text
                    },
                    body,
                    normalizations,
                ),
            }
        }
        if peeled.fence_after {
            push(Kind::Boundary, body, normalizations);
        }
    }
    settle(&mut block, &mut lines, normalizations);
    lines
}

/// A number that opens a title, as in `20056 Fireballs` or `3163 : Ants`, does not make a row.
fn starts_like_a_row(body: &str) -> bool {
    let (data, note) = numbers::split_note(body);
    let mut words = numbers::words(data, true);
    match (words.next(), words.next()) {
        (Some(first), None) => is_numeric(first) && !note.starts_with(':'),
        (Some(first), Some(second)) if is_numeric(first) => {
            is_numeric(second) || !std::iter::once(second).chain(words).any(is_wordy)
        }
        _ => false,
    }
}

/// A line of numbers with a slip in it, which must be an error and never pass for a heading.
fn is_damaged_row(body: &str) -> bool {
    let words = || numbers::words(numbers::split_note(body).0, true);
    let numeric = words().filter(|word| is_numeric(word)).count();
    let is_slip = |word: &str| {
        word.chars()
            .all(|it| it.is_ascii_alphanumeric() || it == '-')
            && !is_wordy(word)
    };
    let has_digit = |word: &str| word.starts_with(|it: char| it.is_ascii_digit());
    match (numeric, words().count() - numeric) {
        _ if body.starts_with(['{', '(', '[']) => false,
        (0, 1) => {
            words().all(|word| has_digit(word) && word.chars().all(|it| it.is_ascii_alphanumeric()))
        }
        (1, 1) => words().all(|word| is_numeric(word) || is_slip(word) && word != "-"),
        (numeric, others) => numeric > others && numeric > 1,
    }
}

/// Moves a block's lines over to `lines`, once it is known what its rows have in common.
fn settle<'a>(
    block: &mut Vec<Line<'a>>,
    lines: &mut Vec<Line<'a>>,
    normalizations: &mut Normalizations,
) {
    // A row that shares its line with `/*` cannot also have the ` *` that the rows below it have.
    if let [first, second, ..] = &mut block[..]
        && first.whole.trim_start().starts_with("/*")
        && first.marker.depth == 0
        && second.whole.trim_start().starts_with('*')
    {
        first.marker = second.marker;
    }
    let rows = || block.iter().filter(|line| line.is_row());
    let common = rows()
        .map(|line| line.marker)
        .min_by_key(|marker| marker.depth)
        .unwrap_or_default();
    let spaced = |line: &Line| {
        line.body.contains(numbers::is_space)
            && numbers::spaces_separate(numbers::split_note(line.body).0)
    };
    let commas_separate = !rows().any(|line| line.marker == common && spaced(line));
    // Under an input, `# 0` is its answer. Where a block opens with one, or under `##`, it is a
    // heading.
    let opens_unmarked = rows().next().is_some_and(|line| line.marker == common);
    let is_an_answer = |marker: Marker| {
        marker.ends_in_arrow() || opens_unmarked && marker.depth == common.depth + 1
    };

    for mut line in block.drain(..) {
        if !line.is_row() {
            normalizations.take_at(Normalization::Text, line.number);
        } else if line.marker == common {
            line.kind = Kind::Row { commas_separate };
            if common.depth > 0 {
                normalizations.take_at(Normalization::Marker, line.number);
            }
        } else if let (true, Ok((value, _))) =
            (is_an_answer(line.marker), numbers::value(line.body))
        {
            line.kind = Kind::Answer(Box::new(Answer::new(vec![value], Trust::Answer)));
        } else {
            normalizations.take_at(Normalization::CommentedOut, line.number);
            continue;
        }
        lines.push(line);
    }
}
