//! The statements in a repository or a folder, and which of them a source is for.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use carom_core::statement::Statement;

use super::label::Label;
use super::names::{parts, site_name};
use crate::problem_files::{is_named_as_a_page, read_statement};

struct Page {
    path: PathBuf,
    label: Label,
    /// It is read only once a source names it.
    state: OnceCell<State>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum State {
    Usable,
    NoSamples,
    NoProblem,
}

#[derive(Default)]
pub(crate) struct Pages(Vec<Page>);

pub(super) enum Found {
    /// An index into the pages.
    Statement(usize),
    /// With the name of the problem that the path seems to be for, and whether a page lacks only
    /// its samples.
    Nothing(Option<String>, bool),
}

impl Pages {
    pub(crate) fn add(&mut self, paths: &[PathBuf]) {
        for path in paths {
            let whole = std::path::absolute(path).unwrap_or_else(|_| path.clone());
            let mut parts = parts(&whole);
            parts.pop_if(|_| is_named_as_a_page(path));
            let site = parts.iter().rev().take(4).find_map(|part| site_name(part));
            let label = Label::of(parts.last().map_or("", String::as_str), site, &[]);
            if !label.is_empty() {
                self.0.push(Page {
                    path: path.clone(),
                    label,
                    state: OnceCell::new(),
                });
            }
        }
    }

    pub(super) fn path(&self, index: usize) -> &Path {
        &self.0[index].path
    }

    pub(super) fn label(&self, index: usize) -> &Label {
        &self.0[index].label
    }

    pub(super) fn find(&self, parts: &[String]) -> Found {
        let labels: Vec<_> = Label::all_of(parts).collect();
        let mut lacks_samples = None;
        for label in &labels {
            let named = (0..self.0.len()).filter(|&it| label.names(&self.0[it].label));
            let (usable, others): (Vec<_>, Vec<_>) =
                named.partition(|&it| self.0[it].state() == State::Usable);
            let numbers: BTreeMap<_, _> = usable
                .iter()
                .rev()
                .filter_map(|&it| Some((self.0[it].label.number.as_ref()?, it)))
                .collect();
            // Two problems may share a title.
            if let Some(&first) = numbers
                .values()
                .next()
                .or(usable.first())
                .filter(|_| numbers.len() <= 1)
            {
                return Found::Statement(first);
            }
            lacks_samples = lacks_samples.or(others
                .into_iter()
                .find(|&it| self.0[it].state() == State::NoSamples));
            // A number of its own says that it is not its folder's problem.
            if label.number.is_some() {
                break;
            }
        }
        let is_telling = |label: &&Label| label.number.is_some() || !label.title.is_ascii();
        let label = lacks_samples
            .map(|it| self.label(it))
            .or_else(|| labels.iter().find(is_telling));
        Found::Nothing(label.map(Label::name), lacks_samples.is_some())
    }
}

impl Page {
    fn state(&self) -> State {
        *self.state.get_or_init(|| match read_statement(&self.path) {
            Ok(Statement { samples, .. }) if samples.is_empty() => State::NoSamples,
            Ok(_) => State::Usable,
            Err(_) => State::NoProblem,
        })
    }
}
