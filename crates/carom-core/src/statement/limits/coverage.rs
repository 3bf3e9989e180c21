//! Which fields the statement leaves with no limit, once what goes without saying is filled in.

use std::collections::BTreeSet;

use super::Reader;
use crate::infer::{Limit, Side, ValueKind};
use crate::regex::regex;
use crate::spec::Role;
use crate::statement::page::Section;
use crate::statement::prose::Term;

impl Reader<'_> {
    /// Returns the fields that have no limit.
    pub(super) fn settle_the_rest(&mut self) -> Vec<usize> {
        (0..self.ends.len())
            .filter(|&it| !self.settle(it))
            .collect()
    }

    /// Whether all of a field's limits are known, once its least value has been filled in.
    fn settle(&mut self, field: usize) -> bool {
        let format = &self.guesses.strict;
        // As many cases or lines as the samples have are surely allowed.
        let counts_tests = field == 0
            && format.counts(field)
            && self.layout.about[field]
                .stems
                .iter()
                .any(|it| it == "테스" || it == "test");
        let is_open_ended =
            counts_tests || format.counts_cases(field) || format.fields[field].role == Role::Rounds;
        let has_an_upper = self.has_end(field, Side::Upper);
        let is_listed = self.listed.contains(&field) || format.fields[field].is_keyword;
        match self.guesses.kind(field) {
            None => true,
            Some(ValueKind::Listed(_)) => {
                is_listed
                    || self.tokens[field]
                        .iter()
                        .all(|it| it.parse::<bool>().is_ok() || self.is_mentioned(it))
            }
            Some(ValueKind::LongNumber) => has_an_upper && self.fill_least(field),
            Some(ValueKind::Word) if !is_listed && !has_an_upper => {
                self.keep_to_mentioned_words(field);
                false
            }
            Some(ValueKind::Word) => {
                let letters: BTreeSet<_> = self.tokens[field]
                    .iter()
                    .flat_map(|it| it.chars())
                    .collect();
                let has_letters =
                    is_listed || letters.iter().all(|it| self.is_mentioned(&it.to_string()));
                has_an_upper && self.fill_least(field) && has_letters
            }
            Some(ValueKind::Numeric(_)) if has_an_upper => self.fill_least(field),
            Some(ValueKind::Numeric(_)) => {
                is_listed || is_open_ended || self.take_codes(field) || self.is_an_index(field)
            }
        }
    }

    /// Words that the statement has, and no rule for, are likely from a list that has more.
    fn keep_to_mentioned_words(&mut self, field: usize) {
        let words: Vec<_> = self.tokens[field].iter().map(String::as_str).collect();
        let is_a_keyword = |word: &&str| {
            word.len() > 2 && word.chars().all(char::is_alphanumeric) && self.is_mentioned(word)
        };
        let is_an_example = self
            .prose
            .mentions(regex!(r"(?i)알파벳|문자열|\b(?:letters|strings?)\b"));
        if words.len() > 1 && words.iter().all(is_a_keyword) && !is_an_example {
            let kind = ValueKind::Listed(format!("words {}", words.join(" ")));
            let _ = self.change(|it| it.set_kind(field, kind));
        }
    }

    /// Where no least value is stated, it is 1 or what a sample has. A negative one needs a bound.
    fn fill_least(&mut self, field: usize) -> bool {
        if self.has_end(field, Side::Lower) {
            return true;
        }
        let least = self.seen_range(field).map_or(1, |[least, _]| least.min(1));
        least >= 0
            && self
                .change(|it| it.set_bounds(field, Side::Lower, &[Limit::number(least as i64)]))
                .is_ok()
    }

    fn is_an_index(&self, field: usize) -> bool {
        let is_a_count = self.guesses.strict.counts(field);
        !is_a_count && self.is_like_an_index(field) && self.has_a_guessed_count(field)
    }

    /// Whether a letter or a word of the samples stands alone somewhere in the statement.
    fn is_mentioned(&self, token: &str) -> bool {
        let is_a_word = token.chars().all(char::is_alphanumeric);
        let is_part_of_a_word = |it: char| it.is_ascii_alphanumeric();
        self.prose.sentences.iter().any(|sentence| {
            let is_quoted = sentence
                .skeleton
                .terms
                .iter()
                .any(|(_, term)| matches!(term, Term::Symbol(text) if text == token));
            let stands_alone = is_a_word
                && sentence
                    .text
                    .split(|it| !is_part_of_a_word(it))
                    .any(|word| word == token);
            is_quoted
                || stands_alone
                || !is_a_word && !".,".contains(token) && sentence.text.contains(token)
        })
    }

    /// "0은 빈 칸, 1은 벽": if every value in the samples is defined, those that are defined with
    /// them are all that there are.
    fn take_codes(&mut self, field: usize) -> bool {
        let seen: Option<BTreeSet<i64>> = self.tokens[field]
            .iter()
            .map(|it| it.parse().ok())
            .collect();
        let Some(seen) = seen.filter(|it| it.len() > 1 && !self.guesses.strict.counts(field))
        else {
            return false;
        };
        let defines = regex!(
            r"^[#$](?: ?(?:[은는]|이?면|인 경우|일 때|일 경우|으?로 (?:나타|표|주어)|이?라면|:)| (?:is|means|for|if|denot|represent|indicat))"
        );
        let mut anywhere = BTreeSet::new();
        for (index, sentence) in self
            .prose
            .sentences
            .iter()
            .enumerate()
            .filter(|it| it.1.section != Section::Output)
        {
            let skeleton = &sentence.skeleton;
            let is_defined = |at: usize| {
                defines.is_match(&skeleton.whole[at..])
                    || regex!(r"[은는면=] ?$").is_match(&skeleton.whole[..at])
                        && regex!("^[#$](?:,|으?로|이[다고며]|입)").is_match(&skeleton.whole[at..])
            };
            let defined = skeleton.terms.iter().filter(|(at, _)| is_defined(*at));
            let codes: BTreeSet<i64> = defined
                .filter_map(|(_, term)| super::resolve::written(term).parse().ok())
                .collect();
            let is_about_it = sentence.section != Section::Input
                || self.layout.about[field]
                    .scope
                    .contains(&(index, skeleton.whole.len()));
            if !codes.is_superset(&seen) || !is_about_it {
                anywhere.extend(codes.into_iter().filter(|_| is_about_it));
                continue;
            }
            self.current = index;
            self.credit(self.name(field));
            return self.change(|it| it.set_values(field, &codes)).is_ok();
        }
        anywhere.is_superset(&seen)
            && anywhere.len() == seen.len()
            && self.change(|it| it.set_values(field, &seen)).is_ok()
    }
}
