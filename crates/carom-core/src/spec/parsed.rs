//! One input as values, each with its place in the layout.

use std::collections::HashMap;
use std::ops::{Deref, Range};

/// The most repeats, arrays and words that a value can lie in.
pub(super) const DEEPEST: usize = 6;

#[derive(Clone, Debug, Default)]
pub(crate) struct ParsedInput {
    /// In the order of the text.
    pub cells: Vec<Cell>,
    /// As the judge writes it.
    pub text: String,
    /// How many of the cells are in the text.
    pub written: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    pub field: usize,
    pub path: Path,
    pub value: i64,
    /// The least and the highest that it could have been.
    pub ends: [i64; 2],
    pub is_allowed: bool,
    /// How far it is from the simplest that it could have been.
    pub weight: u64,
    /// Counted from 1, in the text that was read if there was one.
    pub line: u32,
    /// It goes up as a case starts, and as the last one ends.
    pub case: u32,
}

/// A value's index along each of its field's axes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Path {
    indices: [u32; DEEPEST],
    depth: u8,
}

impl Path {
    pub(crate) fn and(mut self, index: u32) -> Self {
        self.indices[usize::from(self.depth)] = index;
        self.depth += 1;
        self
    }
}

impl Deref for Path {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.indices[..self.depth.into()]
    }
}

impl Cell {
    /// Its row and column, if it lies in a grid.
    pub(super) fn square(&self) -> Option<[u32; 2]> {
        self.path.last_chunk().copied()
    }
}

impl ParsedInput {
    pub(crate) fn by_place(&self) -> HashMap<(usize, Path), i64> {
        self.cells
            .iter()
            .map(|cell| ((cell.field, cell.path), cell.value))
            .collect()
    }

    /// Where each case's cells are, with every field's latest value at its end.
    pub(crate) fn cases(&self, fields: usize) -> Vec<(Range<usize>, Vec<i64>)> {
        let mut known = vec![0; fields];
        let mut end = 0;
        let case = |cells: &[Cell]| {
            for cell in cells {
                known[cell.field] = cell.value;
            }
            end += cells.len();
            (end - cells.len()..end, known.clone())
        };
        self.cells
            .chunk_by(|one, next| one.case == next.case)
            .map(case)
            .collect()
    }
}
