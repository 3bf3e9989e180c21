//! The shape of one argument. `docs/functions.md` has the notation.

use crate::spec::expression::Expression;

/// Parsing recurses, so this also bounds the stack.
const LONGEST: usize = 300;

#[derive(Clone, Debug)]
pub(in crate::spec) enum Template {
    /// A number, `true` or `false`.
    Value(FieldName),
    Text(Vec<Piece>),
    /// `[u, v, w]`
    Row(Vec<Template>),
    /// `[item; count]`
    List(Box<Template>, Count),
    /// A binary tree in level order: each node's value, and how many nulls come before it.
    Tree([FieldName; 2], Count),
}

/// A part of a string.
#[derive(Clone, Debug)]
pub(in crate::spec) enum Piece {
    Literal(String),
    /// With the length that zeros in front bring it to.
    Field(FieldName, usize),
    /// So many letters, or so many values with a separator between them.
    Repeated(FieldName, Count, String),
}

#[derive(Clone, Debug)]
pub(in crate::spec) struct FieldName {
    pub name: String,
    pub index: usize,
}

#[derive(Clone, Debug)]
pub(in crate::spec) struct Count {
    pub text: String,
    /// Whether each row has a count of its own.
    pub is_for_each: bool,
    pub expression: Expression,
}

impl Template {
    /// Its field's name, if it is one whole value or one whole string.
    pub(super) fn lone_field(&self) -> Option<&str> {
        match self {
            Self::Value(field) => Some(&field.name),
            Self::Text(pieces) => match &pieces[..] {
                [Piece::Field(field, 0)] => Some(&field.name),
                _ => None,
            },
            _ => None,
        }
    }

    /// The fields that hold its values.
    pub(in crate::spec) fn fields(&self) -> Vec<usize> {
        let field = |piece: &Piece| match piece {
            Piece::Literal(_) => None,
            Piece::Field(field, _) | Piece::Repeated(field, ..) => Some(field.index),
        };
        match self {
            Self::Value(field) | Self::Tree([field, _], _) => vec![field.index],
            Self::Text(pieces) => pieces.iter().filter_map(field).collect(),
            Self::Row(columns) => columns.iter().flat_map(Self::fields).collect(),
            Self::List(item, _) => item.fields(),
        }
    }
}

/// `name = template`
pub(super) fn parse(line: &str) -> Option<(String, Template)> {
    (line.len() <= LONGEST).then(|| grammar::argument(line).ok())?
}

peg::parser! {
    grammar grammar() for str {
        rule _ = [' ' | '\t']*
        rule name() -> &'input str
            = $([c if c.is_alphabetic()] [c if c.is_alphanumeric() || c == '_']*)
        rule field() -> FieldName = name:name() { FieldName { name: name.to_owned(), index: 0 } }
        rule count() -> Count
            = ";" _ each:"each "? text:$((!" by " [^ ']' | '}' | '[' | '{' | ';'])+) {
                Count {
                    text: text.trim().to_owned(),
                    is_for_each: each.is_some(),
                    expression: Expression::Number(0),
                }
            }
        rule piece() -> Piece
            = "{" field:field() count:count() separator:(" by '" it:$([^ '\'']+) "'" { it })? "}" {
                Piece::Repeated(field, count, separator.unwrap_or_default().to_owned())
            }
            / "{" field:field() width:(":0" it:['1'..='9'] { it as usize - '0' as usize })? "}" {
                Piece::Field(field, width.unwrap_or(0))
            }
            / text:$([^ '{' | '}' | '"' | '\\']+) { Piece::Literal(text.to_owned()) }
        rule template() -> Template
            = "tree" _ "[" _ value:field() _ "," _ gap:field() _ count:count() "]" {
                Template::Tree([value, gap], count)
            }
            / "[" _ items:template() ++ (_ "," _) _ count:count()? "]" {?
                match (count, <[Template; 1]>::try_from(items)) {
                    (Some(count), Ok([item])) => Ok(Template::List(Box::new(item), count)),
                    (Some(_), Err(_)) => Err("one item"),
                    (None, Ok(items)) => Ok(Template::Row(items.into())),
                    (None, Err(items)) => Ok(Template::Row(items)),
                }
            }
            / "\"" pieces:piece()+ "\"" { Template::Text(pieces) }
            / field:field() { Template::Value(field) }
        pub rule argument() -> (String, Template)
            = _ name:name() _ "=" _ template:template() _ { (name.to_owned(), template) }
    }
}
