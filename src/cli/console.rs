//! Results to standard output, everything else to standard error, and how a command ends.

use std::fmt::Display;
use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use carom_core::style::{ACCENT, BAD, STRONG, WARY, paint};
use carom_core::{Error, judge};
use carom_solvers::engine::SolveError;
use carom_words::printable;

use super::messages as say;

/// In place of a file, this means standard input or standard output.
pub(super) const STANDARD_STREAM: &str = "-";

/// How a command that did its job ends: with exit status 0, 3 or 1. Of several, the greatest
/// counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Yes,
    Doubtful,
    No,
}

impl Status {
    pub(super) fn of_verdict(verdict: judge::Verdict) -> Self {
        match verdict {
            judge::Verdict::Differs => Self::Doubtful,
            verdict => Self::of(verdict.is_a_pass()),
        }
    }

    pub(super) fn of(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

/// Why a command could not do its job.
#[derive(Clone, Debug)]
pub(super) enum Failure {
    /// Whoever read the output has had enough, which is no error.
    ClosedPipe,
    /// All that is to be shown.
    Error(String),
}

impl Failure {
    pub(super) fn new(headline: impl Display) -> Self {
        Self::Error(format!(
            "{}: {}\n",
            paint(BAD, say::error()),
            paint(STRONG, headline)
        ))
    }

    /// The start of an error that points into a file.
    pub(super) fn title<'a>(headline: String) -> Group<'a> {
        Group::with_title(Level::ERROR.with_name(say::error()).primary_title(headline))
    }

    pub(super) fn framed(group: Group, helps: Vec<String>) -> Self {
        let helps = helps
            .into_iter()
            .map(|help| Level::HELP.with_name(say::help()).message(printable(&help)));
        Self::Error(Renderer::styled().render(&[group.elements(helps)]) + "\n")
    }

    pub(super) fn with_lines(mut self, lines: &str) -> Self {
        if let Self::Error(text) = &mut self {
            text.push_str(lines);
        }
        self
    }

    /// Adds what some tool printed.
    pub(super) fn quoting(self, said: &str) -> Self {
        let lines = said.lines().map(|line| format!("  {}\n", printable(line)));
        self.with_lines(&lines.collect::<String>())
    }

    pub(super) fn with_help(self, help: impl Display) -> Self {
        self.with_lines(&format!(
            "  {} {help}\n",
            paint(ACCENT, format!("= {}:", say::help()))
        ))
    }

    /// Its first line, as plain text and without the word "error".
    pub(super) fn headline(&self) -> String {
        let Self::Error(text) = self else {
            return String::new();
        };
        let line =
            anstream::adapter::strip_str(text.lines().next().unwrap_or_default()).to_string();
        line.split_once(": ")
            .map_or(&*line, |(_, rest)| rest)
            .to_owned()
    }

    pub(super) fn print(&self) {
        if let Self::Error(text) = self {
            tell(text);
        }
    }
}

impl From<Error> for Failure {
    fn from(
        Error {
            reason,
            quotation,
            helps,
            place,
            ..
        }: Error,
    ) -> Self {
        let Some(place) = place else {
            let failure = Self::new(printable(&reason)).quoting(&quotation);
            return helps.into_iter().fold(failure, Self::with_help);
        };
        let snippet = Snippet::source(&place.text)
            .path(&place.name)
            .annotation(AnnotationKind::Primary.span(place.span));
        Self::framed(Self::title(printable(&reason)).element(snippet), helps)
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::TooSlow { .. } => Self::new(error).with_help(say::use_fast_engine()),
            _ => Self::new(error),
        }
    }
}

/// For errors in writing to standard output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::ClosedPipe
        } else {
            Self::new(say::cannot_print(error))
        }
    }
}

/// Prints a result that may be coloured.
pub(super) fn print(text: &str) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

/// For a command whose status is its answer: a reader that has had enough must not change that.
pub(super) fn unless_closed(printed: io::Result<()>) -> io::Result<()> {
    match printed {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

/// Prints a result that is for programs.
pub(super) fn print_plain(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

/// The same, for a result in pieces.
#[inline(always)]
pub(super) fn print_pieces(pieces: &[String]) -> io::Result<()> {
    let mut out = io::BufWriter::with_capacity(64 << 10, io::stdout().lock());
    for piece in pieces {
        out.write_all(piece.as_bytes())?;
    }
    out.flush()
}

/// The width to fit results to.
pub(super) fn columns() -> usize {
    let asked = std::env::var("COLUMNS")
        .ok()
        .and_then(|columns| columns.parse().ok());
    let measured =
        || terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
    asked.or_else(measured).unwrap_or(100).clamp(20, 1000)
}

pub(super) fn warn(text: impl Display) {
    tell(&format!("{}: {text}\n", paint(WARY, say::warning())));
}

pub(super) fn note(text: impl Display) {
    tell(&format!("{}: {text}\n", paint(ACCENT, say::note())));
}

fn tell(text: &str) {
    // With standard error gone there is nobody left to tell.
    let _ = anstream::stderr().write_all(text.as_bytes());
}
