//! Changes a case's values to suit a rule. That may break a limit or another rule, so the result
//! is checked again.

use std::collections::HashSet;

use super::breaches::{RowCells, are_alike, mirrors, vertices};
use super::field::Field;
use super::parsed::Cell;
use super::rule::{Constraint, RowEquality, Rule};
use crate::problem::Rng;

const REROLLS: usize = 40;

impl Rule {
    pub(super) fn mend(&self, fields: &[Field], cells: &mut [Cell], known: &[i64], rng: &mut Rng) {
        let rows = self.rows(fields, cells);
        let mut own: Vec<_> = rows.iter().map(|row| row[0]).collect();
        match &self.constraint {
            Constraint::Distinct(likeness) => set_apart(cells, &rows, *likeness, rng),
            Constraint::Ascending => sort(cells, &own),
            Constraint::Descending => {
                own.reverse();
                sort(cells, &own);
            }
            Constraint::Count(wanted, [least, most]) => {
                rng.shuffle(&mut own);
                let times = [least, most].map(|end| end.value(known).max(0) as usize);
                recount(cells, &own, *wanted, times, rng);
            }
            Constraint::Once([least, highest]) => {
                rng.shuffle(&mut own);
                let wanted = least.value(known)..=highest.value(known);
                let mut values = wanted.clone();
                for index in own {
                    let cell = &mut cells[index];
                    let mut others = [cell.value].into_iter().chain(cell.ends);
                    let other = others.find(|it| !wanted.contains(it));
                    cell.value = values.next().or(other).unwrap_or(cell.value);
                }
            }
            Constraint::Fixed(place, wanted) => {
                for index in place.among(cells, &own).collect::<Vec<_>>() {
                    cells[index].value = *wanted;
                }
            }
            Constraint::Symmetric => {
                for (index, mirror) in mirrors(cells, &own) {
                    cells[index].value = cells[mirror].value;
                }
            }
            Constraint::Differ => {
                for row in &rows {
                    redraw_until(cells, row, rng, |cells| !are_alike(cells, row));
                }
            }
            Constraint::Connected if rows.is_empty() => {}
            Constraint::Connected => span(cells, rows, rng),
            Constraint::Parents => choose_parents(cells, &own, rng),
        }
    }
}

fn redraw(cell: &mut Cell, rng: &mut Rng) {
    cell.value = rng.range(cell.ends[0]..=cell.ends[1]);
}

/// Says whether it succeeded.
fn redraw_until(
    cells: &mut [Cell],
    row: &RowCells,
    rng: &mut Rng,
    mut is_good: impl FnMut(&[Cell]) -> bool,
) -> bool {
    for _ in 0..REROLLS {
        if is_good(cells) {
            return true;
        }
        for &index in row {
            redraw(&mut cells[index], rng);
        }
    }
    false
}

fn set_apart(cells: &mut [Cell], rows: &[RowCells], likeness: RowEquality, rng: &mut Rng) {
    let mut seen = HashSet::new();
    for row in rows {
        let mut is_new = |cells: &[Cell]| seen.insert(likeness.key(cells, row));
        if redraw_until(cells, row, rng, &mut is_new) {
            continue;
        }
        // Nearly everything is taken, as at the end of a permutation, so count on to a gap.
        let has_found = (0..rows.len()).any(|_| {
            count_on(cells, row);
            is_new(cells)
        });
        if !has_found {
            return;
        }
    }
}

/// To the next values, as an odometer goes.
fn count_on(cells: &mut [Cell], row: &RowCells) {
    for &index in row {
        let cell = &mut cells[index];
        if cell.value < cell.ends[1] {
            cell.value += 1;
            return;
        }
        cell.value = cell.ends[0];
    }
}

fn sort(cells: &mut [Cell], own: &[usize]) {
    let mut values: Vec<_> = own.iter().map(|&index| cells[index].value).collect();
    values.sort_unstable();
    for (&index, value) in own.iter().zip(values) {
        cells[index].value = value;
    }
}

fn recount(
    cells: &mut [Cell],
    own: &[usize],
    wanted: i64,
    [least, most]: [usize; 2],
    rng: &mut Rng,
) {
    let (holders, others): (Vec<usize>, Vec<usize>) =
        own.iter().partition(|&&index| cells[index].value == wanted);
    for &index in holders.iter().skip(most) {
        if others.is_empty() {
            redraw(&mut cells[index], rng);
        } else {
            cells[index].value = cells[rng.pick(&others)].value;
        }
    }
    for &index in others.iter().take(least.saturating_sub(holders.len())) {
        cells[index].value = wanted;
    }
}

/// Makes some of the edges a tree over all the vertices: a bushy one, or nearly a path.
fn span(cells: &mut [Cell], mut edges: Vec<RowCells>, rng: &mut Rng) {
    let [least, highest] = vertices(cells, &edges[0]);
    if highest.abs_diff(least) > edges.len() as u64 {
        return;
    }
    let mut order: Vec<_> = (least..=highest).collect();
    rng.shuffle(&mut order);
    rng.shuffle(&mut edges);
    let reach = rng.pick(&[1, 2, order.len(), order.len()]);
    for (child, edge) in (1..order.len()).zip(edges) {
        let parent = rng.pick(&order[child.saturating_sub(reach)..child]);
        let mut ends = [parent, order[child]];
        // The format may ask for the smaller end first, or the larger.
        ends.sort_unstable();
        if cells[edge[0]].value > cells[edge[1]].value {
            ends.reverse();
        }
        [cells[edge[0]].value, cells[edge[1]].value] = ends;
    }
}

fn choose_parents(cells: &mut [Cell], own: &[usize], rng: &mut Rng) {
    let mut order: Vec<_> = (0..own.len()).collect();
    if rng.one_in(2) {
        rng.shuffle(&mut order);
    }
    for (placed, &vertex) in order.iter().enumerate() {
        let parent = if placed == 0 {
            0
        } else {
            rng.pick(&order[..placed]) + 1
        };
        let cell = &mut cells[own[vertex]];
        cell.value = cell.ends[0].saturating_add(parent as i64);
    }
}
