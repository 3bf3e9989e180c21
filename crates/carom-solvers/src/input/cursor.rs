//! Walks through a format: says what must come next, and holds each value to carom's limits.

use super::error::Cause;
use super::format::{Field, Format, Part, WIDEST};
use super::spans::surely_within;

/// A value that carom refuses, by its index among those just given.
pub(super) struct Flaw {
    pub index: usize,
    pub cause: Cause,
}

/// Each method takes the format anew, so that where it is a constant the checks compile to a few
/// comparisons.
#[derive(Clone, Default)]
pub(super) struct Cursor {
    counted: bool,
    cases: u64,
    cases_begun: u64,
    header: [i64; WIDEST],
    rows_left: u64,
}

impl Cursor {
    #[inline(always)]
    pub(super) fn new(format: &Format) -> Self {
        Self {
            counted: format.cases.is_empty(),
            cases: 1,
            ..Self::default()
        }
    }

    /// `None` once the input is complete.
    #[inline(always)]
    pub(super) fn next(&self) -> Option<Part> {
        match self {
            Self { counted: false, .. } => Some(Part::Count),
            Self { rows_left: 1.., .. } => Some(Part::Row),
            _ => (self.cases_begun < self.cases).then_some(Part::Header),
        }
    }

    pub(super) fn cases(&self) -> usize {
        self.cases as usize
    }

    pub(super) fn cases_begun(&self) -> u64 {
        self.cases_begun
    }

    pub(super) fn skip_cases(&mut self, cases: u64) {
        self.cases_begun += cases;
    }

    pub(super) fn rows_left(&self) -> usize {
        self.rows_left as usize
    }

    /// Takes the values of the next part, or of several rows.
    #[inline(always)]
    pub(super) fn take(&mut self, format: &Format, part: Part, values: &[i64]) -> Result<(), Flaw> {
        match part {
            Part::Count => {
                check(format.cases, &[], values)?;
                self.counted = true;
                self.cases = values[0] as u64;
            }
            Part::Header => {
                check(format.header, values, values)?;
                self.header[..format.header.len()].copy_from_slice(values);
                self.rows_left = values[format.count] as u64;
                self.cases_begun += 1;
            }
            Part::Row => {
                check(format.row, &self.header, values)?;
                self.rows_left -= (values.len() / format.row.len()) as u64;
            }
        }
        Ok(())
    }

    /// What is lacking if the input stops here.
    pub(super) fn lack(&self, format: &Format) -> Cause {
        let promised = self.header[format.count] as u64;
        match self.next() {
            Some(Part::Row) => Cause::MissingRows {
                promised,
                found: promised - self.rows_left,
            },
            Some(Part::Header) if !format.cases.is_empty() => Cause::MissingCases {
                promised: self.cases,
                found: self.cases_begun,
            },
            _ => Cause::Empty,
        }
    }

    /// What to call a line of `width` numbers after a complete input.
    pub(super) fn surplus(&self, format: &Format, width: usize) -> Cause {
        if width == format.header.len() && !format.cases.is_empty() {
            Cause::SurplusCase {
                promised: self.cases,
            }
        } else {
            Cause::Surplus {
                promised: self.header[format.count] as u64,
                count: &format.header[format.count],
            }
        }
    }
}

/// Whether lines of these fields are all within carom's limits.
#[inline(always)]
pub(super) fn admits(fields: &'static [Field], header: &[i64], values: &[i64]) -> bool {
    check(fields, header, values).is_ok()
}

#[inline(always)]
fn check(fields: &'static [Field], header: &[i64], values: &[i64]) -> Result<(), Flaw> {
    if surely_within(|field| field.carom, fields, header, values) {
        return Ok(());
    }
    for (number, row) in values.chunks_exact(fields.len()).enumerate() {
        for (column, (field, &value)) in fields.iter().zip(row).enumerate() {
            let range = field.carom.range(header);
            if !field.admits(&range, value) {
                return Err(Flaw {
                    index: number * fields.len() + column,
                    cause: Cause::OutOfRange {
                        field,
                        value,
                        range,
                    },
                });
            }
        }
    }
    Ok(())
}
