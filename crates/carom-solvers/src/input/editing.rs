//! Making inputs, changing them and writing them out.

use std::slice::{ChunksExact, ChunksExactMut};

use crate::input::format::{Bound, Format, Span};
use crate::input::table::{Table, Tables};

impl Table {
    /// The header's count is set from the rows.
    pub fn new<R: AsRef<[i64]>>(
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

    pub fn rows(&self) -> ChunksExact<'_, i64> {
        self.values.chunks_exact(self.width)
    }

    pub fn row(&self, index: usize) -> &[i64] {
        &self.values[index * self.width..][..self.width]
    }

    pub fn rows_mut(&mut self) -> ChunksExactMut<'_, i64> {
        self.values.chunks_exact_mut(self.width)
    }

    pub fn with_header(&self, field: usize, value: i64) -> Self {
        let mut changed = self.clone();
        changed.header[field] = value;
        changed
    }

    pub fn with_rows(&self, change: impl FnMut(&mut [i64])) -> Self {
        let mut changed = self.clone();
        changed.rows_mut().for_each(change);
        changed
    }

    /// With a field's magnitudes replaced by 1, 2, 3, … in the same order. Signs stay.
    pub fn ranked(&self, field: usize) -> Self {
        let mut magnitudes: Vec<_> = self.rows().map(|row| row[field].abs()).collect();
        magnitudes.sort_unstable();
        let rank = |value: i64| magnitudes.partition_point(|&other| other < value.abs()) as i64 + 1;
        self.with_rows(|row| row[field] = row[field].signum() * rank(row[field]))
    }
}

impl Tables {
    pub fn bodies(&self) -> usize {
        self.cases.iter().map(|case| case.rows().len()).sum()
    }

    /// As the judge writes it.
    pub fn text(&self, format: &Format) -> String {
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

impl From<Table> for Tables {
    fn from(case: Table) -> Self {
        Self { cases: vec![case] }
    }
}

impl Format {
    /// A header as `R = 4, C = 6, M = 8`.
    pub fn describe(&self, header: &[i64]) -> String {
        let pairs: Vec<_> = self
            .header
            .iter()
            .zip(header)
            .map(|(field, value)| format!("{} = {value}", field.id))
            .collect();
        pairs.join(", ")
    }
}

impl Span {
    /// For constants: it does not compile where the highest value depends on the header.
    pub const fn highest(self) -> i64 {
        match self.1 {
            Bound::Fixed(value) => value,
            _ => panic!("this span depends on the header"),
        }
    }
}
