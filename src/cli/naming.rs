//! Finds the problem that a word names.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PossibleValue, TypedValueParser};

use super::say;
use crate::catalogue::printable;
use crate::problems;
use crate::toolkit::AnyProblem;

pub(super) type Problem = &'static dyn AnyProblem;

/// Its name, its number and its Korean title, as [`squeezed`] leaves them.
fn names(problem: Problem) -> [String; 3] {
    let about = problem.about();
    [
        about.name.to_owned(),
        about.number.to_string(),
        squeezed(about.korean_title),
    ]
}

fn squeezed(word: &str) -> String {
    word.to_lowercase().replace([' ', '_', '-'], "")
}

pub(super) fn find(word: &str) -> Option<Problem> {
    let word = squeezed(word);
    problems::ALL
        .into_iter()
        .find(|&problem| names(problem).contains(&word))
}

/// The one problem that these sources' paths mention, as in `boj/17143.py` or `낚시왕/Main.java`.
pub(super) fn infer(sources: &[PathBuf]) -> Option<Problem> {
    let mentions = |path: &PathBuf, problem: Problem| {
        let path = std::path::absolute(path)
            .unwrap_or_else(|_| path.clone())
            .to_string_lossy()
            .to_lowercase();
        let [name, number, title] = names(problem);
        let mut words = path
            .split(|it: char| !it.is_ascii_alphabetic())
            .chain(path.split(|it: char| !it.is_ascii_digit()));
        words.any(|word| word == name || word == number) || squeezed(&path).contains(&title)
    };
    let mut mentioned = problems::ALL
        .into_iter()
        .filter(|&problem| sources.iter().any(|path| mentions(path, problem)));
    mentioned.next().filter(|_| mentioned.next().is_none())
}

/// Says that `word` names no problem, and which one may have been meant.
pub(super) fn unknown(word: &str) -> String {
    let typed = squeezed(word);
    let likeness = |name: &String| {
        if typed.len() > 2 && name.contains(&typed) {
            1.0
        } else {
            strsim::jaro(name, &typed)
        }
    };
    let scores = problems::ALL.map(|problem| {
        (
            names(problem).iter().map(likeness).fold(0.0, f64::max),
            problem,
        )
    });
    match scores
        .iter()
        .filter(|(score, _)| *score > 0.75)
        .max_by(|one, other| one.0.total_cmp(&other.0))
    {
        Some((_, problem)) => say::unknown_problem_like(printable(word), problem.about().name),
        None => say::unknown_problem(
            printable(word),
            problems::ALL.map(|problem| problem.about().name).join(", "),
        ),
    }
}

/// Takes any name of a problem, and offers the short ones to the shell.
#[derive(Clone)]
pub(super) struct Parser;

impl TypedValueParser for Parser {
    type Value = Problem;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        word: &OsStr,
    ) -> Result<Problem, clap::Error> {
        (|word: &str| find(word).ok_or_else(|| unknown(word))).parse_ref(command, argument, word)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(
            problems::ALL
                .into_iter()
                .map(|problem| PossibleValue::new(problem.about().name)),
        ))
    }
}
