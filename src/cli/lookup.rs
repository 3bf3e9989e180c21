//! Finds the problem that a word or a path names.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use carom_classics::BuiltIn;
use carom_words::printable;
use clap::builder::{PathBufValueParser, PossibleValue, TypedValueParser, ValueParserFactory};

use super::messages as say;
use crate::group::{Names, squeezed};
use crate::problem_files::PROBLEM_FILE;
use crate::{files, group, problem_files};

/// A name must be more alike than this to be suggested.
const LEAST_LIKENESS: f64 = 0.75;

pub(super) fn names(built_in: &BuiltIn) -> Names {
    let titles = [&built_in.korean_title]
        .into_iter()
        .chain(built_in.other_titles);
    let words = [built_in.name].into_iter().chain(built_in.nickname);
    Names {
        number: Some(built_in.number.to_string()),
        titles: titles.map(|title| squeezed(title)).collect(),
        words: words.map(String::from).collect(),
        ..Names::default()
    }
}

#[inline(always)]
fn find(word: &str) -> Option<&'static BuiltIn> {
    let mut all = carom_classics::ALL.into_iter();
    // The usual case needs no Unicode tables, which would be a large part of a small solve.
    all.clone()
        .find(|built_in| built_in.name == word)
        .or_else(|| {
            let word = squeezed(word);
            all.find(|built_in| names(built_in).all().any(|name| *name == word))
        })
}

/// The one problem that these sources' paths mention, as in `boj/17143.py` or `낚시왕/Main.java`.
pub(super) fn infer(sources: &[PathBuf]) -> Option<&'static BuiltIn> {
    let all = carom_classics::ALL.map(names);
    let mut named = sources
        .iter()
        .filter_map(|path| group::problem_named_by(path, &all));
    let first = named.next()?;
    let is_mentioned = |names: &Names| {
        sources
            .iter()
            .any(|path| names.are_in(&path.to_string_lossy()))
    };
    let has_a_rival = all
        .iter()
        .enumerate()
        .any(|(index, names)| index != first && is_mentioned(names));
    (!has_a_rival && named.all(|other| other == first)).then_some(carom_classics::ALL[first])
}

/// Says that `word` names no problem, and which one may have been meant.
pub(super) fn unknown(word: &str) -> String {
    if Path::new(word).is_dir() {
        return say::no_problem_file(printable(word), PROBLEM_FILE);
    }
    let typed = squeezed(word);
    let scores = carom_classics::ALL.map(|built_in| (likeness(&typed, built_in), built_in.name));
    let likeliest = scores
        .into_iter()
        .max_by(|one, other| one.0.total_cmp(&other.0));
    match likeliest.filter(|&(score, _)| score > LEAST_LIKENESS) {
        Some((_, name)) => say::unknown_problem_like(printable(word), name),
        None => {
            let known = carom_classics::ALL.map(|it| format!("{} ({})", it.name, it.number));
            say::unknown_problem(printable(word), known.join(", "))
        }
    }
}

fn likeness(typed: &str, built_in: &BuiltIn) -> f64 {
    // A number that is merely near is another problem's. Only the same digits in another order are
    // a slip.
    if typed.bytes().all(|byte| byte.is_ascii_digit()) {
        let sorted = |number: &str| {
            let mut digits = number.as_bytes().to_vec();
            digits.sort_unstable();
            digits
        };
        return f64::from(sorted(typed) == sorted(&built_in.number.to_string()));
    }
    let score = |name: &String| {
        if typed.len() > 2 && name.contains(typed) {
            1.0
        } else {
            strsim::jaro(name, typed)
        }
    };
    names(built_in).all().map(score).fold(0.0, f64::max)
}

/// What a `PROBLEM` argument comes to.
#[derive(Clone)]
pub(super) enum Named {
    BuiltIn(&'static BuiltIn),
    /// A folder with a problem file.
    Custom(PathBuf),
}

impl Named {
    pub(super) fn name(&self) -> String {
        match self {
            Self::BuiltIn(built_in) => built_in.name.to_owned(),
            Self::Custom(folder) => problem_files::name_of(folder),
        }
    }

    /// What to type for it.
    pub(super) fn word(&self) -> String {
        match self {
            Self::BuiltIn(_) => self.name(),
            Self::Custom(folder) => files::shown(folder),
        }
    }

    /// A built-in problem's name comes first. A folder of that name is reached as `./NAME`.
    #[inline(always)]
    pub(super) fn find(word: &Path) -> Option<Self> {
        let built_in = word.to_str().and_then(find).map(Self::BuiltIn);
        built_in.or_else(|| problem_files::is_problem(word).then(|| Self::Custom(word.to_owned())))
    }
}

/// Takes any name of a problem, and offers the short ones to the shell.
#[derive(Clone)]
pub(super) struct Parser;

impl ValueParserFactory for Named {
    type Parser = Parser;

    fn value_parser() -> Parser {
        Parser
    }
}

impl TypedValueParser for Parser {
    type Value = Named;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        word: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let find =
            |word: PathBuf| Named::find(&word).ok_or_else(|| unknown(&word.to_string_lossy()));
        PathBufValueParser::new()
            .try_map(find)
            .parse_ref(command, argument, word)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(
            carom_classics::ALL
                .into_iter()
                .map(|it| PossibleValue::new(it.name)),
        ))
    }
}
