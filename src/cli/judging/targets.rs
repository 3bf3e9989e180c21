//! Which programs a command line asks for, and for which problems.

use std::path::{Component, Path, PathBuf};

use carom_core::host::Language;

use super::options::Options;
use super::{folders, own_tests};
use crate::cli::console::Failure;
use crate::cli::lookup::Named;
use crate::cli::{console, help, lookup, messages as say};
use crate::group::Shared;
use crate::{files, problem_files};

pub(super) struct Targets {
    pub problems: Vec<Subject>,
    pub members: Vec<Target>,
    /// For a folder: some lines on the sources that are for none of the problems.
    pub left_out: Option<Vec<String>>,
}

/// Where a problem comes from.
pub(super) enum Subject {
    Flags,
    Named(Named),
    Shared(Shared),
}

pub(super) struct Target {
    /// `None` if there is only a `--run` command.
    pub source: Option<PathBuf>,
    /// An index into `Targets::problems`.
    pub problem: usize,
    pub member: Option<String>,
}

impl Targets {
    /// The first word names the problem, or is a source or a folder of them.
    pub(super) fn of(options: &Options, takes_folders: bool) -> Result<Self, Failure> {
        let first = &options.problem;
        let is_a_folder_alone =
            first.is_dir() && options.sources.is_empty() && options.run.is_none();
        let named = Named::find(first).filter(|_| !(takes_folders && is_a_folder_alone));
        let mut paths = options.sources.clone();
        if named.is_none() {
            paths.insert(0, first.clone());
        }
        if takes_folders && options.parts.suit_a_folder() && paths.iter().any(|path| path.is_dir())
        {
            return folders::targets(options, named, &paths);
        }
        if options.since.is_some() {
            return Err(Failure::new(say::since_needs_a_folder()));
        }
        if named.is_none() && !first.is_file() && Language::of(first).is_none() {
            return Err(Failure::new(lookup::unknown(&first.to_string_lossy())));
        }
        check_sources(options, &paths)?;
        let problem = match named {
            None if options.parts.is_empty() => match infer(options, &paths) {
                Err(_) if has_a_saved_problem(&paths) => None,
                inferred => Some(inferred?),
            },
            named => named,
        };
        let mut sources: Vec<_> = paths.into_iter().map(Some).collect();
        if sources.is_empty() {
            sources.push(None);
        }
        let target = |source| Target {
            source,
            problem: 0,
            member: None,
        };
        Ok(Self {
            problems: vec![problem.map_or(Subject::Flags, Subject::Named)],
            members: sources.into_iter().map(target).collect(),
            left_out: None,
        })
    }

    pub(super) fn sources(&self) -> impl Iterator<Item = &Path> {
        self.members
            .iter()
            .filter_map(|target| target.source.as_deref())
    }

    pub(super) fn is_a_folder(&self) -> bool {
        self.left_out.is_some()
    }

    /// All that will be run: the sources that carom can build, and the custom problems' own.
    pub(super) fn count_programs(&self) -> usize {
        let programs = |(index, subject): (usize, &Subject)| {
            let own = self
                .members
                .iter()
                .filter(|it| it.problem == index && it.has_a_language());
            match subject {
                Subject::Named(Named::Custom(folder)) => {
                    own.count() + problem_files::open(folder).map_or(0, |it| it.programs().count())
                }
                Subject::Shared(shared) => shared
                    .sources
                    .iter()
                    .filter_map(|it| Language::of(it))
                    .count(),
                _ => own.count(),
            }
        };
        self.problems.iter().enumerate().map(programs).sum()
    }

    /// Where in `folder` to save for one of several sources: under its path, less what all share.
    pub(super) fn own_folder(&self, folder: PathBuf, target: &Target) -> PathBuf {
        let is_one_of_several = self.is_a_folder() || self.members.len() > 1;
        let Some(source) = target.source.as_ref().filter(|_| is_one_of_several) else {
            return folder;
        };
        let whole = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let source = whole(source);
        let all: Vec<_> = self.sources().flat_map(Path::canonicalize).collect();
        let mut above = source.ancestors().skip(1);
        let shared = above.find(|above| all.iter().all(|path| path.starts_with(above)));
        let own = source
            .components()
            .skip(shared.map_or(0, |it| it.components().count()));
        let mut own: PathBuf = own
            .filter(|part| matches!(part, Component::Normal(_)))
            .collect();
        // Without its dot, so that it is never the source's own name.
        own.set_file_name(
            own.file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .replace('.', "-"),
        );
        folder.join(own)
    }
}

impl Target {
    pub(super) fn has_a_language(&self) -> bool {
        self.source.as_deref().and_then(Language::of).is_some()
    }
}

fn check_sources(options: &Options, sources: &[PathBuf]) -> Result<(), Failure> {
    let mut commands = options.run.iter().chain(&options.build);
    let names_the_source = commands.any(|command| carom_native::has_placeholder(command));
    match &options.run {
        None if sources.is_empty() => Err(Failure::new(help::missing_argument("<SOURCE>"))),
        Some(run) if run.trim().is_empty() => Err(Failure::new(help::needs_value("--run"))),
        Some(_) if sources.len() > 1 && !names_the_source => {
            Err(Failure::new(say::run_needs_placeholder()))
        }
        _ => Ok(()),
    }
}

fn has_a_saved_problem(sources: &[PathBuf]) -> bool {
    let sources: Vec<_> = sources.iter().map(|it| &**it).collect();
    problem_files::statement_beside(&sources).is_some()
        || sources
            .iter()
            .any(|it| problem_files::cph_file_of(it).is_some())
}

/// By the sources' paths, or else by the user's own tests.
fn infer(options: &Options, sources: &[PathBuf]) -> Result<Named, Failure> {
    if let Some(built_in) = lookup::infer(sources) {
        console::note(say::inferred(built_in.name));
        return Ok(Named::BuiltIn(built_in));
    }
    if let Some(built_in) = own_tests::problem_of(&options.tests) {
        console::note(say::inferred_from_tests(built_in.name));
        return Ok(Named::BuiltIn(built_in));
    }
    let first = files::shown(&options.problem);
    Err(Failure::new(say::cannot_infer())
        .with_help(say::name_the_problem(&first))
        .with_help(say::any_other_problem(&first)))
}
