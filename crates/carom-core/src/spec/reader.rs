//! Takes a layout's values from a text, line by line. Limits and rules are checked afterwards.

use std::iter::Peekable;
use std::str::{Lines, SplitWhitespace};

use carom_words::{clipped, grouped};

use super::field::{Field, Role};
use super::layout::Node;
use super::messages as say;
use super::parsed::ParsedInput;
use super::walk::{MOST_STEPS, Slot, ValueSource, walk};

const LONGEST_SHOWN: usize = 24;

/// Where a text parts from the format, and how.
#[derive(Debug)]
pub(crate) struct Misread {
    /// Counted from 1.
    pub line: u32,
    pub reason: String,
}

/// The parsed input, and the token behind each of its cells.
pub(super) fn read<'a>(
    nodes: &[Node],
    fields: &[Field],
    text: &'a str,
) -> Result<(ParsedInput, Vec<&'a str>), Misread> {
    let mut reader = Reader {
        lines: text.lines().peekable(),
        line: 0,
        words: None,
        letters: None,
        tokens: Vec::new(),
        failure: None,
    };
    let parsed = walk(nodes, fields, &mut reader);
    match parsed {
        Some(parsed) if reader.next_line().is_none() => return Ok((parsed, reader.tokens)),
        Some(_) => reader.failure = Some(say::goes_on_past_the_end()),
        None => {}
    }
    Err(Misread {
        line: reader.line.max(1),
        reason: reader
            .failure
            .unwrap_or_else(|| say::too_many_values(grouped(MOST_STEPS))),
    })
}

struct Reader<'a> {
    lines: Peekable<Lines<'a>>,
    line: u32,
    /// What is left of the line, and of the word, once either has been started.
    words: Option<Peekable<SplitWhitespace<'a>>>,
    letters: Option<&'a str>,
    tokens: Vec<&'a str>,
    failure: Option<String>,
}

impl<'a> Reader<'a> {
    fn fail<T>(&mut self, reason: String) -> Option<T> {
        self.failure = Some(reason);
        None
    }

    fn skip_blank_line(&mut self) -> bool {
        let is_blank = self.lines.next_if(|line| line.trim().is_empty()).is_some();
        self.line += u32::from(is_blank);
        is_blank
    }

    fn next_line(&mut self) -> Option<&'a str> {
        while self.skip_blank_line() {}
        self.lines.next().inspect(|_| self.line += 1)
    }

    fn peek_word(&mut self, field: &Field) -> Option<&'a str> {
        if self.words.is_none() {
            let Some(line) = self.next_line() else {
                return self.fail(say::input_ends_before(&field.name));
            };
            self.words = Some(line.split_whitespace().peekable());
        }
        let word = self.words.as_mut()?.peek().copied();
        word.or_else(|| self.fail(say::line_ends_before(&field.name)))
    }

    fn next_word(&mut self, field: &Field) -> Option<&'a str> {
        self.peek_word(field)?;
        self.words.as_mut()?.next()
    }

    fn next_letter(&mut self, field: &Field) -> Option<&'a str> {
        let word = self.letters.or_else(|| self.next_word(field))?;
        let Some(letter) = word.chars().next() else {
            return self.fail(say::word_too_short(&field.name));
        };
        let (letter, rest) = word.split_at(letter.len_utf8());
        self.letters = Some(rest);
        Some(letter)
    }
}

impl ValueSource for Reader<'_> {
    fn value(&mut self, &Slot { field, .. }: &Slot) -> Option<i64> {
        let token = match field.role {
            Role::Rounds | Role::Index | Role::Length | Role::Rest => "",
            Role::Single | Role::Spaced if field.length.is_none() => self.next_word(field)?,
            _ => self.next_letter(field)?,
        };
        self.tokens.push(token);
        match field.role {
            Role::Rounds | Role::Index => Some(i64::MAX),
            Role::Rest => {
                self.peek_word(field)?;
                let words = self.words.clone()?.count() as i64;
                Some(words - i64::from(field.closing.is_some()))
            }
            Role::Length => Some(self.peek_word(field)?.chars().count() as i64),
            _ => field.value_type.read(token).or_else(|| {
                self.fail(say::not_a_value(
                    clipped(token, LONGEST_SHOWN),
                    field.stated(),
                ))
            }),
        }
    }

    fn goes_on(&mut self, last_line: &[String]) -> Option<bool> {
        while self.skip_blank_line() {}
        match self.lines.peek() {
            None if last_line.is_empty() => Some(false),
            None => self.fail(say::input_ends_before(last_line.join(" "))),
            Some(line) if line.split_whitespace().eq(last_line) => self.next_line().map(|_| false),
            Some(_) => Some(true),
        }
    }

    fn end_word(&mut self) -> Option<()> {
        match self.letters.take() {
            None | Some("") => Some(()),
            Some(extra) => self.fail(say::left_over(clipped(extra, LONGEST_SHOWN))),
        }
    }

    fn closing_word(&mut self, word: &str) -> Option<()> {
        if self.words.as_mut()?.next() == Some(word) {
            Some(())
        } else {
            self.fail(say::line_ends_before(word))
        }
    }

    fn end_line(&mut self) -> Option<()> {
        match self.words.take().and_then(|mut words| words.next()) {
            None => Some(()),
            Some(extra) => self.fail(say::left_over(clipped(extra, LONGEST_SHOWN))),
        }
    }

    fn line(&self) -> Option<u32> {
        Some(self.line.max(1))
    }
}
