//! Answers that stand together, up to the next thing that is none.

use super::labels::Trust;
use super::lines::{Kind, Line};

#[derive(Default)]
pub(super) struct List {
    /// Each with its line.
    pub answers: Vec<(i64, u32)>,
    /// How many lines of them had a label.
    pub labels: usize,
    /// The index of the line after the last.
    pub end: usize,
}

impl List {
    /// `lone_at` gives the number on a line, if it has just one and that opens no input.
    pub(super) fn read(lines: &[Line], start: usize, lone_at: impl Fn(usize) -> Vec<i64>) -> Self {
        let mut list = Self::default();
        let mut first_trust = None;
        for (index, line) in lines.iter().enumerate().skip(start) {
            let values = match &line.kind {
                _ if list.labels > list.answers.len() + 1 => break,
                Kind::Blank => continue,
                Kind::Boundary if list.answers.is_empty() => continue,
                Kind::Row { .. } if !lone_at(index).is_empty() => lone_at(index),
                // Someone's wrong output beside the right answer is no list.
                Kind::Answer(label)
                    if !label.titled
                        && label.trust > Trust::None
                        && label.trust == *first_trust.get_or_insert(label.trust) =>
                {
                    list.labels += 1;
                    if label.maybe_ordinal && !lone_at(index + 1).is_empty() {
                        continue;
                    }
                    label.values.clone()
                }
                _ => break,
            };
            list.answers
                .extend(values.into_iter().map(|value| (value, line.number)));
            list.end = index + 1;
        }
        list
    }
}
