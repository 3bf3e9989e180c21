//! What must hold between the values of one case.

use super::comparison::Relation;
use super::expression::{Expression, parse_range};
use super::field::{Field, Role};
use super::graph::Graph;
use super::layout::{field_among, number_among};
use super::messages as say;
use super::value_type::ValueType;

#[derive(Clone, Debug)]
pub(crate) struct Rule {
    /// They have one value each in the same rows.
    pub fields: Vec<usize>,
    pub constraint: Constraint,
    /// As it was written, and the same in words.
    pub text: String,
    pub stated: String,
}

#[derive(Clone, Debug)]
pub(crate) enum Constraint {
    Distinct(RowEquality),
    Sorted(Order),
    /// This value appears this many times.
    Count(i64, [Expression; 2]),
    /// Each of these values appears once.
    Once([Expression; 2]),
    Fixed(Place, i64),
    Symmetric,
    Differ,
    /// The pairs are the edges of such a graph.
    Graph(Graph),
    /// Each value or word of the first field is an earlier one of the second.
    Among,
    Balanced,
    /// No space starts or ends the text, or follows another.
    SingleSpaced,
    /// Each value is the parent of the vertex at its place. The least allowed marks the one root.
    Parents,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Order {
    pub is_descending: bool,
    pub is_strict: bool,
}

impl Order {
    /// How each value stands to the one before.
    pub(crate) fn relation(self) -> Relation {
        let rising = if self.is_strict {
            Relation::Above
        } else {
            Relation::AtLeast
        };
        if self.is_descending {
            rising.reversed()
        } else {
            rising
        }
    }
}

/// When two rows are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RowEquality {
    Exactly,
    SignsAside,
    InEitherOrder,
    OnOneLine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    First,
    Last,
    Border,
    Diagonal,
}

pub(super) const KINDS: &str = "distinct, distinct-unsigned, distinct-on-line, distinct-unordered, ascending, \
                     descending, count, once, first, last, border, diagonal, symmetric, differ, \
                     connected, tree, rooted-tree, forest, acyclic, parents, among, balanced, \
                     single-spaced";

impl Rule {
    /// Whether a text is meant as one of these, and not as a condition. `count cell < 1` is about
    /// the letter `<`.
    pub(super) fn is_meant(text: &str, all: &[Field]) -> bool {
        let mut words = text.split_whitespace();
        let first = words.next().unwrap_or_default();
        let is_field = |name| field_among(all, name).is_ok();
        let starts_with_a_field = is_field(first) && !words.next().is_some_and(is_field);
        KINDS.split(", ").any(|kind| kind == first) && !starts_with_a_field
    }

    /// Whether it asks for edges that join every vertex.
    pub(crate) fn is_spanning(&self) -> bool {
        matches!(
            self.constraint,
            Constraint::Graph(Graph::Connected | Graph::Tree | Graph::RootedTree(_))
        )
    }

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
        let sorted = |is_descending| {
            Constraint::Sorted(Order {
                is_descending,
                is_strict: false,
            })
        };
        let graph = Constraint::Graph;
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
            ("ascending", []) => (sorted(false), say::ascending(name)),
            ("descending", []) => (sorted(true), say::descending(name)),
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
            ("connected", [_]) => (graph(Graph::Connected), say::connected(names)),
            ("tree", [_]) => (graph(Graph::Tree), say::tree(names)),
            ("forest", [_]) => (graph(Graph::Forest), say::forest(names)),
            ("acyclic", [_]) => (graph(Graph::Acyclic), say::acyclic(names)),
            ("rooted-tree", [child]) => (
                graph(Graph::RootedTree(None)),
                say::rooted_tree(name, child),
            ),
            ("rooted-tree", [child, root]) => {
                let [vertex, _] = range(root)?;
                (
                    graph(Graph::RootedTree(Some(vertex))),
                    say::tree_with_root(name, child, root),
                )
            }
            ("among", [other]) => (Constraint::Among, say::among(name, other)),
            ("balanced", []) => (Constraint::Balanced, say::balanced(name)),
            ("single-spaced", []) => (Constraint::SingleSpaced, say::single_spaced(name)),
            ("parents", []) => (Constraint::Parents, say::parents(name)),
            _ => return Err(syntax_error()),
        };
        let names = match constraint {
            Constraint::Distinct(_) => &words[1..],
            Constraint::Differ | Constraint::Among | Constraint::Graph(_) => &words[1..3],
            _ => &words[1..2],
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

    pub(super) fn check_fields(&self, all: &[Field]) -> Result<(), String> {
        let first = &all[self.fields[0]];
        let needs_a_grid = matches!(
            self.constraint,
            Constraint::Symmetric | Constraint::Fixed(Place::Border | Place::Diagonal, _)
        );
        if needs_a_grid && !first.is_grid() {
            return Err(say::not_a_grid(&first.name));
        }
        let is_an_order = matches!(self.constraint, Constraint::Sorted(_));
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
        let second = &all[self.fields[self.fields.len() - 1]];
        match self.constraint {
            Constraint::Balanced | Constraint::SingleSpaced if !is_a_word => {
                return Err(say::not_a_word(&first.name));
            }
            Constraint::Graph(_) if first.length.or(second.length).is_some() => {
                return Err(say::vertices_are_words());
            }
            Constraint::Among => {
                let is_alike = first.value_type == second.value_type
                    && first.length.is_some() == second.length.is_some();
                let is_earlier = self.fields[1] < self.fields[0]
                    && (second.case_depth() == 0 || second.section == first.section);
                return match is_alike && is_earlier {
                    true => Ok(()),
                    false => Err(say::not_an_earlier_list(&second.name, &first.name)),
                };
            }
            _ => {}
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
