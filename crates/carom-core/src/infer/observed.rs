//! What the samples show of each field, and of each pair of fields.

use std::borrow::Cow;
use std::collections::BTreeSet;

use crate::spec::{Format, ValueType, decimal_places};

pub(super) struct Observed<'a> {
    pub format: &'a Format,
    /// For each field.
    pub columns: Vec<Column<'a>>,
}

#[derive(Clone, Default)]
pub(super) struct Column<'a> {
    pub tokens: Vec<Cow<'a, str>>,
    /// `None` unless every token is a number.
    pub value_type: Option<ValueType>,
    pub values: BTreeSet<i64>,
    /// The same values, line by line.
    pub lines: Vec<Vec<i64>>,
    /// How it compares with each field before it.
    pub against: Vec<Comparison>,
}

/// How often one field was below, equal to and above the latest value of another.
#[derive(Clone, Copy, Default)]
pub(super) struct Comparison {
    pub below: usize,
    pub equal: usize,
    pub above: usize,
}

impl<'a> Observed<'a> {
    pub(super) fn new(format: &'a Format, samples: &[&'a str]) -> Option<Self> {
        let mut columns = vec![Column::default(); format.fields.len()];
        let mut known = vec![0; columns.len()];
        for sample in samples {
            let (parsed, tokens) = format.read_tokens(sample).ok()?;
            for line in parsed
                .cells
                .chunk_by(|one, next| (one.field, one.line) == (next.field, next.line))
            {
                columns[line[0].field]
                    .lines
                    .push(line.iter().map(|cell| cell.value).collect());
            }
            for (cell, token) in parsed.cells.iter().zip(tokens) {
                let column = &mut columns[cell.field];
                column.tokens.push(token);
                column.values.insert(cell.value);
                column.against.resize(cell.field, Comparison::default());
                for (comparison, other) in column.against.iter_mut().zip(&known) {
                    comparison.below += usize::from(cell.value < *other);
                    comparison.equal += usize::from(cell.value == *other);
                    comparison.above += usize::from(cell.value > *other);
                }
                known[cell.field] = cell.value;
            }
        }
        let is_json = format.is_of_arguments();
        for (index, column) in columns.iter_mut().enumerate() {
            column.value_type = if format.counts(index) {
                Some(ValueType::Number)
            } else if format.fields[index].is_a_string {
                None
            } else {
                column.settle_value_type(is_json)
            };
        }
        Some(Self { format, columns })
    }
}

impl Column<'_> {
    /// Decimals are read again, now that their places are known.
    fn settle_value_type(&mut self, is_json: bool) -> Option<ValueType> {
        let is_bits = |token: &Cow<str>| token.bytes().all(|it| it == b'0' || it == b'1');
        let is_mixed = |token: &Cow<str>| token.len() > 2 && token[1..].contains('1');
        if !is_json
            && self.tokens.len() > 1
            && self.tokens.iter().all(is_bits)
            && self.tokens.iter().any(is_mixed)
        {
            return None;
        }
        let places: Option<Vec<_>> = self.tokens.iter().map(|it| decimal_places(it)).collect();
        let Some(places @ 1..) = places?.into_iter().max() else {
            return Some(ValueType::Number);
        };
        let value_type = ValueType::Decimal(places);
        let values: Option<_> = self.tokens.iter().map(|it| value_type.read(it)).collect();
        self.values = values?;
        Some(value_type)
    }

    pub(super) fn is_whole(&self) -> bool {
        self.value_type == Some(ValueType::Number) && !self.values.is_empty()
    }

    /// With no values, as in rows that no sample has, both are 1.
    pub(super) fn least(&self) -> i64 {
        self.values.first().copied().unwrap_or(1)
    }

    pub(super) fn highest(&self) -> i64 {
        self.values.last().copied().unwrap_or(1)
    }
}
