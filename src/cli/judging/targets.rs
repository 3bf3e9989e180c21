//! Which programs a command line asks for, and for which problems.

use std::path::{Component, Path, PathBuf};

use carom_core::host::Language;

use super::options::Options;
use super::own_tests;
use crate::cli::console::Failure;
use crate::cli::lookup::Named;
use crate::cli::{console, help, lookup, messages as say};
use crate::group::{Names, Survey, Tree};
use crate::{files, problem_files};

pub(super) struct Targets {
    /// `None` is the problem that the flags define.
    pub problems: Vec<Option<Named>>,
    pub members: Vec<Target>,
    /// For a folder: how many of its sources are for none of the problems.
    pub passed_over: Option<usize>,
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
        if takes_folders && options.parts.is_empty() && paths.iter().any(|path| path.is_dir()) {
            return Self::of_folders(options, named, &paths);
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
            problems: vec![problem],
            members: sources.into_iter().map(target).collect(),
            passed_over: None,
        })
    }

    fn of_folders(
        options: &Options,
        only: Option<Named>,
        folders: &[PathBuf],
    ) -> Result<Self, Failure> {
        if let Some(stray) = folders.iter().find(|path| !path.is_dir()) {
            let is_a_mistyped_problem = *stray == options.problem && !stray.exists();
            return Err(Failure::new(if is_a_mistyped_problem {
                lookup::unknown(&stray.to_string_lossy())
            } else {
                say::folders_or_files(files::shown(stray))
            }));
        }
        if options.run.is_some() {
            return Err(Failure::new(say::run_needs_files()));
        }
        if only.is_none() && !options.tests.is_empty() {
            return Err(Failure::new(say::tests_need_a_problem()));
        }
        let mut trees: Vec<_> = folders.iter().map(|folder| Tree::walk(folder)).collect();
        let catalogue = Catalogue::gather(only.as_ref(), &trees);
        let mut survey = Survey::default();
        for tree in &mut trees {
            tree.faults.iter().for_each(console::warn);
            tree.sources.retain(|source| !catalogue.is_a_helper(source));
            tree.survey(&catalogue.names, &mut survey);
        }

        let mut targets = Self {
            problems: Vec::new(),
            members: Vec::new(),
            passed_over: None,
        };
        let total = survey.others + survey.solutions.len();
        let wanted = if only.is_some() {
            1
        } else {
            catalogue.problems.len()
        };
        for (index, named) in catalogue.problems.into_iter().enumerate().take(wanted) {
            let solutions = survey
                .solutions
                .extract_if(.., |solution| solution.problem == index);
            let before = targets.members.len();
            targets.members.extend(solutions.map(|solution| Target {
                source: Some(solution.path),
                problem: targets.problems.len(),
                member: Some(solution.member),
            }));
            if targets.members.len() > before {
                targets.problems.push(Some(named));
            }
        }
        if targets.members.is_empty() {
            let failure = Failure::new(say::nothing_to_judge(total));
            return Err(
                failure.with_help(say::how_paths_name_problems(problem_files::PROBLEM_FILE))
            );
        }
        targets.passed_over = Some(total - targets.members.len());
        Ok(targets)
    }

    pub(super) fn sources(&self) -> impl Iterator<Item = &Path> {
        self.members
            .iter()
            .filter_map(|target| target.source.as_deref())
    }

    pub(super) fn is_a_folder(&self) -> bool {
        self.passed_over.is_some()
    }

    /// All that will be run: the sources that carom can build, and the custom problems' own.
    pub(super) fn count_programs(&self) -> usize {
        let helpers = |named: &Named| match named {
            Named::Custom(folder) => {
                problem_files::open(folder).map_or(0, |it| it.programs().count())
            }
            Named::BuiltIn(_) => 0,
        };
        let sources = self.members.iter().filter(|target| target.has_a_language());
        sources.count() + self.problems.iter().flatten().map(helpers).sum::<usize>()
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
        console::note(say::inferred(built_in.problem.name));
        return Ok(Named::BuiltIn(built_in));
    }
    if let Some(built_in) = own_tests::problem_of(&options.tests) {
        console::note(say::inferred_from_tests(built_in.problem.name));
        return Ok(Named::BuiltIn(built_in));
    }
    let first = files::shown(&options.problem);
    Err(Failure::new(say::cannot_infer())
        .with_help(say::name_the_problem(&first))
        .with_help(say::any_other_problem(&first)))
}

/// The problems that a folder's paths may name.
#[derive(Default)]
struct Catalogue {
    problems: Vec<Named>,
    names: Vec<Names>,
    /// The custom problems' own programs, which are nobody's solutions.
    helpers: Vec<PathBuf>,
}

impl Catalogue {
    /// `first` comes first. A built-in problem replaces a folder of its name.
    fn gather(first: Option<&Named>, trees: &[Tree]) -> Self {
        let built_in = carom_classics::ALL.map(Named::BuiltIn);
        let folders = trees
            .iter()
            .flat_map(|tree| tree.problem_folders.iter().cloned());
        let mut catalogue = Self::default();
        for named in first
            .cloned()
            .into_iter()
            .chain(built_in)
            .chain(folders.map(Named::Custom))
        {
            let names = catalogue.names_of(&named);
            if !catalogue
                .names
                .iter()
                .any(|earlier| earlier.replaces(&names))
            {
                catalogue.problems.push(named);
                catalogue.names.push(names);
            }
        }
        catalogue
    }

    fn names_of(&mut self, named: &Named) -> Names {
        let folder = match named {
            Named::BuiltIn(built_in) => return lookup::names(built_in),
            Named::Custom(folder) => folder,
        };
        // A faulty file is reported later, against each source that is for it.
        let definition = problem_files::open(folder).unwrap_or_default();
        self.helpers.extend(
            definition
                .programs()
                .filter_map(|source| source.path()?.canonicalize().ok()),
        );
        Names::of_custom(
            folder,
            &problem_files::name_of(folder),
            definition.title.as_deref(),
        )
    }

    fn is_a_helper(&self, source: &Path) -> bool {
        !self.helpers.is_empty()
            && source
                .canonicalize()
                .is_ok_and(|path| self.helpers.contains(&path))
    }
}
