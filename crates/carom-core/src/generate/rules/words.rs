//! Words that repeat earlier ones, balanced brackets, and single spaces.

use super::{Boxed, RuleBuilder};
use crate::generate::builder::{Context, Structure};
use crate::spec::{Allowed, Cell, Format, Slot, closing_bracket};

/// Copies an earlier value of `list`.
struct Among {
    list: usize,
}

/// Copies an earlier word of `list`: first its length, and then its letters.
struct AmongWords {
    list: usize,
    /// The field of the list's lengths.
    lengths: usize,
    word: Vec<i64>,
}

pub(super) fn among(field: usize, list: usize, format: &Format) -> Vec<(usize, Boxed<'static>)> {
    match (format.fields[field].length, format.fields[list].length) {
        (Some(length), Some(lengths)) => vec![
            (length, Box::new(Among { list: lengths })),
            (
                field,
                Box::new(AmongWords {
                    list,
                    lengths,
                    word: Vec::new(),
                }),
            ),
        ],
        _ => vec![(field, Box::new(Among { list }))],
    }
}

/// The cells of a field that are in the slot's case, or before all cases, from a random one on.
fn earlier<'a>(
    field: usize,
    slot: &Slot<'a>,
    context: &mut Context,
) -> impl Iterator<Item = &'a Cell> + use<'a> {
    let depth = context.format.fields[field].case_depth();
    let column = slot.before.column(field, &slot.path[..depth]);
    let start = context.rng.range(0..=column.len() as i64 - 1) as usize;
    let cells = &slot.before.cells;
    column[start..]
        .iter()
        .chain(&column[..start])
        .map(|&index| &cells[index as usize])
}

impl RuleBuilder for Among {
    fn propose(&mut self, slot: &Slot, context: &mut Context) -> Option<i64> {
        let mut values = earlier(self.list, slot, context).map(|cell| cell.value);
        let value = values.find(|&it| slot.allowed.contains(it));
        value.filter(|_| context.structure != Structure::Chosen)
    }
}

impl RuleBuilder for AmongWords {
    fn propose(&mut self, slot: &Slot, context: &mut Context) -> Option<i64> {
        let [position, length] = slot.position(slot.path.len() - 1);
        if position == 0 && context.structure != Structure::Chosen {
            let row =
                earlier(self.lengths, slot, context).find(|cell| cell.value == length as i64)?;
            self.word = slot
                .before
                .under(self.list, &row.path)
                .map(|cell| cell.value)
                .collect();
        }
        self.word.get(position as usize).copied()
    }
}

#[derive(Default)]
struct Balanced {
    /// The closing brackets that the word still needs, the next one last.
    awaited: Vec<i64>,
}

pub(super) fn balanced() -> Boxed<'static> {
    Box::new(Balanced::default())
}

impl RuleBuilder for Balanced {
    fn narrow(&mut self, slot: &Slot, mut allowed: Allowed, _: &mut Context) -> Allowed {
        let [position, length] = slot.position(slot.path.len() - 1);
        if position == 0 {
            self.awaited.clear();
        }
        let next = self.awaited.last().copied();
        let spare = (length - position).saturating_sub(self.awaited.len() as u64);
        if spare == 0 {
            return allowed.only(next);
        }
        for opening in b"([{<".map(i64::from) {
            let closing = closing_bracket(opening).unwrap_or(opening);
            if spare < 2 || !slot.allowed.contains(closing) {
                allowed = allowed.without(opening);
            }
            if next != Some(closing) {
                allowed = allowed.without(closing);
            }
        }
        allowed
    }

    fn propose(&mut self, slot: &Slot, context: &mut Context) -> Option<i64> {
        let opening = b"([{<"
            .map(i64::from)
            .into_iter()
            .find(|&it| slot.allowed.contains(it));
        match context.structure {
            Structure::Chain => opening,
            Structure::Star => self.awaited.last().copied(),
            // With several kinds to open, a word would otherwise only nest.
            Structure::Random => self
                .awaited
                .last()
                .copied()
                .filter(|_| context.rng.one_in(4)),
            Structure::Chosen => None,
        }
    }

    fn record(&mut self, _: &Slot, letter: i64) {
        self.awaited.pop_if(|next| *next == letter);
        self.awaited.extend(closing_bracket(letter));
    }
}

struct SingleSpaced;

pub(super) fn single_spaced() -> Boxed<'static> {
    Box::new(SingleSpaced)
}

impl RuleBuilder for SingleSpaced {
    fn narrow(&mut self, slot: &Slot, allowed: Allowed, _: &mut Context) -> Allowed {
        let space = b' '.into();
        let depth = slot.path.len() - 1;
        let follows_a_letter = slot.previous(depth).is_some_and(|cell| cell.value != space);
        if follows_a_letter && slot.remaining(depth) > 0 {
            allowed
        } else {
            allowed.without(space)
        }
    }
}
