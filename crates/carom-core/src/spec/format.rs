//! A format from its three texts, and all that can be asked of one.

use std::borrow::Cow;

use super::arguments::{self, Arguments};
use super::comparison::Narrowing;
use super::condition::{self, Condition, Simplified};
use super::expression::{Expression, is_name};
use super::field::{Field, Role};
use super::layout::{self, Node, field_among, number_among};
use super::long_number::DigitBounds;
use super::parsed::{Cell, ParsedInput};
use super::reader::{self, Misread};
use super::rule::{Constraint, KINDS, Rule};
use super::syntax::TextError;
use super::value_type::ValueType;
use super::walk::{self, ValueSource};
use super::{messages as say, thousands};

/// A format as a problem file has it.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
pub struct Description {
    pub layout: String,
    /// Each field's name, and its values.
    pub values: Vec<(String, String)>,
    pub rules: Vec<String>,
}

#[derive(Debug)]
pub(crate) struct Fault {
    pub part: Part,
    pub error: TextError,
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
    pub(super) nodes: Vec<Node>,
    /// How it is written as JSON, if it is a function's arguments.
    arguments: Option<Arguments>,
    pub(crate) rules: Vec<Rule>,
    pub(crate) conditions: Vec<Condition>,
    /// The rules that narrow a field, each with that field and as it was written.
    pub(crate) narrowings: Vec<(usize, String)>,
}

impl Format {
    /// With any token allowed anywhere.
    pub(crate) fn bare(layout: &str) -> Result<Self, Fault> {
        let parsed = match arguments::parse(layout) {
            Some(parsed) => {
                parsed.map(|(arguments, nodes, fields)| (Some(arguments), nodes, fields))
            }
            None => layout::parse(layout).map(|(nodes, fields)| (None, nodes, fields)),
        };
        let (arguments, nodes, fields) = parsed.map_err(|(line, reason)| Fault {
            part: Part::Layout(line),
            error: reason.into(),
        })?;
        let description = Description {
            layout: layout.to_owned(),
            ..Description::default()
        };
        Ok(Self {
            description,
            fields,
            nodes,
            arguments,
            rules: Vec::new(),
            conditions: Vec::new(),
            narrowings: Vec::new(),
        })
    }

    pub(crate) fn new(description: &Description) -> Result<Self, Fault> {
        let mut format = Self::bare(&description.layout)?;
        format.description.values.clone_from(&description.values);
        let fault = |part| {
            move |reason: String| Fault {
                part,
                error: reason.into(),
            }
        };
        let mut entries = Vec::new();
        for (entry, (name, text)) in description.values.iter().enumerate() {
            let field = field_among(&format.fields, name).map_err(fault(Part::Values(entry)))?;
            entries.push((field, entry, text));
        }
        // In the layout's order, so that a bound is known to be a number before it is used.
        entries.sort_unstable();
        for (field, entry, text) in entries {
            format
                .set_values(field, text, description)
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
            let part = Part::Rule(index);
            format
                .add_rule(rule)
                .map_err(|error| Fault { part, error })?;
        }
        Ok(format)
    }

    fn set_values(
        &mut self,
        index: usize,
        text: &str,
        description: &Description,
    ) -> Result<(), String> {
        let mut field = self.fields[index].clone();
        let names = |name: &str| number_among(&self.fields[..index], name);
        let text = text.trim();
        let is_a_list = ["words ", "letters ", "characters "]
            .iter()
            .any(|it| text.starts_with(it));
        let may_be_words = !is_a_list && field.role != Role::Joined;
        // A number that something else depends on must stay within 64 bits.
        let is_needed = self.counts(index) || description.uses(&field.name);
        let bounds =
            DigitBounds::parse(text).filter(|_| may_be_words && field.is_written() && !is_needed);
        let letters = ["letters ", "characters "]
            .iter()
            .filter_map(|it| text.find(&format!(" {it}")))
            .min();
        let word = match (bounds, text.strip_suffix(" digits"), letters) {
            _ if !may_be_words => None,
            (Some(bounds), ..) => Some((field.digits.insert(bounds).lengths(), "letters 0-9")),
            (_, Some(lengths), None) => {
                field.digits = Some(DigitBounds::default());
                Some((lengths.to_owned(), "letters 0-9"))
            }
            (.., letters) => letters.map(|at| (text[..at].to_owned(), &text[at + 1..])),
        };
        field.set_values(word.as_ref().map_or(text, |it| it.1), &names)?;
        if self.counts(index) && field.value_type != ValueType::Number {
            return Err(say::not_one_number(&field.name));
        }
        if let Some((lengths, _)) = word {
            let name = say::length_of(&field.name);
            let mut length = Field::new(
                &name,
                Role::Length,
                field.axes.clone(),
                field.dimensions,
                field.line,
            );
            length.section = field.section;
            length.word = Some(index);
            length.has_spaces = field.has_spaces;
            length.stops.clone_from(&field.stops);
            length.set_values(&lengths, &names)?;
            field.length = Some(self.fields.len());
            field.axes.push(Expression::Field(self.fields.len()));
            self.fields.push(length);
        }
        if field.digits.is_some() {
            text.clone_into(&mut field.text);
        }
        self.fields[index] = field;
        Ok(())
    }

    pub(crate) fn add_rule(&mut self, text: &str) -> Result<(), TextError> {
        if Rule::is_meant(text, &self.fields) {
            let rule = Rule::parse(&thousands::ungrouped(text)?, &self.fields)?;
            self.require_even_length(&rule);
            self.rules.push(Rule {
                text: text.to_owned(),
                ..rule
            });
        } else {
            let is_only_words = text.split([' ', '-']).all(is_name);
            let conditions = condition::parse(text, &self.fields).map_err(|error| {
                match is_only_words && error.reason == say::bad_condition() {
                    true => say::bad_rule(text, KINDS).into(),
                    false => error,
                }
            })?;
            for condition in conditions {
                self.add_condition(condition)?;
            }
        }
        self.description.rules.push(text.to_owned());
        Ok(())
    }

    fn add_condition(&mut self, condition: Condition) -> Result<(), String> {
        let text = condition.text.clone();
        match condition.simplified(&self.fields) {
            Simplified::Narrowing(field, narrowing) => {
                self.fields[field].narrowings.push(narrowing);
                self.narrowings.push((field, text));
            }
            Simplified::Sorted(field, order) => {
                let rule = Rule {
                    fields: vec![field],
                    constraint: Constraint::Sorted(order),
                    stated: text.clone(),
                    text,
                };
                rule.check_fields(&self.fields)?;
                self.rules.push(rule);
            }
            Simplified::General(condition) => self.conditions.push(condition),
        }
        Ok(())
    }

    /// A balanced word of nothing but brackets has an even length.
    fn require_even_length(&mut self, rule: &Rule) {
        let word = &self.fields[rule.fields[0]];
        let is_all_brackets = || {
            let letters = word.allowed(&vec![0; self.fields.len()]);
            letters.count() == letters.only(b"()[]{}<>".map(i64::from)).count()
        };
        if let (Constraint::Balanced, Some(&Expression::Field(length))) =
            (&rule.constraint, word.axes.last())
            && is_all_brackets()
        {
            self.fields[length].narrowings.push(Narrowing::Remainder {
                modulus: 2,
                remainder: 0,
            });
            self.narrowings.push((length, rule.stated.clone()));
        }
    }

    pub(crate) fn walk(&self, source: &mut dyn ValueSource) -> Option<ParsedInput> {
        let mut parsed = walk::walk(&self.nodes, &self.fields, source)?;
        if let Some(arguments) = &self.arguments {
            parsed.text = arguments.write(&self.fields, &parsed);
        }
        Some(parsed)
    }

    pub(crate) fn read(&self, text: &str) -> Result<ParsedInput, Misread> {
        match &self.arguments {
            Some(arguments) => Ok(arguments.read(&self.nodes, &self.fields, text)?.0),
            None => Ok(reader::read(&self.nodes, &self.fields, text)?.0),
        }
    }

    /// With the token behind each cell.
    pub(crate) fn read_tokens<'a>(
        &self,
        text: &'a str,
    ) -> Result<(ParsedInput, Vec<Cow<'a, str>>), Misread> {
        if let Some(arguments) = &self.arguments {
            return arguments.read(&self.nodes, &self.fields, text);
        }
        let (parsed, tokens) = reader::read(&self.nodes, &self.fields, text)?;
        Ok((parsed, tokens.into_iter().map(Cow::Borrowed).collect()))
    }

    /// Whether it is that of a function's arguments.
    pub fn is_of_arguments(&self) -> bool {
        self.arguments.is_some()
    }

    /// A function's parameters, each with the fields of its values. A program has none.
    pub(crate) fn parameters(&self) -> impl Iterator<Item = (&str, Vec<usize>)> {
        let all = self.arguments.iter().flat_map(|it| &it.all);
        all.map(|(name, template)| (&**name, template.fields()))
    }

    /// Whether a field is only the length of a function's argument.
    pub(crate) fn is_hidden_count(&self, field: usize) -> bool {
        self.arguments
            .iter()
            .any(|it| it.hidden_counts.contains(&field))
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
                .narrowings
                .iter()
                .filter(|it| it.0 == cell.field)
                .map(|it| &it.1);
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
        let broken = |(cell, text): (&Cell, &str)| Misread {
            line: cell.line,
            reason: say::breaks(self.in_words(text)),
        };
        let values = parsed
            .cells
            .iter()
            .filter(|cell| !cell.is_allowed)
            .map(outside);
        values.chain(self.broken_rules(parsed).into_iter().map(broken))
    }

    /// Each breach of a rule: a cell that shows it, and the rule as it was written.
    fn broken_rules<'a>(&'a self, parsed: &'a ParsedInput) -> Vec<(&'a Cell, &'a str)> {
        let mut broken = Vec::new();
        for (case, known) in parsed.cases(self.fields.len()) {
            for rule in &self.rules {
                let breach = rule.breach(&self.fields, parsed, case.clone(), &known);
                broken.extend(breach.map(|cell| (cell, &*rule.text)));
            }
        }
        for condition in &self.conditions {
            let breach = condition.breach(&self.fields, parsed);
            broken.extend(breach.map(|cell| (cell, &*condition.text)));
        }
        broken
    }

    /// The conditions on the right answer.
    pub(crate) fn answer_conditions(&self) -> impl Iterator<Item = &Condition> {
        self.conditions.iter().filter(|it| it.subject.is_none())
    }

    /// The rules that it breaks, as they were written.
    pub(crate) fn broken_rule_texts<'a>(&'a self, parsed: &'a ParsedInput) -> Vec<&'a str> {
        self.broken_rules(parsed)
            .into_iter()
            .map(|(_, text)| text)
            .collect()
    }
}

impl Description {
    /// Whether a rule, or another field's values, has this name in it.
    fn uses(&self, name: &str) -> bool {
        let values = self
            .values
            .iter()
            .map(|(_, text)| text)
            .filter(|it| !it.starts_with("words "));
        let mut words = values
            .chain(&self.rules)
            .flat_map(|text| text.split(|it: char| !it.is_alphanumeric() && it != '_'));
        words.any(|word| word == name)
    }
}
