//! The arguments that `judge` and `stress` share, and what they come to.

use std::path::PathBuf;
use std::time::Duration;

use carom_core::host::{LANGUAGES, Language, Source};
use carom_core::pipeline::{self, TestSource};
use carom_words::printable;

use super::targets::Subject;
use crate::cli::console::Failure;
use crate::cli::custom_problem::{Parts, Ready};
use crate::cli::lookup::Named;
use crate::cli::{custom_problem, help, messages as say};
use crate::{files, group};

const FIX_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub(in crate::cli) struct Options {
    #[arg(
        value_name = "PROBLEM",
        value_hint = clap::ValueHint::FilePath,
        help = help::problem_or_source()
    )]
    pub(in crate::cli) problem: PathBuf,
    #[arg(value_name = "SOURCE", help = help::sources())]
    pub(in crate::cli) sources: Vec<PathBuf>,
    #[arg(long, value_name = "NAME", value_parser = language, help = help::language(ids()))]
    pub(super) language: Option<&'static Language>,
    #[arg(
        long,
        value_name = "FLAGS",
        allow_hyphen_values = true,
        value_parser = closed,
        help = help::flags()
    )]
    pub(super) flags: Option<String>,
    #[arg(
        long,
        value_name = "COMMAND",
        conflicts_with = "flags",
        value_parser = closed,
        help = help::run()
    )]
    pub(super) run: Option<String>,
    #[arg(long, value_name = "COMMAND", requires = "run", value_parser = closed, help = help::build())]
    pub(super) build: Option<String>,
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
    pub(super) fix: bool,
    #[arg(long, value_name = "SECONDS", requires = "fix")]
    #[arg(value_parser = seconds, help = help::fix_time())]
    fix_time: Option<Duration>,
    #[arg(long, value_name = "DIR", help = help::save())]
    pub(super) save: Option<PathBuf>,
    #[arg(long, value_name = "COMMIT", help = help::since())]
    pub(super) since: Option<String>,
    #[arg(long, help = help::report_json())]
    json: bool,
    #[arg(long, value_name = "text|markdown|json", hide_possible_values = true)]
    #[arg(conflicts_with = "json", help = help::report_format())]
    format: Option<Format>,
    #[command(flatten)]
    pub(in crate::cli) parts: Parts,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(in crate::cli) enum Format {
    Text,
    Markdown,
    Json,
}

pub(super) fn ids() -> String {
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
    carom_native::split(line)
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
    pub(super) fn ready(&self, subject: &Subject) -> Result<Ready, Failure> {
        let problem = match subject {
            Subject::Shared(shared) => return custom_problem::of_peers(shared).map(Ready::Custom),
            Subject::Named(named) => Some(named),
            Subject::Flags => None,
        };
        let is_a_source = |path: &&PathBuf| problem.is_none() || *path != &self.problem;
        let sources: Vec<_> = [&self.problem]
            .into_iter()
            .chain(&self.sources)
            .filter(is_a_source)
            .map(|it| &**it)
            .collect();
        let custom = match problem {
            Some(Named::BuiltIn(built_in)) if self.parts.suit_a_folder() => {
                return Ok(Ready::BuiltIn(built_in));
            }
            Some(Named::BuiltIn(built_in)) => {
                return Err(Failure::new(say::needs_no_reference(built_in.name)));
            }
            Some(Named::Custom(folder)) => {
                let mut definition = self.parts.add_to(custom_problem::open(folder)?)?;
                definition.site = definition
                    .site
                    .or_else(|| sources.iter().find_map(|path| group::site_of(path)));
                custom_problem::build(definition)?
            }
            None => self.parts.build(&sources)?,
        };
        custom_problem::show_reading(&custom);
        custom.check_limits()?;
        Ok(Ready::Custom(custom))
    }

    /// The options that change a verdict, as they would be typed again for this program.
    pub(super) fn repeated(&self, source: &Source) -> Vec<String> {
        let seconds = |time: Duration| time.as_secs_f64().to_string();
        let language = self
            .language
            .filter(|chosen| source.language.is_some_and(|it| it.id == chosen.id));
        let values = [
            (
                "--language",
                language.map(|language| language.id.to_owned()),
            ),
            (
                "--flags",
                self.flags.clone().filter(|_| !source.flags.is_empty()),
            ),
            ("--build", self.build.clone()),
            ("--run", self.run.clone()),
            ("--time-limit", self.time_limit.map(seconds)),
            ("--memory-limit", self.memory_limit.map(|it| it.to_string())),
        ];
        let tests = self
            .tests
            .iter()
            .map(|path| ("--tests", Some(files::shown(path))));
        let mut words = Vec::new();
        for (flag, value) in values.into_iter().chain(tests) {
            if let Some(value) = value {
                words.extend([flag.to_owned(), value]);
            }
        }
        if self.strict {
            words.push("--strict".to_owned());
        }
        words
    }

    pub(in crate::cli) fn format(&self) -> Format {
        let usual = if self.json {
            Format::Json
        } else {
            Format::Text
        };
        self.format.unwrap_or(usual)
    }

    /// What they say about judging. `width` programs share the machine, so each gets as much longer
    /// to be explained.
    pub(super) fn for_judging(&self, test_source: TestSource, width: usize) -> pipeline::Options {
        let explain_time = self
            .explain_time
            .unwrap_or(pipeline::Options::USUAL_EXPLAIN_TIME);
        pipeline::Options {
            test_source,
            strict: self.strict,
            explain_time: (!self.no_explain).then_some(explain_time * width as u32),
            fix_time: self.fix.then(|| self.fix_time.unwrap_or(FIX_TIME)),
            time_limit: self.time_limit,
            megabytes: self.memory_limit,
            wants_replay: self.save.is_some(),
        }
    }
}
