//! Takes a layout's values from JSON.

use std::borrow::Cow;
use std::collections::VecDeque;

use carom_words::{clipped, grouped};
use serde_json::Value;

use super::Arguments;
use super::template::{Count, Piece, Template};
use crate::spec::expression::Expression;
use crate::spec::field::{Field, Role};
use crate::spec::layout::Node;
use crate::spec::walk::{MOST_VALUES, ValueSource, walk};
use crate::spec::{Misread, ParsedInput, Slot, messages as say};

const LONGEST_SHOWN: usize = 24;

impl Arguments {
    /// The parsed input, and the token behind each of its cells.
    pub(in crate::spec) fn read(
        &self,
        nodes: &[Node],
        fields: &[Field],
        text: &str,
    ) -> Result<(ParsedInput, Vec<Cow<'static, str>>), Misread> {
        let misread = |line: usize, reason| Misread {
            line: line as u32 + 1,
            reason,
        };
        let mut values = Vec::new();
        for value in serde_json::Deserializer::from_str(text).into_iter::<Value>() {
            values.push(
                value.map_err(|error| misread(error.line().saturating_sub(1), say::not_json()))?,
            );
        }
        if values.len() != self.all.len() {
            let reason = say::other_argument_count(self.all.len(), values.len());
            return Err(misread(values.len().min(self.all.len()), reason));
        }
        let mut columns = Columns {
            tokens: vec![VecDeque::new(); fields.len()],
            known: vec![None; fields.len()],
            lengths: Vec::new(),
            line: 0,
            token: String::new(),
            seen: Vec::new(),
            failure: None,
        };
        // A list may be as long as a later argument says, so lone numbers come first.
        for wants_numbers in [true, false] {
            for (line, ((name, template), value)) in self.all.iter().zip(&values).enumerate() {
                columns.line = line;
                if matches!(template, Template::Value(_)) == wants_numbers {
                    columns
                        .add(template, value)
                        .ok_or_else(|| misread(line, say::misfits_template(name)))?;
                }
            }
        }
        let known: Vec<_> = columns.known.iter().map(|it| it.unwrap_or(0)).collect();
        if let Some(&(_, _, line)) = columns
            .lengths
            .iter()
            .find(|(count, length, _)| count.value(&known) != *length)
        {
            return Err(misread(line, say::misfits_template(&self.all[line].0)));
        }
        match walk(nodes, fields, &mut columns) {
            Some(parsed) => Ok((parsed, columns.seen)),
            None => Err(misread(
                columns.line,
                columns
                    .failure
                    .unwrap_or_else(|| say::too_many_values(grouped(MOST_VALUES))),
            )),
        }
    }
}

/// Each field's tokens, which the walk then takes in order.
struct Columns<'a> {
    /// Each with its argument's place.
    tokens: Vec<VecDeque<(String, usize)>>,
    /// The counts and lone numbers.
    known: Vec<Option<i64>>,
    /// The lengths that must be what arithmetic on those gives.
    lengths: Vec<(&'a Expression, i64, usize)>,
    line: usize,
    /// What is left of the word being read, last letter first.
    token: String,
    seen: Vec<Cow<'static, str>>,
    failure: Option<String>,
}

impl<'a> Columns<'a> {
    fn push(&mut self, field: usize, token: String) {
        self.tokens[field].push_back((token, self.line));
    }

    fn count(&mut self, count: &'a Count, length: usize) {
        match count.expression {
            Expression::Field(field) if count.is_for_each || self.known[field].is_none() => {
                self.known[field] = Some(length as i64);
                self.push(field, length.to_string());
            }
            _ => self
                .lengths
                .push((&count.expression, length as i64, self.line)),
        }
    }

    /// `None` if the value has another shape.
    fn add(&mut self, template: &'a Template, value: &Value) -> Option<()> {
        match (template, value) {
            (Template::Value(field), Value::Number(_) | Value::Bool(_)) => {
                self.known[field.index] = value.as_i64();
                self.push(field.index, value.to_string());
            }
            (Template::Text(pieces), Value::String(text)) => self.add_text(pieces, text)?,
            (Template::Row(columns), Value::Array(items)) if columns.len() == items.len() => {
                columns
                    .iter()
                    .zip(items)
                    .try_for_each(|(column, item)| self.add(column, item))?;
            }
            (Template::List(template, count), Value::Array(items)) => {
                self.count(count, items.len());
                if items.is_empty() {
                    self.count_nothing(template);
                }
                items.iter().try_for_each(|item| self.add(template, item))?;
            }
            (Template::Tree([value, gap], count), Value::Array(items)) => {
                let runs = items.split_inclusive(|item| !item.is_null());
                let nodes: Vec<_> = runs.filter(|run| !run[run.len() - 1].is_null()).collect();
                self.count(count, nodes.len());
                for run in nodes {
                    self.push(value.index, run[run.len() - 1].to_string());
                    self.push(gap.index, (run.len() - 1).to_string());
                }
            }
            _ => return None,
        }
        Some(())
    }

    /// An empty grid shows no width, and the layout still wants one.
    fn count_nothing(&mut self, template: &'a Template) {
        let counts: Vec<&Count> = match template {
            Template::List(item, count) => {
                self.count_nothing(item);
                vec![count]
            }
            Template::Text(pieces) => pieces
                .iter()
                .filter_map(|piece| match piece {
                    Piece::Repeated(_, count, _) => Some(count),
                    _ => None,
                })
                .collect(),
            _ => Vec::new(),
        };
        for count in counts.into_iter().filter(|it| !it.is_for_each) {
            if matches!(count.expression, Expression::Field(field) if self.known[field].is_none()) {
                self.count(count, 1);
            }
        }
    }

    fn add_text(&mut self, pieces: &'a [Piece], mut text: &str) -> Option<()> {
        for (index, piece) in pieces.iter().enumerate() {
            // The first letter never ends a piece, since that may be a number's sign.
            let end = match (piece, pieces.get(index + 1)) {
                (Piece::Literal(literal), _) => {
                    text.starts_with(literal).then_some(literal.len())?
                }
                (_, Some(Piece::Literal(next))) => text.match_indices(next).find(|it| it.0 > 0)?.0,
                _ => text.len(),
            };
            let (own, rest) = text.split_at(end);
            text = rest;
            match piece {
                Piece::Literal(_) => {}
                Piece::Field(field, 0) => self.push(field.index, own.to_owned()),
                Piece::Field(field, _) => {
                    self.push(field.index, own.parse::<i64>().ok()?.to_string())
                }
                Piece::Repeated(field, count, separator) => {
                    let items: Vec<_> = own.split(separator).filter(|it| !it.is_empty()).collect();
                    self.count(count, items.len());
                    items
                        .into_iter()
                        .for_each(|item| self.push(field.index, item.to_owned()));
                }
            }
        }
        text.is_empty().then_some(())
    }
}

impl ValueSource for Columns<'_> {
    fn value(&mut self, slot: &Slot) -> Option<i64> {
        let field = slot.field;
        if let (Role::Length, Some(word)) = (field.role, field.word) {
            let (token, line) = self.tokens[word].pop_front()?;
            (self.token, self.line) = (token.chars().rev().collect(), line);
            self.seen.push("".into());
            return Some(self.token.chars().count() as i64);
        }
        let token = match field.length {
            Some(_) => self.token.pop()?.to_string(),
            None => {
                let (token, line) = self.tokens[slot.index].pop_front()?;
                self.line = line;
                token
            }
        };
        let value = field.value_type.read(&token);
        if value.is_none() {
            self.failure = Some(say::not_a_value(
                clipped(&token, LONGEST_SHOWN),
                field.stated(),
            ));
        }
        self.seen.push(token.into());
        value
    }

    fn line(&self) -> Option<u32> {
        Some(self.line as u32 + 1)
    }
}
