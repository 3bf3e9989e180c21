//! An input as plain numbers: the form in which the tools generate, check, shrink and print any
//! problem's input.

use super::format::{Clash, Format};
use super::readable::{Blank, Readable};
use crate::engine::Engine;

/// One case.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub header: Vec<i64>,
    pub(super) width: usize,
    pub(super) values: Vec<i64>,
}

/// The cases of one input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tables {
    pub cases: Vec<Table>,
}

impl Table {
    /// The table must be within carom's limits.
    pub fn to_case<P: Readable>(&self, engine: &Engine) -> (P::Case, Option<Clash>) {
        let mut case = P::Case::blank();
        P::begin(&mut case, &self.header);
        P::extend(&mut case, &self.values);
        let clash = P::seal(&mut case, engine);
        (case, clash)
    }
}

impl Tables {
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

    /// Each case, with the index of its first value among all of the input's.
    pub fn offsets(&self, format: &Format) -> impl Iterator<Item = (usize, &Table)> {
        self.cases.iter().scan(format.cases.len(), |offset, case| {
            let start = *offset;
            *offset += case.header.len() + case.values.len();
            Some((start, case))
        })
    }

    /// Whether no header passes the judge's limits, so that solving it is sure to be quick.
    pub fn is_judge_sized(&self, format: &Format) -> bool {
        let fits = |header: &[i64]| {
            format
                .header
                .iter()
                .zip(header)
                .all(|(field, value)| value <= field.judge.range(header).end())
        };
        self.cases.iter().all(|case| fits(&case.header))
    }
}
