//! Why there is no verdict. It is never the judged program's fault.

use std::ops::Range;

#[derive(Clone, Debug, Default, PartialEq, thiserror::Error)]
#[error("{reason}")]
pub struct Error {
    pub kind: ErrorKind,
    pub reason: String,
    /// What some program printed, which is not yet safe to print.
    pub quotation: String,
    pub helps: Vec<String>,
    pub place: Option<Box<Place>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ErrorKind {
    /// The user asked to stop.
    Cancelled,
    /// Other work on the machine leaves a program's time in doubt.
    Busy,
    #[default]
    Other,
}

/// Some bytes of a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub name: String,
    pub text: String,
    pub span: Range<usize>,
}

impl Error {
    pub fn new(reason: impl ToString) -> Self {
        Self {
            reason: reason.to_string(),
            ..Self::default()
        }
    }

    pub(crate) fn at(reason: String, name: &str, text: &str, span: Range<usize>) -> Self {
        let place = Place {
            name: name.to_owned(),
            text: text.to_owned(),
            span,
        };
        Self {
            place: Some(Box::new(place)),
            ..Self::new(reason)
        }
    }

    /// `line` is counted from 1. Past the end, it is the last.
    pub(crate) fn on_line(reason: String, name: &str, text: &str, line: usize) -> Self {
        Self::at(reason, name, text, line_span(text, line.saturating_sub(1)))
    }

    /// Keeps both ends of a long text: compilers name the error first, and Python last.
    pub fn quoting(self, printed: &str) -> Self {
        const KEPT_AT_EACH_END: usize = 6;
        let mut lines: Vec<_> = printed.trim_end().lines().collect();
        if lines.len() > 2 * KEPT_AT_EACH_END {
            lines.splice(KEPT_AT_EACH_END..lines.len() - KEPT_AT_EACH_END, ["…"]);
        }
        Self {
            quotation: lines.join("\n"),
            ..self
        }
    }

    pub fn with_help(mut self, help: String) -> Self {
        self.helps.push(help);
        self
    }
}

/// The bytes of the line with this index, without the space around them.
pub(crate) fn line_span(text: &str, index: usize) -> Range<usize> {
    let mut start = 0;
    let mut span = 0..0;
    for line in text.split_inclusive('\n').take(index + 1) {
        let end = start + line.trim_end().len();
        span = end - line.trim().len()..end;
        start += line.len();
    }
    span
}
