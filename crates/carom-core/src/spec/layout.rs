//! The lines of an input, and how they repeat. `docs/problem-file.md` has the notation.

use super::expression::{Expression, is_name};
use super::field::{Field, Role};
use super::messages as say;
use super::parsed::DEEPEST;
use super::syntax::{self, Piece};

#[derive(Clone, Debug)]
pub(super) enum Node {
    /// With no items, it is an empty line.
    Line(Vec<Item>),
    Repeat(Repeat),
}

#[derive(Clone, Debug)]
pub(super) struct Item {
    pub content: Content,
    /// Whether no space comes before it.
    pub is_glued: bool,
    /// It is there only if this field is one of these words.
    pub guard: Option<(usize, Vec<String>)>,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    Literal(String),
    Values {
        field: usize,
        /// If it is an array whose count is not in the input, that count's field.
        rest: Option<usize>,
        /// What comes between an array's values, if that is not a space.
        separator: Option<String>,
    },
}

#[derive(Clone, Debug)]
pub(super) struct Repeat {
    pub count: Expression,
    /// Where the input does not give the count: its field, and the words of the line that follows
    /// the last round. With no words, the input ends there.
    pub until: Option<(usize, Vec<String>)>,
    pub index: Option<usize>,
    /// Rules hold within each case.
    pub is_cases: bool,
    pub body: Vec<Node>,
}

/// What is wrong, and on which line, counted from 0.
type Failure = (usize, String);

pub(super) fn parse(text: &str) -> Result<(Vec<Node>, Vec<Field>), Failure> {
    let lines = text
        .lines()
        .enumerate()
        .filter(|(_, line)| !line.trim().is_empty());
    let mut parser = Parser {
        lines: lines.collect(),
        next: 0,
        fields: Vec::new(),
        axes: Vec::new(),
        is_in_cases: false,
        section: 0,
    };
    let nodes = parser.block()?;
    match parser.lines.get(parser.next) {
        Some(&(number, _)) => Err((number, say::bad_indent())),
        None if nodes.is_empty() => Err((0, say::empty_layout())),
        None => Ok((nodes, parser.fields)),
    }
}

/// The field of this name, among those that come earlier, if arithmetic can use it.
pub(super) fn number_among(fields: &[Field], name: &str) -> Result<usize, String> {
    let index = field_among(fields, name)?;
    if fields[index].is_one_number() {
        Ok(index)
    } else {
        Err(say::not_one_number(name))
    }
}

pub(super) fn field_among(fields: &[Field], name: &str) -> Result<usize, String> {
    fields
        .iter()
        .position(|field| field.name == name)
        .ok_or_else(|| say::no_such_field(name))
}

/// What follows `until`. A bare `end` is no word, and `"end"` is that word.
fn closing_words(text: &str) -> Vec<String> {
    let words = text.split_whitespace().filter(|_| text.trim() != "end");
    words
        .map(|word| word.trim_matches('"').to_owned())
        .collect()
}

struct Parser<'a> {
    lines: Vec<(usize, &'a str)>,
    next: usize,
    fields: Vec<Field>,
    axes: Vec<Expression>,
    is_in_cases: bool,
    section: usize,
}

impl Parser<'_> {
    fn indent(&self) -> Option<usize> {
        let (_, line) = self.lines.get(self.next)?;
        Some(line.chars().take_while(|it| it.is_whitespace()).count())
    }

    /// The lines that are indented as the next one is, with all that lies under them.
    fn block(&mut self) -> Result<Vec<Node>, Failure> {
        let indent = self.indent();
        let mut nodes = Vec::new();
        while indent.is_some() && self.indent() == indent {
            let (number, line) = self.lines[self.next];
            let here = |reason| (number, reason);
            self.next += 1;
            let Some(heading) = line.trim().strip_suffix(':') else {
                nodes.push(Node::Line(self.line(line, number).map_err(here)?));
                continue;
            };
            if let Some(keyword) = heading.strip_prefix("switch ") {
                nodes.push(self.switch(keyword.trim(), number, indent)?);
                continue;
            }
            let mut repeat = self.heading(heading, number).map_err(here)?;
            if self.indent() <= indent {
                return Err(here(say::empty_repeat()));
            }
            self.axes.push(repeat.count.clone());
            self.is_in_cases |= repeat.is_cases;
            self.section += usize::from(repeat.is_cases);
            repeat.body = self.block()?;
            self.section += usize::from(repeat.is_cases);
            self.is_in_cases &= !repeat.is_cases;
            self.axes.pop();
            nodes.push(Node::Repeat(repeat));
        }
        Ok(nodes)
    }

    fn heading(&mut self, heading: &str, line: usize) -> Result<Repeat, String> {
        let (is_cases, rest) = match heading.split_once(' ') {
            Some(("cases", _)) if !self.axes.is_empty() => return Err(say::inner_cases()),
            Some(("cases", rest)) => (true, rest),
            Some(("repeat", rest)) => (false, rest),
            _ => return Err(say::bad_heading()),
        };
        // Room is kept for an array, and for the letters of its words.
        if self.axes.len() + 2 >= DEEPEST {
            return Err(say::too_deep());
        }
        let mut repeat = Repeat {
            count: Expression::Number(0),
            until: None,
            index: None,
            is_cases,
            body: Vec::new(),
        };
        if let Some((name, last_line)) = rest.split_once(" until ") {
            let rounds = self.declare(name.trim(), Role::Rounds, None, line)?;
            repeat.count = Expression::Field(rounds);
            repeat.until = Some((rounds, closing_words(last_line)));
        } else if let Some((count, name)) = rest.split_once(" as ") {
            repeat.count = self.expression(count)?;
            repeat.index = Some(self.declare(name.trim(), Role::Index, None, line)?);
        } else {
            repeat.count = self.expression(rest)?;
        }
        Ok(repeat)
    }

    /// One line, which is any of those under the heading. Each of them starts with its keyword.
    fn switch(&mut self, name: &str, line: usize, indent: Option<usize>) -> Result<Node, Failure> {
        let key = self.declare(name, Role::Single, None, line);
        let key = key.map_err(|reason| (line, reason))?;
        let mut items = vec![Item {
            content: Content::Values {
                field: key,
                rest: None,
                separator: None,
            },
            is_glued: false,
            guard: None,
        }];
        let mut keywords = Vec::new();
        while self.indent() > indent {
            let (number, text) = self.lines[self.next];
            self.next += 1;
            let (keyword, rest) = text
                .trim()
                .split_once(char::is_whitespace)
                .unwrap_or((text.trim(), "blank"));
            if keywords.contains(&keyword) {
                return Err((number, say::keyword_twice(keyword)));
            }
            keywords.push(keyword);
            for item in self.line(rest, number).map_err(|reason| (number, reason))? {
                let guard = Some((key, vec![keyword.to_owned()]));
                items.push(Item { guard, ..item });
            }
        }
        for field in &mut self.fields[key + 1..] {
            field.is_guarded = true;
        }
        let field = &mut self.fields[key];
        field.is_keyword = true;
        let words = format!("words {}", keywords.join(" "));
        let has_values = field.set_values(&words, &|name| Err(say::no_such_field(name)));
        has_values.map_err(|_| (line, say::empty_repeat()))?;
        Ok(Node::Line(items))
    }

    fn line(&mut self, text: &str, line: usize) -> Result<Vec<Item>, String> {
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["blank"] => return Ok(Vec::new()),
            ["repeat" | "cases", ..] => return Err(say::bad_heading()),
            _ => {}
        }
        let mut items = Vec::<Item>::new();
        for (touches, piece) in syntax::line(text)? {
            let before = items.last().filter(|_| touches).map(|item| &item.content);
            match (before, &piece) {
                (Some(&Content::Values { field, .. }), Piece::Literal(text)) => {
                    self.fields[field].stops.push(text.trim().to_owned());
                }
                (Some(Content::Values { .. }), Piece::Field { .. }) => {
                    return Err(say::bad_item(text.trim()));
                }
                _ => {}
            }
            let is_glued = before.is_some();
            items.push(Item {
                is_glued,
                ..self.item(piece, line)?
            });
        }
        Ok(items)
    }

    fn item(&mut self, piece: Piece, line: usize) -> Result<Item, String> {
        let (content, guard) = match piece {
            Piece::Literal(text) => (Content::Literal(text.to_owned()), None),
            Piece::Field { name, count, guard } => {
                let guard = guard
                    .map(|(key, words)| self.guard(key, words))
                    .transpose()?;
                let values = self.values(name, count, line)?;
                if let Some(field) = self.fields.last_mut() {
                    field.is_guarded = guard.is_some();
                }
                (values, guard)
            }
        };
        Ok(Item {
            content,
            is_glued: false,
            guard,
        })
    }

    fn guard(&mut self, key: &str, words: &str) -> Result<(usize, Vec<String>), String> {
        let key = field_among(&self.fields, key)?;
        self.fields[key].is_keyword = true;
        Ok((
            key,
            words
                .split('|')
                .map(|word| word.trim().to_owned())
                .collect(),
        ))
    }

    fn values(
        &mut self,
        name: &str,
        count: Option<(char, &str)>,
        line: usize,
    ) -> Result<Content, String> {
        let mut rest = None;
        let mut separator = None;
        let (role, count) = match count {
            None => (Role::Single, None),
            Some(('{', count)) => (Role::Joined, Some(self.expression(count)?)),
            Some((_, inside)) => match (inside.split_once(" until "), inside.split_once(" by ")) {
                (Some((count, closing)), _) => {
                    let count = self.declare(count.trim(), Role::Rest, None, line)?;
                    self.fields[count].closing = closing_words(closing).pop();
                    rest = Some(count);
                    (Role::Spaced, Some(Expression::Field(count)))
                }
                (None, Some((count, between))) => {
                    separator = Some(between.trim().trim_matches(['"', '\'']).to_owned());
                    (Role::Spaced, Some(self.expression(count)?))
                }
                (None, None) => (Role::Spaced, Some(self.expression(inside)?)),
            },
        };
        separator.take_if(|it| it.trim().is_empty());
        let field = self.declare(name, role, count, line)?;
        self.fields[field]
            .stops
            .extend(separator.iter().map(|it| it.trim().to_owned()));
        Ok(Content::Values {
            field,
            rest,
            separator,
        })
    }

    fn expression(&self, text: &str) -> Result<Expression, String> {
        Expression::parse(text, &|name| number_among(&self.fields, name))
    }

    fn declare(
        &mut self,
        name: &str,
        role: Role,
        count: Option<Expression>,
        line: usize,
    ) -> Result<usize, String> {
        if !is_name(name) {
            return Err(say::bad_item(name));
        }
        if field_among(&self.fields, name).is_ok() {
            return Err(say::named_twice(name));
        }
        let axes: Vec<_> = self.axes.iter().cloned().chain(count).collect();
        let dimensions = axes.len() - usize::from(self.is_in_cases);
        let mut field = Field::new(name, role, axes, dimensions, line);
        field.section = self.section;
        self.fields.push(field);
        Ok(self.fields.len() - 1)
    }
}
