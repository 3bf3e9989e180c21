//! Takes a run of cases, rows, columns or vertices out, and renumbers those that follow.

use crate::generate::Choices;
use crate::problem::cuts;
use crate::spec::{Cell, Format, ParsedInput, Path, Slot};

/// Up to this count, a row is tried with every column, or an edge with every vertex.
const MOST_CROSSED: i64 = 8;
/// Past this many, one candidate for each size would take all day.
const MOST_SIZES: usize = 24;

/// Takes a run out of all that one size counts or numbers.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    size: Cell,
    length: i64,
    /// Where the run starts among rows, and where among columns and numbered things.
    starts: [i64; 2],
}

/// Those of the count of cases, or those of every other size.
pub(super) fn all(format: &Format, parsed: &ParsedInput, is_cases: bool) -> Vec<Cut> {
    let is_wanted = |field| format.is_size(field) && format.counts_cases(field) == is_cases;
    let wanted: Vec<_> = (0..format.fields.len()).map(is_wanted).collect();
    let sizes = parsed
        .cells
        .iter()
        .filter(|cell| wanted[cell.field] && cell.value > cell.ends[0]);
    let mut all = Vec::new();
    for &size in sizes.take(MOST_SIZES) {
        let cut = |length, starts| Cut {
            size,
            length,
            starts,
        };
        all.extend(
            cuts(size.value.max(0) as usize)
                .map(|run| cut(run.len() as i64, [run.start as i64; 2])),
        );
        if size.value > MOST_CROSSED || !is_used_twice(format, size.field) {
            continue;
        }
        // Two at a time is for a size that must stay even, or odd.
        let length = if format.fields[size.field].has_no_step() {
            1
        } else {
            2
        };
        let places = 0..=size.value - length;
        all.extend(
            places
                .clone()
                .flat_map(|one| places.clone().map(move |other| cut(length, [one, other]))),
        );
    }
    all.retain(|cut| cut.size.value - cut.length >= cut.size.ends[0]);
    all
}

/// Whether it counts both ways of a grid, or counts rows and also bounds what is in them.
fn is_used_twice(format: &Format, size: usize) -> bool {
    format.fields.iter().any(|field| {
        let axes = field.axes.iter().filter(|axis| axis.mentions(size)).count();
        axes + usize::from(field.is_bounded_by(size)) > 1
    })
}

impl Cut {
    pub(super) fn of(self, parsed: &ParsedInput) -> Cutter<'_> {
        Cutter { parsed, cut: self }
    }
}

/// Gives each place the value that was there before the cut.
pub(super) struct Cutter<'a> {
    parsed: &'a ParsedInput,
    cut: Cut,
}

impl Cutter<'_> {
    fn old_path(&self, slot: &Slot) -> Path {
        let Cut {
            size,
            length,
            starts,
        } = self.cut;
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

impl Choices for Cutter<'_> {
    fn choose(&mut self, slot: &Slot) -> Option<i64> {
        let Cut {
            size,
            length,
            starts,
        } = self.cut;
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
            .parsed
            .get(slot.index, &path)
            .map_or(0, |cell| cell.value);
        if is_affected && slot.field.is_bounded_by(size.field) {
            // It numbers a row, a column or a vertex, and those after the cut move up.
            let first_gone = slot.allowed.ends()?[0]
                .clamp(0, 1)
                .saturating_add(starts[1]);
            value -= value.saturating_sub(first_gone).clamp(0, length);
        }
        Some(value)
    }
}
