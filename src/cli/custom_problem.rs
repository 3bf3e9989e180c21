//! The flags that define a problem, and a problem of either kind made ready for use.

use std::path::PathBuf;
use std::time::Duration;

use super::console::Failure;
use super::lookup::Named;
use super::progress::Meter;
use super::{help, messages as say};
use crate::custom::{self, Custom, Definition};
use crate::problem::Problem;
use crate::problems::BuiltIn;
use crate::run::interrupt;
use crate::words::printable;

#[derive(clap::Args)]
pub(super) struct Parts {
    #[arg(long = "reference", value_name = "SOURCE", help = help::reference())]
    references: Vec<PathBuf>,
    #[arg(long = "sample", value_name = "FILE", num_args = 1.., help = help::sample())]
    samples: Vec<PathBuf>,
    #[arg(long, value_name = "SOURCE", help = help::generator())]
    generator: Option<PathBuf>,
    #[arg(long, value_name = "SOURCE", help = help::validator())]
    validator: Option<PathBuf>,
    #[arg(long, value_name = "SOURCE", help = help::checker())]
    checker: Option<PathBuf>,
    #[arg(long, value_name = "ERROR", value_parser = tolerance, conflicts_with = "checker")]
    #[arg(help = help::tolerance())]
    tolerance: Option<f64>,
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
            && helpers.iter().all(|it| it.is_none())
    }

    /// References and samples are added to the definition's own. The rest replace its own.
    pub(super) fn add_to(&self, mut definition: Definition) -> Result<Definition, Failure> {
        definition
            .references
            .extend(self.references.iter().cloned());
        if definition.references.is_empty() {
            return Err(Failure::new(help::missing_argument("--reference <SOURCE>")));
        }
        definition
            .samples
            .extend(custom::load_samples(&self.samples)?);
        definition.generator = self.generator.clone().or(definition.generator);
        definition.validator = self.validator.clone().or(definition.validator);
        definition.checker = self.checker.clone().or(definition.checker);
        definition.tolerance = self.tolerance.or(definition.tolerance);
        Ok(definition)
    }
}

pub(super) fn build(definition: Definition) -> Result<Box<Custom>, Failure> {
    interrupt::listen();
    let meter = Meter::after(Duration::ZERO);
    meter.show(0, None, say::preparing);
    Ok(Box::new(Custom::build(definition)?))
}

pub(super) enum Ready {
    BuiltIn(&'static BuiltIn),
    Custom(Box<Custom>),
}

impl Ready {
    pub(super) fn open(named: &Named) -> Result<Self, Failure> {
        Ok(match named {
            Named::BuiltIn(built_in) => Self::BuiltIn(built_in),
            Named::Custom(folder) => Self::Custom(build(custom::open(folder)?)?),
        })
    }

    pub(super) fn problem(&self) -> Problem<'_> {
        match self {
            Self::BuiltIn(built_in) => built_in.problem.clone(),
            Self::Custom(custom) => custom.problem(),
        }
    }
}
