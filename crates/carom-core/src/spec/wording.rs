//! A format's limits, rules and faults, in words.

use super::field::{Field, Role};
use super::format::{Description, Fault, Format, Part};
use crate::Error;

impl Format {
    /// Each field's values and each rule, in words.
    pub fn stated(&self) -> Vec<String> {
        let fields = self.fields.iter().filter(|field| field.role != Role::Index);
        let rules = self.rules.iter().map(|rule| rule.stated.clone());
        let narrowings = self.narrowings.iter().map(|(_, text)| text.clone());
        let conditions = self.conditions.iter().map(|it| it.text.clone());
        let mut stated = Vec::new();
        for text in fields
            .map(Field::stated)
            .chain(narrowings)
            .chain(conditions)
            .chain(rules)
        {
            if !stated.contains(&text) {
                stated.push(text);
            }
        }
        stated
    }

    /// All that is asked of one field, as it was written.
    pub(crate) fn limits_on(&self, field: usize) -> Vec<String> {
        let narrowings = self
            .narrowings
            .iter()
            .filter(|it| it.0 == field)
            .map(|it| &it.1);
        let rules = self
            .rules
            .iter()
            .filter(|it| it.fields.contains(&field))
            .map(|it| &it.text);
        let conditions = self
            .conditions
            .iter()
            .filter(|it| it.mentions(field))
            .map(|it| &it.text);
        let texts = narrowings.chain(rules).chain(conditions).cloned();
        let mut limits: Vec<_> = [self.fields[field].stated()]
            .into_iter()
            .chain(texts)
            .collect();
        limits.dedup();
        limits
    }

    /// One of its rules, in words.
    pub(crate) fn in_words<'a>(&'a self, text: &'a str) -> &'a str {
        let rule = self.rules.iter().find(|rule| rule.text == text);
        rule.map_or(text, |rule| &rule.stated)
    }
}

impl TryFrom<&Description> for Format {
    type Error = Error;

    fn try_from(description: &Description) -> Result<Self, Error> {
        Self::new(description).map_err(|Fault { part, error }| {
            let place = match part {
                Part::Layout(line) => description.layout.lines().nth(line).unwrap_or_default(),
                Part::Values(index) => &description.values[index].0,
                Part::Rule(index) => &description.rules[index],
            };
            Error::new(format!("{}: {}", place.trim(), error.reason))
        })
    }
}
