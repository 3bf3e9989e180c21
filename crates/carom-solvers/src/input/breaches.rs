//! Holds an input to the judge's limits, as its rows go by.

use std::ops::RangeInclusive;

use super::repeats::{Column, for_each_repeat};
use crate::engine::Engine;
use crate::input::error;
use crate::input::format::{Constraint, Field, Format, Relation, Tolerance, WIDEST};
use crate::input::spans::surely_within;
use crate::input::table::Tables;

/// One way in which a case breaks the judge's limits.
pub(super) struct Breach {
    /// The value at fault, among the case's own, counted from 0.
    pub at: usize,
    /// Where its line starts, in the same terms.
    line_start: usize,
    kind: BreachKind,
}

enum BreachKind {
    Range {
        field: &'static Field,
        value: i64,
        range: RangeInclusive<i64>,
    },
    Constraint {
        constraint: &'static Constraint,
        values: Vec<i64>,
        earlier: usize,
    },
}

impl Breach {
    /// `line_of` gives the line of each of the case's values.
    pub(super) fn text(&self, line_of: impl Fn(usize) -> u64) -> String {
        match &self.kind {
            BreachKind::Range {
                field,
                value,
                range,
            } => error::breach(field, *value, range),
            BreachKind::Constraint {
                constraint,
                values,
                earlier,
            } => {
                let values: Vec<_> = values.iter().map(i64::to_string).collect();
                breaks_constraint((constraint.text)(), values.join(" "), line_of(*earlier))
            }
        }
    }
}

/// Checks one case after another, and keeps of each only what its constraints need.
pub(super) struct BreachFinder<'a> {
    engine: &'a Engine<'a>,
    format: &'static Format,
    /// What the reader refuses need not be looked for in an input that it has read.
    was_read: bool,
    /// How many breaches are wanted in full. The rest are only counted.
    pub wanted: usize,
    header: Vec<i64>,
    rows: usize,
    above: [i64; WIDEST],
    /// For each field whose values must not repeat, those so far.
    columns: [Column; WIDEST],
    found: Vec<Breach>,
    /// Of all cases so far.
    pub count: usize,
}

impl<'a> BreachFinder<'a> {
    pub(super) fn new(
        format: &'static Format,
        was_read: bool,
        wanted: usize,
        engine: &'a Engine,
    ) -> Self {
        Self {
            engine,
            format,
            was_read,
            wanted,
            header: Vec::new(),
            rows: 0,
            above: [i64::MIN; WIDEST],
            columns: Default::default(),
            found: Vec::new(),
            count: 0,
        }
    }

    pub(super) fn begin(&mut self, header: &[i64]) {
        self.header.clear();
        self.header.extend(header);
        self.rows = 0;
        self.above = [i64::MIN; WIDEST];
        self.columns.iter_mut().for_each(Column::clear);
        self.check_ranges(self.format.header, header, 0);
    }

    pub(super) fn add_rows(&mut self, values: &[i64]) {
        let width = self.format.row.len();
        let is_within = self.engine.backend.run(
            #[inline(always)]
            || surely_within(|field| field.judge, self.format.row, &self.header, values),
        );
        if !is_within {
            self.check_ranges(self.format.row, values, self.place(self.rows));
        }
        for constraint in self.constraints() {
            for &field in constraint.fields {
                let column = values.chunks_exact(width).map(|row| row[field]);
                match constraint.relation {
                    Relation::Distinct => self.columns[field].extend(column),
                    Relation::Ascending => self.check_order(constraint, column),
                }
            }
        }
        self.rows += values.len() / width;
        self.trim();
    }

    /// The case's first breaches, in the order of the text.
    pub(super) fn end(&mut self) -> Vec<Breach> {
        let columns = std::mem::take(&mut self.columns);
        for constraint in self
            .constraints()
            .filter(|it| matches!(it.relation, Relation::Distinct))
        {
            let mut room = self.wanted;
            let keys: Vec<_> = constraint.fields.iter().map(|&it| &columns[it]).collect();
            for_each_repeat(&keys, self.engine, |earlier, row| {
                let values = || keys.iter().map(|column| column.get(row)).collect();
                self.note_clash(constraint, [earlier, row], values, &mut room);
            });
        }
        self.columns = columns;
        self.trim();
        std::mem::take(&mut self.found)
    }

    fn constraints(&self) -> impl Iterator<Item = &'static Constraint> + use<> {
        let was_read = self.was_read;
        self.format
            .constraints
            .iter()
            .filter(move |it| !(was_read && matches!(it.carom, Tolerance::Refuse)))
    }

    /// Of a row's first value.
    fn place(&self, row: usize) -> usize {
        self.format.header.len() + row * self.format.row.len()
    }

    fn check_ranges(&mut self, fields: &'static [Field], values: &[i64], start: usize) {
        for (index, field) in fields.iter().enumerate() {
            let range = field.judge.range(&self.header);
            let column = values.chunks_exact(fields.len()).map(|line| line[index]);
            let count = column
                .clone()
                .filter(|&value| !field.admits(&range, value))
                .count();
            self.count += count;
            let strays = column
                .zip((start..).step_by(fields.len()))
                .filter(|&(value, _)| !field.admits(&range, value));
            self.found.extend(
                strays
                    .take(count.min(self.wanted))
                    .map(|(value, line_start)| Breach {
                        at: line_start + index,
                        line_start,
                        kind: BreachKind::Range {
                            field,
                            value,
                            range: range.clone(),
                        },
                    }),
            );
        }
    }

    fn check_order(&mut self, constraint: &'static Constraint, column: impl Iterator<Item = i64>) {
        let mut above = self.above[constraint.fields[0]];
        let mut room = self.wanted;
        for (value, row) in column.zip(self.rows..) {
            if value < std::mem::replace(&mut above, value) {
                self.note_clash(constraint, [row - 1, row], || vec![value], &mut room);
            }
        }
        self.above[constraint.fields[0]] = above;
    }

    fn note_clash(
        &mut self,
        constraint: &'static Constraint,
        rows: [usize; 2],
        values: impl FnOnce() -> Vec<i64>,
        room: &mut usize,
    ) {
        self.count += 1;
        if *room > 0 {
            *room -= 1;
            let [earlier, line_start] = rows.map(|row| self.place(row));
            let field = constraint.fields[0];
            let kind = BreachKind::Constraint {
                constraint,
                values: values(),
                earlier: earlier + field,
            };
            self.found.push(Breach {
                at: line_start + field,
                line_start,
                kind,
            });
        }
    }

    /// Within a line, what is out of range comes first.
    fn trim(&mut self) {
        self.found.sort_by_key(|it| {
            (
                it.line_start,
                matches!(it.kind, BreachKind::Constraint { .. }),
                it.at,
            )
        });
        self.found.truncate(self.wanted);
    }
}

impl Tables {
    /// Whether the judge could ever give this input to a program.
    pub fn is_legal(&self, format: &'static Format) -> bool {
        let engine = Engine::default();
        let mut audit = BreachFinder::new(format, false, 0, &engine);
        !self.cases.is_empty()
            && self.cases.iter().all(|case| {
                audit.begin(&case.header);
                audit.add_rows(&case.values);
                audit.end();
                audit.count == 0
            })
    }
}

carom_words::messages! {
    breaks_constraint(constraint, values, earlier)
        "{constraint}: {values} (see line {earlier})"
        "{constraint}: {values} ({earlier}번째 줄 참고)";
}
