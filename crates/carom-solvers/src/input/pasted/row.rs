//! One row: its numbers, and the note after them.

use super::labels;
use super::numbers::{
    is_bare, is_digit, is_numeric, is_separator, is_space, is_wordy, split_note, value, words,
};
use crate::input::error::{Cause, clipped, span_within};
use crate::input::note::Normalization;

#[derive(Debug, Default)]
pub(super) struct Row<'a> {
    pub numbers: Vec<(i64, &'a str)>,
    pub note: &'a str,
    /// The first word of a note that has no opener. It is a note only if the row is complete
    /// without it.
    pub bare_word: Option<&'a str>,
    pub normalizations: Vec<Normalization>,
}

/// Reads a row, or says what is wrong with which part of it.
pub(super) fn read(body: &str, commas_separate: bool) -> Result<Row<'_>, (Cause, &str)> {
    let bare = || {
        body.split_ascii_whitespace()
            .map(|word| Some((word.parse().ok()?, word)))
            .collect()
    };
    if let Some(numbers) = is_bare(body).then(bare).flatten() {
        return Ok(Row {
            numbers,
            ..Row::default()
        });
    }
    let (data, note) = split_note(body);
    let mut row = Row {
        note,
        ..Row::default()
    };
    let mut last_end = 0;
    for word in words(data, commas_separate).filter(|&word| word != "\"\"") {
        let span = span_within(data, word);
        // A field's letter opens a note, as in `N is the side`, only if a word follows it.
        let is_a_name = word.chars().all(char::is_alphabetic)
            && words(&data[span.end..], true)
                .find(|it| it.contains(char::is_alphanumeric))
                .is_some_and(is_wordy);
        if (is_wordy(word) || is_a_name) && !row.numbers.is_empty() {
            let rest = &body[span.start..];
            if labels::trailing_answer(rest).is_some()
                || !words(&data[span.start..], true).any(is_numeric)
            {
                row.note = rest;
                row.bare_word = Some(word);
                break;
            }
        }
        let gap = &data[last_end..span.start];
        let separators = gap.matches(is_separator).count();
        if separators > 1 && !row.numbers.is_empty() {
            return Err((Cause::EmptyField, gap));
        }
        if let (",", Some(&(_, before))) = (gap, row.numbers.last())
            && word.len() == 3
            && word.starts_with('0')
            && word.chars().all(is_digit)
        {
            let both = &data[span_within(data, before).start..span.end];
            return Err((Cause::Thousands(clipped(both)), both));
        }
        let (value, normalization) = value(word).map_err(|cause| (cause, word))?;
        row.take(normalization);
        row.take((!gap.chars().all(is_space)).then_some(Normalization::Separators));
        row.numbers.push((value, word));
        last_end = span.end;
    }
    row.take(
        (row.bare_word.is_none() && !data[last_end..].chars().all(is_space))
            .then_some(Normalization::Separators),
    );
    Ok(row)
}

impl Row<'_> {
    fn take(&mut self, normalization: Option<Normalization>) {
        self.normalizations.extend(
            normalization.filter(|normalization| !self.normalizations.contains(normalization)),
        );
    }
}
