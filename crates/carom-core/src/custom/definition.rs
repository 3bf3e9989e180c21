//! A problem as its files and flags give it, before anything is run.

use std::time::Duration;

use super::samples::Sample;
use crate::host::Source;
use crate::problem::{Answers, Site};
use crate::spec::Format;
use crate::statement::Statement;

#[derive(Default)]
pub struct Definition {
    pub name: String,
    /// What `gen` knows it by, quoted for a shell. Flags that change the problem take that away.
    pub address: Option<String>,
    pub site: Option<Site>,
    pub title: Option<String>,
    pub references: Vec<Source>,
    pub generator: Option<Source>,
    pub generator_arguments: Vec<String>,
    pub validator: Option<Source>,
    pub checker: Option<Source>,
    pub tolerance: Option<f64>,
    pub is_spacing_judged: Option<bool>,
    /// Conditions from the command line, in the language of the rules.
    pub givens: Vec<String>,
    pub time: Option<Duration>,
    pub megabytes: Option<u64>,
    pub samples: Vec<Sample>,
    /// Whether the format's limits are the statement's, and not a guess.
    pub is_stated: bool,
    /// `None` if it is to be inferred.
    pub format: Option<Format>,
    pub statement: Option<Statement>,
    pub answers: Option<Answers>,
    /// The function to call, where a source has several that could be the solution.
    pub function: Option<String>,
    /// The sources that are to be judged, for the types that they declare.
    pub solutions: Vec<Source>,
    /// Whether those vote on the answers, in the place of a reference.
    pub has_peers: bool,
}

impl Definition {
    /// With nothing in it yet, and no file.
    pub fn unnamed() -> Self {
        Self {
            name: "custom".to_owned(),
            ..Self::default()
        }
    }

    /// Takes from a statement whatever nothing else has given.
    pub fn add_statement(&mut self, statement: Statement) {
        let own = std::mem::replace(&mut self.samples, statement.samples.clone());
        self.add_samples(own);
        let judging = &statement.judging;
        self.time = self.time.or(judging.time);
        self.megabytes = self.megabytes.or(judging.megabytes);
        self.tolerance = self.tolerance.or(judging.tolerance);
        self.answers = self.answers.or(judging.answers);
        self.statement = Some(statement);
    }

    /// One with the input of an earlier sample takes its place.
    pub fn add_samples(&mut self, samples: impl IntoIterator<Item = Sample>) {
        for sample in samples {
            let is_the_same = |it: &&mut Sample| {
                it.input
                    .split_whitespace()
                    .eq(sample.input.split_whitespace())
            };
            match self.samples.iter_mut().find(is_the_same) {
                Some(earlier) if sample.answer.is_some() => *earlier = sample,
                Some(_) => {}
                None => self.samples.push(sample),
            }
        }
    }

    /// The names of a function's parameters, as far as the problem file or the statement has them.
    pub(super) fn parameters(&self) -> Option<Vec<String>> {
        match &self.format {
            Some(format) => {
                let names: Vec<_> = format
                    .parameters()
                    .map(|(name, _)| name.to_owned())
                    .collect();
                (!names.is_empty()).then_some(names)
            }
            None => self.statement.as_ref()?.parameters.clone(),
        }
    }

    pub fn layout(&self) -> Option<&str> {
        Some(&self.format.as_ref()?.description.layout)
    }

    /// Each field's values and each rule, in words.
    pub fn limits(&self) -> Vec<String> {
        self.format.as_ref().map(Format::stated).unwrap_or_default()
    }

    /// Every program that it runs.
    pub fn programs(&self) -> impl Iterator<Item = &Source> {
        let helpers = [&self.generator, &self.validator, &self.checker];
        self.references.iter().chain(helpers.into_iter().flatten())
    }
}
