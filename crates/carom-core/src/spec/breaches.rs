//! Finds where a case breaks a rule.

use std::collections::{HashMap, HashSet};

use super::field::Field;
use super::parsed::Cell;
use super::rule::{Constraint, Place, RowEquality, Rule};

/// The indices of one row's cells: one for each of the rule's fields, or all the letters of a word.
pub(super) type RowCells = Vec<usize>;

impl Rule {
    pub(super) fn rows(&self, fields: &[Field], cells: &[Cell]) -> Vec<RowCells> {
        let keeps_words_whole = matches!(
            self.constraint,
            Constraint::Distinct(_) | Constraint::Differ
        );
        let place = |index: usize| {
            let cell = &cells[index];
            let is_whole = keeps_words_whole && fields[cell.field].length.is_some();
            &cell.path[..cell.path.len() - usize::from(is_whole)]
        };
        let mut own: Vec<_> = (0..cells.len())
            .filter(|&index| self.fields.contains(&cells[index].field))
            .collect();
        // The fields of a row may be on different lines, as in `a[n]` and `b[n]`.
        own.sort_by_key(|&index| place(index));
        let is_complete = |row: &&[usize]| {
            let has = |&field: &usize| row.iter().any(|&index| cells[index].field == field);
            self.fields.iter().all(has)
        };
        let rows = own.chunk_by(|&one, &next| place(one) == place(next));
        rows.filter(is_complete).map(Vec::from).collect()
    }

    /// The index of a cell that shows the breach. `known` is as at the end of the case.
    pub(super) fn breach(&self, fields: &[Field], cells: &[Cell], known: &[i64]) -> Option<usize> {
        if fields[cells.first()?.field].section != fields[self.fields[0]].section {
            return None;
        }
        let rows = self.rows(fields, cells);
        let own: Vec<_> = rows.iter().map(|row| row[0]).collect();
        let value = |index: usize| cells[index].value;
        let first_row = |is_wrong: &mut dyn FnMut(&RowCells) -> bool| {
            rows.iter().find(|row| is_wrong(row)).map(|row| row[0])
        };
        let first_turn = |is_wrong: fn(&i64, &i64) -> bool| {
            let mut pairs = own.windows(2);
            pairs
                .find(|pair| is_wrong(&value(pair[0]), &value(pair[1])))
                .map(|pair| pair[1])
        };
        // A count, or a connection, can fail for the lack of any rows.
        let last = own.last().copied().unwrap_or(cells.len() - 1);
        match &self.constraint {
            Constraint::Distinct(likeness) => {
                let mut seen = HashSet::new();
                first_row(&mut |row| !seen.insert(likeness.key(cells, row)))
            }
            Constraint::Ascending => first_turn(i64::gt),
            Constraint::Descending => first_turn(i64::lt),
            Constraint::Count(wanted, [least, most]) => {
                let count = own.iter().filter(|&&index| value(index) == *wanted).count() as i64;
                (count < least.value(known) || count > most.value(known)).then_some(last)
            }
            Constraint::Once([least, highest]) => {
                let wanted = least.value(known)..=highest.value(known);
                let mut found: Vec<_> = own
                    .iter()
                    .map(|&index| value(index))
                    .filter(|it| wanted.contains(it))
                    .collect();
                found.sort_unstable();
                found.into_iter().ne(wanted).then_some(last)
            }
            Constraint::Fixed(place, wanted) => place
                .among(cells, &own)
                .find(|&index| value(index) != *wanted),
            Constraint::Symmetric => mirrors(cells, &own)
                .find(|&(index, mirror)| value(index) != value(mirror))
                .map(|(index, _)| index),
            Constraint::Differ => first_row(&mut |row| are_alike(cells, row)),
            Constraint::Connected if rows.is_empty() => {
                let [least, highest] = fields[self.fields[1]].allowed(known).ends()?;
                let lowest = fields[self.fields[0]]
                    .allowed(known)
                    .first()
                    .unwrap_or(least);
                (least.min(lowest) < highest).then_some(last)
            }
            Constraint::Connected => (!is_connected(cells, &rows)).then_some(last),
            Constraint::Parents => (!is_rooted_tree(cells, &own)).then_some(last),
        }
    }
}

impl RowEquality {
    /// Equal for two rows that are the same.
    pub(super) fn key(self, cells: &[Cell], row: &RowCells) -> Vec<i64> {
        let mut key: Vec<_> = row.iter().map(|&index| cells[index].value).collect();
        match self {
            Self::Exactly => {}
            Self::SignsAside => key[0] = key[0].saturating_abs(),
            Self::InEitherOrder => key.sort_unstable(),
            Self::OnOneLine => key.push(cells[row[0]].line.into()),
        }
        key
    }
}

impl Place {
    /// Those of a field's cells that lie there.
    pub(super) fn among(self, cells: &[Cell], own: &[usize]) -> impl Iterator<Item = usize> {
        let corner = own.last().and_then(|&last| cells[last].square());
        own.iter().copied().filter(
            move |index| match (self, cells[*index].square().zip(corner)) {
                (Self::First, _) => own.first() == Some(index),
                (Self::Last, _) => own.last() == Some(index),
                (Self::Border, Some(([row, column], [bottom, right]))) => {
                    row == 0 || column == 0 || row == bottom || column == right
                }
                (Self::Diagonal, Some(([row, column], _))) => row == column,
                (Self::Border | Self::Diagonal, None) => false,
            },
        )
    }
}

/// Each cell below a grid's diagonal, with its twin above.
pub(super) fn mirrors(
    cells: &[Cell],
    own: &[usize],
) -> impl Iterator<Item = (usize, usize)> + use<> {
    let squares: Vec<_> = own
        .iter()
        .filter_map(|&index| Some((cells[index].square()?, index)))
        .collect();
    let at: HashMap<_, _> = squares.iter().copied().collect();
    let below = squares
        .into_iter()
        .filter(|([row, column], _)| row > column);
    below.filter_map(move |([row, column], index)| Some((index, *at.get(&[column, row])?)))
}

/// The least and the highest vertex that either end of an edge could be.
pub(super) fn vertices(cells: &[Cell], edge: &RowCells) -> [i64; 2] {
    let [one, other] = [edge[0], edge[1]].map(|index| cells[index].ends);
    [one[0].min(other[0]), one[1].max(other[1])]
}

/// Whether the two fields of a row have the same value, or the same word.
pub(super) fn are_alike(cells: &[Cell], row: &RowCells) -> bool {
    let first = cells[row[0]].field;
    let values = |is_first| {
        let own = row.iter().map(|&index| &cells[index]);
        own.filter(move |cell| (cell.field == first) == is_first)
            .map(|cell| cell.value)
    };
    values(true).eq(values(false))
}

fn is_rooted_tree(cells: &[Cell], own: &[usize]) -> bool {
    // Vertices count from 1 here, and 0 stands above the root.
    let mut children = vec![Vec::new(); own.len() + 1];
    for (&index, vertex) in own.iter().zip(1..) {
        let Cell { value, ends, .. } = cells[index];
        match children.get_mut(value.abs_diff(ends[0]) as usize) {
            Some(siblings) => siblings.push(vertex),
            None => return false,
        }
    }
    let mut waiting = children[0].clone();
    let has_one_root = waiting.len() == 1;
    let mut reached = 0;
    while let Some(vertex) = waiting.pop() {
        reached += 1;
        waiting.extend(&children[vertex]);
    }
    has_one_root && reached == own.len()
}

fn is_connected(cells: &[Cell], edges: &[RowCells]) -> bool {
    let mut neighbours = HashMap::<i64, Vec<i64>>::new();
    for edge in edges {
        let [one, other] = [edge[0], edge[1]].map(|index| cells[index].value);
        neighbours.entry(one).or_default().push(other);
        neighbours.entry(other).or_default().push(one);
    }
    let [least, highest] = vertices(cells, &edges[0]);
    let mut reached = HashSet::from([least]);
    let mut waiting = vec![least];
    while let Some(vertex) = waiting.pop() {
        let next = neighbours.remove(&vertex).unwrap_or_default();
        waiting.extend(next.into_iter().filter(|&it| reached.insert(it)));
    }
    reached.len() as u64 > highest.abs_diff(least)
}
