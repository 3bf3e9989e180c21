//! Each field's values: the range that the samples show, and how far past it inputs may go.

use std::collections::BTreeSet;

use super::guess::{Challenge, Condition, FieldGuesses, Guess, Limit, Side, ValueKind};
use super::guesses::Hints;
use super::observed::{Column, Observed};
use super::words;
use crate::spec::{Expression, Field, Role, ValueType};

/// Statements nearly always allow a list this short, and a grid with sides this long.
const SHORT_LIST: i64 = 2;
const SMALL_SIDE: i64 = 5;
/// Counts and values go up in steps: to these, or to a few times the samples' highest.
const USUAL_COUNT: i64 = 6;
const LONG_LIST: i64 = 40;
const LONG_SIDE: i64 = 12;
const USUAL_AMOUNT: i64 = 9;
const LARGE_AMOUNT: i64 = 1000;
const HUGE_AMOUNT: i64 = 1_000_000_000;
/// Values up to this may be codes, such as directions, and not amounts.
const HIGHEST_CODE: i64 = 4;
/// A field that has few values, each of them often, may have no others.
const MOST_KINDS: usize = 10;
const TIMES_EACH: usize = 3;
/// This many values that all stay short of a bound, or of 0, may do so by rule.
const ENOUGH_TO_TELL: usize = 6;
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

struct Inference<'a> {
    observed: &'a Observed<'a>,
    hints: Hints,
}

impl Inference<'_> {
    fn field(&self, index: usize) -> &Field {
        &self.observed.format.fields[index]
    }

    fn column(&self, index: usize) -> &Column<'_> {
        &self.observed.columns[index]
    }

    fn counts(&self, index: usize) -> bool {
        self.observed.format.counts(index)
    }

    fn values(&self, guesses: &mut FieldGuesses) -> ValueKind {
        let index = guesses.field;
        let column = self.column(index);
        let Some(value_type) = &column.value_type else {
            let field = self.field(index);
            let mates: Vec<_> = self.row_mates(index).collect();
            let opens_a_row = !field.is_header && mates.len() > 1 && mates[0] == index;
            return words::infer(&column.tokens, field.is_keyword, opens_a_row, guesses);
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
    fn is_side(&self, index: usize) -> bool {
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

    fn has_few_kinds(&self, index: usize) -> bool {
        let column = self.column(index);
        let kinds = column.values.len();
        kinds <= MOST_KINDS
            && column.tokens.len() >= TIMES_EACH * kinds
            && column.highest() <= USUAL_AMOUNT
    }

    /// Whether its values name things, as a map's cells and directions do, so that no others exist.
    fn is_a_code(&self, index: usize) -> bool {
        let column = self.column(index);
        let field = self.field(index);
        let kinds = column.values.len();
        let is_small = column.least() >= -1 && column.highest() <= HIGHEST_CODE;
        let is_often_seen = field.is_grid() || column.tokens.len() >= 4 * TIMES_EACH;
        let is_binary = column.values.iter().eq(&[0, 1]);
        let is_in_a_wide_row = field.role == Role::Single && self.row_mates(index).count() > 2;
        let recurs = self.has_few_kinds(index) && is_often_seen;
        !field.is_header && kinds > 1 && (recurs || is_binary || is_small && is_in_a_wide_row)
    }

    /// Whether -1 is its only negative value, as for a wall or for "none".
    fn has_a_negative_marker(&self, index: usize) -> bool {
        self.column(index).least() == -1 && self.field(index).is_grid()
    }

    /// The count and the root's value, if it is a tree as an array of parents.
    fn parents(&self, index: usize) -> Option<(usize, i64)> {
        const FEWEST_VERTICES: usize = 5;
        let field = self.field(index);
        let column = self.column(index);
        let count =
            (0..index).find(|&other| field.axes.last() == Some(&Expression::Field(other)))?;
        let root = column.least();
        let is_worth_a_look = field.role == Role::Spaced
            && !field.is_grid()
            && column.tokens.len() >= FEWEST_VERTICES;
        let is_a_tree = |parents: &Vec<i64>| {
            // People number a sample's tree from the root down.
            let is_earlier = |(&parent, vertex): (&i64, i64)| (root + 1..vertex).contains(&parent);
            parents[0] == root && parents[1..].iter().zip(root + 2..).all(is_earlier)
        };
        let has_branches = column
            .lines
            .iter()
            .any(|line| line.windows(2).any(|it| it[0] == it[1]));
        let fits =
            is_worth_a_look && (-1..=0).contains(&root) && column.lines.iter().all(is_a_tree);
        (fits && has_branches && (root == -1 || column.lines.len() > 1)).then_some((count, root))
    }

    /// The headers that it never passes, and that may be why.
    fn header_bounds(&self, index: usize) -> Vec<usize> {
        let column = self.column(index);
        let field = self.field(index);
        let holds = |&other: &usize| {
            let header = self.field(other);
            header.is_header
                && header.role == Role::Single
                && self.column(other).is_whole()
                // One that is itself an index, as a start is, bounds nothing.
                && (header.line == self.field(0).line || self.counts(other) || self.header_bounds(other).is_empty())
                && column.against[other].above == 0
        };
        if !column.is_whole() || column.least() < 0 || self.counts(index) {
            return Vec::new();
        }
        let mut bounds: Vec<_> = (0..index).filter(holds).collect();
        let is_reached = |other: usize| column.against[other].equal > 0;
        if field.is_header {
            // Of several headers, the later are often the smaller by chance.
            let opens_the_line = |other| self.row_mates(index).next() == Some(other);
            bounds.retain(|&other| {
                self.counts(other) || self.is_ever_reached(other) || opens_the_line(other)
            });
        }
        let is_own_count = |other: usize| field.axes.iter().any(|axis| axis.mentions(other));
        if field.is_grid() {
            // A grid's few kinds of cell are below its side by chance.
            bounds.retain(|&other| {
                is_reached(other)
                    && !is_own_count(other)
                    && column.highest() == self.column(other).highest()
            });
        }
        // After a cell's two coordinates, a few small values on boards of any size are a direction.
        let follows_a_cell = self.row_mates(index).take_while(|&it| it < index).count() >= 2;
        if follows_a_cell
            && !field.is_header
            && column.highest() <= HIGHEST_CODE
            && column.tokens.len() >= TIMES_EACH * HIGHEST_CODE as usize
        {
            bounds.retain(|&other| self.column(other).highest() <= 2 * HIGHEST_CODE);
        }
        let is_likely = |other: usize| {
            !is_own_count(other) && (self.counts(other) || self.is_ever_reached(other))
        };
        if bounds.iter().any(|&other| is_likely(other)) {
            bounds.retain(|&other| {
                let is_filled =
                    is_reached(other) && column.highest() == self.column(other).highest();
                is_likely(other)
                    || is_filled && !(field.role == Role::Single && is_own_count(other))
            });
        }
        bounds
    }

    /// Whether some value in the rows goes up to it, and no further.
    fn is_ever_reached(&self, header: usize) -> bool {
        let in_rows = (header + 1..self.observed.columns.len())
            .filter(|&it| !self.field(it).is_header && !self.field(it).is_grid());
        let mut comparisons = in_rows.filter_map(|it| self.column(it).against.get(header));
        comparisons.any(|it| it.above == 0 && it.equal > 0)
    }

    /// Whether the samples suggest that it never reaches a header.
    fn stays_below(&self, index: usize, header: usize) -> bool {
        let column = self.column(index);
        let is_told = column.least() == 0
            || column.tokens.len() >= ENOUGH_TO_TELL
            || self.field(index).is_header && self.is_side(header);
        let is_short = |peer| {
            self.column(peer)
                .against
                .get(header)
                .is_none_or(|it| it.equal == 0)
        };
        is_told && self.peers(index).all(is_short)
    }

    /// `None` if it comes near enough to its headers for them to say it all.
    fn own_highest(&self, index: usize, headers: &[usize]) -> Option<i64> {
        let highest = self
            .peers(index)
            .map(|peer| self.column(peer).highest())
            .max()?;
        let reaches_the_top = headers
            .iter()
            .any(|&header| highest >= self.column(header).highest() - 1);
        let is_no_code = highest > HIGHEST_CODE
            || self.peers(index).count() > 1
            || self.field(index).role != Role::Single;
        (!(reaches_the_top && is_no_code)).then_some(highest)
    }

    /// The single values on its line, itself among them.
    fn row_mates(&self, index: usize) -> impl Iterator<Item = usize> {
        let line = self.field(index).line;
        let all = 0..self.observed.columns.len();
        all.filter(move |&other| {
            other == index
                || self.field(other).line == line && self.field(other).role == Role::Single
        })
    }

    /// Its row's values that have the same bounds, as the two ends of an edge do.
    fn peers(&self, index: usize) -> impl Iterator<Item = usize> {
        let bounds = self.header_bounds(index);
        let is_peer = move |other: usize| {
            !self.field(index).is_header
                && other.abs_diff(index) == 1
                && self.header_bounds(other) == bounds
        };
        self.row_mates(index)
            .filter(move |&other| other == index || is_peer(other))
    }

    /// The earlier values on its line that it may be ordered with, as an interval's end is with its
    /// start.
    fn comparable(&self, index: usize, bounds: &[usize]) -> Vec<usize> {
        const NEAREST: usize = 2;
        const LIKE_IN_SIZE: i64 = 4;
        let column = self.column(index);
        let field = self.field(index);
        let is_told = field.is_header || column.tokens.len() > 1;
        let is_alike = |&other: &usize| {
            let theirs = self.column(other);
            let [smaller, larger] = minmax(theirs.highest(), column.highest());
            theirs.is_whole()
                && theirs.tokens.len() == column.tokens.len()
                && !self.counts(other)
                && self.header_bounds(other) == bounds
                && smaller.saturating_mul(LIKE_IN_SIZE) >= larger
        };
        let earlier = self
            .row_mates(index)
            .filter(|&other| other < index && index - other <= NEAREST);
        earlier
            .filter(|_| is_told && field.role == Role::Single)
            .filter(is_alike)
            .collect()
    }
}

fn minmax(one: i64, other: i64) -> [i64; 2] {
    [one.min(other), one.max(other)]
}
