//! Smaller inputs, with every count kept true. They may break a rule: the shrinker checks that.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::random::Pattern;
use crate::problem::{Pass, cuts, steps_down};
use crate::spec::{Cell, Format, ParsedInput, Path, Slot, ValueSource};

/// Up to this count, a row is tried with every column, or an edge with every vertex.
const MOST_CROSSED: i64 = 8;
/// Past this many, one candidate for each size or value would take all day.
const MOST_SIZES: usize = 24;
const MOST_LOWERED: usize = 150;
/// How many of the simplest values are tried one by one.
const SIMPLEST_VALUES: i64 = 3;

pub(super) fn smaller(
    pattern: Arc<Pattern>,
    pass: Pass,
    parsed: ParsedInput,
) -> impl Iterator<Item = ParsedInput> {
    let format = &pattern.format;
    let editor = Editor {
        format: format.clone(),
        places: parsed.by_place(),
        parsed,
    };
    let edits = match pass {
        Pass::DropCases => editor.drops(|field| format.counts_cases(field)),
        Pass::DropBodies => {
            editor.drops(|field| format.is_size(field) && !format.counts_cases(field))
        }
        Pass::Simplify => editor
            .amounts()
            .flat_map(|field| [Edit::Rank(field), Edit::Halve(field)])
            .collect(),
        Pass::LowerColumns => editor
            .amounts()
            .flat_map(|field| editor.grid_clearings(field))
            .collect(),
        Pass::LowerNumbers => editor.lowerings(),
    };
    edits
        .into_iter()
        .filter_map(move |edit| editor.apply(&edit))
}

enum Edit {
    Drop(Cut),
    /// A field's values become the least that keep their order.
    Rank(usize),
    Halve(usize),
    /// These of a field's values become the simplest.
    Clear(usize, Range<usize>),
    /// The cell with this index gets this value.
    Set(usize, i64),
}

/// Takes a run out of all that one size counts or numbers.
struct Cut {
    size: Cell,
    length: i64,
    /// Where the run starts among rows, and where among columns and numbered things.
    starts: [i64; 2],
}

struct Editor {
    format: Format,
    parsed: ParsedInput,
    places: HashMap<(usize, Path), i64>,
}

impl Editor {
    /// The fields that have several values, and are no sizes.
    fn amounts(&self) -> impl Iterator<Item = usize> {
        let fields = &self.format.fields;
        (0..fields.len()).filter(|&it| !fields[it].axes.is_empty() && !self.format.is_size(it))
    }

    fn drops(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<Edit> {
        let wanted: Vec<_> = (0..self.format.fields.len()).map(is_wanted).collect();
        let sizes = self.parsed.cells.iter().filter(|cell| wanted[cell.field]);
        let mut edits = Vec::new();
        for &size in sizes.take(MOST_SIZES) {
            let spare = size.value.saturating_sub(size.ends[0]);
            let runs =
                cuts(size.value.max(0) as usize).map(|run| (run.start as i64, run.len() as i64));
            let cut = |length, starts| {
                Edit::Drop(Cut {
                    size,
                    length,
                    starts,
                })
            };
            edits.extend(
                runs.filter(|&(_, length)| length <= spare)
                    .map(|(start, length)| cut(length, [start; 2])),
            );
            if size.value > MOST_CROSSED || !self.is_used_twice(size.field) {
                continue;
            }
            // Two at a time is for a size that must stay even, or odd.
            let length = if self.format.fields[size.field].text.contains("step") {
                2
            } else {
                1
            };
            let places = 0..=size.value - length;
            let pairs = places
                .clone()
                .flat_map(|one| places.clone().map(move |other| [one, other]));
            edits.extend(
                pairs
                    .filter(|_| length <= spare)
                    .map(|starts| cut(length, starts)),
            );
        }
        edits
    }

    /// Whether it counts both ways of a grid, or counts rows and also bounds what is in them.
    fn is_used_twice(&self, size: usize) -> bool {
        self.format.fields.iter().any(|field| {
            let axes = field.axes.iter().filter(|axis| axis.mentions(size)).count();
            axes + usize::from(field.is_bounded_by(size)) > 1
        })
    }

    fn grid_clearings(&self, field: usize) -> impl Iterator<Item = Edit> + use<> {
        let count = self
            .parsed
            .cells
            .iter()
            .filter(|cell| cell.field == field)
            .count();
        let runs = cuts(count).filter(|run| run.len() > 1);
        std::iter::once(0..count)
            .chain(runs)
            .map(move |run| Edit::Clear(field, run))
    }

    fn lowerings(&self) -> Vec<Edit> {
        let cells = self.parsed.cells.iter().enumerate();
        let is_few = self.parsed.cells.len() <= MOST_LOWERED;
        let cells = cells.filter(|(_, cell)| is_few || self.format.fields[cell.field].is_header);
        let mut edits = Vec::new();
        for (index, cell) in cells.take(MOST_LOWERED) {
            let simplest = self.simplest(cell);
            let toward = cell.value.saturating_sub(simplest).signum();
            let near = (0..SIMPLEST_VALUES).map(|step| simplest.saturating_add(toward * step));
            let near = near.take_while(|&value| value != cell.value);
            edits.extend(
                near.chain(steps_down(cell.value, simplest))
                    .map(|value| Edit::Set(index, value)),
            );
        }
        edits
    }

    fn simplest(&self, cell: &Cell) -> i64 {
        let field = &self.format.fields[cell.field];
        if field.value_type.is_numeric() {
            0.clamp(cell.ends[0], cell.ends[1])
        } else {
            field.allowed(&[]).first().unwrap_or(cell.value)
        }
    }

    fn apply(&self, edit: &Edit) -> Option<ParsedInput> {
        let mut parsed = self.parsed.clone();
        let of = |field: usize| move |cell: &&mut Cell| cell.field == field;
        match *edit {
            Edit::Drop(ref cut) => return self.format.walk(&mut Cutter { editor: self, cut }),
            Edit::Rank(field) => {
                let mut values: Vec<_> = parsed
                    .cells
                    .iter_mut()
                    .filter(of(field))
                    .map(|cell| cell.value)
                    .collect();
                values.sort_unstable();
                values.dedup();
                let negative = values.partition_point(|&it| it < 0) as i64;
                for cell in parsed.cells.iter_mut().filter(of(field)) {
                    let rank = values.partition_point(|&it| it < cell.value) as i64 - negative;
                    cell.value = self.simplest(cell).saturating_add(rank);
                }
            }
            Edit::Halve(field) => parsed
                .cells
                .iter_mut()
                .filter(of(field))
                .for_each(|cell| cell.value /= 2),
            Edit::Clear(field, ref run) => {
                for cell in parsed
                    .cells
                    .iter_mut()
                    .filter(of(field))
                    .take(run.end)
                    .skip(run.start)
                {
                    cell.value = self.simplest(cell);
                }
            }
            Edit::Set(index, value) => parsed.cells[index].value = value,
        }
        self.format.mirror(&mut parsed);
        self.format.rewritten(&parsed)
    }
}

/// Gives each place the value that was there before the cut.
struct Cutter<'a> {
    editor: &'a Editor,
    cut: &'a Cut,
}

impl Cutter<'_> {
    fn old_path(&self, slot: &Slot) -> Path {
        let Cut {
            size,
            length,
            starts,
        } = *self.cut;
        let mut before = slot.known.to_vec();
        before[size.field] = size.value;
        let mut start = starts[0];
        let mut path = Path::default();
        for (&index, axis) in slot.path.iter().zip(&slot.field.axes) {
            let mut index = i64::from(index);
            if axis.mentions(size.field) {
                // A count such as 2*n loses more than n does, and one such as n-1 has fewer places.
                let now = axis.value(slot.known);
                let removed = axis.value(&before).saturating_sub(now);
                if index >= now.min(start.saturating_mul(removed) / length) {
                    index = index.saturating_add(removed);
                }
                start = starts[1];
            }
            path = path.and(index as u32);
        }
        path
    }
}

impl ValueSource for Cutter<'_> {
    fn value(&mut self, slot: &Slot) -> Option<i64> {
        let Cut {
            size,
            length,
            starts,
        } = *self.cut;
        if (slot.index, slot.path) == (size.field, size.path) {
            return Some(size.value - length).filter(|&value| slot.allowed.contains(value));
        }
        let is_affected = slot.path.starts_with(&size.path);
        let path = if is_affected {
            self.old_path(slot)
        } else {
            slot.path
        };
        let mut value = self
            .editor
            .places
            .get(&(slot.index, path))
            .copied()
            .unwrap_or(0);
        if is_affected && slot.field.is_bounded_by(size.field) {
            // It numbers a row, a column or a vertex, and those after the cut move up.
            let first_gone = slot.allowed.ends()?[0]
                .clamp(0, 1)
                .saturating_add(starts[1]);
            value -= value.saturating_sub(first_gone).clamp(0, length);
        }
        slot.allowed.nearest(value)
    }
}
