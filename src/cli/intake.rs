//! Opens the input that a command was given, and shows what the reader has to say about it.

use std::fs::File;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use super::console::{self, Failure};
use super::naming::{self, Problem};
use super::{files, help, say};

use crate::engine::Engine;
use crate::input::{Cause, Entry, Note, Place, ReadError, Reading, Source};
use crate::style::{ACCENT, BAD, paint, width};
use crate::{platform, problems};

/// The two arguments that every reading command starts with.
#[derive(clap::Args)]
pub(super) struct Subject {
    #[arg(value_parser = naming::Parser, hide_possible_values = true, help = help::problem())]
    pub problem: Problem,
    #[arg(help = help::file())]
    pub file: Option<PathBuf>,
}

impl Subject {
    pub(super) fn open(&self) -> Result<Intake, Failure> {
        Intake::open(
            self.problem,
            self.file.as_deref().filter(|&path| path != Path::new("-")),
        )
    }
}

pub(super) struct Intake {
    problem: Problem,
    pub name: String,
    pub source: Source<'static>,
}

impl Intake {
    pub(super) fn open(problem: Problem, path: Option<&Path>) -> Result<Self, Failure> {
        let name = path.map_or_else(|| "<stdin>".to_owned(), files::shown);
        let opened = path.map_or_else(platform::standard_input, files::open);
        let announce = |file: &File| {
            if file.is_terminal() {
                console::note(say::waiting(
                    problem.about().name,
                    platform::END_OF_INPUT_KEY,
                ));
            }
        };
        match opened.inspect(announce).and_then(Source::file) {
            Ok(source) => Ok(Self {
                problem,
                name,
                source,
            }),
            Err(error) => Err(Failure::new(format!("{name}: {}", Cause::Io(error).text()))),
        }
    }

    /// Reads everything, and passes on the reader's notes.
    pub(super) fn read(&mut self, engine: &Engine) -> Result<Reading, Failure> {
        let reading = self
            .problem
            .read(&mut self.source, engine)
            .map_err(|error| self.failure(&error))?;
        self.tell(&reading.notes);
        Ok(reading)
    }

    pub(super) fn tell(&self, notes: &[Note]) {
        for note in notes {
            let text = format!("{}: {note}", self.name);
            if note.is_warning() {
                console::warn(text)
            } else {
                console::note(text)
            }
        }
    }

    /// Warns if the answer that came with an input is not the right one.
    pub(super) fn check_attached(&self, entry: &Entry, answer: &str) {
        if let Some(attached) = entry
            .attached
            .as_ref()
            .filter(|attached| !attached.matches(answer))
        {
            let claimed = brief(attached.values.iter().map(i64::to_string));
            console::warn(say::attached_differs(
                &self.name,
                attached.line,
                claimed,
                brief(answer.lines().map(String::from)),
            ));
        }
    }

    pub(super) fn failure(&mut self, error: &ReadError) -> Failure {
        let Some(place) = &error.0.place else {
            return Failure::new(format!("{}: {error}", self.name));
        };
        let gutter = " ".repeat(place.line.to_string().len());
        let column = error
            .column()
            .map_or_else(String::new, |column| format!(":{column}"));
        let mut lines = format!(
            "{gutter}{} {}:{}{column}\n",
            paint(ACCENT, "-->"),
            self.name,
            place.line
        );
        if place.excerpt.is_some() {
            lines += &format!("{gutter} {}\n", paint(ACCENT, "|"));
        }
        lines.extend(
            error
                .0
                .earlier
                .iter()
                .map(|earlier| excerpt(earlier, &gutter, "-")),
        );
        lines += &excerpt(place, &gutter, "^");
        let helps = self.other_problem().into_iter().chain(error.helps());
        helps.fold(Failure::new(error).with_lines(&lines), Failure::with_help)
    }

    /// A hint, if the input is one that the judge could give for another problem.
    pub(super) fn other_problem(&mut self) -> Option<String> {
        // Room for the largest case that any judge gives. A hint must not delay an error.
        let bytes = self
            .source
            .again()
            .ok()?
            .filter(|bytes| bytes.len() <= 2 << 20)?;
        let fits = |other: &Problem| {
            let reading = other.read(&mut Source::text(&bytes), &Engine::default());
            reading.is_ok_and(|it| {
                it.entries
                    .iter()
                    .all(|entry| entry.input.is_legal(other.format()))
            })
        };
        let other = problems::ALL
            .into_iter()
            .filter(|other| other.about().name != self.problem.about().name)
            .find(fits)?;
        Some(say::other_problem(other.about().name))
    }
}

fn brief(mut words: impl Iterator<Item = String>) -> String {
    let mut shown: Vec<_> = words.by_ref().take(12).collect();
    shown.extend(words.next().map(|_| "…".to_owned()));
    shown.join(" ")
}

fn excerpt(place: &Place, gutter: &str, mark: &str) -> String {
    let Some(text) = &place.excerpt else {
        return String::new();
    };
    let number = paint(ACCENT, format!("{:>1$} |", place.line, gutter.len()));
    let indent = " ".repeat(width(&text.before));
    let marks = paint(BAD, mark.repeat(width(&text.marked).max(1)));
    format!(
        "{number} {}{}{}\n{gutter} {} {indent}{marks}\n",
        text.before,
        text.marked,
        text.after,
        paint(ACCENT, "|")
    )
}
