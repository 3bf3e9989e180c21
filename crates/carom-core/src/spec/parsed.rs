//! One input as values, each with its place in the layout.

use std::ops::{Deref, Range};

/// The most repeats, arrays and words that a value can lie in.
pub(super) const DEEPEST: usize = 6;

#[derive(Clone, Debug, Default)]
pub(crate) struct ParsedInput {
    /// In the order of the text.
    pub cells: Vec<Cell>,
    /// For each field, the indices of its cells. Those are in order of path too.
    pub(super) columns: Vec<Vec<u32>>,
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
    pub(crate) fn of(indices: &[u32]) -> Self {
        indices
            .iter()
            .fold(Self::default(), |path, &index| path.and(index))
    }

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
    /// The cell of a field at a path, if there is one.
    pub(crate) fn get(&self, field: usize, path: &[u32]) -> Option<&Cell> {
        let column = self.columns.get(field)?;
        let last = &self.cells[*column.last()? as usize];
        // Where the rows are all as long as the last, the place can be worked out.
        let place = |place: usize, (&index, &last): (&u32, &u32)| {
            place
                .wrapping_mul(last as usize + 1)
                .wrapping_add(index as usize)
        };
        let guess = path.iter().zip(&*last.path).fold(0, place);
        let cell = |index: &u32| &self.cells[*index as usize];
        let guessed = column.get(guess).map(cell).filter(|it| *it.path == *path);
        guessed.or_else(|| {
            let place = column.binary_search_by(|index| cell(index).path[..].cmp(path));
            column.get(place.ok()?).map(cell)
        })
    }

    /// The indices of a field's cells whose paths start with `prefix`.
    pub(crate) fn column(&self, field: usize, prefix: &[u32]) -> &[u32] {
        let column = &self.columns[field];
        if prefix.is_empty() {
            return column;
        }
        let start_of = |index: &u32| &self.cells[*index as usize].path[..prefix.len()];
        let start = column.partition_point(|index| start_of(index) < prefix);
        let end = column.partition_point(|index| start_of(index) <= prefix);
        &column[start..end]
    }

    /// Those cells themselves.
    pub(crate) fn under<'a>(
        &'a self,
        field: usize,
        prefix: &[u32],
    ) -> impl Iterator<Item = &'a Cell> + use<'a> {
        let column = self.column(field, prefix).iter();
        column.map(|&index| &self.cells[index as usize])
    }

    /// For a place below a grid's diagonal, its twin above.
    pub(crate) fn mirror(&self, field: usize, path: &[u32]) -> Option<&Cell> {
        let (grid, &[row, column]) = path.split_last_chunk()?;
        let twin = Path::of(grid).and(column).and(row);
        (row > column).then(|| self.get(field, &twin))?
    }

    pub(crate) fn last(&self, field: usize) -> Option<&Cell> {
        Some(&self.cells[*self.columns[field].last()? as usize])
    }

    pub(super) fn push(&mut self, cell: Cell) {
        self.columns[cell.field].push(self.cells.len() as u32);
        self.cells.push(cell);
    }

    /// Keeps only the first cells.
    pub(super) fn truncate(&mut self, count: usize) {
        for cell in self.cells.drain(count..) {
            self.columns[cell.field].pop();
        }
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
