//! What the samples show of one field beside the others: whether it is a code, an index or a parent.

use super::values::{ENOUGH_TO_TELL, Inference, USUAL_AMOUNT};
use crate::spec::{Expression, Role};

/// Values up to this may be codes, such as directions, and not amounts.
pub(super) const HIGHEST_CODE: i64 = 4;
/// A field that has few values, each of them often, may have no others.
const MOST_KINDS: usize = 10;
const TIMES_EACH: usize = 3;

impl Inference<'_> {
    pub(super) fn has_few_kinds(&self, index: usize) -> bool {
        let column = self.column(index);
        let kinds = column.values.len();
        kinds <= MOST_KINDS
            && column.tokens.len() >= TIMES_EACH * kinds
            && column.highest() <= USUAL_AMOUNT
    }

    /// Whether its values name things, as a map's cells and directions do, so that no others exist.
    pub(super) fn is_a_code(&self, index: usize) -> bool {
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
    pub(super) fn has_a_negative_marker(&self, index: usize) -> bool {
        self.column(index).least() == -1 && self.field(index).is_grid()
    }

    /// The count and the root's value, if it is a tree as an array of parents.
    pub(super) fn parents(&self, index: usize) -> Option<(usize, i64)> {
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
    pub(super) fn header_bounds(&self, index: usize) -> Vec<usize> {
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
    pub(super) fn is_ever_reached(&self, header: usize) -> bool {
        let in_rows = (header + 1..self.observed.columns.len())
            .filter(|&it| !self.field(it).is_header && !self.field(it).is_grid());
        let mut comparisons = in_rows.filter_map(|it| self.column(it).against.get(header));
        comparisons.any(|it| it.above == 0 && it.equal > 0)
    }

    /// Whether the samples suggest that it never reaches a header.
    pub(super) fn stays_below(&self, index: usize, header: usize) -> bool {
        let column = self.column(index);
        let is_told = self.peers(index).any(|it| self.column(it).least() == 0)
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
    pub(super) fn own_highest(&self, index: usize, headers: &[usize]) -> Option<i64> {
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
    pub(super) fn row_mates(&self, index: usize) -> impl Iterator<Item = usize> {
        let line = self.field(index).line;
        let all = 0..self.observed.columns.len();
        all.filter(move |&other| {
            other == index
                || self.field(other).line == line && self.field(other).role == Role::Single
        })
    }

    /// Its row's values that have the same bounds, as the two ends of an edge do.
    pub(super) fn peers(&self, index: usize) -> impl Iterator<Item = usize> {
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
    pub(super) fn comparable(&self, index: usize, bounds: &[usize]) -> Vec<usize> {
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
