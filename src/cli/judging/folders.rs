//! The problems and the programs in a study group's folder.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::options::Options;
use super::targets::{Subject, Target, Targets};
use crate::cli::console::Failure;
use crate::cli::lookup::Named;
use crate::cli::{console, lookup, messages as say};
use crate::group::{self, Names, Pages, Survey, Tree};
use crate::{files, problem_files};

pub(super) fn targets(
    options: &Options,
    only: Option<Named>,
    folders: &[PathBuf],
) -> Result<Targets, Failure> {
    check(options, only.as_ref(), folders)?;
    let mut trees: Vec<_> = folders.iter().map(|folder| Tree::walk(folder)).collect();
    let catalogue = Catalogue::gather(only.as_ref(), &trees);
    let elsewhere = options.parts.statement.as_deref().map(Tree::walk);
    let mut pages = Pages::default();
    trees
        .iter()
        .chain(&elsewhere)
        .filter(|_| only.is_none())
        .for_each(|tree| pages.add(&tree.pages));
    let mut survey = Survey::default();
    for tree in &mut trees {
        tree.faults.iter().for_each(console::warn);
        tree.sources.retain(|source| !catalogue.is_a_helper(source));
        tree.survey(&catalogue.names, &pages, &mut survey);
    }

    let total = survey.others + survey.solutions.len();
    survey
        .solutions
        .retain(|it| only.is_none() || it.problem == 0);
    let left_out = left_out(&survey, total - survey.solutions.len(), only.is_none());
    if survey.solutions.is_empty() {
        let failure = Failure::new(say::nothing_to_judge(total))
            .with_help(say::how_paths_name_problems(problem_files::PROBLEM_FILE));
        left_out.iter().skip(1).for_each(console::note);
        return Err(failure);
    }
    if let Some(commit) = &options.since {
        let changed = changed_files(folders, commit)?;
        survey.solutions.retain(|it| {
            it.path
                .canonicalize()
                .is_ok_and(|path| changed.contains(&path))
        });
    }

    let named = catalogue.problems.into_iter().map(Subject::Named);
    let mut targets = Targets {
        problems: Vec::new(),
        members: Vec::new(),
        left_out: Some(left_out),
    };
    for (index, subject) in named
        .chain(survey.shared.into_iter().map(Subject::Shared))
        .enumerate()
    {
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
            targets.problems.push(subject);
        }
    }
    Ok(targets)
}

fn check(options: &Options, only: Option<&Named>, folders: &[PathBuf]) -> Result<(), Failure> {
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
    Ok(())
}

fn changed_files(folders: &[PathBuf], commit: &str) -> Result<HashSet<PathBuf>, Failure> {
    let mut all = HashSet::new();
    for folder in folders {
        let changed = group::changed_since(folder, commit);
        all.extend(
            changed.map_err(|said| {
                Failure::new(say::cannot_tell_changes(files::shown(folder), said))
            })?,
        );
    }
    Ok(all)
}

/// How many sources are not judged, the problems that most of them are for, and how to bring those in.
fn left_out(survey: &Survey, count: usize, lists_problems: bool) -> Vec<String> {
    const MOST_LISTED: usize = 10;
    let mut lines: Vec<_> = (count > 0)
        .then(|| say::passed_over(count))
        .into_iter()
        .collect();
    let mut unstated: Vec<_> = survey.unstated.iter().filter(|_| lists_problems).collect();
    unstated.sort_by_key(|(_, count)| Reverse(**count));
    if !unstated.is_empty() {
        lines.push(say::most_shared(unstated.len()));
        lines.extend(
            unstated
                .iter()
                .take(MOST_LISTED)
                .map(|((name, lacks_samples), count)| {
                    let lack = if *lacks_samples {
                        say::lacks_samples()
                    } else {
                        say::lacks_a_statement()
                    };
                    format!("  {name}: {}, {lack}", say::sources(**count))
                }),
        );
        lines.push(say::bring_them_in());
    }
    lines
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
