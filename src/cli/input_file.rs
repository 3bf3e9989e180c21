//! Opens the input that a command was given, and shows what the reader has to say about it.

use std::fs::File;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Origin, Snippet};
use carom_classics::BuiltIn;
use carom_core::custom;
use carom_native::platform;
use carom_solvers::engine::Engine;
use carom_solvers::input::{Entry, Note, Place, ReadError, ReadErrorKind, Reading, Source};
use carom_words::{clipped, printable};

use super::console::{self, Failure};
use super::lookup::Named;
use super::{help, messages as say};
use crate::files;

/// The longest input of a custom problem.
pub(super) const LONGEST_TEXT: u64 = 64 << 20;

/// The two arguments that every reading command starts with.
#[derive(clap::Args)]
pub(super) struct InputArguments {
    #[arg(value_name = "PROBLEM", hide_possible_values = true, help = help::problem())]
    pub problem: Named,
    #[arg(help = help::file())]
    pub file: Option<PathBuf>,
}

impl InputArguments {
    /// For a command that needs a simulation.
    #[inline(always)]
    pub(super) fn built_in(&self) -> Result<&'static BuiltIn, Failure> {
        match &self.problem {
            Named::BuiltIn(built_in) => Ok(built_in),
            Named::Custom(folder) => Err(Failure::new(say::no_simulation(files::shown(folder)))),
        }
    }

    #[inline(always)]
    pub(super) fn open(&self) -> Result<InputFile, Failure> {
        InputFile::open(self.built_in()?, self.path())
    }

    /// The input's name, and all of its text, as a custom problem's programs should get it.
    pub(super) fn text(&self, problem: &str) -> Result<(String, String), Failure> {
        let (name, file) = open(problem, self.path())?;
        let bytes = files::read_from(&name, file, LONGEST_TEXT).map_err(Failure::new)?;
        Ok((name, custom::as_saved(&bytes)))
    }

    #[inline]
    fn path(&self) -> Option<&Path> {
        self.file
            .as_deref()
            .filter(|&path| path != Path::new(console::STANDARD_STREAM))
    }
}

/// The file or else standard input, with its name.
#[inline(always)]
fn open(problem: &str, path: Option<&Path>) -> Result<(String, File), Failure> {
    let name = path.map_or_else(|| "<stdin>".to_owned(), files::shown);
    let opened = path.map_or_else(platform::standard_input, files::open);
    let file = opened.map_err(|error| Failure::new(files::failure(&name, error)))?;
    if file.is_terminal() {
        console::note(say::waiting(problem, platform::END_OF_INPUT_KEY));
    }
    Ok((name, file))
}

pub(super) struct InputFile {
    built_in: &'static BuiltIn,
    pub name: String,
    pub source: Source<'static>,
}

impl InputFile {
    #[inline(always)]
    pub(super) fn open(built_in: &'static BuiltIn, path: Option<&Path>) -> Result<Self, Failure> {
        let (name, file) = open(built_in.name, path)?;
        let is_on_disk = platform::is_on_disk(&file);
        let source = Source::file(file, is_on_disk);
        Ok(Self {
            built_in,
            name,
            source,
        })
    }

    /// Reads everything, and passes on the reader's notes.
    pub(super) fn read(&mut self, engine: &Engine) -> Result<Reading, Failure> {
        let reading = (self.built_in.solvers.read)(&mut self.source, engine)
            .map_err(|error| self.failure(&error))?;
        self.tell(&reading.notes);
        Ok(reading)
    }

    #[inline]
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

    /// Warns if the answer that came with an input is not the right one, or fails if it may be no
    /// answer at all.
    pub(super) fn check_attached(
        &mut self,
        entry: &mut Entry,
        answer: &str,
    ) -> Result<(), Failure> {
        entry
            .confirm(answer)
            .map_err(|error| self.failure(&error))?;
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
        Ok(())
    }

    pub(super) fn failure(&mut self, error: &ReadError) -> Failure {
        let Some(place) = &error.0.place else {
            return Failure::new(format!("{}: {error}", self.name));
        };
        // No problem's input has a word in it.
        let could_be_another = error.kind() != ReadErrorKind::NotANumber;
        let other = could_be_another.then(|| self.other_problem()).flatten();
        let helps: Vec<_> = other.into_iter().chain(error.helps()).collect();
        let mut group = Failure::title(error.to_string());
        group = match snippet(place, AnnotationKind::Primary) {
            Some(snippet) => group.element(snippet.path(&self.name)),
            None => group.element(Origin::path(&self.name).line(place.line as usize)),
        };
        let earlier = error
            .0
            .earlier
            .iter()
            .filter_map(|earlier| snippet(earlier, AnnotationKind::Context));
        Failure::framed(
            group.elements(earlier.map(|snippet| snippet.path(&self.name))),
            helps,
        )
    }

    /// A hint, if the input is one that the judge could give for another problem.
    pub(super) fn other_problem(&mut self) -> Option<String> {
        // Room for the largest case that any judge gives. A hint must not delay an error.
        let bytes = self
            .source
            .again()
            .ok()?
            .filter(|bytes| bytes.len() <= 2 << 20)?;
        let other = carom_classics::ALL
            .into_iter()
            .filter(|other| other.number != self.built_in.number)
            .find(|other| other.finds_legal(&bytes))?;
        Some(say::other_problem(other.name))
    }
}

fn brief(words: impl Iterator<Item = String>) -> String {
    const MOST: usize = 12;
    let mut shown: Vec<_> = words.take(MOST + 1).collect();
    if let Some(beyond) = shown.get_mut(MOST) {
        *beyond = "…".to_owned();
    }
    shown.join(" ")
}

fn snippet(
    place: &Place,
    kind: AnnotationKind,
) -> Option<Snippet<'static, annotate_snippets::Annotation<'static>>> {
    /// The frame trims a long line around the mark. What it will not show is blanked, but keeps the
    /// column true.
    const SHOWN: usize = 200;
    const LONGEST_MARK: usize = 24;
    let excerpt = place.excerpt.as_ref()?;
    let (before, rest) = excerpt.text.split_at(excerpt.span.start);
    let (marked, after) = rest.split_at(excerpt.span.len());
    let hidden = before.chars().count().saturating_sub(SHOWN);
    let mut line =
        " ".repeat(hidden) + &printable(&before.chars().skip(hidden).collect::<String>());
    let start = line.len();
    line += &clipped(marked, LONGEST_MARK);
    let span = start..line.len();
    line += &clipped(after.trim_end(), SHOWN);
    Some(
        Snippet::source(line)
            .line_start(place.line as usize)
            .annotation(kind.span(span)),
    )
}
