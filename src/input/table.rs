//! An input as plain numbers: the form in which the tools generate, check, shrink and print any problem's input.

use std::slice::{ChunksExact, ChunksExactMut};

use super::format::{Clash, Format};
use super::readable::{Blank, Readable};
use crate::engine::Engine;

/// One case.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Table {
    pub header: Vec<i64>,
    width: usize,
    values: Vec<i64>,
}

/// All that a program gets on its standard input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Input {
    pub cases: Vec<Table>,
}

impl Table {
    /// The header's count is set from the rows.
    pub(crate) fn new<R: AsRef<[i64]>>(
        format: &Format,
        header: &[i64],
        rows: impl IntoIterator<Item = R>,
    ) -> Self {
        let mut table = Self {
            header: header.to_vec(),
            width: format.row.len(),
            values: Vec::new(),
        };
        rows.into_iter()
            .for_each(|row| table.values.extend_from_slice(row.as_ref()));
        table.header[format.count] = table.rows().len() as i64;
        table
    }

    pub(crate) fn rows(&self) -> ChunksExact<'_, i64> {
        self.values.chunks_exact(self.width)
    }

    pub(crate) fn rows_mut(&mut self) -> ChunksExactMut<'_, i64> {
        self.values.chunks_exact_mut(self.width)
    }

    pub(crate) fn with_header(&self, field: usize, value: i64) -> Self {
        let mut changed = self.clone();
        changed.header[field] = value;
        changed
    }

    pub(crate) fn with_rows(&self, change: impl FnMut(&mut [i64])) -> Self {
        let mut changed = self.clone();
        changed.rows_mut().for_each(change);
        changed
    }

    /// With a field's magnitudes replaced by 1, 2, 3, … in the same order. Signs stay.
    pub(crate) fn ranked(&self, field: usize) -> Self {
        let mut magnitudes: Vec<_> = self.rows().map(|row| row[field].abs()).collect();
        magnitudes.sort_unstable();
        let rank = |value: i64| magnitudes.partition_point(|&other| other < value.abs()) as i64 + 1;
        self.with_rows(|row| row[field] = row[field].signum() * rank(row[field]))
    }

    /// The table must be within carom's limits.
    pub(crate) fn to_case<P: Readable>(&self, engine: &Engine) -> (P::Case, Option<Clash>) {
        let mut case = P::Case::blank();
        P::begin(&mut case, &self.header);
        P::extend(&mut case, &self.values);
        let clash = P::seal(&mut case, engine);
        (case, clash)
    }
}

impl Input {
    /// Splits the values of one complete input, in the order of its text.
    pub(super) fn from_values(format: &Format, values: &[i64]) -> Self {
        let mut rest = &values[format.cases.len()..];
        let mut cases = Vec::new();
        while let Some((header, after)) = rest.split_at_checked(format.header.len()) {
            let rows;
            (rows, rest) = after.split_at(header[format.count] as usize * format.row.len());
            cases.push(Table {
                header: header.to_vec(),
                width: format.row.len(),
                values: rows.to_vec(),
            });
        }
        Self { cases }
    }

    pub(crate) fn bodies(&self) -> usize {
        self.cases.iter().map(|case| case.rows().len()).sum()
    }

    /// Each case, with the index of its first value among all of the input's.
    pub(crate) fn offsets(&self, format: &Format) -> impl Iterator<Item = (usize, &Table)> {
        self.cases.iter().scan(format.cases.len(), |offset, case| {
            let start = *offset;
            *offset += case.header.len() + case.values.len();
            Some((start, case))
        })
    }

    /// As the judge writes it.
    pub(crate) fn text(&self, format: &Format) -> String {
        let count = [self.cases.len() as i64];
        let lines = self
            .cases
            .iter()
            .flat_map(|case| std::iter::once(&case.header[..]).chain(case.rows()));
        let mut text = String::new();
        for line in (!format.cases.is_empty())
            .then_some(&count[..])
            .into_iter()
            .chain(lines)
        {
            for (index, &value) in line.iter().enumerate() {
                text.push_str(itoa::Buffer::new().format(value));
                text.push(if index + 1 == line.len() { '\n' } else { ' ' });
            }
        }
        text
    }
}

impl From<Table> for Input {
    fn from(case: Table) -> Self {
        Self { cases: vec![case] }
    }
}
