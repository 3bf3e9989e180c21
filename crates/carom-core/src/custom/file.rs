//! Reads `problem.toml`. `docs/problem-file.md` describes it.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};
use std::path::{Path, PathBuf};
use std::time::Duration;

use carom_words::{grouped, printable};
use serde::Deserialize;
use toml::Spanned;

use super::definition::Definition;
use super::messages as say;
use crate::Error;
use crate::error::line_span;
use crate::host::Source;
use crate::problem::Answers;
use crate::spec::{Description, Format, Part};

pub const VERSION: i64 = 1;

/// Read first and alone, since a later version's other keys may mean nothing to this one.
#[derive(Deserialize)]
struct Versioned {
    version: Spanned<i64>,
}

/// Enough of the file to find a key in the wrong table.
#[derive(Deserialize)]
struct Tables {
    input: Option<String>,
    values: BTreeMap<Spanned<String>, serde::de::IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: i64,
    title: Option<String>,
    references: Spanned<Vec<Spanned<PathBuf>>>,
    generator: Option<Spanned<PathBuf>>,
    #[serde(default)]
    generator_args: Vec<String>,
    validator: Option<Spanned<PathBuf>>,
    checker: Option<Spanned<PathBuf>>,
    tolerance: Option<Spanned<f64>>,
    spacing: Option<Spacing>,
    answers: Option<Answers>,
    function: Option<String>,
    seconds: Option<Spanned<f64>>,
    megabytes: Option<Spanned<f64>>,
    #[serde(default)]
    stated: bool,
    input: Option<Spanned<String>>,
    #[serde(default)]
    rules: Vec<Spanned<String>>,
    #[serde(default)]
    values: BTreeMap<String, Spanned<String>>,
}

/// Whether the judge counts the spacing of an answer.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Spacing {
    Exact,
    Any,
}

/// The keys that must come before `[values]`.
const TOP_KEYS: &str = "version title references generator generator_args validator checker tolerance \
                        spacing answers function seconds megabytes stated input rules";

/// The definition in a problem file, without its name and samples. `load` reads a program that the
/// file names, or says why it cannot.
pub fn parse_problem_file(name: &str, text: &str, load: Load) -> Result<Definition, Error> {
    let reader = Reader { name, text, load };
    reader.check_key_order()?;
    let Versioned { version } = reader.parse()?;
    if *version.get_ref() != VERSION {
        return Err(reader.fault(
            say::other_version(version.get_ref(), VERSION),
            version.span(),
        ));
    }
    reader.definition(reader.parse()?)
}

struct Reader<'a> {
    name: &'a str,
    text: &'a str,
    load: Load<'a>,
}

type Load<'a> = &'a dyn Fn(&Path) -> Result<Source, String>;

impl Reader<'_> {
    fn fault(&self, reason: String, span: Range<usize>) -> Error {
        Error::at(reason, self.name, self.text, span)
    }

    fn parse<T: serde::de::DeserializeOwned>(&self) -> Result<T, Error> {
        toml::from_str(self.text).map_err(|error| {
            let span = error.span().unwrap_or_default();
            let line_start = self.text[..span.start].rfind('\n').map_or(0, |end| end + 1);
            let line = self.text[line_start..].lines().next().unwrap_or_default();
            let fault = self.fault(error.message().to_owned(), span);
            if line.contains('\\') {
                fault.with_help(say::backslash())
            } else {
                fault
            }
        })
    }

    /// In TOML, every key after `[values]` belongs to that table.
    fn check_key_order(&self) -> Result<(), Error> {
        let Ok(Tables { values, input }) = toml::from_str(self.text) else {
            return Ok(());
        };
        let is_a_field = |name: &str| {
            input.as_ref().is_some_and(|it| {
                it.split(|it: char| !it.is_alphanumeric())
                    .any(|word| word == name)
            })
        };
        let is_stray = |key: &&Spanned<String>| {
            let name = key.get_ref().as_str();
            TOP_KEYS.split(' ').any(|it| it == name) && !is_a_field(name)
        };
        match values.keys().find(is_stray) {
            Some(key) => Err(self.fault(say::key_after_values(key.get_ref()), key.span())),
            None => Ok(()),
        }
    }

    fn definition(&self, file: File) -> Result<Definition, Error> {
        if file.references.get_ref().is_empty() {
            return Err(self.fault(say::no_reference(), file.references.span()));
        }
        let references = file.references.get_ref().iter().map(|it| self.program(it));
        let helper = |path: &Option<_>| path.as_ref().map(|it| self.program(it)).transpose();
        Ok(Definition {
            title: file.title.as_deref().map(printable),
            references: references.collect::<Result<_, _>>()?,
            generator: helper(&file.generator)?,
            generator_arguments: file.generator_args.clone(),
            is_spacing_judged: file.spacing.map(|it| it == Spacing::Exact),
            answers: file.answers,
            function: file.function.clone(),
            validator: helper(&file.validator)?,
            checker: helper(&file.checker)?,
            tolerance: self.within(&file.tolerance, 0.0..=1.0)?,
            time: self
                .within(&file.seconds, 0.001..=1e3)?
                .map(Duration::from_secs_f64),
            megabytes: self.within(&file.megabytes, 1.0..=1e6)?.map(|it| it as u64),
            format: self.format(&file)?,
            is_stated: file.stated,
            ..Definition::unnamed()
        })
    }

    fn program(&self, name: &Spanned<PathBuf>) -> Result<Source, Error> {
        (self.load)(name.get_ref()).map_err(|reason| {
            let fault = self.fault(reason, name.span());
            let has_a_backslash = self.text[name.span()].contains('\\');
            if has_a_backslash {
                fault.with_help(say::backslash())
            } else {
                fault
            }
        })
    }

    fn within(
        &self,
        number: &Option<Spanned<f64>>,
        range: RangeInclusive<f64>,
    ) -> Result<Option<f64>, Error> {
        match number {
            Some(number) if !range.contains(number.get_ref()) => Err(self.fault(
                say::out_of_range(range.start(), grouped(*range.end() as i64)),
                number.span(),
            )),
            _ => Ok(number.as_ref().map(|it| *it.get_ref())),
        }
    }

    fn format(&self, file: &File) -> Result<Option<Format>, Error> {
        let values: Vec<_> = file.values.iter().collect();
        let Some(layout) = &file.input else {
            return match file.rules.iter().chain(file.values.values()).next() {
                Some(stray) => Err(self.fault(say::needs_a_layout(), stray.span())),
                None => Ok(None),
            };
        };
        let description = Description {
            layout: layout.get_ref().clone(),
            values: values
                .iter()
                .map(|(name, it)| (name.to_string(), it.get_ref().clone()))
                .collect(),
            rules: file.rules.iter().map(|it| it.get_ref().clone()).collect(),
        };
        Format::new(&description).map(Some).map_err(|fault| {
            let span = match fault.part {
                Part::Layout(line) => self.line_within(layout.span(), line),
                Part::Values(entry) => values[entry].1.span(),
                Part::Rule(index) => file.rules[index].span(),
            };
            // With an escape in the string, its bytes are not the file's.
            let within = fault
                .error
                .span
                .filter(|_| !self.text[span.clone()].contains('\\'));
            let written = &self.text[span.clone()];
            let quotes = if written.starts_with("\"\"\"") || written.starts_with("'''") {
                3
            } else {
                1
            };
            let start = span.start + quotes;
            let marked = within.map(|it| start + it.start..start + it.end);
            let marked = marked.filter(|it| self.text.get(it.clone()).is_some());
            self.fault(fault.error.reason, marked.unwrap_or(span))
        })
    }

    /// A line of the string that is written at `span`.
    fn line_within(&self, span: Range<usize>, line: usize) -> Range<usize> {
        let written = &self.text[span.clone()];
        // TOML drops a line break that comes right after the opening quotes.
        let opens_bare = written
            .lines()
            .next()
            .is_some_and(|it| it.trim_matches(['"', '\'']).is_empty());
        let within = line_span(written, line + usize::from(opens_bare));
        span.start + within.start..span.start + within.end
    }
}
