//! Which case and which steps `trace` and `replay` are to show.

use std::num::NonZeroUsize;
use std::time::Duration;

use carom_classics::BuiltIn;
use carom_classics::timeline::{Setting, Window};
use carom_solvers::engine::Engine;
use carom_solvers::input::Table;
use carom_words::printable;

use super::console::{self, Failure};
use super::input_file::InputArguments;
use super::progress::ProgressLine;
use super::{help, messages as say};

#[derive(clap::Args)]
pub(super) struct Selection {
    #[command(flatten)]
    pub subject: InputArguments,
    #[arg(long, value_name = "A..B", value_parser = steps, help = help::steps())]
    steps: Option<Steps>,
    #[arg(long, value_name = "N", help = help::case())]
    case: Option<NonZeroUsize>,
}

#[derive(Clone, Copy)]
enum Steps {
    Range(Window),
    /// The one that settles the answer.
    Answer,
}

pub(super) struct Chosen {
    built_in: &'static BuiltIn,
    pub case: Table,
    /// Counted from 1, through all the cases of all the inputs.
    pub number: usize,
    cases: usize,
    pub setting: Setting,
    pub window: Window,
}

fn steps(text: &str) -> Result<Steps, String> {
    match text {
        "answer" => Ok(Steps::Answer),
        _ => window(text).map(Steps::Range),
    }
}

/// `A..B`, `A..`, `..B` or `A`. Both ends are included, and step 0 is the start.
fn window(text: &str) -> Result<Window, String> {
    let (first, last) = text
        .split_once("..=")
        .or(text.split_once(".."))
        .unwrap_or((text, text));
    let end = |number: &str, default| {
        if number.is_empty() {
            Some(default)
        } else {
            number.parse::<u64>().ok()
        }
    };
    match (end(first, 0), end(last, u64::MAX)) {
        (Some(first), Some(last)) if first <= last && !text.is_empty() => Ok(Window {
            first: first.max(1),
            last,
            focus: None,
        }),
        _ => Err(say::bad_steps(printable(text))),
    }
}

impl Selection {
    pub(super) fn asks_for_the_answer(&self) -> bool {
        matches!(self.steps, Some(Steps::Answer))
    }

    /// Without `--case`, that is every case or just the first.
    pub(super) fn choose(&self, every: bool) -> Result<Vec<Chosen>, Failure> {
        let built_in = self.subject.built_in()?;
        let steps = self.steps.unwrap_or(Steps::Range(Window::WHOLE));
        let window = |case: &Table| match steps {
            Steps::Range(window) => window,
            Steps::Answer => {
                let step = (built_in.simulation.answer_step)(case).max(1);
                Window {
                    first: step,
                    last: step,
                    focus: None,
                }
            }
        };
        let reading = self.subject.open()?.read(&Engine::default())?;
        let all: Vec<_> = reading
            .entries
            .into_iter()
            .flat_map(|entry| entry.input.cases)
            .collect();
        let cases = all.len();
        let wanted = match self.case.map(NonZeroUsize::get) {
            Some(number) if number > cases => {
                return Err(Failure::new(say::no_such_case(number, cases)));
            }
            Some(number) => number..=number,
            None if every => 1..=cases,
            None => {
                if cases > 1 {
                    console::note(say::first_case_only(cases));
                }
                1..=1
            }
        };
        let chosen = |(case, number)| Chosen {
            built_in,
            setting: (built_in.simulation.setting)(&case),
            window: window(&case),
            case,
            number,
            cases,
        };
        let chosen: Vec<_> = all
            .into_iter()
            .zip(1..)
            .filter(|(_, number)| wanted.contains(number))
            .map(chosen)
            .collect();
        match (
            steps,
            chosen.iter().map(|chosen| chosen.setting.steps).max(),
        ) {
            (Steps::Range(window), Some(last)) if window.first > last.max(1) => {
                Err(Failure::new(say::no_such_step(window.first, last)))
            }
            _ => Ok(chosen),
        }
    }
}

impl Chosen {
    pub(super) fn description(&self) -> String {
        let header = self.built_in.tabular.format.describe(&self.case.header);
        if self.cases == 1 {
            header
        } else {
            say::numbered_case(self.number, self.cases, header)
        }
    }

    /// Takes a name such as `S3`, or a bare number, which the problem may give a meaning of its
    /// own.
    pub(super) fn body_called(&self, name: &str) -> Result<u64, Failure> {
        let letter = self.setting.letter;
        let number = match name.strip_prefix([letter, letter.to_ascii_lowercase()]) {
            Some(number) => number.parse().ok(),
            None => name
                .parse()
                .ok()
                .and_then(|number| (self.built_in.simulation.body_numbered)(&self.case, number)),
        };
        number
            .filter(|&number| number > 0)
            .ok_or_else(|| Failure::new(say::no_such_body(printable(name), letter)))
    }

    /// The story's own answer or, if it was cut short, the solver's.
    pub(super) fn answer(&self, told: Option<String>) -> Result<String, Failure> {
        let meter = ProgressLine::after(Duration::from_secs(1));
        let engine = Engine {
            listener: Some(&|progress| meter.show_solving(progress)),
            ..Engine::default()
        };
        Ok(told.map_or_else(
            || (self.built_in.solvers.fast)(&self.case.clone().into(), &engine),
            Ok,
        )?)
    }
}
