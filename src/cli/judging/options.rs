//! The arguments that `judge` and `stress` share, and what they come to.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::cli::console::{self, Failure};
use crate::cli::custom_problem::{self, Parts, Ready};
use crate::cli::lookup::Named;
use crate::cli::{help, lookup, messages as say};
use crate::custom::{self, Definition};
use crate::input::{decode, is_binary};
use crate::pipeline::{Plan, Tests};
use crate::problem::{Limits, Problem};
use crate::run::{self, LANGUAGES, Language, Submission};
use crate::words::printable;

const FIX_TIME: Duration = Duration::from_secs(10);
const EXPLAIN_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub(in crate::cli) struct Options {
    #[arg(
        value_name = "PROBLEM",
        value_hint = clap::ValueHint::FilePath,
        help = help::problem_or_source()
    )]
    problem: PathBuf,
    #[arg(value_name = "SOURCE", help = help::sources())]
    sources: Vec<PathBuf>,
    #[arg(long, value_name = "NAME", value_parser = language, help = help::language(ids()))]
    language: Option<&'static Language>,
    #[arg(
        long,
        value_name = "FLAGS",
        allow_hyphen_values = true,
        value_parser = closed,
        help = help::flags()
    )]
    flags: Option<String>,
    #[arg(
        long,
        value_name = "COMMAND",
        conflicts_with = "flags",
        value_parser = closed,
        help = help::run()
    )]
    run: Option<String>,
    #[arg(long, value_name = "PATH", help = help::tests())]
    pub tests: Vec<PathBuf>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = help::time_limit())]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = megabytes, help = help::memory_limit())]
    memory_limit: Option<u64>,
    #[arg(long, help = help::strict())]
    strict: bool,
    #[arg(long, help = help::no_explain())]
    no_explain: bool,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = help::explain_time())]
    explain_time: Option<Duration>,
    #[arg(long, conflicts_with = "no_explain", help = help::fix())]
    fix: bool,
    #[arg(long, value_name = "SECONDS", requires = "fix")]
    #[arg(value_parser = seconds, help = help::fix_time())]
    fix_time: Option<Duration>,
    #[arg(long, value_name = "DIR", help = help::save())]
    save: Option<PathBuf>,
    #[arg(long, help = help::report_json())]
    pub json: bool,
    #[command(flatten)]
    parts: Parts,
}

fn ids() -> String {
    LANGUAGES
        .iter()
        .map(|language| language.id)
        .collect::<Vec<_>>()
        .join(", ")
}

fn language(name: &str) -> Result<&'static Language, String> {
    Language::named(name).ok_or_else(|| say::no_such_language(printable(name), ids()))
}

/// `2`, `1.5`, `500ms`, `30s` or `5m`.
pub(in crate::cli) fn seconds(text: &str) -> Result<Duration, String> {
    let units = [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("", 1.0)];
    let value = units
        .iter()
        .find_map(|(unit, scale)| Some(text.strip_suffix(unit)?.parse::<f64>().ok()? * scale));
    value
        .filter(|value| (0.001..=1e6).contains(value))
        .map(Duration::from_secs_f64)
        .ok_or_else(|| say::bad_seconds(printable(text)))
}

/// Words in which every quote is closed.
fn closed(line: &str) -> Result<String, String> {
    run::split(line)
        .map(|_| line.to_owned())
        .ok_or_else(|| say::open_quote(printable(line)))
}

fn megabytes(text: &str) -> Result<u64, String> {
    text.parse()
        .ok()
        .filter(|value| (1..=1 << 20).contains(value))
        .ok_or_else(|| say::bad_megabytes(printable(text)))
}

impl Options {
    /// The first word names the problem, or is a source. Then the flags define the problem, or else
    /// the source's path names it.
    pub(super) fn problem_and_sources(&self) -> Result<(Ready, Vec<PathBuf>), Failure> {
        let first = self.problem.to_string_lossy();
        let named = Named::find(&self.problem);
        let mut sources = self.sources.clone();
        if named.is_none() {
            if !self.problem.is_file() && Language::of(&self.problem).is_none() {
                return Err(Failure::new(lookup::unknown(&first)));
            }
            sources.insert(0, self.problem.clone());
        }
        self.check_sources(&sources)?;
        let built =
            |definition| custom_problem::build(self.parts.add_to(definition)?).map(Ready::Custom);
        let ready = match named {
            Some(Named::Custom(folder)) => built(custom::open(&folder)?)?,
            Some(Named::BuiltIn(built_in)) if self.parts.is_empty() => Ready::BuiltIn(built_in),
            Some(Named::BuiltIn(built_in)) => {
                return Err(Failure::new(say::needs_no_reference(built_in.problem.name)));
            }
            None if !self.parts.is_empty() => built(Definition::unnamed())?,
            None => {
                let built_in = lookup::infer(&sources).ok_or_else(|| {
                    Failure::new(say::cannot_infer())
                        .with_help(say::name_the_problem(printable(&first)))
                        .with_help(say::any_other_problem(printable(&first)))
                })?;
                console::note(say::inferred(built_in.problem.name));
                Ready::BuiltIn(built_in)
            }
        };
        Ok((ready, sources))
    }

    fn check_sources(&self, sources: &[PathBuf]) -> Result<(), Failure> {
        match &self.run {
            None if sources.is_empty() => Err(Failure::new(help::missing_argument("<SOURCE>"))),
            Some(run) if run.trim().is_empty() => Err(Failure::new(help::needs_value("--run"))),
            Some(run) if sources.len() > 1 && !run.contains("{}") && !run.contains("{source}") => {
                Err(Failure::new(say::run_needs_placeholder()))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn submission(&self, source: Option<&Path>) -> Result<Submission, Failure> {
        let run = self.run.clone();
        let flags = self
            .flags
            .as_deref()
            .and_then(run::split)
            .unwrap_or_default();
        let Some(path) = source else {
            let name = printable(run.as_deref().unwrap_or_default());
            return Ok(Submission {
                name,
                source: None,
                language: self.language,
                flags,
                run,
            });
        };
        let file = Submission::open(path).map_err(Failure::new)?;
        let language = self.language.or(file.language);
        let is_built = file
            .source
            .as_ref()
            .is_some_and(|(_, bytes)| is_binary(&decode(bytes).0));
        if run.is_none() && (language.is_none() || is_built) {
            return Err(Failure::new(say::unknown_language(&file.name))
                .with_help(say::language_or_run(ids())));
        }
        Ok(Submission {
            language,
            flags,
            run,
            ..file
        })
    }

    pub(super) fn plan<'a>(&'a self, problem: &'a Problem<'a>, tests: Tests<'a>) -> Plan<'a> {
        let explain_time = self.explain_time.unwrap_or(EXPLAIN_TIME);
        Plan {
            problem,
            tests,
            strict: self.strict,
            explain_time: (!self.no_explain).then_some(explain_time),
            fix_time: self.fix.then(|| self.fix_time.unwrap_or(FIX_TIME)),
            save: self.save.as_deref(),
        }
    }

    pub(super) fn states_a_time(&self) -> bool {
        self.time_limit.is_some()
    }

    pub(super) fn limits(&self, problem: &Problem, language: Option<&Language>) -> Limits {
        let usual = language.map_or(problem.limits, |language| language.allow(problem.limits));
        Limits {
            time: self.time_limit.unwrap_or(if problem.is_timed {
                usual.time
            } else {
                problem.limits.time
            }),
            megabytes: self.memory_limit.unwrap_or(usual.megabytes),
        }
    }
}
