//! Finds the sources in a folder, and sorts them by problem.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use carom_core::host::Language;
use carom_words::printable;
use ignore::WalkBuilder;

use super::members::Members;
use super::names::{Names, is_a_helper, parts, problem_of};
use super::pages::{Found, Pages};
use crate::problem_files::{PROBLEM_FILE, may_be_a_page};

/// Sources that carom cannot build. They are listed, so that nobody is missing from the table.
const OTHER_LANGUAGES: [&str; 14] = [
    "cs", "d", "dart", "hs", "ipynb", "kts", "lua", "ml", "pas", "php", "rb", "scala", "swift",
    "ts",
];

/// The files that matter in a folder, each under the folder's path as it was given.
pub(crate) struct Tree {
    root: PathBuf,
    pub sources: Vec<PathBuf>,
    pub problem_folders: Vec<PathBuf>,
    /// The files that may be statements.
    pub pages: Vec<PathBuf>,
    /// What could not be read, and why.
    pub faults: Vec<String>,
}

/// A source whose path names a problem.
pub(crate) struct Solution {
    pub path: PathBuf,
    /// An index into the problems that were looked for, and past those into the `shared` ones.
    pub problem: usize,
    /// Safe to print.
    pub member: String,
}

#[derive(Default)]
pub(crate) struct Survey {
    pub solutions: Vec<Solution>,
    /// The problems that were found by their statements.
    pub shared: Vec<Shared>,
    /// How many sources name none of the problems.
    pub others: usize,
    /// How many of those are for each problem, by its name and by whether a page lacks only samples.
    pub unstated: BTreeMap<(String, bool), usize>,
}

/// A problem that has a statement and no reference.
#[derive(Clone)]
pub(crate) struct Shared {
    /// Safe to print.
    pub name: String,
    pub page: PathBuf,
    /// Every member's, whether or not it is to be judged.
    pub sources: Vec<PathBuf>,
}

impl Tree {
    /// Leaves out what is hidden or ignored, and follows no link.
    pub(crate) fn walk(root: &Path) -> Self {
        let mut tree = Self {
            root: root.to_owned(),
            sources: Vec::new(),
            problem_folders: Vec::new(),
            pages: Vec::new(),
            faults: Vec::new(),
        };
        let is_in_a_repository = whole(root)
            .ancestors()
            .any(|folder| folder.join(".git").exists());
        // Git reads no `.gitignore` above a repository, and a downloaded copy has no `.git`.
        let entries = WalkBuilder::new(root)
            .require_git(is_in_a_repository)
            .parents(is_in_a_repository)
            .ignore(false)
            .sort_by_file_name(Ord::cmp)
            .build();
        for entry in entries {
            match entry {
                Ok(entry) if entry.file_type().is_some_and(|kind| kind.is_file()) => {
                    tree.add(entry.path())
                }
                Ok(_) => {}
                Err(error) => tree.faults.push(printable(&error.to_string())),
            }
        }
        tree
    }

    fn add(&mut self, path: &Path) {
        let has_other_language = |ending| OTHER_LANGUAGES.iter().any(|other| ending == *other);
        if path.ends_with(PROBLEM_FILE) {
            self.problem_folders
                .extend(path.parent().map(Path::to_owned));
        } else if Language::of(path).is_some() || path.extension().is_some_and(has_other_language) {
            self.sources.push(path.to_owned());
        } else if may_be_a_page(path) {
            self.pages.push(path.to_owned());
        }
    }

    /// Adds its sources to a survey.
    pub(crate) fn survey(&self, problems: &[Names], pages: &Pages, survey: &mut Survey) {
        let root_name = parts(&whole(&self.root).join("_"))
            .into_iter()
            .rev()
            .nth(1)
            .unwrap_or_default();
        let mut names = problems.to_vec();
        let mut describe = |path: &PathBuf| {
            let below = parts(path.strip_prefix(&self.root).unwrap_or(path));
            let with_root = [std::slice::from_ref(&root_name), &below].concat();
            let known = problem_of(path, &with_root, problems);
            let problem = (!is_a_helper(&below)).then(|| {
                known.or_else(|| Some(problems.len() + survey.share(path, pages, &with_root)?))
            });
            (below, problem.flatten())
        };
        let described: Vec<_> = self.sources.iter().map(&mut describe).collect();
        names.extend(
            survey
                .shared
                .iter()
                .map(|it| Names::of_custom(Path::new(""), &it.name, None)),
        );
        let members = Members::learn(&described);
        for (path, (parts, problem)) in self.sources.iter().zip(&described) {
            let Some(problem) = *problem else {
                survey.others += 1;
                continue;
            };
            let member = members.of(parts, &names[problem]);
            survey.solutions.push(Solution {
                path: path.strip_prefix(".").unwrap_or(path).to_owned(),
                problem,
                member: printable(member.as_deref().unwrap_or(&root_name)),
            });
        }
    }
}

impl Survey {
    /// Adds a source to the problem whose statement it is for, if there is one.
    fn share(&mut self, source: &Path, pages: &Pages, parts: &[String]) -> Option<usize> {
        let index = match pages.find(parts) {
            Found::Statement(index) => index,
            Found::Nothing(name, lacks_samples) => {
                *self
                    .unstated
                    .entry((printable(&name?), lacks_samples))
                    .or_default() += 1;
                return None;
            }
        };
        let page = pages.path(index);
        let place = self
            .shared
            .iter()
            .position(|it| it.page == page)
            .unwrap_or(self.shared.len());
        if place == self.shared.len() {
            self.shared.push(Shared {
                name: printable(&pages.label(index).name()),
                page: page.to_owned(),
                sources: Vec::new(),
            });
        }
        self.shared[place]
            .sources
            .push(source.strip_prefix(".").unwrap_or(source).to_owned());
        Some(place)
    }
}

fn whole(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}
