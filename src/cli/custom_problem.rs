//! The flags that define a problem, and a problem of either kind made ready for use.

use std::path::{Path, PathBuf};
use std::time::Duration;

use carom_classics::BuiltIn;
use carom_core::custom::{Custom, Definition};
use carom_core::problem::Problem;
use carom_native::{NativeHost, interrupt};
use carom_words::printable;

use super::console::Failure;
use super::lookup::Named;
use super::progress::ProgressLine;
use super::{help, messages as say};
use crate::problem_files::{self, files_of_tests};
use crate::{files, group};

#[derive(clap::Args)]
pub(super) struct Parts {
    #[arg(long = "reference", value_name = "SOURCE", help = help::reference())]
    references: Vec<PathBuf>,
    #[arg(long = "sample", value_name = "FILE", num_args = 1.., help = help::sample())]
    samples: Vec<PathBuf>,
    #[arg(long, value_name = "SOURCE", help = help::generator())]
    generator: Option<PathBuf>,
    #[arg(long, value_name = "WORDS", allow_hyphen_values = true, help = help::generator_args())]
    generator_args: Option<String>,
    #[arg(long, value_name = "SOURCE", help = help::validator())]
    validator: Option<PathBuf>,
    #[arg(long, value_name = "SOURCE", help = help::checker())]
    checker: Option<PathBuf>,
    #[arg(long, value_name = "ERROR", value_parser = tolerance, conflicts_with = "checker")]
    #[arg(help = help::tolerance())]
    tolerance: Option<f64>,
    #[arg(
        long,
        value_name = "exact|any",
        hide_possible_values = true,
        conflicts_with = "checker"
    )]
    #[arg(help = help::spacing())]
    spacing: Option<Spacing>,
    #[arg(long = "given", value_name = "CONDITION", allow_hyphen_values = true, help = help::given())]
    givens: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Spacing {
    Exact,
    Any,
}

fn tolerance(text: &str) -> Result<f64, String> {
    let value = text
        .parse()
        .ok()
        .filter(|value| (0.0..=1.0).contains(value));
    value.ok_or_else(|| say::bad_tolerance(printable(text)))
}

impl Parts {
    pub(super) fn is_empty(&self) -> bool {
        let helpers = [&self.generator, &self.validator, &self.checker];
        self.references.is_empty()
            && self.samples.is_empty()
            && self.tolerance.is_none()
            && self.spacing.is_none()
            && self.givens.is_empty()
            && self.generator_args.is_none()
            && helpers.iter().all(|it| it.is_none())
    }

    /// The files that the flags name.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        let helpers = [&self.generator, &self.validator, &self.checker]
            .into_iter()
            .flatten();
        self.references
            .iter()
            .chain(helpers)
            .cloned()
            .chain(files_of_tests(&self.samples))
            .collect()
    }

    /// References and samples are added to the definition's own. The rest replace its own.
    pub(super) fn add_to(&self, mut definition: Definition) -> Result<Definition, Failure> {
        let read = |path: &PathBuf| files::read_source(path).map_err(Failure::new);
        let helper = |path: &Option<PathBuf>| path.as_ref().map(read).transpose();
        for path in &self.references {
            definition.references.push(read(path)?);
        }
        if definition.references.is_empty() {
            return Err(Failure::new(help::missing_argument("--reference <SOURCE>")));
        }
        definition
            .samples
            .extend(problem_files::load_samples(&self.samples)?);
        definition.generator = helper(&self.generator)?.or(definition.generator);
        definition.validator = helper(&self.validator)?.or(definition.validator);
        definition.checker = helper(&self.checker)?.or(definition.checker);
        definition.tolerance = self.tolerance.or(definition.tolerance);
        definition.is_spacing_judged = self
            .spacing
            .map(|it| it == Spacing::Exact)
            .or(definition.is_spacing_judged);
        definition.givens.clone_from(&self.givens);
        if let Some(words) = &self.generator_args {
            let split = carom_native::split(words)
                .ok_or_else(|| Failure::new(say::open_quote(printable(words))));
            definition.generator_arguments = split?;
        }
        definition.address.take_if(|_| !self.is_empty());
        Ok(definition)
    }
}

/// A problem's folder, as the user named it.
pub(super) fn open(folder: &Path) -> Result<Definition, Failure> {
    let mut definition = problem_files::open(folder)?;
    definition.address = Some(carom_native::quoted(&folder.to_string_lossy()));
    definition.site = group::site_of(folder);
    Ok(definition)
}

pub(super) fn build(definition: Definition) -> Result<Box<Custom>, Failure> {
    interrupt::listen();
    let meter = ProgressLine::after(Duration::ZERO);
    meter.show(0, None, say::preparing);
    Ok(Box::new(Custom::build(
        definition,
        &NativeHost::new(false),
    )?))
}

pub(super) enum Ready {
    BuiltIn(&'static BuiltIn),
    Custom(Box<Custom>),
}

impl Ready {
    pub(super) fn open(named: &Named) -> Result<Self, Failure> {
        Ok(match named {
            Named::BuiltIn(built_in) => Self::BuiltIn(built_in),
            Named::Custom(folder) => Self::Custom(build(open(folder)?)?),
        })
    }

    pub(super) fn problem(&self) -> Problem<'_> {
        match self {
            Self::BuiltIn(built_in) => built_in.problem.clone(),
            Self::Custom(custom) => custom.problem(),
        }
    }
}
