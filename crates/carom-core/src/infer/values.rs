//! Each field's values: the range that the samples show, and how far past it inputs may go.

use std::collections::BTreeSet;

use super::guess::{Challenge, Condition, FieldGuesses, Guess, Limit, Side, ValueKind};
use super::guesses::Hints;
use super::observed::{Column, Observed};
use super::relations::HIGHEST_CODE;
use super::words;
use crate::spec::{Field, Role, ValueType};

/// Statements nearly always allow a list this short, and a grid with sides this long.
const SHORT_LIST: i64 = 2;
const SMALL_SIDE: i64 = 5;
/// Counts and values go up in steps: to these, or to a few times the samples' highest.
const USUAL_COUNT: i64 = 6;
const LONG_LIST: i64 = 40;
const LONG_SIDE: i64 = 12;
pub(super) const USUAL_AMOUNT: i64 = 9;
const LARGE_AMOUNT: i64 = 1000;
const HUGE_AMOUNT: i64 = 1_000_000_000;
/// This many values that all stay short of a bound, or of 0, may do so by rule.
pub(super) const ENOUGH_TO_TELL: usize = 6;
/// Two columns that are in order in more rows than this are the ends of an interval.
const MOST_ORDERED_BY_CHANCE: usize = 4;

/// Adds the guesses about one field's values to `all`.
pub(super) fn infer(
    observed: &Observed,
    field: usize,
    hints: Hints,
    all: &mut Vec<Guess>,
) -> ValueKind {
    Inference { observed, hints }.values(&mut FieldGuesses { field, all })
}

pub(super) struct Inference<'a> {
    pub observed: &'a Observed<'a>,
    hints: Hints,
}

impl Inference<'_> {
    pub(super) fn field(&self, index: usize) -> &Field {
        &self.observed.format.fields[index]
    }

    pub(super) fn column(&self, index: usize) -> &Column<'_> {
        &self.observed.columns[index]
    }

    pub(super) fn counts(&self, index: usize) -> bool {
        self.observed.format.counts(index)
    }

    fn values(&self, guesses: &mut FieldGuesses) -> ValueKind {
        let index = guesses.field;
        let column = self.column(index);
        let Some(value_type) = &column.value_type else {
            let field = self.field(index);
            let mates: Vec<_> = self.row_mates(index).collect();
            let opens_a_row = !field.is_header && mates.len() > 1 && mates[0] == index;
            let tokens: Vec<_> = column.tokens.iter().map(|it| &**it).collect();
            let is_json = self.observed.format.is_of_arguments();
            if is_json
                && !field.is_in_a_string
                && tokens.iter().all(|it| it.parse::<bool>().is_ok())
            {
                return ValueKind::Listed("words false true".to_owned());
            }
            return words::infer(&tokens, field.is_keyword, opens_a_row, guesses);
        };
        match value_type {
            ValueType::Decimal(places) => self.amount(10i64.pow(*places as u32), guesses),
            _ if self.counts(index) => self.count(guesses),
            _ => self.number(guesses),
        }
        ValueKind::Numeric(value_type.clone())
    }

    fn count(&self, guesses: &mut FieldGuesses) {
        let index = guesses.field;
        let column = self.column(index);
        let (least, highest) = (column.least(), column.highest());
        if self.observed.format.counts_cases(index) {
            guesses.bounds(Side::Lower, least.min(1), &[]);
            guesses.bounds(Side::Upper, highest, &[(Challenge::MoreItems, 2)]);
            return;
        }
        let is_side = self.is_side(index);
        let more = (
            Challenge::MoreItems,
            USUAL_COUNT.max(highest.saturating_add(2)),
        );
        let large = if is_side { LONG_SIDE } else { LONG_LIST };
        let large = (Challenge::LargeSizes, large.max(highest.saturating_mul(2)));
        guesses.bounds(Side::Upper, highest, &[more, large]);
        if is_side {
            let steps = [(Challenge::FewerItems, 2), (Challenge::Degenerate, 1)];
            guesses.bounds(Side::Lower, least.min(SMALL_SIDE), &steps);
        } else {
            guesses.bounds(
                Side::Lower,
                least.min(SHORT_LIST),
                &[(Challenge::FewerItems, 1)],
            );
        }
        let parities: BTreeSet<_> = column.values.iter().map(|value| value % 2).collect();
        if parities.len() == 1 && column.values.len() > 1 {
            let is_promised = column.values.len() > if is_side { 2 } else { 4 };
            let condition = Condition::Parity {
                field: index,
                remainder: least % 2,
            };
            guesses.push(condition, (!is_promised).then_some(Challenge::OtherValues));
        }
    }

    /// Whether it counts a grid's rows or columns.
    pub(super) fn is_side(&self, index: usize) -> bool {
        let mut fields = self.observed.format.fields.iter();
        fields.any(|field| field.is_grid() && field.axes.iter().any(|axis| axis.mentions(index)))
    }

    fn number(&self, guesses: &mut FieldGuesses) {
        let index = guesses.field;
        let column = self.column(index);
        let headers = self.header_bounds(index);
        if let Some((count, root)) = self.parents(index) {
            guesses.bounds(Side::Lower, root, &[]);
            guesses.bound(Side::Upper, Limit::field(count, root), None);
            return guesses.push(
                Condition::Rule(format!("parents {}", self.field(index).name)),
                None,
            );
        }
        if self.field(index).is_keyword || headers.is_empty() && self.is_a_code(index) {
            guesses.bounds(Side::Lower, column.least(), &[]);
            guesses.bounds(Side::Upper, column.highest(), &[]);
            return self.gaps(None, guesses);
        }
        if headers.is_empty() {
            self.amount(1, guesses);
        } else {
            self.index(&headers, guesses);
        }
        let skips_zero = !column.values.contains(&0) && column.tokens.len() >= ENOUGH_TO_TELL;
        if self.has_few_kinds(index) && headers.is_empty() {
            self.gaps(Some(Challenge::OtherValues), guesses);
        } else if column.least() < 0 && column.highest() > 0 && skips_zero {
            guesses.push(
                Condition::Gap {
                    field: index,
                    ends: [0, 0],
                },
                Some(Challenge::Zero),
            );
        }
        for other in self.comparable(index, &headers) {
            self.order(other, guesses);
        }
    }

    /// A value that nothing else bounds. `unit` is how a 1 is stored.
    fn amount(&self, unit: i64, guesses: &mut FieldGuesses) {
        let column = self.column(guesses.field);
        let (least, highest) = (column.least(), column.highest());
        let steps = |from: i64| {
            // A limit is often a power of ten, so the first step passes none.
            let round = 10i64.saturating_pow((from - 1).max(1).ilog10() + 1);
            let near = from
                .saturating_mul(2)
                .min(round)
                .max(USUAL_AMOUNT.saturating_mul(unit));
            let large = from
                .saturating_mul(10)
                .max(LARGE_AMOUNT.saturating_mul(unit));
            let huge = if self.hints.expects_huge_values && unit == 1 {
                HUGE_AMOUNT
            } else {
                0
            };
            // A value that fits an `int` in the samples stays within one.
            let most = if from / unit <= i32::MAX.into() {
                HUGE_AMOUNT.saturating_mul(unit)
            } else {
                from
            };
            let steps = [
                (Challenge::OtherValues, near),
                (Challenge::LargeValues, large),
                (Challenge::HugeValues, huge),
            ];
            steps.map(|(challenge, limit)| (challenge, limit.min(most)))
        };
        guesses.bounds(
            Side::Upper,
            highest,
            &steps(highest.max(least.saturating_abs())),
        );
        if least < 0 && !self.has_a_negative_marker(guesses.field) {
            let steps = steps(highest.max(least.saturating_abs()))
                .map(|(challenge, limit)| (challenge, -limit));
            guesses.bounds(Side::Lower, least, &steps);
        } else {
            guesses.bounds(
                Side::Lower,
                least,
                &[(Challenge::OtherValues, 1), (Challenge::Zero, 0)],
            );
        }
    }

    /// A value that never passes these headers, as a vertex or a coordinate does not.
    fn index(&self, headers: &[usize], guesses: &mut FieldGuesses) {
        let index = guesses.field;
        let column = self.column(index);
        let field = self.field(index);
        // A short list is often written with small numbers, whatever they may be.
        let is_own_count =
            |&header: &usize| field.axes.last().is_some_and(|it| it.mentions(header));
        let may_be_chance = field.role == Role::Spaced && headers.iter().all(is_own_count);
        for &header in headers {
            if self.stays_below(index, header) {
                let is_from_zero = column.least() == 0 && !may_be_chance;
                let challenge = (!is_from_zero).then_some(Challenge::EqualEnds);
                guesses.bound(Side::Upper, Limit::field(header, -1), challenge);
            }
            let challenge = may_be_chance.then_some(Challenge::LargeValues);
            guesses.bound(Side::Upper, Limit::field(header, 0), challenge);
        }
        if may_be_chance {
            return self.amount(1, guesses);
        }
        guesses.bounds(Side::Lower, column.least().min(1), &[]);
        if let Some(highest) = self.own_highest(index, headers) {
            let is_a_code =
                highest <= HIGHEST_CODE && !field.is_header && self.peers(index).count() == 1;
            let challenge = (!is_a_code).then_some(Challenge::OtherValues);
            guesses.bound(Side::Upper, Limit::number(highest), challenge);
        }
    }

    fn order(&self, other: usize, guesses: &mut FieldGuesses) {
        let column = self.column(guesses.field);
        let comparison = column.against[other];
        let (side, step) = match (comparison.below, comparison.above) {
            (0, 1..) => (Side::Lower, 1),
            (1.., 0) => (Side::Upper, -1),
            _ => return,
        };
        if comparison.equal == 0 {
            guesses.bound(side, Limit::field(other, step), Some(Challenge::EqualEnds));
        }
        let challenge = match column.tokens.len() {
            ..=2 => Some(Challenge::Disorder),
            3..=MOST_ORDERED_BY_CHANCE => Some(Challenge::Degenerate),
            _ => None,
        };
        guesses.bound(side, Limit::field(other, 0), challenge);
    }

    fn gaps(&self, challenge: Option<Challenge>, guesses: &mut FieldGuesses) {
        let field = guesses.field;
        let values = &self.column(field).values;
        for (&below, &above) in values.iter().zip(values.iter().skip(1)) {
            if below + 1 < above {
                guesses.push(
                    Condition::Gap {
                        field,
                        ends: [below + 1, above - 1],
                    },
                    challenge,
                );
            }
        }
    }
}
