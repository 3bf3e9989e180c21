//! The flags that define a problem, and a problem of either kind made ready for use.

use std::path::{Path, PathBuf};
use std::time::Duration;

use carom_classics::BuiltIn;
use carom_core::custom::{Custom, Definition};
use carom_core::problem::{Answers, Problem};
use carom_native::{NativeHost, interrupt};
use carom_words::printable;

use super::console::{self, Failure};
use super::lookup::Named;
use super::progress::ProgressLine;
use super::{help, messages as say};
use crate::problem_files::{self, files_of_tests};
use crate::{files, group};

#[derive(clap::Args)]
pub(super) struct Parts {
    #[arg(long = "reference", value_name = "SOURCE", help = help::reference())]
    references: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", help = help::statement())]
    pub statement: Option<PathBuf>,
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
    #[arg(long, value_name = "KIND", value_parser = answers, conflicts_with = "checker")]
    #[arg(help = help::answers())]
    answers: Option<Answers>,
    #[arg(long, value_name = "NAME", help = help::function())]
    function: Option<String>,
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

fn answers(text: &str) -> Result<Answers, String> {
    let found = Answers::ALL.into_iter().find(|it| it.name() == text);
    found.ok_or_else(|| say::bad_answers(Answers::ALL.map(Answers::name).join(", ")))
}

impl Parts {
    pub(super) fn is_empty(&self) -> bool {
        self.statement.is_none() && self.suit_a_folder()
    }

    /// Whether they say nothing of any one problem.
    pub(super) fn suit_a_folder(&self) -> bool {
        let helpers = [&self.generator, &self.validator, &self.checker];
        self.references.is_empty()
            && self.statement.as_deref().is_none_or(Path::is_dir)
            && self.answers.is_none()
            && self.function.is_none()
            && self.samples.is_empty()
            && self.tolerance.is_none()
            && self.spacing.is_none()
            && self.givens.is_empty()
            && self.generator_args.is_none()
            && helpers.iter().all(|it| it.is_none())
    }

    /// The files that the flags name.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        let helpers = [
            &self.generator,
            &self.validator,
            &self.checker,
            &self.statement,
        ];
        let helpers = helpers
            .into_iter()
            .flatten()
            .filter(|it| *it != Path::new(console::STANDARD_STREAM));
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
        definition.answers = self.answers.or(definition.answers);
        definition.function = self.function.clone().or(definition.function);
        definition.givens.clone_from(&self.givens);
        if let Some(words) = &self.generator_args {
            let split = carom_native::split(words)
                .ok_or_else(|| Failure::new(say::open_quote(printable(words))));
            definition.generator_arguments = split?;
        }
        match &self.statement {
            Some(path) if problem_files::is_cph_file(path) => {
                problem_files::add_cph_file(path, &mut definition)?
            }
            // A problem's own folder needs no page from a folder of them.
            Some(path) if path.is_dir() && definition.address.is_some() => {}
            Some(path) => definition.add_statement(problem_files::read_statement(path)?),
            None => {}
        }
        definition.address.take_if(|_| !self.suit_a_folder());
        Ok(definition)
    }

    /// The problem that the flags define, with what is saved beside its sources and references.
    pub(super) fn build(&self, sources: &[&Path]) -> Result<Box<Custom>, Failure> {
        let from_flags = || {
            let mut definition = self.add_to(Definition::unnamed())?;
            definition.site = sources.iter().find_map(|path| group::site_of(path));
            definition.solutions = sources
                .iter()
                .map(|path| files::read_source(path).map_err(Failure::new))
                .collect::<Result<_, _>>()?;
            definition.has_peers = definition.references.is_empty() && sources.len() > 1;
            Ok::<_, Failure>(definition)
        };
        let mut definition = from_flags()?;
        let can_do_without = !definition.references.is_empty()
            && (!self.samples.is_empty() || self.generator.is_some());
        let beside: Vec<_> = sources
            .iter()
            .copied()
            .chain(self.references.iter().map(|it| &**it))
            .collect();
        let found = self
            .statement
            .is_none()
            .then(|| problem_files::statement_beside(&beside))
            .flatten();
        let found_name = found.as_ref().map(|it| it.name.clone());
        found
            .into_iter()
            .for_each(|statement| definition.add_statement(statement));
        let cph_file = beside
            .iter()
            .find_map(|path| problem_files::cph_file_of(path));
        let cph_file = cph_file.filter(|_| self.samples.is_empty() && self.generator.is_none());
        if let Some(path) = &cph_file {
            console::note(say::using_cph(files::shown(path)));
            problem_files::add_cph_file(path, &mut definition)?;
        }
        if definition.references.is_empty()
            && self.statement.is_none()
            && found_name.is_none()
            && cph_file.is_none()
        {
            return Err(Failure::new(help::missing_argument("--reference <SOURCE>")));
        }
        match (build(definition), found_name) {
            // The user did not ask for that statement, so it must not get in the way.
            (Err(_), Some(name)) if can_do_without && !interrupt::happened() => {
                let built = build(from_flags()?)?;
                console::note(say::statement_unused(name));
                Ok(built)
            }
            (built, _) => built,
        }
    }

    pub(super) fn has_a_reference(&self) -> bool {
        !self.references.is_empty()
    }
}

/// A problem's folder, as the user named it.
pub(super) fn open(folder: &Path) -> Result<Definition, Failure> {
    let mut definition = problem_files::open(folder)?;
    definition.address = Some(carom_native::quoted(&folder.to_string_lossy()));
    definition.site = group::site_of(folder);
    Ok(definition)
}

/// A problem of a study group's folder, whose solutions are each other's references.
pub(super) fn of_peers(shared: &group::Shared) -> Result<Box<Custom>, Failure> {
    let mut definition = Definition {
        name: shared.name.clone(),
        site: group::site_of(&shared.page),
        solutions: shared
            .sources
            .iter()
            .flat_map(|path| files::read_source(path))
            .collect(),
        has_peers: true,
        ..Definition::default()
    };
    definition.add_statement(problem_files::read_statement(&shared.page)?);
    let custom = Custom::build(definition, &NativeHost::new(false))?;
    custom.check_limits()?;
    Ok(Box::new(custom))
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

/// Shows what was read from the problem's statement, if it has one.
pub(super) fn show_reading(custom: &Custom) {
    if let Some((heading, lines)) = custom.summary() {
        let wrapped =
            |line: &String| carom_core::style::wrap(&printable(line), "  ", console::columns());
        let lines: String = lines.iter().map(wrapped).collect();
        console::note(format!("{heading}\n{lines}").trim_end());
    }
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
            Self::BuiltIn(built_in) => built_in.problem(),
            Self::Custom(custom) => custom.problem(),
        }
    }
}
