//! A page as lines in sections, whatever it was saved as.

mod examples;
mod headings;
mod html;
mod judging;
mod markdown;
mod samples;

pub(super) use html::without_html;
pub use judging::Judging;

use super::{Statement, messages as say};
use crate::Error;
use crate::regex::regex;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    /// All that comes before the other sections.
    Story,
    Input,
    Output,
    Limits,
    /// Under a heading over all the samples, and before the first of them.
    Examples,
    SampleInput,
    SampleOutput,
    /// Hints, sources, notes on the samples, and whatever else was copied along.
    Other,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    /// As it was saved, for a sample, whose every mark counts.
    pub raw: String,
    /// Without Markdown's marks.
    pub text: String,
    /// Whether it was in a fence or a `<pre>`.
    pub is_code: bool,
    pub is_heading: bool,
    /// How far it is indented, if it is an item of a list.
    pub bullet: Option<usize>,
}

#[derive(Clone)]
pub(super) struct Page {
    /// One for each heading, in order.
    pub parts: Vec<(Section, Vec<Line>)>,
}

impl Page {
    pub(super) fn parse(text: &str) -> Self {
        Self {
            parts: headings::split(markdown::lines(text)),
        }
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = &Line> {
        self.parts.iter().flat_map(|(_, lines)| lines)
    }

    /// The lines that have any text.
    pub(super) fn lines_of(&self, section: Section) -> impl Iterator<Item = &Line> {
        let parts = self.parts.iter().filter(move |(own, _)| *own == section);
        let lines = parts.flat_map(|(_, lines)| lines);
        lines.filter(|line| !line.text.trim().is_empty())
    }

    fn text_of(&self, sections: &[Section]) -> String {
        let lines = sections.iter().flat_map(|&it| self.lines_of(it));
        lines.map(|line| line.text.clone() + "\n").collect()
    }

    /// With its number: `[Gold IV] 제목 - 1234`, `12. Title` or `1234번 제목`.
    pub(super) fn title(&self) -> (String, Option<String>) {
        let first = self
            .lines_of(Section::Story)
            .next()
            .map_or("", |it| it.text.trim());
        let parts =
            regex!(r"^(?:\[[^\]]*\] *)?(?:(\d+)(?:\.|번:?) *)?(.*?)(?: - (\d+))?$").captures(first);
        let part = |index| Some(parts.as_ref()?.get(index)?.as_str().to_owned());
        (part(2).unwrap_or_default(), part(1).or(part(3)))
    }

    /// Fails for a kind of problem that carom cannot judge.
    pub(super) fn check_kind(&self, name: &str) -> Result<(), Error> {
        let text: String = self.lines().map(|it| it.text.clone() + "\n").collect();
        let interactive = regex!(
            r"(?im)this (is an|problem is|task is) interactive|^\s*(interaction|인터랙션|인터랙티브)\s*$",
            r"|인터랙티브 문제|fflush\(stdout\)|\bstdout\.flush\(\)[^\n]* in python",
        );
        let sql = regex!(r"(?im)SQL ?문을 작성|^\s*Table: \w+\s*$|write an? SQL query");
        let class = regex!(r"(?i)implement the \w+ class");
        let refusal =
            |reason| Err(Error::new(reason).with_help(say::only_programs_and_functions()));
        if interactive.is_match(&text) {
            Err(Statement::interactive(name))
        } else if sql.is_match(&text) {
            refusal(say::about_sql(name))
        } else if class.is_match(&text) {
            refusal(say::about_a_class(name))
        } else {
            Ok(())
        }
    }
}
