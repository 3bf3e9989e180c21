//! A layout for a function's arguments, which are written as JSON, one value to a line.
//!
//! Each argument has a template, such as `[[u, v]; m]`. The templates are turned into an ordinary
//! layout, whose first line has every count and every lone number. So rules, inference, generation
//! and shrinking are those of any other input, and only reading and writing differ.

mod read;
mod template;
mod write;

use template::{Count, Piece, Template};

use super::expression::{Expression, is_name};
use super::field::Field;
use super::layout::{self, Node, field_among, number_among};
use super::messages as say;

/// The first line of such a layout.
pub(crate) const HEADING: &str = "arguments:";

#[derive(Clone, Debug)]
pub(super) struct Arguments {
    /// Each parameter's name and template.
    pub all: Vec<(String, Template)>,
    /// The counts that are no argument, but the length of one.
    pub hidden_counts: Vec<usize>,
}

/// What is wrong, and on which line, counted from 0.
type Failure = (usize, String);

/// The templates, and the flat layout that holds their values.
type Compiled = (Arguments, Vec<Node>, Vec<Field>);

/// `None` if the layout is an ordinary one.
pub(super) fn parse(text: &str) -> Option<Result<Compiled, Failure>> {
    let mut lines = text
        .lines()
        .enumerate()
        .filter(|(_, line)| !line.trim().is_empty());
    lines.next().filter(|(_, line)| line.trim() == HEADING)?;
    Some(compile(lines.collect()))
}

fn compile(lines: Vec<(usize, &str)>) -> Result<Compiled, Failure> {
    let parse = |&(number, line): &(usize, &str)| {
        template::parse(line).ok_or((number, say::bad_template(line.trim())))
    };
    let mut all: Vec<_> = lines.iter().map(parse).collect::<Result<_, _>>()?;
    let scalars = all.iter().filter_map(|(_, template)| match template {
        Template::Value(field) => Some(field.name.clone()),
        _ => None,
    });
    let mut flat = Flat {
        scalars: scalars.collect(),
        ..Flat::default()
    };
    for ((_, template), &(number, _)) in all.iter().zip(&lines) {
        if !matches!(template, Template::Value(_)) {
            flat.add(template, 0)
                .ok_or((number, say::too_nested_a_template()))?;
            flat.origins.resize(flat.lines.len(), number);
        }
    }
    let header = [&flat.counts[..], &flat.scalars].concat().join(" ");
    let origin = |line: usize| {
        line.checked_sub(1)
            .and_then(|it| flat.origins.get(it))
            .copied()
            .unwrap_or(0)
    };
    let (nodes, mut fields) = layout::parse(&format!("{header}\n{}", flat.lines.join("\n")))
        .map_err(|(line, reason)| (origin(line), reason))?;
    for ((_, template), &(number, _)) in all.iter_mut().zip(&lines) {
        resolve(template, &mut fields).map_err(|reason| (number, reason))?;
    }
    let hidden_counts = flat
        .counts
        .iter()
        .chain(&flat.row_counts)
        .flat_map(|name| field_among(&fields, name))
        .collect();
    Ok((Arguments { all, hidden_counts }, nodes, fields))
}

/// The ordinary layout, as it is made.
#[derive(Default)]
struct Flat {
    counts: Vec<String>,
    row_counts: Vec<String>,
    scalars: Vec<String>,
    lines: Vec<String>,
    /// For each of those lines, the line of its template.
    origins: Vec<usize>,
}

impl Flat {
    /// `None` for a list within a row, which a line cannot hold.
    fn add(&mut self, template: &Template, depth: usize) -> Option<()> {
        let indent = "  ".repeat(depth);
        match template {
            Template::List(item, count) => {
                self.declare(count, &indent);
                match item.lone_field() {
                    Some(name) => self.lines.push(format!("{indent}{name}[{}]", count.text)),
                    None => {
                        self.lines.push(format!("{indent}repeat {}:", count.text));
                        self.add(item, depth + 1)?;
                    }
                }
            }
            Template::Tree([value, gap], count) => {
                self.declare(count, &indent);
                self.lines.push(format!("{indent}repeat {}:", count.text));
                self.lines
                    .push(format!("{indent}  {} {}", value.name, gap.name));
            }
            _ => {
                let items = self.items(template, &indent)?;
                self.lines.push(indent + &items.join(" "));
            }
        }
        Some(())
    }

    fn items(&mut self, template: &Template, indent: &str) -> Option<Vec<String>> {
        let mut item = |piece: &Piece| match piece {
            Piece::Literal(_) => None,
            Piece::Field(field, _) => Some(field.name.clone()),
            Piece::Repeated(field, count, separator) => {
                self.declare(count, indent);
                let [open, close] = if separator.is_empty() {
                    ['{', '}']
                } else {
                    ['[', ']']
                };
                Some(format!("{}{open}{}{close}", field.name, count.text))
            }
        };
        match template {
            Template::Value(field) => Some(vec![field.name.clone()]),
            Template::Text(pieces) => Some(pieces.iter().filter_map(&mut item).collect()),
            Template::Row(columns) => {
                let each = columns.iter().map(|column| self.items(column, indent));
                Some(each.collect::<Option<Vec<_>>>()?.concat())
            }
            Template::List(..) | Template::Tree(..) => None,
        }
    }

    fn declare(&mut self, count: &Count, indent: &str) {
        let name = &count.text;
        if count.is_for_each {
            self.row_counts.push(name.clone());
            self.lines.push(format!("{indent}{name}"));
        } else if is_name(name) && !self.counts.contains(name) && !self.scalars.contains(name) {
            self.counts.push(name.clone());
        }
    }
}

/// Finds each name's field, and tells the field how it is written.
fn resolve(template: &mut Template, fields: &mut [Field]) -> Result<(), String> {
    let resolve_count = |count: &mut Count, fields: &[Field]| {
        count.expression = Expression::parse(&count.text, &|name| number_among(fields, name))?;
        Ok::<_, String>(())
    };
    match template {
        Template::Value(field) => field.index = field_among(fields, &field.name)?,
        Template::Row(columns) => columns.iter_mut().try_for_each(|it| resolve(it, fields))?,
        Template::List(item, count) => {
            resolve_count(count, fields)?;
            resolve(item, fields)?;
        }
        Template::Tree(both, count) => {
            resolve_count(count, fields)?;
            for field in both {
                field.index = field_among(fields, &field.name)?;
            }
        }
        Template::Text(pieces) => {
            let is_alone = matches!(pieces[..], [Piece::Field(_, 0)])
                || matches!(&pieces[..], [Piece::Repeated(_, _, separator)] if separator.is_empty());
            for piece in pieces {
                let field = match piece {
                    Piece::Literal(_) => continue,
                    Piece::Field(field, _) => field,
                    Piece::Repeated(field, count, _) => {
                        resolve_count(count, fields).map(|()| field)?
                    }
                };
                field.index = field_among(fields, &field.name)?;
                fields[field.index].is_in_a_string = true;
                fields[field.index].is_a_string = is_alone;
            }
        }
    }
    Ok(())
}
