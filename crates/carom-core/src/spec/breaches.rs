//! Finds where a case breaks a rule.

use std::ops::Range;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::field::Field;
use super::graph::Graph;
use super::parsed::{Cell, ParsedInput};
use super::rule::{Constraint, Place, RowEquality, Rule};
use super::value_set::ValueSet;

/// One row's cells: one for each of the rule's fields, or all the letters of a word.
type RowCells<'a, 'b> = &'b [&'a Cell];
type RowKey = SmallVec<[i64; 2]>;

impl Rule {
    /// A cell that shows the breach, in the case that has these cells. `known` is as at its end.
    pub(super) fn breach<'a>(
        &self,
        fields: &[Field],
        parsed: &'a ParsedInput,
        case: Range<usize>,
        known: &[i64],
    ) -> Option<&'a Cell> {
        let cells = &parsed.cells[case];
        if fields[cells.first()?.field].section != fields[self.fields[0]].section {
            return None;
        }
        let mut own: Vec<_> = cells
            .iter()
            .filter(|cell| self.fields.contains(&cell.field))
            .collect();
        // A count, or a connection, can fail for the lack of any rows.
        let last = own.last().copied().or(cells.last())?;
        let unless = |holds: bool| (!holds).then_some(last);
        let values = own.iter().map(|cell| cell.value);
        match &self.constraint {
            Constraint::Distinct(RowEquality::Exactly)
                if self.fields.len() == 1 && fields[self.fields[0]].length.is_none() =>
            {
                let mut seen = ValueSet::new(own.len());
                own.into_iter().find(|cell| !seen.insert(cell.value))
            }
            Constraint::Distinct(equality) => {
                let mut seen = FxHashSet::with_capacity_and_hasher(own.len(), Default::default());
                let mut rows = self.rows(fields, &mut own);
                Some(rows.find(|row| !seen.insert(equality.key(row)))?[0])
            }
            Constraint::Sorted(order) => {
                let is_in_order = |pair: RowCells| {
                    order
                        .relation()
                        .holds(pair[1].value.into(), pair[0].value.into())
                };
                Some(own.windows(2).find(|pair| !is_in_order(pair))?[1])
            }
            Constraint::Count(wanted, [least, most]) => {
                let count = values.filter(|value| value == wanted).count() as i64;
                unless((least.value(known)..=most.value(known)).contains(&count))
            }
            Constraint::Once([least, highest]) => {
                let wanted = least.value(known)..=highest.value(known);
                let mut found: Vec<_> = values.filter(|it| wanted.contains(it)).collect();
                found.sort_unstable();
                unless(found.into_iter().eq(wanted))
            }
            Constraint::Fixed(place, wanted) => {
                place.among(&own).find(|cell| cell.value != *wanted)
            }
            Constraint::Symmetric => own.into_iter().find(|cell| {
                parsed
                    .mirror(cell.field, &cell.path)
                    .is_some_and(|it| it.value != cell.value)
            }),
            Constraint::Differ => Some(self.rows(fields, &mut own).find(|row| are_alike(row))?[0]),
            Constraint::Graph(graph) => unless(self.is_graph(graph, fields, &mut own, known)),
            Constraint::Parents => unless(is_rooted_tree(&own)),
            Constraint::Among => self.first_unlisted(fields, parsed, cells),
            Constraint::Balanced => Some(words(&own).find(|word| !is_balanced(word))?[0]),
            Constraint::SingleSpaced => {
                let has_a_gap = |word: &RowCells| {
                    word.split(|cell| cell.value == i64::from(b' '))
                        .any(<[_]>::is_empty)
                };
                Some(words(&own).find(has_a_gap)?[0])
            }
        }
    }

    /// The rows that have all of its fields.
    fn rows<'a, 'b>(
        &'b self,
        fields: &'b [Field],
        own: &'b mut [&'a Cell],
    ) -> impl Iterator<Item = RowCells<'a, 'b>> {
        let depth = fields[self.fields[0]].row_axes().len();
        // The fields of a row may be on different lines, as in `a[n]` and `b[n]`.
        own.sort_by_key(|&cell| &cell.path[..depth]);
        let is_complete = |row: &RowCells| {
            self.fields
                .iter()
                .all(|&field| row.iter().any(|cell| cell.field == field))
        };
        let rows = own.chunk_by(move |one, next| one.path[..depth] == next.path[..depth]);
        rows.filter(is_complete)
    }

    fn is_graph(&self, graph: &Graph, fields: &[Field], own: &mut [&Cell], known: &[i64]) -> bool {
        let mut rows = self.rows(fields, own).peekable();
        // The vertices are all that either end of an edge could be.
        let ends: Vec<_> = match rows.peek() {
            Some(row) => row.iter().flat_map(|cell| cell.ends).collect(),
            None => self
                .fields
                .iter()
                .filter_map(|&it| fields[it].allowed(known).ends())
                .flatten()
                .collect(),
        };
        let vertices = [ends.iter().min(), ends.iter().max()].map(|end| end.copied().unwrap_or(0));
        let edge = |row: RowCells| match [row[0], row[row.len() - 1]] {
            [from, to] | [to, from] if from.field == self.fields[0] => [from.value, to.value],
            cells => cells.map(|cell| cell.value),
        };
        graph.admits(&rows.map(edge).collect::<Vec<_>>(), vertices, known)
    }

    /// The first value or word of its first field that the second has not had before.
    fn first_unlisted<'a>(
        &self,
        fields: &[Field],
        parsed: &'a ParsedInput,
        cells: &'a [Cell],
    ) -> Option<&'a Cell> {
        let list = self.fields[1];
        let is_shared = fields[list].section != fields[self.fields[0]].section;
        let shared = parsed.under(list, &[]).filter(|_| is_shared);
        let own: Vec<_> = shared
            .chain(
                cells
                    .iter()
                    .filter(|cell| self.fields.contains(&cell.field)),
            )
            .collect();
        let is_one_word = |one: &&Cell, next: &&Cell| {
            fields[one.field].length.is_some()
                && one.field == next.field
                && next.path.last() != Some(&0)
        };
        let mut seen = FxHashSet::default();
        for word in own.chunk_by(is_one_word) {
            let key = RowEquality::Exactly.key(word);
            if word[0].field == list {
                seen.insert(key);
            } else if !seen.contains(&key) {
                return Some(word[0]);
            }
        }
        None
    }
}

impl RowEquality {
    /// Equal for two rows that are the same.
    fn key(self, row: RowCells) -> RowKey {
        let mut key: RowKey = row.iter().map(|cell| cell.value).collect();
        self.normalize(&mut key);
        if self == Self::OnOneLine {
            key.push(row[0].line.into());
        }
        key
    }

    pub(crate) fn normalize(self, row: &mut [i64]) {
        match self {
            Self::Exactly | Self::OnOneLine => {}
            Self::SignsAside => row[0] = row[0].saturating_abs(),
            Self::InEitherOrder => row.sort_unstable(),
        }
    }
}

impl Place {
    /// Those of a field's cells that lie there.
    fn among<'a>(self, own: &[&'a Cell]) -> impl Iterator<Item = &'a Cell> {
        let corner = own.last().and_then(|cell| cell.square());
        let lies_there =
            move |&(index, cell): &(usize, &&Cell)| match (self, cell.square().zip(corner)) {
                (Self::First, _) => index == 0,
                (Self::Last, _) => index + 1 == own.len(),
                (Self::Border, Some(([row, column], [bottom, right]))) => {
                    row == 0 || column == 0 || row == bottom || column == right
                }
                (Self::Diagonal, Some(([row, column], _))) => row == column,
                (Self::Border | Self::Diagonal, None) => false,
            };
        own.iter()
            .enumerate()
            .filter(lies_there)
            .map(|(_, &cell)| cell)
    }
}

/// The letters of one field, word by word.
fn words<'a, 'b>(own: &'b [&'a Cell]) -> impl Iterator<Item = RowCells<'a, 'b>> {
    own.chunk_by(|_, next| next.path.last() != Some(&0))
}

/// Whether the two fields of a row have the same value, or the same word.
fn are_alike(row: RowCells) -> bool {
    let values = |is_first| {
        let own = row
            .iter()
            .filter(move |cell| (cell.field == row[0].field) == is_first);
        own.map(|cell| cell.value)
    };
    values(true).eq(values(false))
}

/// `None` if the letter opens nothing.
pub(crate) fn closing_bracket(letter: i64) -> Option<i64> {
    let mut pairs = [b"()", b"[]", b"{}", b"<>"].into_iter();
    Some(pairs.find(|pair| i64::from(pair[0]) == letter)?[1].into())
}

fn is_balanced(word: RowCells) -> bool {
    let mut awaited = Vec::new();
    for letter in word.iter().map(|cell| cell.value) {
        let closes = b")]}>".iter().any(|&it| i64::from(it) == letter);
        if closes && awaited.pop() != Some(letter) {
            return false;
        }
        awaited.extend(closing_bracket(letter));
    }
    awaited.is_empty()
}

fn is_rooted_tree(own: &[&Cell]) -> bool {
    // Vertices count from 1 here, and 0 stands above the root.
    let parent = |cell: &Cell| cell.value.saturating_sub(cell.ends[0]);
    let edges: Vec<_> = own
        .iter()
        .zip(1..)
        .map(|(cell, vertex)| [parent(cell), vertex])
        .collect();
    let vertices = [0, own.len() as i64];
    let has_one_root = edges.iter().filter(|edge| edge[0] == 0).count() == 1;
    let is_in_range = edges
        .iter()
        .all(|edge| (0..=vertices[1]).contains(&edge[0]));
    has_one_root && is_in_range && Graph::Tree.admits(&edges, vertices, &[])
}
