//! How a language is built and run.

use carom_core::host;

use super::entry::Entry;
use super::warm::Server;

/// Commands and flags are split at spaces before anything is filled in, so a path stays one word.
///
/// In `build` and `run`, a word may hold `{builder}`, `{runner}`, `{started}`, `{program}`,
/// `{folder}`, `{entry}`, `{megabytes}` or `{first_megabytes}`. The word `{flags}` stands for the
/// stack flags and then the user's own, and `{sources}` for the files to compile.
#[derive(Debug)]
pub struct Tools {
    /// Its language's id.
    pub id: &'static str,
    /// What to install.
    pub package: &'static str,
    /// The names of the tool that builds, the usual one first.
    pub(super) builder: &'static [&'static str],
    /// The tool that runs, if it is another.
    pub(super) runner: Option<&'static str>,
    /// Arguments that make the tool print its own path, or its installation's.
    /// A version manager's shim can cost more than a test does.
    pub(super) locate: &'static [&'static str],
    pub(super) build: &'static str,
    pub(super) run: &'static str,
    /// Files to put beside the source's copy: each one's place and text.
    pub(super) companions: &'static [(&'static str, &'static str)],
    pub(super) stack_flags: &'static [&'static str],
    /// Flags that make a build report its own undefined behaviour. Empty if there are none.
    pub(super) sanitizer_flags: &'static str,
    /// Sets of flags to try again with, for a source that a judge would build in another way.
    pub(super) other_flags: &'static [&'static str],
    /// An extension to try again with, under which a source is a module.
    pub(super) module_extension: Option<&'static str>,
    pub(super) entry: fn(&str) -> Entry,
    /// A program that does nothing, to show whether the tools work at all.
    pub(super) trivial: &'static str,
    pub(super) server: Option<Server>,
}

impl Tools {
    pub(super) fn language(&self) -> &'static host::Language {
        host::Language::named(self.id).expect("every row is for a language")
    }

    /// Whether what runs is made from the source, and is not the source itself.
    pub(super) fn is_compiled(&self) -> bool {
        !self.run.contains("{started}")
    }
}
