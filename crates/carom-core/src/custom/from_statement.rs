//! A custom problem's guesses, from its samples and then from its statement.

use super::definition::Definition;
use super::messages as say;
use super::setup::{Choose, for_trial, layout_error};
use crate::Error;
use crate::function::{self, Interface};
use crate::infer::{self, Breadth, Condition, Guess, Guesses, Hints, InferError};
use crate::spec::Format;
use crate::statement::{NamedLayout, Prose, Reading, name_layouts, read_limits};

pub(super) struct Inferrer<'a> {
    pub definition: &'a Definition,
    pub interface: Option<&'a Interface>,
    pub texts: &'a [&'a str],
    pub hints: Hints,
}

impl Inferrer<'_> {
    /// The guesses under the best layout, and what came of the statement, if there is one.
    pub(super) fn infer(&self, choose: Choose) -> Result<(Guesses, Option<Reading>), Error> {
        let parameters = self.interface.map_or(&[][..], |it| &it.parameters);
        let prose = self
            .definition
            .statement
            .as_ref()
            .map(|it| it.prose(parameters));
        let (mut guesses, named) = match self.interface {
            Some(interface) => self.of_a_function(interface, prose.as_ref())?,
            None => self.of_a_program(prose.as_ref(), choose)?,
        };
        let answers = self
            .definition
            .samples
            .iter()
            .filter_map(|it| it.answer.as_ref());
        let answers: Vec<_> = answers.map(|(_, answer)| &**answer).collect();
        let read = |(prose, named): (Prose, NamedLayout)| {
            read_limits(&prose, &named, &mut guesses, self.texts, &answers)
        };
        let reading = prose.zip(named).map(read);
        self.interface
            .inspect(|interface| self.keep_within_types(interface, &mut guesses));
        Ok((guesses, reading))
    }

    fn of_a_program(
        &self,
        prose: Option<&Prose>,
        choose: Choose,
    ) -> Result<(Guesses, Option<NamedLayout>), Error> {
        let lost = |error| layout_error(self.definition, &error);
        let breadth = if prose.is_some() {
            Breadth::FOR_A_STATEMENT
        } else {
            Breadth::FOR_A_TRIAL
        };
        let layouts = infer::layouts(self.texts, breadth).map_err(lost)?;
        let infer = |layout: &str| Guesses::infer(layout, self.texts, self.hints);
        let mut candidates: Vec<_> = match prose {
            Some(prose) => {
                let named = name_layouts(prose, &layouts, self.texts).into_iter();
                named
                    .filter_map(|it| Some((infer(&it.layout)?, Some(it))))
                    .collect()
            }
            None => layouts
                .iter()
                .filter_map(|it| Some((infer(&it.0)?, None)))
                .collect(),
        };
        if candidates.is_empty() {
            return Err(lost(InferError::default()));
        }
        let patterns: Vec<_> = candidates
            .iter()
            .map(|(guesses, _)| for_trial(guesses, self.texts))
            .collect();
        Ok(candidates.swap_remove(choose(&patterns)?))
    }

    fn of_a_function(
        &self,
        interface: &Interface,
        prose: Option<&Prose>,
    ) -> Result<(Guesses, Option<NamedLayout>), Error> {
        let function::Model { layout, givens } = function::model(interface, self.texts, prose)?;
        let guesses = Guesses::infer(&layout, self.texts, self.hints);
        let mut guesses =
            guesses.ok_or_else(|| layout_error(self.definition, &InferError::default()))?;
        for given in givens {
            guesses
                .give(&given)
                .map_err(|it| Error::new(say::bad_given(&given, it.reason)))?;
        }
        forget_chance_gaps(&mut guesses, self.texts);
        let nodes: Vec<_> = (0..interface.parameters.len())
            .filter(|&it| interface.node(it).is_some())
            .collect();
        Ok((
            guesses,
            prose.and_then(|prose| NamedLayout::of_function(prose, &layout, &nodes)),
        ))
    }

    /// A statement may allow more than the function's `int` can be given.
    fn keep_within_types(&self, interface: &Interface, guesses: &mut Guesses) {
        let parameters: Vec<_> = guesses
            .strict
            .parameters()
            .map(|(_, fields)| fields)
            .collect();
        for (index, fields) in parameters.into_iter().enumerate() {
            let Some(highest) = interface.highest(index) else {
                continue;
            };
            for field in fields {
                if guesses.is_whole(field) && guesses.strict.highest()[field] > highest {
                    let name = guesses.strict.fields[field].name.clone();
                    guesses.change(self.texts, |it| it.promise(&format!("{name} <= {highest}")));
                }
            }
        }
    }
}

/// The nulls of a tree's list have nothing to do with its values, whatever the examples suggest.
fn forget_chance_gaps(guesses: &mut Guesses, samples: &[&str]) {
    let is_a_gap = |field: usize| guesses.strict.fields[field].name.ends_with("_nulls");
    let is_chance = |guess: &Guess| match &guess.condition {
        Condition::Bound { field, limit, .. } => limit
            .other
            .is_some_and(|it| is_a_gap(*field) || is_a_gap(it)),
        Condition::Rule(rule) => rule.contains("_nulls"),
        _ => false,
    };
    let kept = guesses
        .all
        .iter()
        .filter(|it| !is_chance(it))
        .cloned()
        .collect();
    guesses.change(samples, |it| it.all = kept);
}

/// The format of a statement that leaves no doubt. Of the samples' patterns it keeps the structure.
pub(super) fn stated_format(guesses: &Guesses) -> Option<Format> {
    guesses.format(|_| true)
}
