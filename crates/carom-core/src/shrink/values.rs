//! Edits that make an input's values simpler, and leave its sizes alone.

use std::ops::Range;

use crate::problem::{cuts, steps_down};
use crate::spec::{Cell, Format, ParsedInput};

/// Past this many, one candidate for each value would take all day.
const MOST_LOWERED: usize = 150;
/// Past this many different values, or this many in all, none are tried together.
const MOST_GROUPS: usize = 12;
const MOST_PAIRED: usize = 10;
/// How many of the simplest values are tried one by one.
const SIMPLEST_VALUES: i64 = 3;
/// After those come values this many times as far each, since halving 10^18 takes 60 runs.
const LEAP: i64 = 16;

pub(super) enum ValueEdit {
    /// A field's values become the least that keep their order.
    Rank(usize),
    Halve(usize),
    Sort(usize),
    /// These of a field's values become the simplest.
    Clear(usize, Range<usize>),
    /// Every amount that has the first value gets the second, so that equal ones stay equal.
    Replace(i64, i64),
    /// Every amount from this one up goes down by as much, so that the gaps between them stay.
    Shift {
        from: i64,
        by: i64,
    },
    /// The cell with this index gets this value.
    Set(usize, i64),
    /// One cell gives an amount to a later one, so that their sum stays.
    Move {
        cells: [usize; 2],
        amount: i64,
    },
}

/// The fields that have several values, and are no sizes.
fn lists(format: &Format) -> impl Iterator<Item = usize> {
    (0..format.fields.len()).filter(|&it| !format.fields[it].axes.is_empty() && !format.is_size(it))
}

/// The indices of the cells that are numbers, and count nothing.
fn amounts(format: &Format, parsed: &ParsedInput) -> Vec<usize> {
    let is_amount =
        |field: usize| format.fields[field].value_type.is_numeric() && !format.counts(field);
    let is_amount: Vec<_> = (0..format.fields.len()).map(is_amount).collect();
    (0..parsed.cells.len())
        .filter(|&it| is_amount[parsed.cells[it].field])
        .collect()
}

pub(super) fn of_whole_fields(format: &Format) -> Vec<ValueEdit> {
    let edits = |field| {
        [
            ValueEdit::Rank(field),
            ValueEdit::Halve(field),
            ValueEdit::Sort(field),
        ]
    };
    lists(format).flat_map(edits).collect()
}

pub(super) fn of_several(format: &Format, parsed: &ParsedInput) -> Vec<ValueEdit> {
    let mut edits = Vec::new();
    for field in lists(format) {
        let count = parsed.column(field, &[]).len();
        let runs = std::iter::once(0..count).chain(cuts(count).filter(|run| run.len() > 1));
        edits.extend(runs.map(|run| ValueEdit::Clear(field, run)));
    }
    let mut cells: Vec<_> = amounts(format, parsed)
        .into_iter()
        .map(|it| &parsed.cells[it])
        .collect();
    cells.sort_by_key(|cell| cell.value);
    let groups: Vec<_> = cells
        .chunk_by(|one, next| one.value == next.value)
        .collect();
    for (index, group) in groups
        .iter()
        .enumerate()
        .filter(|_| groups.len() <= MOST_GROUPS)
    {
        let from = group[0].value;
        for to in lower(from, simplest(format, group[0])) {
            edits.extend((group.len() > 1).then_some(ValueEdit::Replace(from, to)));
            let has_higher = index + 1 < groups.len() && to < from;
            edits.extend(has_higher.then(|| ValueEdit::Shift {
                from,
                by: from - to,
            }));
        }
    }
    edits
}

pub(super) fn of_single_ones(format: &Format, parsed: &ParsedInput) -> Vec<ValueEdit> {
    let is_few = parsed.cells.len() <= MOST_LOWERED;
    let cells = parsed.cells.iter().enumerate();
    let cells = cells.filter(|(_, cell)| is_few || format.fields[cell.field].is_header);
    let mut edits = Vec::new();
    for (index, cell) in cells.take(MOST_LOWERED) {
        edits.extend(
            lower(cell.value, simplest(format, cell)).map(|value| ValueEdit::Set(index, value)),
        );
    }
    let amounts = amounts(format, parsed);
    for pair in amounts.windows(2).filter(|_| amounts.len() <= MOST_PAIRED) {
        let [giver, taker] = [pair[0], pair[1]].map(|it| &parsed.cells[it]);
        let spare = giver.value.saturating_sub(simplest(format, giver));
        let amount = spare.min(taker.ends[1].saturating_sub(taker.value));
        edits.extend((amount > 0).then_some(ValueEdit::Move {
            cells: [pair[0], pair[1]],
            amount,
        }));
    }
    edits
}

/// Values from `simplest` towards `value`, the boldest first.
fn lower(value: i64, simplest: i64) -> impl Iterator<Item = i64> {
    let gap = value.saturating_sub(simplest);
    let leaps = std::iter::successors(Some(LEAP), |it| it.checked_mul(LEAP));
    let near = (0..SIMPLEST_VALUES).take_while(move |&it| it < gap.saturating_abs());
    let distances = near.chain(leaps.take_while(move |&it| it < gap.saturating_abs() / 2));
    distances
        .map(move |it| simplest + gap.signum() * it)
        .chain(steps_down(value, simplest))
}

fn simplest(format: &Format, cell: &Cell) -> i64 {
    let field = &format.fields[cell.field];
    if field.value_type.is_numeric() {
        0.clamp(cell.ends[0], cell.ends[1])
    } else {
        field.listed_first().unwrap_or(cell.value)
    }
}

impl ValueEdit {
    /// The values that it wants. They have no text, and need not be legal.
    pub(super) fn apply(&self, format: &Format, parsed: &ParsedInput) -> ParsedInput {
        let mut edited = parsed.clone();
        let own: Vec<_> = match *self {
            Self::Rank(field) | Self::Halve(field) | Self::Sort(field) | Self::Clear(field, _) => {
                parsed
                    .column(field, &[])
                    .iter()
                    .map(|&it| it as usize)
                    .collect()
            }
            Self::Replace(..) | Self::Shift { .. } => amounts(format, parsed),
            Self::Set(index, _) => vec![index],
            Self::Move { cells, .. } => cells.into(),
        };
        let mut sorted: Vec<_> = own.iter().map(|&it| parsed.cells[it].value).collect();
        sorted.sort_unstable();
        if matches!(self, Self::Rank(_)) {
            sorted.dedup();
        }
        let rank = |value: i64| sorted.partition_point(|&it| it < value) as i64;
        for (place, &index) in own.iter().enumerate() {
            let cell = &mut edited.cells[index];
            cell.value = match *self {
                Self::Rank(_) => simplest(format, cell).saturating_add(rank(cell.value) - rank(0)),
                Self::Halve(_) => cell.value / 2,
                Self::Sort(_) => sorted[place],
                Self::Clear(_, ref run) if run.contains(&place) => simplest(format, cell),
                Self::Replace(from, to) if cell.value == from => to,
                Self::Shift { from, by } if cell.value >= from => cell.value - by,
                Self::Set(_, value) => value,
                Self::Move { amount, .. } if place == 0 => cell.value - amount,
                Self::Move { amount, .. } => cell.value + amount,
                Self::Clear(..) | Self::Replace(..) | Self::Shift { .. } => cell.value,
            };
        }
        edited
    }
}
