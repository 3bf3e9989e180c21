//! With no reference, several solutions of one problem stand in for it. This finds which may.

use std::collections::HashSet;

use super::checks::own_checker;
use super::definition::Definition;
use super::helper::{self, Helper};
use super::reference::SECOND_WAIT;
use crate::Error;
use crate::function::Interface;
use crate::host::{Host, Purpose, Source};
use crate::problem::Match;
use crate::regex::regex;

#[derive(Default)]
pub(super) struct Peers {
    /// Those that pass every sample, with one of each set of copies. Empty unless there are several.
    pub voters: Vec<Helper>,
    /// The names of those that look like solutions of another problem.
    pub strangers: Vec<String>,
}

pub(super) fn sort_out(
    definition: &Definition,
    interface: Option<&Interface>,
    host: &dyn Host,
) -> Result<Peers, Error> {
    let mut peers = Peers::default();
    let mut bound = Vec::new();
    for source in definition
        .solutions
        .iter()
        .filter(|it| it.language.is_some())
    {
        match interface.map_or_else(|| Ok(source.clone()), |it| it.bind(source)) {
            Ok(source) => bound.push(source),
            Err(_) if interface.is_some_and(|it| it.is_missing_from(source)) => {
                peers.strangers.push(source.name.clone())
            }
            Err(_) => {}
        }
    }
    let checker = own_checker(definition, interface.is_some(), None);
    let samples = definition
        .samples
        .iter()
        .filter_map(|it| Some((&*it.input, &*it.answer.as_ref()?.1)));
    let samples: Vec<_> = samples.collect();
    let inputs: Vec<_> = samples
        .iter()
        .map(|&(input, _)| (input, SECOND_WAIT))
        .collect();
    let mut seen = HashSet::new();
    for (source, helper) in bound.iter().zip(Helper::load_each(host, &bound)) {
        let Ok(helper) = helper else { continue };
        let outputs: Vec<_> = helper
            .run_each(Purpose::Exact, &inputs)?
            .iter()
            .map(helper::output)
            .collect();
        let answered = || {
            samples
                .iter()
                .zip(&outputs)
                .filter_map(|(sample, output)| Some((sample, output.as_deref()?)))
        };
        let passed = answered()
            .filter(|((input, answer), output)| {
                !matches!(checker.compare(input, answer, output), Match::Wrong(_))
            })
            .count();
        if passed == samples.len() && seen.insert(without_style(source)) {
            peers.voters.push(helper);
        } else if passed == 0
            && !interface.is_some_and(|it| it.is_declared_in(source))
            && !answered().any(|((_, answer), output)| form(answer) == form(output))
        {
            peers.strangers.push(source.name.clone());
        }
    }
    if peers.voters.len() < 2 {
        peers.voters.clear();
    }
    Ok(peers)
}

/// Whether an answer is one number, a word, a list, or several of any.
fn form(answer: &str) -> (bool, bool, bool) {
    let mut words = answer.split_whitespace();
    let first = words.next().unwrap_or_default();
    (
        first.parse::<f64>().is_ok(),
        first.starts_with('['),
        words.next().is_some(),
    )
}

/// The same for two copies of a program, whatever their comments, spacing, packages and names.
fn without_style(source: &Source) -> Vec<String> {
    let text = source.text();
    let comment = match source.is_python() {
        true => regex!(r#"(?s)""".*?"""|'''.*?'''|(?m:(?:^|\s)#[^\n]*)"#),
        false => regex!(r"(?s)/\*.*?\*/|//[^\n]*|(?m:^\s*(?:package|import) [^\n]*)"),
    };
    let code = comment.replace_all(&text, " ");
    let tokens: Vec<_> = regex!(r"(?:\. ?)?[\w가-힣]+|\S")
        .find_iter(&code)
        .map(|it| it.as_str())
        .collect();
    let mut names = Vec::new();
    let anonymous = |&token: &&str| {
        // A call to `min` is not a call to `max`.
        let is_a_name = token.starts_with(|it: char| it.is_alphabetic() || it == '_')
            && !KEPT.split(' ').any(|it| it == token);
        if is_a_name && !names.contains(&token.to_owned()) {
            names.push(token.to_owned());
        }
        names
            .iter()
            .position(|it| it == token)
            .map_or_else(|| token.to_owned(), |it| format!("#{it}"))
    };
    tokens.iter().map(anonymous).collect()
}

/// Words that a slip could swap for another, and that nobody renames.
const KEPT: &str = "min max any all and or not if while break continue int long float double true false True False";

#[test]
fn a_renamed_copy_is_the_same_program_and_a_changed_one_is_not() {
    let of = |text: &str| without_style(&Source::new("a.py", text));
    let original = of("def solution(a):\n    return max(a) + 1\n");
    assert_eq!(
        of("# mine\ndef solution(nums):\n  return max( nums )+1 # done"),
        original
    );
    assert_ne!(of("def solution(a):\n    return min(a) + 1\n"), original);
    assert_ne!(of("def solution(a):\n    return max(a) + 2\n"), original);
}
