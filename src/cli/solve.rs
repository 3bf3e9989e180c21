//! `carom solve`

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use carom_solvers::Solution;
use carom_solvers::engine::{Backend, Budget, Engine};
use carom_solvers::input::Reading;
use carom_words::printable;

use super::console::{self, Failure, Status};
use super::input_file::InputArguments;
use super::lookup::Named;
use super::progress::ProgressLine;
use super::{custom_problem, help};
use crate::problem_files;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    subject: InputArguments,
    #[arg(long, value_name = "fast|plain", hide_possible_values = true, help = help::engine())]
    engine: Option<Solver>,
    #[arg(long, value_name = "N", help = help::threads())]
    threads: Option<NonZeroUsize>,
    #[arg(long, help = help::portable())]
    portable: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Solver {
    Fast,
    Plain,
}

impl Arguments {
    /// Takes `solve PROBLEM [FILE] [--threads N]` without the parser, which costs more to set up
    /// than a small input does to solve.
    #[inline]
    pub(super) fn without_the_parser(words: &[OsString]) -> Option<Self> {
        let (words, threads) = match words {
            [before @ .., flag, count] if flag == "--threads" => {
                (before, Some(count.to_str()?.parse().ok()?))
            }
            _ => (words, None),
        };
        let [_, command, problem, files @ ..] = words else {
            return None;
        };
        let is_flag =
            |word: &OsString| word.is_empty() || word.as_encoded_bytes().starts_with(b"-");
        if command != "solve" || files.len() > 1 || words.iter().any(is_flag) {
            return None;
        }
        let subject = InputArguments {
            problem: Named::find(Path::new(problem))?,
            file: files.first().map(PathBuf::from),
        };
        Some(Self {
            subject,
            engine: None,
            threads,
            portable: false,
        })
    }
}

#[inline]
pub(super) fn run(arguments: &Arguments) -> Result<Status, Failure> {
    let solvers = match &arguments.subject.problem {
        Named::BuiltIn(built_in) => &built_in.solvers,
        Named::Custom(folder) => return by_reference(folder, &arguments.subject),
    };
    let mut file = arguments.subject.open()?;
    let meter = ProgressLine::after(Duration::from_secs(1));
    let engine = Engine {
        backend: if arguments.portable {
            Backend::Portable
        } else {
            Backend::default()
        },
        threads: arguments.threads,
        listener: Some(&|progress| meter.show_solving(progress)),
        ..Engine::default()
    };
    let plain = arguments.engine == Some(Solver::Plain);
    let streamed = if plain {
        (solvers.read)(&mut file.source, &engine).map(Solution::Held)
    } else {
        (solvers.stream)(&mut file.source, &engine)
    };
    meter.clear();

    let output = match streamed.map_err(|error| file.failure(&error))? {
        Solution::Solved { output, notes } => {
            file.tell(&notes);
            output?
        }
        Solution::Held(Reading { mut entries, notes }) => {
            file.tell(&notes);
            let mut output = Vec::new();
            let mut budget = Budget::new(engine);
            for entry in &mut entries {
                let answer = if plain {
                    (solvers.plain)(&entry.input, &mut budget)
                } else {
                    (solvers.fast)(&entry.input, &engine)
                }?;
                meter.clear();
                file.check_attached(entry, &answer)?;
                output.push(answer);
            }
            output
        }
    };
    console::print_pieces(&output)?;
    Ok(Status::Yes)
}

fn by_reference(folder: &Path, subject: &InputArguments) -> Result<Status, Failure> {
    let definition = problem_files::open(folder)?;
    let (name, text) = subject.text(&definition.name)?;
    let problem = custom_problem::build(definition)?;
    if let Some(breach) = problem.breaches(&text)?.first() {
        console::warn(format!("{name}: {}", printable(breach)));
    }
    console::print_plain(&problem.solve(&name, &text)?)?;
    Ok(Status::Yes)
}
