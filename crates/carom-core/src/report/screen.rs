//! Builds up text, wrapped to the terminal.

use carom_words::{clipped, printable};

use crate::style::{ACCENT, BAD, FAINT, GOOD, pad, paint, width, wrap};

/// The most characters of a line of a program's output.
pub(super) const LONGEST_QUOTED: usize = 200;

pub(super) struct Screen {
    pub text: String,
    columns: usize,
}

impl Screen {
    pub(super) fn new(columns: usize) -> Self {
        Self {
            text: String::new(),
            columns,
        }
    }

    pub(super) fn heading(&mut self, heading: String) {
        self.text += &format!("\n{}\n", paint(ACCENT, heading));
    }

    pub(super) fn paragraph(&mut self, lead: &str, text: &str) {
        self.text += &wrap(text, lead, self.columns);
    }

    /// A paragraph with a blank line before it.
    pub(super) fn remark(&mut self, text: &str) {
        self.text.push('\n');
        self.paragraph("", text);
    }

    /// Paragraphs with their labels lined up on the left.
    pub(super) fn labelled(&mut self, rows: &[(String, String)]) {
        let room = rows
            .iter()
            .map(|(label, _)| width(label))
            .max()
            .unwrap_or(0);
        for (label, text) in rows {
            self.paragraph(&format!("  {}  ", pad(&paint(FAINT, label), room)), text);
        }
    }

    pub(super) fn aside(&mut self, text: &str) {
        let wrapped = wrap(text, "", self.columns);
        self.text += &format!("\n{}\n", paint(FAINT, wrapped.trim_end()));
    }

    /// Whole, unindented and with its tabs and line ends, so that it can be copied and applied.
    pub(super) fn diff(&mut self, diff: &str) {
        for line in diff.split_terminator('\n') {
            let body = line.trim_end_matches('\r');
            let safe: Vec<_> = body.split('\t').map(printable).collect();
            let style = match body.chars().next() {
                Some('+') => GOOD,
                Some('-') => BAD,
                _ => FAINT,
            };
            self.text += &format!("{}{}\n", paint(style, safe.join("\t")), &line[body.len()..]);
        }
    }

    /// Unindented and never wrapped, so that it can be copied.
    pub(super) fn copyable(&mut self, text: &str) {
        self.text
            .extend(text.lines().map(|line| printable(line) + "\n"));
    }

    /// Untrusted lines, as they are but safe and cut to length.
    pub(super) fn quote<'a>(&mut self, lines: impl IntoIterator<Item = &'a str>) {
        for line in lines {
            self.text += &format!("  {}\n", clipped(line, LONGEST_QUOTED));
        }
    }
}
