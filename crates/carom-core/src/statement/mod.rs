//! Reads a problem's page by rules, in Korean or English.
//!
//! | Module | From | To |
//! |---|---|---|
//! | `page` | Text, Markdown or HTML | Sections, samples, and how the problem is judged |
//! | `prose` | The sections' sentences | Facts, and the words that no fact accounts for |
//! | `limits` | Facts and the samples' layout | Limits on its fields, and doubts |
//!
//! The samples decide the layout, and veto any fact that they break. A sentence that may promise
//! something, and did not become a limit, is a doubt: only with no doubt are the limits known.

mod limits;
mod messages;
mod page;
mod prose;
#[cfg(test)]
mod tests;

use carom_words::grouped;
pub(crate) use limits::{NamedLayout, Reading, name_layouts, read_limits};
use messages as say;
pub use page::Judging;
use page::{Page, Section};
pub(crate) use prose::Prose;

use crate::Error;
use crate::custom::Sample;

/// The most bytes in a saved page, and in its text once the markup is gone.
pub const LARGEST_PAGE: usize = 4 << 20;
const LONGEST_TEXT: usize = 128 << 10;

/// A problem's page, read as far as it can be without knowing the input's layout.
#[derive(Clone)]
pub struct Statement {
    /// Its file's name, safe to print.
    pub name: String,
    /// From its first line, which has them on most saved pages.
    pub title: String,
    pub number: Option<String>,
    pub samples: Vec<Sample>,
    /// If it is about a function, the names above its examples' arguments.
    pub parameters: Option<Vec<String>>,
    pub judging: Judging,
    page: Page,
}

impl Statement {
    pub fn read(name: &str, text: &str) -> Result<Self, Error> {
        if text.len() > LARGEST_PAGE {
            return Err(too_long(name, LARGEST_PAGE));
        }
        let text = page::without_html(text);
        if text.len() > LONGEST_TEXT {
            return Err(too_long(name, LONGEST_TEXT));
        }
        let page = Page::parse(&text);
        page.check_kind(name)?;
        let examples = page.function_examples(name);
        let has = |section| page.lines_of(section).next().is_some();
        let samples = page.samples(name);
        let is_a_problem = has(Section::Input) && (has(Section::Output) || !samples.is_empty())
            || has(Section::Limits) && has(Section::Examples);
        if examples.is_none() && !is_a_problem {
            return Err(Error::new(say::no_problem(name)).with_help(say::copy_the_page()));
        }
        let (parameters, samples) = match examples {
            Some((parameters, examples)) => (Some(parameters), examples),
            None => (None, samples),
        };
        let (title, number) = page.title();
        Ok(Self {
            name: name.to_owned(),
            title,
            number,
            samples,
            parameters,
            judging: Judging::of(&page),
            page,
        })
    }

    /// `parameters` are a function's names for its arguments, if the problem is about one.
    pub(crate) fn prose(&self, parameters: &[String]) -> Prose {
        Prose::read(&self.page, parameters)
    }

    /// The refusal of a problem in which the program talks with the judge.
    pub fn interactive(name: &str) -> Error {
        Error::new(say::interactive(name)).with_help(say::only_whole_inputs())
    }

    pub(crate) fn lacks_samples(&self) -> Error {
        Error::new(say::no_samples(&self.name)).with_help(say::give_samples())
    }
}

fn too_long(name: &str, most: usize) -> Error {
    Error::new(say::too_long(name, grouped(most >> 10))).with_help(say::copy_the_page())
}
