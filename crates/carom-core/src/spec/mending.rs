//! Changes a case's values to suit a rule. That may break a limit or another rule, so the result
//! is checked again.

use std::collections::HashSet;

use super::breaches::{Row, are_alike, mirrors, vertices};
use super::field::Field;
use super::rule::{Demand, Likeness, Rule};
use super::sheet::Cell;
use crate::problem::Dice;

const REROLLS: usize = 40;

impl Rule {
    pub(super) fn mend(
        &self,
        fields: &[Field],
        cells: &mut [Cell],
        known: &[i64],
        dice: &mut Dice,
    ) {
        let rows = self.rows(fields, cells);
        let mut own: Vec<_> = rows.iter().map(|row| row[0]).collect();
        match &self.demand {
            Demand::Distinct(likeness) => set_apart(cells, &rows, *likeness, dice),
            Demand::Ascending => sort(cells, &own),
            Demand::Descending => {
                own.reverse();
                sort(cells, &own);
            }
            Demand::Count(wanted, [least, most]) => {
                dice.shuffle(&mut own);
                let times = [least, most].map(|end| end.value(known).max(0) as usize);
                recount(cells, &own, *wanted, times, dice);
            }
            Demand::Once([least, highest]) => {
                dice.shuffle(&mut own);
                let wanted = least.value(known)..=highest.value(known);
                let mut values = wanted.clone();
                for index in own {
                    let cell = &mut cells[index];
                    let mut others = [cell.value].into_iter().chain(cell.ends);
                    let other = others.find(|it| !wanted.contains(it));
                    cell.value = values.next().or(other).unwrap_or(cell.value);
                }
            }
            Demand::Fixed(place, wanted) => {
                for index in place.among(cells, &own).collect::<Vec<_>>() {
                    cells[index].value = *wanted;
                }
            }
            Demand::Symmetric => {
                for (index, mirror) in mirrors(cells, &own) {
                    cells[index].value = cells[mirror].value;
                }
            }
            Demand::Differ => {
                for row in &rows {
                    reroll_until(cells, row, dice, |cells| !are_alike(cells, row));
                }
            }
            Demand::Connected if rows.is_empty() => {}
            Demand::Connected => span(cells, rows, dice),
            Demand::Parents => choose_parents(cells, &own, dice),
        }
    }
}

fn reroll(cell: &mut Cell, dice: &mut Dice) {
    cell.value = dice.roll(cell.ends[0]..=cell.ends[1]);
}

/// Says whether it succeeded.
fn reroll_until(
    cells: &mut [Cell],
    row: &Row,
    dice: &mut Dice,
    mut is_good: impl FnMut(&[Cell]) -> bool,
) -> bool {
    for _ in 0..REROLLS {
        if is_good(cells) {
            return true;
        }
        for &index in row {
            reroll(&mut cells[index], dice);
        }
    }
    false
}

fn set_apart(cells: &mut [Cell], rows: &[Row], likeness: Likeness, dice: &mut Dice) {
    let mut seen = HashSet::new();
    for row in rows {
        let mut is_new = |cells: &[Cell]| seen.insert(likeness.key(cells, row));
        if reroll_until(cells, row, dice, &mut is_new) {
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
fn count_on(cells: &mut [Cell], row: &Row) {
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
    dice: &mut Dice,
) {
    let (holders, others): (Vec<usize>, Vec<usize>) =
        own.iter().partition(|&&index| cells[index].value == wanted);
    for &index in holders.iter().skip(most) {
        if others.is_empty() {
            reroll(&mut cells[index], dice);
        } else {
            cells[index].value = cells[dice.pick(&others)].value;
        }
    }
    for &index in others.iter().take(least.saturating_sub(holders.len())) {
        cells[index].value = wanted;
    }
}

/// Makes some of the edges a tree over all the vertices: a bushy one, or nearly a path.
fn span(cells: &mut [Cell], mut edges: Vec<Row>, dice: &mut Dice) {
    let [least, highest] = vertices(cells, &edges[0]);
    if highest.abs_diff(least) > edges.len() as u64 {
        return;
    }
    let mut order: Vec<_> = (least..=highest).collect();
    dice.shuffle(&mut order);
    dice.shuffle(&mut edges);
    let reach = dice.pick(&[1, 2, order.len(), order.len()]);
    for (child, edge) in (1..order.len()).zip(edges) {
        let parent = dice.pick(&order[child.saturating_sub(reach)..child]);
        let mut ends = [parent, order[child]];
        // The format may ask for the smaller end first, or the larger.
        ends.sort_unstable();
        if cells[edge[0]].value > cells[edge[1]].value {
            ends.reverse();
        }
        [cells[edge[0]].value, cells[edge[1]].value] = ends;
    }
}

fn choose_parents(cells: &mut [Cell], own: &[usize], dice: &mut Dice) {
    let mut order: Vec<_> = (0..own.len()).collect();
    if dice.one_in(2) {
        dice.shuffle(&mut order);
    }
    for (placed, &vertex) in order.iter().enumerate() {
        let parent = if placed == 0 {
            0
        } else {
            dice.pick(&order[..placed]) + 1
        };
        let cell = &mut cells[own[vertex]];
        cell.value = cell.ends[0].saturating_add(parent as i64);
    }
}
