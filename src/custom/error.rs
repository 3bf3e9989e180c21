//! Why a problem cannot be set up.

use std::ops::Range;

use crate::problem::ProblemError;
use crate::run;

#[derive(Debug)]
pub(crate) enum Error {
    Run(run::Error),
    Told {
        reason: String,
        /// What some program printed, which is not yet safe to print.
        quotation: String,
        helps: Vec<String>,
    },
    /// A fault at these bytes of a file.
    At {
        reason: String,
        name: String,
        text: String,
        span: Range<usize>,
        helps: Vec<String>,
    },
}

impl Error {
    pub(super) fn new(reason: String) -> Self {
        Self::quoting(reason, "")
    }

    pub(super) fn quoting(reason: String, quotation: &str) -> Self {
        const MOST_LINES: usize = 12;
        let lines: Vec<_> = quotation.lines().take(MOST_LINES).collect();
        Self::Told {
            reason,
            quotation: lines.join("\n"),
            helps: Vec::new(),
        }
    }

    pub(super) fn at(reason: String, name: &str, text: &str, span: Range<usize>) -> Self {
        Self::At {
            reason,
            name: name.to_owned(),
            text: text.to_owned(),
            span,
            helps: Vec::new(),
        }
    }

    /// `line` is counted from 1. Past the end, it is the last.
    pub(super) fn on_line(reason: String, name: &str, text: &str, line: usize) -> Self {
        Self::at(reason, name, text, line_span(text, line.saturating_sub(1)))
    }

    pub(super) fn with_help(mut self, help: String) -> Self {
        if let Self::Told { helps, .. } | Self::At { helps, .. } = &mut self {
            helps.push(help);
        }
        self
    }
}

impl From<run::Error> for Error {
    fn from(error: run::Error) -> Self {
        Self::Run(error)
    }
}

impl From<ProblemError> for Error {
    fn from(
        ProblemError {
            reason,
            quotation,
            help,
        }: ProblemError,
    ) -> Self {
        Self::Told {
            reason,
            quotation,
            helps: help.into_iter().collect(),
        }
    }
}

/// The bytes of the line with this index, without the space around them.
pub(super) fn line_span(text: &str, index: usize) -> Range<usize> {
    let mut start = 0;
    let mut span = 0..0;
    for line in text.split_inclusive('\n').take(index + 1) {
        let end = start + line.trim_end().len();
        span = end - line.trim().len()..end;
        start += line.len();
    }
    span
}
