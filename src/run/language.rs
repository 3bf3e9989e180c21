//! What carom needs to know of a language.

use std::time::Duration;

use super::entry::Entry;
use super::warm::Server;
use crate::problem::Limits;

/// In `build` and `run`, a word may hold `{builder}`, `{runner}`, `{source}`, `{program}`,
/// `{folder}`, `{entry}`, `{megabytes}` or `{first_megabytes}`. The word `{flags}` stands for the stack flags and then
/// the user's own.
#[derive(Debug)]
pub(crate) struct Language {
    /// For `--language`, and in the JSON report.
    pub id: &'static str,
    pub aliases: &'static [&'static str],
    pub name: &'static str,
    /// The first language with a file's extension is that file's.
    pub extensions: &'static [&'static str],
    /// What to install.
    pub package: &'static str,
    /// The names of the tool that builds, the usual one first.
    pub(super) builder: &'static [&'static str],
    /// The tool that runs, if it is another.
    pub(super) runner: Option<&'static str>,
    /// Arguments that make the tool print its own path, or its installation's.
    /// A version manager's shim can cost more than a test does.
    pub(super) locate: &'static [&'static str],
    pub(super) build: &'static [&'static str],
    pub(super) run: &'static [&'static str],
    /// Files to put beside the source's copy: each one's place and text.
    pub(super) companions: &'static [(&'static str, &'static str)],
    pub(super) stack_flags: &'static [&'static str],
    /// Flags that make a build report its own undefined behaviour. Empty if there are none.
    pub(super) sanitizer_flags: &'static [&'static str],
    /// Sets of flags to try again with, for a source that a judge would build in another way.
    pub(super) other_flags: &'static [&'static [&'static str]],
    /// An extension to try again with, under which a source is a module.
    pub(super) module_extension: Option<&'static str>,
    pub(super) entry: fn(&str) -> Entry,
    /// A program that does nothing, to show whether the tools work at all.
    pub(super) trivial: &'static str,
    pub(super) server: Option<Server>,
    pub(super) seconds: Allowance,
    pub(super) megabytes: Allowance,
    /// What its runtime says on running out of memory.
    pub out_of_memory: &'static str,
    /// A faster way to run the same source.
    pub faster: Option<&'static str>,
}

/// What the judge makes of a limit for a slower language.
#[derive(Debug)]
pub(super) struct Allowance {
    times: u32,
    plus: u64,
}

pub(super) const fn allowance(times: u32, plus: u64) -> Allowance {
    Allowance { times, plus }
}

impl Language {
    /// A problem's limits, with the judge's allowances for this language.
    pub(crate) fn allow(&self, limits: Limits) -> Limits {
        Limits {
            time: limits.time * self.seconds.times + Duration::from_secs(self.seconds.plus),
            megabytes: limits.megabytes * u64::from(self.megabytes.times) + self.megabytes.plus,
        }
    }

    /// Whether what runs is made from the source, and is not the source itself.
    pub(super) fn is_compiled(&self) -> bool {
        !self.run.iter().any(|word| word.contains("{source}"))
    }
}
