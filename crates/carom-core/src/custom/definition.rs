//! A problem as its files and flags give it, before anything is run.

use std::time::Duration;

use super::samples::Sample;
use crate::host::Source;
use crate::problem::Site;
use crate::spec::Format;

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
}

impl Definition {
    /// With nothing in it yet, and no file.
    pub fn unnamed() -> Self {
        Self {
            name: "custom".to_owned(),
            ..Self::default()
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
