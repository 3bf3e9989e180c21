//! What the reader finds in a text.

use super::error::ReadError;
use super::note::Note;
use super::table::Tables;

/// The cases found in a text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parsed<C> {
    /// Every case of every input in the text, in order. There is at least one.
    pub cases: Vec<C>,
    /// What the reader skipped, reinterpreted or settled. Empty for a clean input.
    pub notes: Vec<Note>,
}

/// Everything found in a text.
#[derive(Debug)]
pub struct Reading {
    pub entries: Vec<Entry>,
    pub notes: Vec<Note>,
}

/// One input of a text.
#[derive(Debug)]
pub struct Entry {
    pub input: Tables,
    /// The line of each of its values, if it was pasted.
    pub lines: Vec<u32>,
    pub attached: Option<Attached>,
    /// A bare number directly under the last row is plainly an answer only if it is the answer. The
    /// reader cannot know that, so this is the error for its caller to give if it is not.
    pub doubt: Option<ReadError>,
}

/// An answer that came with an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attached {
    pub values: Vec<i64>,
    pub line: u32,
}

impl Entry {
    /// Settles the doubt, if there is one, by the input's right answer.
    pub fn confirm(&mut self, answer: &str) -> Result<(), ReadError> {
        let is_right = self
            .attached
            .as_ref()
            .is_some_and(|attached| attached.matches(answer));
        match self.doubt.take() {
            Some(surplus) if !is_right => Err(surplus),
            _ => Ok(()),
        }
    }
}

impl Attached {
    pub fn matches(&self, answer: &str) -> bool {
        answer
            .split_whitespace()
            .map(|word| word.parse().ok())
            .eq(self.values.iter().copied().map(Some))
    }
}
