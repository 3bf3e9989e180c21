//! A problem as its files and flags give it, before anything is run.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::format::Format;
use super::samples::Sample;
use crate::files;
use crate::problem::Site;

#[derive(Default)]
pub(crate) struct Definition {
    pub name: String,
    /// What `gen` knows it by, quoted for a shell. Flags that change the problem take that away.
    pub address: Option<String>,
    pub site: Option<Site>,
    pub title: Option<String>,
    pub references: Vec<PathBuf>,
    pub generator: Option<PathBuf>,
    pub generator_arguments: Vec<String>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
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
    pub(super) format: Option<Format>,
}

impl Definition {
    /// With nothing in it yet, and no file.
    pub(crate) fn unnamed() -> Self {
        Self {
            name: "custom".to_owned(),
            ..Self::default()
        }
    }

    /// With nothing in it yet but the folder's name.
    pub(crate) fn of_folder(folder: &Path) -> Self {
        let whole_path = folder.canonicalize().unwrap_or_default();
        let name_of = |path: &Path| files::shown(Path::new(path.file_name().unwrap_or_default()));
        let mut name = name_of(&whole_path);
        // A task's letter means nothing without its contest.
        if is_a_task_letter(&name) {
            name = format!(
                "{}-{name}",
                whole_path.parent().map(name_of).unwrap_or_default()
            );
        }
        Self {
            name,
            ..Self::default()
        }
    }

    pub(crate) fn layout(&self) -> Option<&str> {
        Some(&self.format.as_ref()?.description.layout)
    }

    /// Each field's values and each rule, in words.
    pub(crate) fn limits(&self) -> Vec<String> {
        self.format.as_ref().map(Format::stated).unwrap_or_default()
    }

    /// Every program that it runs.
    pub(crate) fn programs(&self) -> impl Iterator<Item = &PathBuf> {
        let helpers = [&self.generator, &self.validator, &self.checker];
        self.references.iter().chain(helpers.into_iter().flatten())
    }
}

/// `A`, or `b2`.
fn is_a_task_letter(name: &str) -> bool {
    matches!(name.as_bytes(), [letter] | [letter, b'1'..=b'9'] if letter.is_ascii_alphabetic())
}
