//! Takes a layout's values from a text, line by line. Limits and rules are checked afterwards.

use std::iter::Peekable;
use std::str::Lines;

use carom_words::{clipped, grouped};

use super::field::{Field, Role};
use super::layout::Node;
use super::messages as say;
use super::parsed::ParsedInput;
use super::slot::Slot;
use super::walk::{MOST_VALUES, ValueSource, walk};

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
        rest: None,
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
            .unwrap_or_else(|| say::too_many_values(grouped(MOST_VALUES))),
    })
}

struct Reader<'a> {
    lines: Peekable<Lines<'a>>,
    line: u32,
    /// What is left of the line, and of the word, once either has been started.
    rest: Option<&'a str>,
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

    /// What is left of the line, from the next word on. `name` is what is looked for.
    fn open_line(&mut self, name: &str) -> Option<&'a str> {
        match self.rest.or_else(|| self.next_line()) {
            Some(rest) => Some(*self.rest.insert(rest.trim_start())),
            None => self.fail(say::input_ends_before(name)),
        }
    }

    fn next_word(&mut self, field: &Field) -> Option<&'a str> {
        let rest = self.open_line(&field.name)?;
        let word = rest.split(char::is_whitespace).next()?;
        let Some(first) = word.chars().next().map(char::len_utf8) else {
            return self.fail(say::line_ends_before(&field.name));
        };
        // The first letter never stops it, since that may be a number's sign.
        let stops = field
            .stops
            .iter()
            .filter_map(|stop| word[first..].find(stop));
        let (word, rest) = rest.split_at(stops.min().map_or(word.len(), |at| first + at));
        self.rest = Some(rest);
        Some(word)
    }

    /// The rest of the line with its spaces, even if it is blank.
    fn rest_of_line(&mut self) -> &'a str {
        match self.rest.replace("") {
            Some(rest) => rest.strip_prefix(' ').unwrap_or(rest),
            None => {
                self.line += 1;
                self.lines.next().unwrap_or_default()
            }
        }
    }

    /// Takes up a word, whose letters are read next. Returns how many it has.
    fn start_word(&mut self, field: &Field, may_be_empty: bool) -> Option<usize> {
        let next = self.rest.or_else(|| self.lines.peek().copied());
        let word = match next.unwrap_or_default().trim() {
            _ if field.has_spaces => self.rest_of_line(),
            "" if may_be_empty => self.rest_of_line().trim(),
            _ => self.next_word(field)?,
        };
        self.letters = Some(word);
        Some(word.chars().count())
    }

    fn next_letter(&mut self, field: &Field) -> Option<&'a str> {
        if self.letters.is_none() {
            self.start_word(field, false)?;
        }
        let word = self.letters?;
        match word.chars().next() {
            Some(letter) => {
                let (letter, rest) = word.split_at(letter.len_utf8());
                self.letters = Some(rest);
                Some(letter)
            }
            // Editors and web pages drop the spaces at the end of a line.
            None if field.has_spaces => Some(" "),
            None => self.fail(say::word_too_short(&field.name)),
        }
    }
}

impl ValueSource for Reader<'_> {
    fn value(&mut self, &Slot { field, allowed, .. }: &Slot) -> Option<i64> {
        let token = match field.role {
            Role::Rounds | Role::Index | Role::Length | Role::Rest => "",
            Role::Single | Role::Spaced if field.length.is_none() => self.next_word(field)?,
            _ => self.next_letter(field)?,
        };
        self.tokens.push(token);
        match field.role {
            Role::Rounds | Role::Index => Some(i64::MAX),
            Role::Rest => {
                let words = self.open_line(&field.name)?.split_whitespace().count() as i64;
                if words == 0 {
                    return self.fail(say::line_ends_before(&field.name));
                }
                Some(words - i64::from(field.closing.is_some()))
            }
            Role::Length => Some(self.start_word(field, allowed.contains(0))? as i64),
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

    fn literal(&mut self, text: &str) -> Option<()> {
        self.rest = self.open_line(text)?.strip_prefix(text);
        self.rest
            .map(drop)
            .or_else(|| self.fail(say::literal_is_missing(text)))
    }

    fn end_line(&mut self) -> Option<()> {
        match self
            .rest
            .take()
            .and_then(|rest| rest.split_whitespace().next())
        {
            None => Some(()),
            Some(extra) => self.fail(say::left_over(clipped(extra, LONGEST_SHOWN))),
        }
    }

    fn line(&self) -> Option<u32> {
        Some(self.line.max(1))
    }
}
