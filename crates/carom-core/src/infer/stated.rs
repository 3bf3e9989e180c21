//! Puts what a statement says in the place of guesses.

use std::collections::BTreeSet;

use super::guess::{Condition, Guess, Limit, Side, ValueKind};
use super::guesses::Guesses;
use crate::spec::ValueType;

impl Guesses {
    /// Makes a change unless a sample would then be illegal, and says whether it did.
    pub(crate) fn change(&mut self, samples: &[&str], edit: impl FnOnce(&mut Self)) -> bool {
        let mut changed = self.clone();
        edit(&mut changed);
        let Some(strict) = changed.format(|_| false) else {
            return false;
        };
        let is_legal = |sample: &&str| strict.read(sample).is_ok_and(|it| strict.admits(&it));
        let holds = samples.iter().all(is_legal);
        if holds {
            changed.strict = strict;
            *self = changed;
        }
        holds
    }

    /// How many fields the layout names. The strict format has the lengths of words too.
    pub(crate) fn field_count(&self) -> usize {
        self.fields.len()
    }

    /// `None` for the index of a repeat.
    pub(crate) fn kind(&self, field: usize) -> Option<&ValueKind> {
        self.fields[field].1.as_ref()
    }

    /// Forgets every guess about a field, whose values are of another kind after all.
    pub(crate) fn set_kind(&mut self, field: usize, kind: ValueKind) {
        let name = self.fields[field].0.clone();
        self.all.retain(|guess| match &guess.condition {
            Condition::Bound {
                field: own, limit, ..
            } => *own != field && limit.other != Some(field),
            Condition::Rule(rule) => !rule.split(' ').skip(1).any(|word| word == name),
            other => other.field() != Some(field),
        });
        self.fields[field].1 = Some(kind);
    }

    /// These become all the bounds on one side of a field.
    pub(crate) fn set_bounds(&mut self, field: usize, side: Side, limits: &[Limit]) {
        self.all.retain(|guess| match guess.condition {
            Condition::Bound {
                field: own,
                side: own_side,
                ..
            } => (own, own_side) != (field, side),
            Condition::Gap { field: own, .. } => own != field || side == Side::Lower,
            _ => true,
        });
        for &limit in limits {
            self.add_certain(Condition::Bound { field, side, limit });
        }
    }

    /// A number becomes one of these.
    pub(crate) fn set_values(&mut self, field: usize, values: &BTreeSet<i64>) {
        let (Some(&least), Some(&highest)) = (values.first(), values.last()) else {
            return;
        };
        self.set_bounds(field, Side::Lower, &[Limit::number(least)]);
        self.set_bounds(field, Side::Upper, &[Limit::number(highest)]);
        for (&below, &above) in values.iter().zip(values.iter().skip(1)) {
            if below + 1 < above {
                let ends = [below + 1, above - 1];
                self.add_certain(Condition::Gap { field, ends });
            }
        }
    }

    /// For a field whose values were a list already, so that the rules on it still hold.
    pub(crate) fn set_listed(&mut self, field: usize, values: String) {
        self.fields[field].1 = Some(ValueKind::Listed(values));
    }

    pub(crate) fn set_alphabet(&mut self, field: usize, letters: &str) {
        let is_alphabet =
            |it: &Condition| matches!(it, Condition::Alphabet { field: own, .. } if *own == field);
        self.all.retain(|guess| !is_alphabet(&guess.condition));
        let letters = letters.to_owned();
        self.add_certain(Condition::Alphabet { field, letters });
    }

    /// Gives a field the kind, the bounds and the letters of an earlier one.
    pub(crate) fn copy_values(&mut self, from: usize, field: usize) {
        let Some(kind) = self.kind(from).cloned() else {
            return;
        };
        self.set_kind(field, kind);
        let copy = |guess: &Guess| {
            let condition = match guess.condition.clone() {
                Condition::Bound {
                    field: own,
                    side,
                    limit,
                } if own == from => Condition::Bound { field, side, limit },
                Condition::Alphabet {
                    field: own,
                    letters,
                } if own == from => Condition::Alphabet { field, letters },
                _ => return None,
            };
            Some(Guess {
                condition,
                ..*guess
            })
        };
        let copies: Vec<_> = self.all.iter().filter_map(copy).collect();
        self.all.extend(copies);
    }

    /// Adds a rule that every format keeps.
    pub(crate) fn promise(&mut self, rule: &str) {
        self.all
            .retain(|guess| guess.condition != Condition::Rule(rule.to_owned()));
        if !self.givens.iter().any(|given| given == rule) {
            self.givens.push(rule.to_owned());
        }
    }

    pub(crate) fn is_numeric(&self, field: usize) -> bool {
        matches!(self.kind(field), Some(ValueKind::Numeric(_)))
    }

    pub(crate) fn is_whole(&self, field: usize) -> bool {
        matches!(
            self.kind(field),
            Some(ValueKind::Numeric(ValueType::Number))
        )
    }

    fn add_certain(&mut self, condition: Condition) {
        self.all.push(Guess {
            condition,
            challenge: None,
        });
    }
}
