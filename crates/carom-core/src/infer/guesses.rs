//! All that is guessed from the samples under one layout, and the formats that come of it.

use super::guess::{Challenge, Condition, Guess, Limit, Side, ValueKind};
use super::observed::Observed;
use super::{rules, values};
use crate::spec::{
    Description, Expression, Format, Narrowing, ParsedInput, Relation, Role, TextError, ValueType,
};

/// What is known besides the samples.
#[derive(Clone, Copy)]
pub(crate) struct Hints {
    /// Whether values near 10^9 are worth trying. Where the limits are small, they would make
    /// right programs overflow.
    pub expects_huge_values: bool,
}

#[derive(Clone)]
pub(crate) struct Guesses {
    layout: String,
    /// Each field's name and kind. An index has no kind.
    pub(super) fields: Vec<(String, Option<ValueKind>)>,
    pub all: Vec<Guess>,
    /// The user's and the statement's conditions, which every format keeps.
    pub givens: Vec<String>,
    /// The fields that the user has given a highest value.
    pub given_fields: Vec<usize>,
    /// The highest limit that those put on a count.
    pub given_size: Option<i64>,
    /// The format that keeps every guess.
    pub strict: Format,
}

/// A guess that an input breaks.
pub(crate) struct Breach {
    pub guess: usize,
    /// The first value that shows it, and the limit that it passes, if it is a bound.
    pub value: i64,
    pub limit: i64,
}

impl Guesses {
    /// `None` if a sample does not fit the layout.
    pub(crate) fn infer(layout: &str, samples: &[&str], hints: Hints) -> Option<Self> {
        let bare = Format::bare(layout).ok()?;
        let observed = Observed::new(&bare, samples)?;
        let mut all = Vec::new();
        let field = |(index, field): (usize, &crate::spec::Field)| {
            let kind = (field.role != Role::Index)
                .then(|| values::infer(&observed, index, hints, &mut all));
            (field.name.clone(), kind)
        };
        let mut guesses = Self {
            layout: layout.to_owned(),
            fields: bare.fields.iter().enumerate().map(field).collect(),
            all,
            givens: Vec::new(),
            given_fields: Vec::new(),
            given_size: None,
            strict: bare.clone(),
        };
        let values_only = guesses.format(|_| false)?;
        guesses.all.extend(rules::infer(values_only, samples)?);
        guesses.strict = guesses.format(|_| false)?;
        Some(guesses)
    }

    /// Adds a condition of the user's. A bound takes the place of the guessed ones on its side.
    pub(crate) fn give(&mut self, given: &str) -> Result<(), TextError> {
        let mut parsed = self
            .format(|_| false)
            .unwrap_or_else(|| self.strict.clone());
        parsed
            .fields
            .iter_mut()
            .for_each(|field| field.narrowings.clear());
        parsed.add_rule(given)?;
        for (index, field) in parsed.fields.iter().enumerate() {
            let word = parsed.fields.iter().position(|it| it.length == Some(index));
            for narrowing in &field.narrowings {
                if let Narrowing::Compared(relation, bound) = narrowing {
                    self.replace_bound(word.unwrap_or(index), *relation, bound);
                }
            }
        }
        let words = carom_words::single_spaced;
        self.all
            .retain(|guess| guess.condition != Condition::Rule(words(given)));
        self.givens.push(given.to_owned());
        self.strict = self.format(|_| false).unwrap_or(parsed);
        Ok(())
    }

    fn replace_bound(&mut self, field: usize, relation: Relation, bound: &Expression) {
        let (side, step) = match relation {
            Relation::Below => (Side::Upper, -1),
            Relation::AtMost => (Side::Upper, 0),
            Relation::AtLeast => (Side::Lower, 0),
            Relation::Above => (Side::Lower, 1),
            Relation::Equal | Relation::Unequal => return,
        };
        if (0..self.fields.len()).any(|other| bound.mentions(other)) {
            return;
        }
        let limit = Limit::number(bound.value(&[]).saturating_add(step));
        self.given_fields
            .extend((side == Side::Upper).then_some(field));
        if side == Side::Upper && self.strict.counts(self.measured(field)) {
            self.given_size = self.given_size.max(Some(limit.offset));
        }
        let condition = Condition::Bound { field, side, limit };
        self.all
            .retain(|guess| !guess.condition.is_like(&condition));
        self.all.push(Guess {
            condition,
            challenge: None,
        });
    }

    /// Makes a guess part of the structure, so that no input breaks it.
    pub(crate) fn keep(&mut self, index: usize) {
        let condition = self.all[index].condition.clone();
        self.all[index].challenge = None;
        let looser = self.all[index..]
            .iter_mut()
            .filter(|it| it.condition.is_like(&condition));
        looser.for_each(|guess| guess.challenge = None);
    }

    pub(crate) fn challenged(&self) -> impl Iterator<Item = (usize, Challenge)> {
        let all = self.all.iter().enumerate();
        all.filter_map(|(index, guess)| Some((index, guess.challenge?)))
    }

    /// The format without some of the challenged guesses, and without any tighter bound than those.
    pub(crate) fn format(&self, is_dropped: impl Fn(usize) -> bool) -> Option<Format> {
        let is_kept = |&(index, guess): &(usize, &Guess)| {
            let mut looser = self.challenged().filter(|&(other, _)| {
                other == index
                    || other > index && self.all[other].condition.is_like(&guess.condition)
            });
            guess.challenge.is_none() || !looser.any(|(other, _)| is_dropped(other))
        };
        let kept = self.all.iter().enumerate().filter(is_kept);
        let kept: Vec<_> = kept.map(|(_, guess)| &guess.condition).collect();
        let rules = kept.iter().filter_map(|condition| match condition {
            Condition::Rule(rule) => Some(rule.clone()),
            _ => None,
        });
        let values = self
            .fields
            .iter()
            .enumerate()
            .filter_map(|(index, (name, kind))| {
                Some((name.clone(), self.values(index, kind.as_ref()?, &kept)))
            });
        let description = Description {
            layout: self.layout.clone(),
            values: values.collect(),
            rules: rules.chain(self.givens.iter().cloned()).collect(),
        };
        Format::new(&description).ok()
    }

    /// The format without the patterns that statements seldom promise.
    pub(crate) fn without_mild_guesses(&self) -> Option<Format> {
        const MILD: u32 = 2;
        self.format(|index| {
            self.all[index]
                .challenge
                .is_some_and(|it| it.cost() <= MILD)
        })
    }

    /// A field's values, as a problem file has them.
    fn values(&self, index: usize, kind: &ValueKind, kept: &[&Condition]) -> String {
        let lengths = || self.numbers(index, &ValueType::Number, kept);
        match kind {
            ValueKind::Numeric(value_type) => self.numbers(index, value_type, kept),
            ValueKind::Listed(text) => text.clone(),
            ValueKind::LongNumber => format!("{} digits", lengths()),
            ValueKind::Word => {
                let letters = kept.iter().find_map(|condition| match condition {
                    Condition::Alphabet { field, letters } if *field == index => Some(&**letters),
                    _ => None,
                });
                format!(
                    "{} {}",
                    lengths(),
                    super::listed_letters(letters.unwrap_or("a-z"))
                )
            }
        }
    }

    fn numbers(&self, index: usize, value_type: &ValueType, kept: &[&Condition]) -> String {
        let mut ends = [None; 2];
        let mut others = [Vec::new(), Vec::new()];
        let mut gaps = Vec::new();
        let mut parity = None;
        for &condition in kept {
            match *condition {
                Condition::Bound { field, side, limit } if field == index => {
                    let side = side as usize;
                    let is_new = |other| others[side].iter().all(|it: &Limit| it.other != other);
                    match limit.other {
                        None => ends[side] = ends[side].or(Some(limit.offset)),
                        other if is_new(other) => others[side].push(limit),
                        Some(_) => {}
                    }
                }
                Condition::Gap { field, ends } if field == index => gaps.push(ends),
                Condition::Parity { field, remainder } if field == index => {
                    parity = Some(remainder)
                }
                _ => {}
            }
        }
        let [mut least, highest] = ends;
        if let (Some(least), Some(remainder)) = (&mut least, parity) {
            *least += (*least - remainder).rem_euclid(2);
        }
        let starts = [least]
            .into_iter()
            .chain(gaps.iter().map(|gap| Some(gap[1] + 1)));
        let stops = gaps.iter().map(|gap| Some(gap[0] - 1)).chain([highest]);
        let span = |(start, stop): (Option<i64>, Option<i64>)| {
            let start = self.extreme("max", start.map(|it| value_type.written(it)), &others[0]);
            let stop = self.extreme("min", stop.map(|it| value_type.written(it)), &others[1]);
            if start == stop {
                start
            } else {
                format!("{start}..{stop}")
            }
        };
        let spans: Vec<_> = starts.zip(stops).map(span).collect();
        spans.join(", ") + if parity.is_some() { " step 2" } else { "" }
    }

    /// `min(n, min(m, 9))`
    fn extreme(&self, function: &str, number: Option<String>, others: &[Limit]) -> String {
        let terms = others
            .iter()
            .map(|&limit| self.written(limit))
            .chain(number);
        let nest = |inner, term| format!("{function}({term}, {inner})");
        terms.rev().reduce(nest).unwrap_or_default()
    }

    pub(crate) fn written(&self, Limit { other, offset }: Limit) -> String {
        match other.map(|other| &self.fields[other].0) {
            None => offset.to_string(),
            Some(name) if offset == 0 => name.clone(),
            Some(name) => format!("{name}{offset:+}"),
        }
    }

    /// The field whose value a bound on this one is about: itself, or its length.
    pub(crate) fn measured(&self, field: usize) -> usize {
        self.strict.fields[field].length.unwrap_or(field)
    }

    /// Each guess that an input breaks. It must have been read by the strict format.
    pub(crate) fn breaches(&self, parsed: &ParsedInput) -> Vec<Breach> {
        let broken_rules = self.strict.broken_rule_texts(parsed);
        let mut breaches = Vec::new();
        for (index, guess) in self.all.iter().enumerate() {
            let found = match &guess.condition {
                Condition::Rule(rule) => broken_rules.contains(&&**rule).then_some([0, 0]),
                condition => self.first_outside(condition, parsed),
            };
            breaches.extend(found.map(|[value, limit]| Breach {
                guess: index,
                value,
                limit,
            }));
        }
        breaches
    }

    fn first_outside(&self, condition: &Condition, parsed: &ParsedInput) -> Option<[i64; 2]> {
        let mut known = vec![0; self.strict.fields.len()];
        parsed.cells.iter().find_map(|cell| {
            let value = cell.value;
            let (is_outside, limit) = match *condition {
                Condition::Bound { field, side, limit } if self.measured(field) == cell.field => {
                    let limit = limit.value(&known);
                    (
                        if side == Side::Lower {
                            value < limit
                        } else {
                            value > limit
                        },
                        limit,
                    )
                }
                Condition::Gap { field, ends } if field == cell.field => {
                    ((ends[0]..=ends[1]).contains(&value), 0)
                }
                Condition::Parity { field, remainder } if field == cell.field => {
                    (value.rem_euclid(2) != remainder, 0)
                }
                Condition::Alphabet { field, .. } if field == cell.field => (!cell.is_allowed, 0),
                _ => (false, 0),
            };
            known[cell.field] = value;
            is_outside.then_some([value, limit])
        })
    }

    /// How far these breaches take an input from the samples.
    pub(crate) fn cost(&self, breaches: &[Breach]) -> u32 {
        const OF_STRUCTURE: u32 = 20;
        let cost = |breach: &Breach| {
            self.all[breach.guess]
                .challenge
                .map_or(OF_STRUCTURE, Challenge::cost)
        };
        breaches.iter().map(cost).sum()
    }
}
