//! A format from its three texts, and all that can be asked of one.

use std::collections::HashMap;

use super::expression::Expression;
use super::field::{Field, Role};
use super::layout::{self, Node, field_among, number_among};
use super::parsed::{Cell, ParsedInput, Path};
use super::reader::{self, Misread};
use super::rule::{Constraint, Rule};
use super::value_type::ValueType;
use super::walk::{self, Slot, ValueSource};
use super::{comparison, messages as say, thousands};
use crate::problem::Rng;

/// One rule's mending may undo another's, so they take turns.
const MENDING_ROUNDS: usize = 4;

/// A format as a problem file has it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Description {
    pub layout: String,
    /// Each field's name, and its values.
    pub values: Vec<(String, String)>,
    pub rules: Vec<String>,
}

#[derive(Debug)]
pub(crate) struct Fault {
    pub part: Part,
    pub reason: String,
}

/// A line of the layout, an entry of the values or a rule, counted from 0.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Layout(usize),
    Values(usize),
    Rule(usize),
}

#[derive(Clone, Debug)]
pub struct Format {
    pub description: Description,
    pub(crate) fields: Vec<Field>,
    nodes: Vec<Node>,
    rules: Vec<Rule>,
    /// The rules that narrow a field, as they were written.
    comparisons: Vec<String>,
}

impl Format {
    /// With any token allowed anywhere.
    pub(crate) fn bare(layout: &str) -> Result<Self, Fault> {
        let (nodes, fields) = layout::parse(layout).map_err(|(line, reason)| Fault {
            part: Part::Layout(line),
            reason,
        })?;
        let description = Description {
            layout: layout.to_owned(),
            ..Description::default()
        };
        Ok(Self {
            description,
            fields,
            nodes,
            rules: Vec::new(),
            comparisons: Vec::new(),
        })
    }

    pub(crate) fn new(description: &Description) -> Result<Self, Fault> {
        let mut format = Self::bare(&description.layout)?;
        format.description.values.clone_from(&description.values);
        let fault = |part| move |reason| Fault { part, reason };
        let mut entries = Vec::new();
        for (entry, (name, text)) in description.values.iter().enumerate() {
            let field = field_among(&format.fields, name).map_err(fault(Part::Values(entry)))?;
            entries.push((field, entry, text));
        }
        // In the layout's order, so that a bound is known to be a number before it is used.
        entries.sort_unstable();
        for (field, entry, text) in entries {
            format
                .set_values(field, text)
                .map_err(fault(Part::Values(entry)))?;
        }
        if let Some(field) = format
            .fields
            .iter()
            .find(|it| it.text.is_empty() && it.role != Role::Index)
        {
            return Err(fault(Part::Layout(field.line))(say::no_values(&field.name)));
        }
        for (index, rule) in description.rules.iter().enumerate() {
            format.add_rule(rule).map_err(fault(Part::Rule(index)))?;
        }
        Ok(format)
    }

    fn set_values(&mut self, index: usize, text: &str) -> Result<(), String> {
        let mut field = self.fields[index].clone();
        let names = |name: &str| number_among(&self.fields[..index], name);
        let mut length = None;
        let digits = text
            .trim_end()
            .strip_suffix(" digits")
            .filter(|it| !it.starts_with("words"));
        field.is_long_number = digits.is_some();
        let text = &digits.map_or_else(|| text.to_owned(), |it| format!("{it} letters 0-9"));
        match text.trim_start().split_once(" letters ") {
            Some((lengths, letters))
                if !lengths.starts_with("words") && field.role != Role::Joined =>
            {
                let mut own = Field::new(
                    &say::length_of(&field.name),
                    Role::Length,
                    field.axes.clone(),
                    field.dimensions,
                    field.line,
                );
                own.section = field.section;
                own.set_values(lengths, &names)?;
                field.set_values(&format!("letters {letters}"), &names)?;
                field.length = Some(self.fields.len());
                field.axes.push(Expression::Field(self.fields.len()));
                length = Some(own);
            }
            _ => field.set_values(text, &names)?,
        }
        if self.counts(index) && field.value_type != ValueType::Number {
            return Err(say::not_one_number(&field.name));
        }
        self.fields[index] = field;
        self.fields.extend(length);
        Ok(())
    }

    pub(crate) fn add_rule(&mut self, text: &str) -> Result<(), String> {
        let plain = thousands::ungrouped(text)?;
        let comparisons = comparison::parse(&plain, &self.fields)?;
        if comparisons.is_empty() {
            self.rules.push(Rule::parse(&plain, &self.fields)?);
        } else {
            self.comparisons.push(text.to_owned());
        }
        for (field, comparison) in comparisons {
            self.fields[field].comparisons.push(comparison);
        }
        self.description.rules.push(text.to_owned());
        Ok(())
    }

    /// Whether a field says how many there are of something.
    pub(crate) fn counts(&self, index: usize) -> bool {
        let mut axes = self.fields.iter().flat_map(|field| &field.axes);
        axes.any(|axis| axis.mentions(index))
    }

    pub(crate) fn counts_cases(&self, index: usize) -> bool {
        let is_cases = |node: &Node| match node {
            Node::Repeat(repeat) => repeat.is_cases && repeat.count.mentions(index),
            Node::Line(_) => false,
        };
        self.nodes.iter().any(is_cases)
    }

    /// Whether a field counts something, or is a header that bounds values in rows, as a board's
    /// side does.
    pub(crate) fn is_size(&self, index: usize) -> bool {
        let bounds_rows = || {
            self.fields
                .iter()
                .any(|field| !field.is_header && field.is_bounded_by(index))
        };
        self.fields[index].role != Role::Index
            && (self.counts(index) || self.fields[index].is_header && bounds_rows())
    }

    /// Each field's value, if every one is at its least (`end` is 0) or at its highest (1).
    fn at_end(&self, end: usize) -> Vec<i64> {
        let mut known = vec![0; self.fields.len()];
        for (index, field) in self.fields.iter().enumerate() {
            if field.role != Role::Index {
                known[index] = field.allowed(&known).ends().map_or(0, |ends| ends[end]);
            }
        }
        known
    }

    /// The highest that each field can be.
    pub(crate) fn highest(&self) -> Vec<i64> {
        self.at_end(1)
    }

    /// The highest that any count can be.
    pub(crate) fn highest_count(&self) -> i64 {
        let highest = self.highest().into_iter().enumerate();
        let counts = highest.filter(|&(index, _)| self.counts(index));
        counts.map(|(_, count)| count).max().unwrap_or(0)
    }

    /// How many values there are when every count is at its least.
    pub(crate) fn fewest_values(&self) -> i64 {
        let least = self.at_end(0);
        let count = |field: &Field| {
            let counts = field.axes.iter().map(|axis| axis.value(&least).max(0));
            counts.fold(1, i64::saturating_mul)
        };
        self.fields.iter().map(count).fold(0, i64::saturating_add)
    }

    /// Each field's values and each rule, in words.
    pub fn stated(&self) -> Vec<String> {
        let fields = self.fields.iter().filter(|field| field.role != Role::Index);
        let rules = self.rules.iter().map(|rule| rule.stated.clone());
        fields
            .map(Field::stated)
            .chain(self.comparisons.clone())
            .chain(rules)
            .collect()
    }

    pub(crate) fn walk(&self, source: &mut dyn ValueSource) -> Option<ParsedInput> {
        walk::walk(&self.nodes, &self.fields, source)
    }

    pub(crate) fn read(&self, text: &str) -> Result<ParsedInput, Misread> {
        Ok(self.read_tokens(text)?.0)
    }

    /// With the token behind each cell.
    pub(crate) fn read_tokens<'a>(
        &self,
        text: &'a str,
    ) -> Result<(ParsedInput, Vec<&'a str>), Misread> {
        reader::read(&self.nodes, &self.fields, text)
    }

    pub(crate) fn admits(&self, parsed: &ParsedInput) -> bool {
        parsed.cells.iter().all(|cell| cell.is_allowed) && self.broken_rules(parsed).is_empty()
    }

    /// Every value outside its limits, and then every broken rule.
    pub(crate) fn breaches<'a>(
        &'a self,
        parsed: &'a ParsedInput,
    ) -> impl Iterator<Item = Misread> + 'a {
        let outside = |cell: &Cell| {
            let field = &self.fields[cell.field];
            let compared = self
                .comparisons
                .iter()
                .filter(|_| !field.comparisons.is_empty());
            let limits: Vec<_> = [field.stated()]
                .into_iter()
                .chain(compared.cloned())
                .collect();
            let value = field.value_type.written(cell.value);
            let reason = say::outside(&field.name, value, limits.join(", "));
            Misread {
                line: cell.line,
                reason,
            }
        };
        let broken = |(cell, rule): (&Cell, &Rule)| Misread {
            line: cell.line,
            reason: say::breaks(&rule.stated),
        };
        let values = parsed
            .cells
            .iter()
            .filter(|cell| !cell.is_allowed)
            .map(outside);
        values.chain(self.broken_rules(parsed).into_iter().map(broken))
    }

    /// For each case, the rules that it breaks, each with a cell that shows it.
    fn broken_rules<'a>(&'a self, parsed: &'a ParsedInput) -> Vec<(&'a Cell, &'a Rule)> {
        let mut broken = Vec::new();
        for (range, known) in parsed.cases(self.fields.len()) {
            let cells = &parsed.cells[range];
            for rule in &self.rules {
                let breach = rule.breach(&self.fields, cells, &known);
                broken.extend(breach.map(|index| (&cells[index], rule)));
            }
        }
        broken
    }

    /// The rules that it breaks, as they were written.
    pub(crate) fn broken_rule_texts<'a>(&'a self, parsed: &'a ParsedInput) -> Vec<&'a str> {
        self.broken_rules(parsed)
            .into_iter()
            .map(|(_, rule)| &*rule.text)
            .collect()
    }

    /// One of its rules, in words.
    pub(crate) fn in_words<'a>(&'a self, text: &'a str) -> &'a str {
        let rule = self.rules.iter().find(|rule| rule.text == text);
        rule.map_or(text, |rule| &rule.stated)
    }

    /// The parsed input with its values changed until it keeps every rule, if that works out.
    pub(crate) fn mended(&self, mut parsed: ParsedInput, rng: &mut Rng) -> Option<ParsedInput> {
        for _ in 0..MENDING_ROUNDS {
            if self.admits(&parsed) {
                return Some(parsed);
            }
            self.mend(&mut parsed, self.rules.iter(), rng);
            parsed = self.rewritten(&parsed)?;
        }
        self.admits(&parsed).then_some(parsed)
    }

    /// Makes each grid that should be symmetric so again, from its upper half.
    pub(crate) fn mirror(&self, parsed: &mut ParsedInput) {
        let rules = self
            .rules
            .iter()
            .filter(|rule| matches!(rule.constraint, Constraint::Symmetric));
        self.mend(parsed, rules, &mut Rng::new(0, 0));
    }

    fn mend<'a>(
        &self,
        parsed: &mut ParsedInput,
        rules: impl Iterator<Item = &'a Rule> + Clone,
        rng: &mut Rng,
    ) {
        for (range, known) in parsed.cases(self.fields.len()) {
            let cells = &mut parsed.cells[range];
            for rule in rules.clone() {
                if rule.breach(&self.fields, cells, &known).is_some() {
                    rule.mend(&self.fields, cells, &known, rng);
                }
            }
        }
    }

    /// After its cells have been changed: with a text to match, and each value as near to its
    /// cell's as is now allowed.
    pub(crate) fn rewritten(&self, parsed: &ParsedInput) -> Option<ParsedInput> {
        self.walk(&mut Copier(parsed.by_place()))
    }
}

struct Copier(HashMap<(usize, Path), i64>);

impl ValueSource for Copier {
    fn value(&mut self, slot: &Slot) -> Option<i64> {
        let old = self.0.get(&(slot.index, slot.path));
        slot.allowed.nearest(old.copied().unwrap_or(0))
    }
}
