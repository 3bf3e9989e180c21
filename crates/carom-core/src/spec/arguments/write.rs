//! Writes a layout's values as JSON.

use super::Arguments;
use super::template::{Count, Piece, Template};
use crate::spec::ParsedInput;
use crate::spec::expression::Expression;
use crate::spec::field::Field;

impl Arguments {
    pub(in crate::spec) fn write(&self, fields: &[Field], parsed: &ParsedInput) -> String {
        let mut writer = Writer {
            fields,
            parsed,
            taken: vec![0; fields.len()],
            known: (0..fields.len())
                .map(|it| parsed.last(it).map_or(0, |cell| cell.value))
                .collect(),
            text: String::new(),
        };
        for (_, template) in &self.all {
            writer.write(template);
            writer.text.push('\n');
        }
        writer.text
    }
}

struct Writer<'a> {
    fields: &'a [Field],
    parsed: &'a ParsedInput,
    /// How many of each field's values have been written.
    taken: Vec<usize>,
    known: Vec<i64>,
    text: String,
}

impl Writer<'_> {
    fn take(&mut self, field: usize) -> i64 {
        let cell = self.parsed.column(field, &[]).get(self.taken[field]);
        self.taken[field] += 1;
        cell.map_or(0, |&it| self.parsed.cells[it as usize].value)
    }

    fn count(&mut self, count: &Count) -> i64 {
        match count.expression {
            Expression::Field(field) if count.is_for_each => self.take(field),
            _ => count.expression.value(&self.known),
        }
    }

    /// Writes a field's next value, or all the letters of its next word.
    fn token(&mut self, index: usize, width: usize) {
        let field = &self.fields[index];
        for _ in 0..field.length.map_or(1, |length| self.take(length)) {
            let value = self.take(index);
            field
                .value_type
                .write(value, width.max(field.width), &mut self.text);
        }
    }

    fn separated(&mut self, count: i64, separator: &str, mut item: impl FnMut(&mut Self, usize)) {
        for index in 0..count.max(0) as usize {
            if index > 0 {
                self.text += separator;
            }
            item(self, index);
        }
    }

    fn list(&mut self, count: i64, item: impl FnMut(&mut Self, usize)) {
        self.text.push('[');
        self.separated(count, ",", item);
        self.text.push(']');
    }

    fn write(&mut self, template: &Template) {
        match template {
            Template::Value(field) => self.token(field.index, 0),
            Template::Row(columns) => {
                self.list(columns.len() as i64, |it, index| it.write(&columns[index]))
            }
            Template::List(item, count) => {
                let count = self.count(count);
                self.list(count, |it, _| it.write(item));
            }
            Template::Tree([value, gap], count) => {
                // A null takes one of the open places, and the last must be left for the node.
                let mut open = 1;
                let count = self.count(count);
                self.list(count, |it, _| {
                    let nulls = it.take(gap.index).clamp(0, open - 1);
                    it.text += &"null,".repeat(nulls as usize);
                    it.token(value.index, 0);
                    open += 1 - nulls;
                });
            }
            Template::Text(pieces) => {
                let start = self.text.len();
                pieces.iter().for_each(|piece| self.piece(piece));
                let string = serde_json::Value::from(self.text.split_off(start));
                self.text += &string.to_string();
            }
        }
    }

    fn piece(&mut self, piece: &Piece) {
        match piece {
            Piece::Literal(text) => self.text += text,
            Piece::Field(field, width) => self.token(field.index, *width),
            Piece::Repeated(field, count, separator) => {
                let count = self.count(count);
                self.separated(count, separator, |it, _| it.token(field.index, 0));
            }
        }
    }
}
