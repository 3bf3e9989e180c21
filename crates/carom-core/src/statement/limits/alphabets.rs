//! A field's letters or listed values, and its kind where the samples alone mistook it.

use std::collections::BTreeSet;

use super::{End, Failure, Outcome, Reader};
use crate::infer::{Guesses, Limit, Side, ValueKind, listed_letters};
use crate::spec::{Relation, Role, ValueType};
use crate::statement::page::Section;
use crate::statement::prose::Subject;

type Edit = Box<dyn FnOnce(&mut Guesses)>;

impl Reader<'_> {
    pub(super) fn list(&mut self, subject: &Subject, letters: &str) -> Outcome {
        // "세 정수 a, b, c로 이루어져 있다" lists names.
        if letters
            .chars()
            .all(|it| self.layout.fields.contains_key(&it.to_string()))
        {
            return Ok(());
        }
        let mut fields = self.fields_named(&subject.names);
        if fields.is_empty() {
            let fits = |&field: &usize| {
                let is_free = !self.listed.contains(&field) && !self.guesses.strict.counts(field);
                let edit = self.listing(field, letters).filter(|_| is_free);
                edit.is_some_and(|edit| self.guesses.clone().change(self.samples, edit))
            };
            let (numbers, words): (Vec<_>, Vec<_>) = (0..self.ends.len())
                .filter(fits)
                .partition(|&it| self.guesses.is_numeric(it));
            let is_any_digit = letters == "0-9";
            if words.is_empty() && is_any_digit {
                return Ok(());
            }
            let may_be_all = !words.is_empty();
            fields = self.best_described(
                subject,
                if may_be_all { words } else { numbers },
                may_be_all,
            );
        }
        if fields.is_empty() {
            return Err(Failure::NotUnderstood);
        }
        // The story may speak of one word, or of the output.
        fields.retain(|it| !(self.is_in_the_story() && self.listed.contains(it)));
        for field in fields {
            let edit = self.listing(field, letters).ok_or(Failure::NotUnderstood)?;
            self.change(edit)?;
            self.listed.insert(field);
            self.credit(self.name(field));
        }
        Ok(())
    }

    /// Words that recur in the samples, and that the statement has too, are all that there are.
    pub(super) fn find_keywords(&mut self) {
        const MOST_KEYWORDS: usize = 8;
        for field in 0..self.ends.len() {
            let words: Vec<_> = self.tokens[field].iter().map(String::as_str).collect();
            let is_a_keyword = |word: &&str| {
                word.len() > 1
                    && word.chars().all(char::is_alphabetic)
                    && self.is_in_the_input_section(word)
            };
            let own = &self.guesses.strict.fields[field];
            let is_a_list = (own.dimensions > 0 || own.is_a_string)
                && (2..=MOST_KEYWORDS).contains(&words.len());
            let kind = ValueKind::Listed(format!("words {}", words.join(" ")));
            if is_a_list
                && words.iter().all(is_a_keyword)
                && self.change(|it| it.set_kind(field, kind)).is_ok()
            {
                self.listed.insert(field);
            }
        }
    }

    fn is_in_the_input_section(&self, word: &str) -> bool {
        let sentences = self
            .prose
            .sentences
            .iter()
            .filter(|it| matches!(it.section, Section::Input | Section::Limits));
        sentences
            .flat_map(|it| {
                it.text
                    .split(|letter: char| !letter.is_ascii_alphanumeric())
            })
            .any(|it| it == word)
    }

    /// The edit that leaves a field only these letters, if it could have letters at all.
    fn listing(&self, field: usize, letters: &str) -> Option<Edit> {
        let letters = letters.to_owned();
        let [shortest, longest] = self.lengths(field);
        let own = &self.guesses.strict.fields[field];
        let is_one_letter = longest == 1 && !own.is_in_a_string || own.role == Role::Joined;
        Some(match self.guesses.kind(field)? {
            ValueKind::Numeric(_) if longest == 1 || own.role == Role::Joined => {
                let digits = letters.replace("0-9", "0123456789");
                let values: BTreeSet<_> = digits
                    .chars()
                    .map(|it| it.to_digit(10).map(i64::from))
                    .collect::<Option<_>>()?;
                Box::new(move |it| it.set_values(field, &values))
            }
            ValueKind::Numeric(_) if letters == "0-9" || !own.is_written() => return None,
            ValueKind::LongNumber if letters == "0-9" => Box::new(|_| {}),
            ValueKind::Word => Box::new(move |it| it.set_alphabet(field, &letters)),
            ValueKind::Listed(_) if is_one_letter => {
                Box::new(move |it| it.set_listed(field, listed_letters(&letters)))
            }
            _ => Box::new(move |it| make_a_word(it, field, [shortest, longest], &letters)),
        })
    }

    fn lengths(&self, field: usize) -> [i64; 2] {
        let lengths = self.tokens[field]
            .iter()
            .map(|it| it.chars().count() as i64);
        [
            lengths.clone().min().unwrap_or(1),
            lengths.max().unwrap_or(1),
        ]
    }

    /// Makes a field one that can have a bound on its length, or on its value.
    pub(super) fn fit_kind(&mut self, field: usize, bounds_its_length: bool) -> Outcome {
        let numbers: Option<BTreeSet<i64>> = self.tokens[field]
            .iter()
            .map(|it| {
                it.parse()
                    .ok()
                    .filter(|value: &i64| value.to_string() == *it)
            })
            .collect();
        let is_in_a_string = self.guesses.strict.fields[field].is_a_string;
        match (self.guesses.kind(field), numbers) {
            (Some(ValueKind::Numeric(_)) | None, _) => Ok(()),
            // `10 101 11` looks like words of bits.
            (_, Some(numbers))
                if !bounds_its_length && !is_in_a_string && !self.listed.contains(&field) =>
            {
                self.change(|it| {
                    it.set_kind(field, ValueKind::Numeric(ValueType::Number));
                    it.set_values(field, &numbers);
                })
            }
            (Some(ValueKind::LongNumber), _) if !bounds_its_length && !is_in_a_string => {
                Err(Failure::NotUnderstood)
            }
            (Some(ValueKind::Listed(list)), _) => {
                let seen: BTreeSet<_> = self.tokens[field]
                    .iter()
                    .flat_map(|it| it.chars())
                    .collect();
                let mut seen: Vec<_> = seen.into_iter().collect();
                seen.sort_by_key(|&it| it == '-');
                let letters = list
                    .strip_prefix("letters ")
                    .map_or_else(|| seen.into_iter().collect(), str::to_owned);
                let lengths = self.lengths(field);
                self.change(|it| make_a_word(it, field, lengths, &letters))
            }
            _ => Ok(()),
        }
    }

    /// A bound past 64 bits is kept as it is written.
    pub(super) fn make_a_long_number(
        &mut self,
        field: usize,
        bound: &str,
        relation: Relation,
    ) -> Outcome {
        let least = self.end(field, Side::Lower).number.unwrap_or(1);
        let highest = match relation {
            Relation::AtMost => bound.to_owned(),
            Relation::Below => format!("{bound}-1"),
            _ => return Err(Failure::NotUnderstood),
        };
        let kind = ValueKind::Listed(format!("{least}..{highest}"));
        self.change(|it| it.set_kind(field, kind))
            .map_err(|_| Failure::NotUnderstood)?;
        self.ends[field] = [End::default(), End::default()];
        self.listed.insert(field);
        self.credit(self.name(field));
        Ok(())
    }
}

fn make_a_word(guesses: &mut Guesses, field: usize, lengths: [i64; 2], letters: &str) {
    guesses.set_kind(field, ValueKind::Word);
    guesses.set_bounds(field, Side::Lower, &[Limit::number(lengths[0])]);
    guesses.set_bounds(field, Side::Upper, &[Limit::number(lengths[1])]);
    guesses.set_alphabet(field, letters);
}
