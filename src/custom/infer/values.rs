//! Each field's values, as far as the samples show them.
//!
//! A limit that is too tight only hides some faults. One that is too loose makes illegal inputs, on
//! which a right program may differ from the reference. So in doubt, the limit is tight.

use std::collections::BTreeSet;

use super::daring::Daring;
use super::observed::{Column, Observed};
use super::words;
use crate::custom::format::{Field, Role, Spelling};

/// Statements nearly always allow a list or a grid this small, and a count or an amount this high.
const SHORT_LIST: i64 = 2;
const SMALL_GRID: i64 = 3;
const USUAL_COUNT: i64 = 5;
const USUAL_AMOUNT: i64 = 8;
/// Values up to this may be codes, such as directions, and not amounts.
const HIGHEST_CODE: i64 = 4;
/// A field that has few values, each of them often, is taken to have no others.
const MOST_KINDS: usize = 10;
const TIMES_EACH: usize = 3;
/// This many values that all stay short of a bound, or of 0, do so by rule.
const ENOUGH_TO_TELL: usize = 6;

pub(super) fn infer(observed: &Observed, daring: Daring) -> Vec<(String, String)> {
    let inference = Inference { observed, daring };
    let fields = observed.format.fields.iter().enumerate();
    let fields = fields.filter(|(_, field)| field.role != Role::Index);
    fields
        .map(|(index, field)| (field.name.clone(), inference.values(index)))
        .collect()
}

struct Inference<'a> {
    observed: &'a Observed<'a>,
    daring: Daring,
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

    fn values(&self, index: usize) -> String {
        let column = self.column(index);
        match &column.spelling {
            None => {
                let field = self.field(index);
                let mates: Vec<_> = self.row_mates(index).collect();
                let opens_a_row = !field.is_header && mates.len() > 1 && mates[0] == index;
                words::infer(&column.tokens, field.is_keyword, opens_a_row, self.daring)
            }
            Some(Spelling::Number) if self.counts(index) => self.count(index),
            Some(Spelling::Number) => self.number(index),
            Some(decimal) => range(
                decimal.written(column.least()),
                decimal.written(column.highest()),
            ),
        }
    }

    fn count(&self, index: usize) -> String {
        let column = self.column(index);
        let is_cases = self.observed.format.counts_cases(index);
        let floor = match (self.daring, self.is_side(index)) {
            _ if is_cases => 1,
            (Daring::Shown, true) => SMALL_GRID,
            (Daring::Shown, false) | (Daring::Likely, true) => SHORT_LIST,
            (Daring::Likely, false) => 1,
        };
        let mut least = column.least().min(floor);
        let mut highest = column.highest();
        if self.daring == Daring::Likely && !is_cases {
            highest = highest.max(USUAL_COUNT.min(highest.saturating_mul(2)));
        }
        let parities: BTreeSet<_> = column.values.iter().map(|value| value % 2).collect();
        let is_told = match self.daring {
            Daring::Shown => column.values.len() > 1,
            Daring::Likely => column.values.len() > 2 && self.is_side(index),
        };
        if parities.len() > 1 || !is_told || is_cases {
            return range(least, highest);
        }
        least += (column.least() - least) % 2;
        format!("{least}..{highest} step 2")
    }

    /// Whether it counts a grid's rows or columns.
    fn is_side(&self, index: usize) -> bool {
        let mut fields = self.observed.format.fields.iter();
        fields.any(|field| field.is_grid() && field.axes.iter().any(|axis| axis.mentions(index)))
    }

    fn number(&self, index: usize) -> String {
        let column = self.column(index);
        let bounds = self.header_bounds(index);
        let kinds = column.values.len();
        let is_a_code = kinds <= MOST_KINDS
            && column.tokens.len() >= TIMES_EACH * kinds
            && !self.field(index).is_header;
        if is_a_code && bounds.is_empty() || self.field(index).is_keyword {
            return listed(&column.values);
        }
        let mut lows = vec![self.least(index, &bounds).to_string()];
        let mut highs: Vec<_> = bounds
            .iter()
            .map(|&bound| self.below(index, bound))
            .collect();
        highs.extend(self.highest(index, &bounds).map(|it| it.to_string()));
        let skips_zero = !column.values.contains(&0) && column.tokens.len() >= ENOUGH_TO_TELL;
        if column.least() < 0 && column.highest() > 0 && skips_zero {
            return format!(
                "{}, {}",
                range(&lows[0], -1),
                range(1, extreme("min", &highs))
            );
        }
        for other in self.comparable(index, &bounds) {
            let comparison = column.against[other];
            let name = &self.field(other).name;
            let gap = i64::from(comparison.equal == 0);
            if comparison.below == 0 && comparison.above > 0 {
                lows.push(shifted(name, gap));
            } else if comparison.above == 0 && !self.field(index).is_header {
                highs.push(name.clone());
            }
        }
        // What lies above another field needs no floor of its own.
        if lows.len() > 1 && !bounds.is_empty() {
            lows.remove(0);
        }
        range(extreme("max", &lows), extreme("min", &highs))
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
                is_likely(other)
                    || is_reached(other) && column.highest() == self.column(other).highest()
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

    /// The header itself, or one less if the samples show that it is never reached.
    fn below(&self, index: usize, bound: usize) -> String {
        let column = self.column(index);
        let is_told = column.least() == 0
            || column.tokens.len() >= ENOUGH_TO_TELL
            || self.field(index).is_header && self.is_side(bound);
        let is_strict = is_told
            && self.peers(index).all(|peer| {
                self.column(peer)
                    .against
                    .get(bound)
                    .is_none_or(|it| it.equal == 0)
            });
        shifted(&self.field(bound).name, -i64::from(is_strict))
    }

    fn least(&self, index: usize, bounds: &[usize]) -> i64 {
        let column = self.column(index);
        let least = column.least();
        let is_near_one = least <= MOST_KINDS as i64 || least <= column.highest() / 10;
        let floor = match self.daring {
            _ if !bounds.is_empty() => 1,

            Daring::Likely if self.field(index).is_header || is_near_one => 1,
            Daring::Shown | Daring::Likely => least,
        };
        least.min(floor)
    }

    /// `None` if its header bounds say it all.
    fn highest(&self, index: usize, bounds: &[usize]) -> Option<i64> {
        let own = self.column(index).highest();
        if !bounds.is_empty() {
            let highest = self
                .peers(index)
                .map(|peer| self.column(peer).highest())
                .max()?;
            let reaches_the_top = bounds
                .iter()
                .any(|&bound| highest >= self.column(bound).highest() - 1);
            let is_no_code = highest > HIGHEST_CODE
                || self.peers(index).count() > 1
                || self.field(index).role != Role::Single;
            // The `k` of `n k` is no code, however small it is in the samples.
            let is_a_choice = self.daring == Daring::Likely
                && self.field(index).is_header
                && bounds
                    .iter()
                    .any(|&bound| self.row_mates(index).eq([bound, index]));
            return (!(reaches_the_top && is_no_code || is_a_choice)).then_some(highest);
        }
        let has_counts = (0..self.observed.columns.len()).any(|other| self.counts(other));
        if self.daring == Daring::Shown
            || !self.field(index).is_header
            || own <= 0
            || own <= HIGHEST_CODE && has_counts
        {
            return Some(own);
        }
        // A limit is often a power of ten, so none is passed, but for ten itself.
        let round = 10i64.saturating_pow((own - 1).max(10).ilog10() + 1);
        Some(
            own.saturating_mul(if has_counts { 2 } else { 3 })
                .clamp(USUAL_AMOUNT, round),
        )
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
        let is_told = if field.is_header {
            self.daring == Daring::Shown
        } else {
            column.tokens.len() > 1
        };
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

fn range(least: impl ToString, highest: impl ToString) -> String {
    let least = least.to_string();
    let highest = highest.to_string();
    if least == highest {
        least
    } else {
        format!("{least}..{highest}")
    }
}

fn shifted(name: &str, by: i64) -> String {
    if by == 0 {
        name.to_owned()
    } else {
        format!("{name}{by:+}")
    }
}

/// `min(a, min(b, c))`
fn extreme(function: &str, terms: &[String]) -> String {
    let nest = |inner, term| format!("{function}({term}, {inner})");
    terms.iter().cloned().rev().reduce(nest).unwrap_or_default()
}

/// `0..6, 9`
fn listed(values: &BTreeSet<i64>) -> String {
    let values: Vec<_> = values.iter().copied().collect();
    let runs = values.chunk_by(|one, next| one + 1 == *next);
    runs.map(|run| range(run[0], run[run.len() - 1]))
        .collect::<Vec<_>>()
        .join(", ")
}
