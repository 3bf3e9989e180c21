//! A template for each argument, from the shapes of the examples.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{Interface, arguments, messages as say};
use crate::Error;
use crate::host::Node;
use crate::regex::regex;
use crate::spec::ARGUMENTS_HEADING;
use crate::statement::Prose;

/// A row of up to this many values is a record, each of whose columns has limits of its own.
const WIDEST_RECORD: usize = 4;

/// Strings of one length and no more letters than this are the rows of a map.
const FEW_SYMBOLS: usize = 5;

/// A list this long hardly equals another number by chance.
const TELLING_LENGTH: i64 = 7;

pub(crate) struct Model {
    pub layout: String,
    /// Conditions that follow from the shapes alone, as that a minute is below 60.
    pub givens: Vec<String>,
}

/// All the values at one place of an argument, each with its example's index.
type Values<'a> = Vec<(usize, &'a Value)>;

struct Modeller<'a> {
    prose: Option<&'a Prose>,
    examples: usize,
    /// The parameter being modelled.
    parameter: &'a str,
    /// Each lone number and each count so far: its name, its parameter and its value in each example.
    counts: Vec<(String, &'a str, Vec<i64>)>,
    givens: Vec<String>,
}

pub(crate) fn model(
    interface: &Interface,
    samples: &[&str],
    prose: Option<&Prose>,
) -> Result<Model, Error> {
    let examples: Vec<_> = samples
        .iter()
        .filter_map(|it| arguments(it))
        .filter(|it| it.len() == interface.parameters.len())
        .collect();
    let values =
        |index: usize| -> Values { examples.iter().map(|it| &it[index].1).enumerate().collect() };
    let parameters = || interface.parameters.iter().enumerate();
    let scalar = |(index, name): (usize, &'_ String)| {
        let numbers: Option<_> = values(index).iter().map(|it| it.1.as_i64()).collect();
        Some((name.clone(), &*interface.parameters[index], numbers?))
    };
    let mut modeller = Modeller {
        prose,
        examples: examples.len(),
        parameter: "",
        counts: parameters().filter_map(scalar).collect(),
        givens: Vec::new(),
    };
    let mut layout = format!("{ARGUMENTS_HEADING}\n");
    for (index, name) in parameters() {
        modeller.parameter = name;
        let template = match interface.node(index) {
            Some(Node::Tree) => Some(modeller.tree(name)),
            _ => modeller.template(name, &values(index), 0),
        };
        let template = template
            .ok_or_else(|| Error::new(say::no_model(name)).with_help(say::give_a_generator()))?;
        layout += &format!("  {name} = {template}\n");
    }
    // The reference may be in a language whose numbers have no limit, and the judge's are not.
    modeller.givens.extend(
        interface
            .highest(interface.parameters.len())
            .map(|highest| format!("{} <= answer <= {highest}", (-highest - 1).max(-i64::MAX))),
    );
    Ok(Model {
        layout,
        givens: modeller.givens,
    })
}

impl Modeller<'_> {
    fn tree(&mut self, name: &str) -> String {
        self.givens.push(format!("0 <= {name}_nulls <= 2"));
        format!("tree[{name}, {name}_nulls; {name}_length]")
    }

    /// `None` for what has no template: objects, nulls, and values of mixed kinds.
    fn template(&mut self, name: &str, values: &Values, depth: usize) -> Option<String> {
        let all = |is_kind: fn(&Value) -> bool| values.iter().all(|it| is_kind(it.1));
        if all(Value::is_number) || all(Value::is_boolean) {
            return Some(name.to_owned());
        }
        if all(Value::is_string) {
            let texts: Vec<_> = values
                .iter()
                .filter_map(|&(example, it)| Some((example, it.as_str()?)))
                .collect();
            return Some(format!("\"{}\"", self.string(name, &texts, depth)));
        }
        let lists: Vec<_> = values
            .iter()
            .map(|&(example, it)| Some((example, it.as_array()?)))
            .collect::<Option<_>>()?;
        let lengths: Vec<_> = lists
            .iter()
            .map(|(example, list)| (*example, list.len()))
            .collect();
        if let Some(width) = self.record_width(&lengths, depth) {
            let column = |index: usize| {
                let values = lists
                    .iter()
                    .map(|(example, list)| (*example, &list[index]))
                    .collect();
                self.template(&format!("{name}_{index}"), &values, WIDEST_RECORD)
                    .filter(|it| !it.starts_with('['))
            };
            if let Some(columns) = (0..width).map(column).collect::<Option<Vec<_>>>() {
                return Some(format!("[{}]", columns.join(", ")));
            }
        }
        let items: Values = lists
            .iter()
            .flat_map(|(example, list)| list.iter().map(|it| (*example, it)))
            .collect();
        let is_of_pairs = items
            .iter()
            .all(|it| it.1.as_array().is_some_and(|row| row.len() <= 3));
        let is_square = |(_, list): &(usize, &Vec<Value>)| {
            list.len() > 2
                && list
                    .iter()
                    .all(|row| row.as_array().map(Vec::len) == Some(list.len()))
        };
        let count = self.count(
            name,
            &lengths,
            depth,
            is_of_pairs && !lists.iter().all(is_square),
        );
        Some(format!(
            "[{}; {count}]",
            self.template(name, &items, depth + 1)?
        ))
    }

    fn mentions(&self, pattern: &str) -> bool {
        let pattern = regex_lite::Regex::new(&pattern.replace("NAME", self.parameter));
        self.prose
            .zip(pattern.ok())
            .is_some_and(|(prose, pattern)| prose.mentions(&pattern))
    }

    fn side_of(&self, parameter: &str) -> Option<&str> {
        self.prose?.side_of(parameter)
    }

    fn is_named_a_grid(&self) -> bool {
        regex!(r"(?i)board|grid|matrix|mat$|maps?$|maze|image|arr\d?$").is_match(self.parameter)
    }

    fn is_a_grid(&self) -> bool {
        let has_a_size = self.mentions(r"\bNAME\b[^.]* [a-zA-Z] ?\* ?[a-zA-Z] ?크기")
            || self.mentions(r"[a-zA-Z] ?\* ?[a-zA-Z] 크기의 (2차원 )?배열 NAME\b");
        let has_cells =
            self.mentions(r"\bNAME\[i\]\[j\]") && !self.mentions(r"\bNAME\[i\]\.length ?= ?\d");
        self.is_named_a_grid() || self.side_of(self.parameter).is_some() || has_a_size || has_cells
    }

    fn record_width(&self, lengths: &[(usize, usize)], depth: usize) -> Option<usize> {
        let width = lengths.first()?.1;
        let is_steady = lengths.iter().all(|it| it.1 == width) && width >= 2;
        // "[dia, iron, stone]", or a bound on each of `fees[0]` to `fees[3]`.
        let is_listed = self.mentions(&format!(
            r"\bNAME\b[^.]*\[[^\[\],]+(,[^\[\],]+){{{}}}\]",
            width.max(1) - 1
        ));
        let is_indexed = self
            .mentions(&format!(r"≤ ?NAME\[0\]|≤ ?NAME\[{}\] ?≤", width.max(1) - 1))
            && !self.mentions(r"\bNAME\[i\]");
        let is_a_record = match depth {
            0 => {
                (is_listed && self.mentions(r"\bNAME(는|은| ?=) ?\[[A-Za-z가-힣]") || is_indexed)
                    && width <= WIDEST_RECORD
            }
            1 => width <= WIDEST_RECORD || is_listed,
            _ => false,
        };
        (is_a_record && is_steady && !self.is_a_grid()).then_some(width)
    }

    /// The one length in each example, if no example has two.
    fn per_example(&self, lengths: &[(usize, usize)]) -> Option<Vec<i64>> {
        let length = |example: usize| {
            let mut own = lengths.iter().filter(|it| it.0 == example).map(|it| it.1);
            let first = own.next()?;
            own.all(|it| it == first).then_some(first as i64)
        };
        (0..self.examples).map(length).collect()
    }

    /// An earlier count, if the length follows it, or else a new one. A tree has one edge fewer than
    /// it has vertices.
    fn count(
        &mut self,
        name: &str,
        lengths: &[(usize, usize)],
        depth: usize,
        may_be_edges: bool,
    ) -> String {
        let own = format!(
            "{name}_{}",
            ["length", "width", "depth", "size"][depth.min(3)]
        );
        let Some(values) = self.per_example(lengths) else {
            let mut examples = lengths.chunk_by(|one, next| one.0 == next.0);
            let is_a_triangle = examples.all(|rows| rows.iter().map(|it| it.1).eq(1..=rows.len()));
            if is_a_triangle && depth == 1 && lengths.iter().any(|it| it.1 > 2) {
                self.givens.push(format!("{own}[i] == i"));
            }
            return format!("each {own}");
        };
        let varies = values.iter().any(|&it| it != values[0]);
        let has_its_own_limit = self
            .prose
            .is_some_and(|it| it.measures(self.parameter, depth));
        let tie = |(other, parameter, theirs): &(String, &str, Vec<i64>)| {
            let offset = values.first()? - theirs.first()?;
            let follows = values
                .iter()
                .zip(theirs)
                .all(|(own, other)| own - other == offset);
            let is_related = self
                .prose
                .is_some_and(|it| it.equates([parameter, self.parameter]))
                && *parameter != self.parameter;
            let has_two_sides = self.mentions(r"\b[mM] ?\* ?[nN]\b|\b[nN] ?\* ?[mM]\b");
            // LeetCode always says that two lengths are equal. Programmers may only bound them together.
            let share_a_limit = self
                .prose
                .is_some_and(|it| it.relates([parameter, self.parameter]))
                && self.mentions("[가-힣]{2}");
            let is_a_number = other == parameter;
            let sides = self.side_of(parameter).zip(self.side_of(self.parameter));
            let is_likely = match offset {
                0 if sides.is_some() => sides.is_some_and(|(theirs, own)| theirs == own),
                0 if *parameter == self.parameter => {
                    let is_said_square = self.mentions(r"\b[nN] ?\* ?[nN]\b");
                    !has_two_sides && (varies || is_said_square || !has_its_own_limit)
                }
                0 if is_related => true,
                0 if has_its_own_limit => varies && share_a_limit,
                0 if is_a_number && self.prose.is_some() => {
                    varies
                        || values[0] >= TELLING_LENGTH
                        || self.is_named_a_grid()
                        || !may_be_edges
                            && self.mentions(&format!(
                                r"\bNAME\b[^.]*\b{other}\b|\b{other}\b[^.]*\bNAME\b"
                            ))
                }
                0 => true,
                -1 => {
                    is_related || may_be_edges && !has_its_own_limit && *parameter != self.parameter
                }
                _ => false,
            };
            (follows && is_likely).then(|| {
                if offset == 0 {
                    other.clone()
                } else {
                    format!("{other}{offset}")
                }
            })
        };
        self.counts.iter().find_map(tie).unwrap_or_else(|| {
            self.counts.push((own.clone(), self.parameter, values));
            own
        })
    }

    fn string(&mut self, name: &str, texts: &[(usize, &str)], depth: usize) -> String {
        if let Some(fields) = self.fields(name, texts) {
            return fields;
        }
        let numbers = regex!(r"^-?\d+( -?\d+)+$");
        if texts.iter().all(|it| numbers.is_match(it.1)) && depth == 0 {
            return format!("{{{name}; {name}_count by ' '}}");
        }
        let lengths: Vec<_> = texts
            .iter()
            .map(|(example, text)| (*example, text.chars().count()))
            .collect();
        let letters: BTreeSet<_> = texts.iter().flat_map(|it| it.1.chars()).collect();
        let are_words = letters.iter().all(char::is_ascii_lowercase);
        let looks_like_a_map = letters.len() <= FEW_SYMBOLS && !are_words
            || self.is_named_a_grid()
            || self.mentions("길이는 (모두 )?같|same length");
        let has_rows = (1..WIDEST_RECORD).contains(&depth)
            && texts.len() > self.examples
            && lengths.iter().any(|it| it.1 > 1);
        let is_a_grid = has_rows && looks_like_a_map;
        match self.per_example(&lengths).filter(|_| is_a_grid) {
            Some(_) => format!("{{{name}; {}}}", self.count(name, &lengths, depth, false)),
            None => format!("{{{name}}}"),
        }
    }

    /// "05:34 5961 IN" is four fields, if every string has the same separators.
    fn fields(&mut self, name: &str, texts: &[(usize, &str)]) -> Option<String> {
        let field = regex!(r"(?:\B-)?[\w가-힣]+");
        let separators = |text| field.split(text).collect::<Vec<_>>();
        let first = separators(texts.first()?.1);
        let is_structured = first.len() > 2
            && first
                .iter()
                .all(|it| regex!(r"^[ :,./-]{0,2}$").is_match(it));
        let has_digits = texts
            .iter()
            .all(|it| it.1.contains(|letter: char| letter.is_ascii_digit()));
        if !is_structured
            || texts.len() < 2 && !has_digits
            || texts.iter().any(|it| separators(it.1) != first)
        {
            return None;
        }
        let is_a_date =
            |it: &(usize, &str)| regex!(r"^\d{4}[./-][01]\d[./-][0-3]\d\b").is_match(it.1);
        let are_dates = texts.iter().all(is_a_date);
        if are_dates {
            // Every month has 28 days.
            let last_day = texts.iter().map(|it| &it.1[8..10]).fold("28", Ord::max);
            self.givens.push(format!("1 <= {name}_1 <= 12"));
            self.givens.push(format!("1 <= {name}_2 <= {last_day}"));
        }
        let mut template = first[0].to_owned();
        for (index, separator) in first[1..].iter().enumerate() {
            let tokens = || {
                texts
                    .iter()
                    .filter_map(|it| Some(field.find_iter(it.1).nth(index)?.as_str()))
            };
            let own = format!("{name}_{index}");
            let is_two_digits = tokens().all(|it| regex!(r"^\d\d$").is_match(it));
            let is_of_a_clock = is_two_digits && (first[index] == ":" || *separator == ":");
            if is_of_a_clock {
                let is_an_hour = first[index] != ":" && tokens().all(|it| it < "24");
                self.givens.extend(
                    tokens()
                        .all(|it| it < "60")
                        .then(|| format!("0 <= {own} <= {}", if is_an_hour { 23 } else { 59 })),
                );
            }
            let is_padded = is_of_a_clock
                || are_dates && (1..=2).contains(&index)
                || is_two_digits && tokens().any(|it| it.starts_with('0'));
            template += &format!("{{{own}{}}}{separator}", if is_padded { ":02" } else { "" });
        }
        Some(template)
    }
}
