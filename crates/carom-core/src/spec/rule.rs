//! What must hold between the values of one case.

use super::expression::{Expression, parse_range};
use super::field::{Field, Role};
use super::layout::{field_among, number_among};
use super::messages as say;
use super::value_type::ValueType;

#[derive(Clone, Debug)]
pub(super) struct Rule {
    /// They have one value each in the same rows.
    pub fields: Vec<usize>,
    pub constraint: Constraint,
    /// As it was written, and the same in words.
    pub text: String,
    pub stated: String,
}

#[derive(Clone, Debug)]
pub(super) enum Constraint {
    Distinct(RowEquality),
    Ascending,
    Descending,
    /// This value appears this many times.
    Count(i64, [Expression; 2]),
    /// Each of these values appears once.
    Once([Expression; 2]),
    Fixed(Place, i64),
    Symmetric,
    Differ,
    /// The pairs are edges, and join every vertex.
    Connected,
    /// Each value is the parent of the vertex at its place. The least allowed marks the one root.
    Parents,
}

/// When two rows are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RowEquality {
    Exactly,
    SignsAside,
    InEitherOrder,
    OnOneLine,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Place {
    First,
    Last,
    Border,
    Diagonal,
}

pub(super) const KINDS: &str = "distinct, distinct-unsigned, distinct-on-line, distinct-unordered, ascending, \
                     descending, count, once, first, last, border, diagonal, symmetric, differ, \
                     connected, parents";

impl Rule {
    pub(super) fn parse(text: &str, all: &[Field]) -> Result<Self, String> {
        let words: Vec<_> = text.split_whitespace().collect();
        let syntax_error = || say::bad_rule(text, KINDS);
        let [kind, name, ref rest @ ..] = words[..] else {
            return Err(syntax_error());
        };
        let field = &all[field_among(all, name)?];
        let value = |word| {
            field
                .value_type
                .read(word)
                .ok_or_else(|| say::not_a_value(word, field.stated()))
        };
        let range = |range| parse_range(range, &|name| number_among(all, name));
        let fixed = |place, word| value(word).map(|value| Constraint::Fixed(place, value));
        let distinct = Constraint::Distinct;
        let names = words[1..].join(", ");
        let (constraint, stated) = match (kind, rest) {
            // Two single values make one pair, which could never come twice.
            ("distinct", [other]) if field.dimensions == 0 => {
                (Constraint::Differ, format!("{name} ≠ {other}"))
            }
            ("distinct", []) => (distinct(RowEquality::Exactly), say::distinct(name)),
            ("distinct", _) => (
                distinct(RowEquality::Exactly),
                say::distinct(format!("({names})")),
            ),
            ("distinct-unsigned", []) => (
                distinct(RowEquality::SignsAside),
                say::distinct(format!("|{name}|")),
            ),
            ("distinct-on-line", []) => (
                distinct(RowEquality::OnOneLine),
                say::distinct_on_line(name),
            ),
            ("distinct-unordered", [_]) => (
                distinct(RowEquality::InEitherOrder),
                say::distinct_unordered(names),
            ),
            ("ascending", []) => (Constraint::Ascending, say::ascending(name)),
            ("descending", []) => (Constraint::Descending, say::descending(name)),
            ("count", [word, times]) => match times.strip_suffix("..") {
                Some(least) => {
                    let [from, _] = range(least)?;
                    let times = [from, Expression::Number(i64::MAX)];
                    (
                        Constraint::Count(value(word)?, times),
                        say::count_at_least(name, word, least),
                    )
                }
                None => (
                    Constraint::Count(value(word)?, range(times)?),
                    say::count(name, word, times),
                ),
            },
            ("once", [values]) => (Constraint::Once(range(values)?), say::once(name, values)),
            ("first", [word]) => (fixed(Place::First, word)?, say::first(name, word)),
            ("last", [word]) => (fixed(Place::Last, word)?, say::last(name, word)),
            ("border", [word]) => (fixed(Place::Border, word)?, say::border(name, word)),
            ("diagonal", [word]) => (fixed(Place::Diagonal, word)?, say::diagonal(name, word)),
            ("symmetric", []) => (Constraint::Symmetric, say::symmetric(name)),
            ("differ", [other]) => (Constraint::Differ, format!("{name} ≠ {other}")),
            ("connected", [_]) => (Constraint::Connected, say::connected(names)),
            ("parents", []) => (Constraint::Parents, say::parents(name)),
            _ => return Err(syntax_error()),
        };
        let is_about_rows = matches!(
            constraint,
            Constraint::Distinct(_) | Constraint::Differ | Constraint::Connected
        );
        let names = if is_about_rows {
            &words[1..]
        } else {
            &words[1..2]
        };
        let fields = names.iter().map(|name| field_among(all, name));
        let rule = Self {
            fields: fields.collect::<Result<_, _>>()?,
            constraint,
            text: text.to_owned(),
            stated,
        };
        rule.check_fields(all).map(|()| rule)
    }

    fn check_fields(&self, all: &[Field]) -> Result<(), String> {
        let first = &all[self.fields[0]];
        let needs_a_grid = matches!(
            self.constraint,
            Constraint::Symmetric | Constraint::Fixed(Place::Border | Place::Diagonal, _)
        );
        if needs_a_grid && !first.is_grid() {
            return Err(say::not_a_grid(&first.name));
        }
        let is_an_order = matches!(
            self.constraint,
            Constraint::Ascending | Constraint::Descending
        );
        let is_a_word = first.length.is_some() || first.role == Role::Joined;
        let rows = first.dimensions - usize::from(first.role == Role::Joined);
        let is_unsorted_list =
            matches!(&first.value_type, ValueType::Word(words) if !words.is_sorted());
        if is_an_order && (is_a_word && rows > 0 || is_unsorted_list) {
            return Err(say::order_of_words(&first.name));
        }
        let compares_rows =
            is_an_order && !is_a_word || matches!(self.constraint, Constraint::Distinct(_));
        if compares_rows && first.dimensions == 0 {
            return Err(say::only_one_value(&first.name));
        }
        match self
            .fields
            .iter()
            .map(|&field| &all[field])
            .find(|field| field.row_axes() != first.row_axes() || field.section != first.section)
        {
            Some(stray) => Err(say::not_in_one_row(&first.name, &stray.name)),
            None => Ok(()),
        }
    }
}
