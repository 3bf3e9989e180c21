//! Holds an input to the judge's limits.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use crate::input::format::{Constraint, Field, Format, Relation, WIDEST};
use crate::input::table::{Table, Tables};
use crate::input::{error, messages as say};

/// One way in which an input breaks the judge's limits. `at` counts all of the input's values, from
/// 0.
#[derive(Debug)]
pub(crate) enum Breach {
    Range {
        at: usize,
        field: &'static Field,
        value: i64,
        range: RangeInclusive<i64>,
    },
    Constraint {
        at: usize,
        earlier: usize,
        constraint: &'static Constraint,
        values: Vec<i64>,
    },
}

impl Breach {
    /// `lines` holds the line of each value.
    pub(crate) fn text(&self, lines: &[u32]) -> String {
        match self {
            Self::Range {
                at,
                field,
                value,
                range,
            } => say::on_line(lines[*at], error::breach(field, *value, range)),
            Self::Constraint {
                at,
                earlier,
                constraint,
                values,
            } => {
                let values: Vec<_> = values.iter().map(i64::to_string).collect();
                say::on_line(
                    lines[*at],
                    breaks_constraint((constraint.text)(), values.join(" "), lines[*earlier]),
                )
            }
        }
    }
}

impl Tables {
    /// In the order of the text.
    pub(crate) fn breaches<'a>(
        &'a self,
        format: &'static Format,
    ) -> impl Iterator<Item = Breach> + 'a {
        let count: Vec<_> =
            out_of_range(format.cases, &[], &[self.cases.len() as i64], 0).collect();
        count.into_iter().chain(
            self.offsets(format)
                .flat_map(move |(offset, case)| in_case(format, case, offset)),
        )
    }

    /// Whether the judge could ever give this input to a program.
    pub(crate) fn is_legal(&self, format: &'static Format) -> bool {
        !self.cases.is_empty() && self.breaches(format).next().is_none()
    }
}

fn in_case<'a>(
    format: &'static Format,
    case: &'a Table,
    offset: usize,
) -> impl Iterator<Item = Breach> + 'a {
    let mut seen = HashMap::new();
    let mut above: Option<&[i64]> = None;
    let rows = case
        .rows()
        .zip((offset + case.header.len()..).step_by(format.row.len()))
        .flat_map(move |(row, at)| {
            let mut found: Vec<_> = out_of_range(format.row, &case.header, row, at).collect();
            for (number, constraint) in format.constraints.iter().enumerate() {
                let first = constraint.fields[0];
                let earlier = match constraint.relation {
                    Relation::Ascending => above
                        .filter(|above| row[first] < above[first])
                        .map(|_| at - row.len()),
                    Relation::Distinct => {
                        let mut key = [0; WIDEST];
                        constraint
                            .fields
                            .iter()
                            .for_each(|&field| key[field] = row[field].abs());
                        Some(*seen.entry((number, key)).or_insert(at))
                            .filter(|&earlier| earlier != at)
                    }
                };
                let values = || constraint.fields.iter().map(|&field| row[field]).collect();
                found.extend(earlier.map(|it| Breach::Constraint {
                    at: at + first,
                    earlier: it + first,
                    constraint,
                    values: values(),
                }));
            }
            above = Some(row);
            found
        });
    out_of_range(format.header, &case.header, &case.header, offset).chain(rows)
}

fn out_of_range(
    fields: &'static [Field],
    header: &[i64],
    values: &[i64],
    offset: usize,
) -> impl Iterator<Item = Breach> {
    fields
        .iter()
        .zip(values)
        .zip(offset..)
        .filter_map(move |((field, &value), at)| {
            let range = field.judge.range(header);
            (!field.admits(&range, value)).then_some(Breach::Range {
                at,
                field,
                value,
                range,
            })
        })
}

crate::words::messages! {
    breaks_constraint(constraint, values, earlier)
        "{constraint}: {values} (see line {earlier})"
        "{constraint}: {values} ({earlier}번째 줄 참고)";
}
