//! A sentence with each of its formulas as one character: `#` for a number, `@` for a formula with
//! names in it, and `$` for a symbol in quotes. "N은 2×10^5 이하" is "@은 # 이하".

use std::ops::Range;

use super::names::Vocabulary;
use super::term::{Name, Term};
use crate::regex::regex;

/// What has been read is blanked out with this, byte for byte, so that places stay the same.
pub(super) const READ: char = '\u{1}';

pub(in crate::statement) struct Skeleton {
    pub whole: String,
    /// The same, but for what has been read.
    pub(super) unread: String,
    /// Each with its place, in order.
    pub terms: Vec<(usize, Term)>,
}

impl Skeleton {
    pub(super) fn of(sentence: &str, vocabulary: &Vocabulary) -> Self {
        let text = vocabulary.with_formulas(sentence);
        let mut whole = String::new();
        let mut terms = Vec::new();
        let mut rest = &*text;
        while let Some(first) = rest.chars().next() {
            let term = symbol(rest, &whole).or_else(|| {
                let may_start = first.is_ascii_alphanumeric() || "(|-∑".contains(first);
                let is_a_hyphen = first == '-'
                    && whole.ends_with(|it: char| it.is_ascii_alphanumeric() || "#@".contains(it));
                (may_start && !is_a_hyphen && !vocabulary.is_an_article(rest))
                    .then(|| Term::at_start_of(rest, vocabulary))?
            });
            let length = match term {
                Some((term, length)) => {
                    let mark = match &term {
                        Term::Symbol(_) => '$',
                        _ if term.is_constant() => '#',
                        _ => '@',
                    };
                    terms.push((whole.len(), term));
                    whole.push(mark);
                    length
                }
                None => {
                    let word = regex!(r"^(?:\w+(?:'[st]\b)?|(?s:.))")
                        .find(rest)
                        .map_or(rest, |it| it.as_str());
                    whole += &word.replace(['#', '@', '$', READ], "?");
                    word.len()
                }
            };
            rest = &rest[length..];
        }
        Self {
            unread: whole.clone(),
            whole,
            terms,
        }
    }

    pub(in crate::statement) fn terms_in(
        &self,
        span: Range<usize>,
    ) -> impl Iterator<Item = &(usize, Term)> {
        self.terms.iter().filter(move |(at, _)| span.contains(at))
    }

    pub(in crate::statement) fn names(&self) -> impl Iterator<Item = &Name> {
        self.terms.iter().flat_map(|(_, term)| term.names())
    }

    pub(super) fn mark_read(&mut self, span: Range<usize>) {
        let blank = READ.to_string().repeat(span.len());
        self.unread.replace_range(span, &blank);
    }

    /// Marks every match as read, and returns where each was.
    pub(super) fn take(&mut self, pattern: &regex_lite::Regex) -> Vec<Range<usize>> {
        let spans: Vec<_> = pattern
            .find_iter(&self.unread)
            .map(|it| self.in_whole_letters(it.range()))
            .collect();
        spans.iter().for_each(|span| self.mark_read(span.clone()));
        spans
    }

    /// A letter that has been read is several blanks, and a match may take only some of them.
    fn in_whole_letters(&self, span: Range<usize>) -> Range<usize> {
        let is_a_boundary = |at: &usize| self.whole.is_char_boundary(*at);
        let start = (0..=span.start).rfind(is_a_boundary).unwrap_or(0);
        let end = (span.end..).find(is_a_boundary).unwrap_or(span.end);
        start..end
    }
}

/// A short text in quotes, or a lone mark before a Korean particle. A longer text is a format, whose
/// names are wanted.
fn symbol(text: &str, before: &str) -> Option<(Term, usize)> {
    let quoted = regex!(r#"^(?:['"‘“«](\S{1,12}?| )['"’”»]|([#.*@$_])(?:[은는과와로으]|,))"#)
        .captures(text)?;
    let (content, length) = match quoted.get(1) {
        Some(inside) => (inside.as_str(), quoted[0].len()),
        None if before.is_empty() || before.ends_with(' ') => (&quoted[2], 1),
        None => return None,
    };
    Some((Term::Symbol(content.to_owned()), length))
}
