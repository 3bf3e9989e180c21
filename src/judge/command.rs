//! Commands and flags as a user types them.

use std::ffi::OsString;
use std::ops::Range;
use std::path::Path;

use crate::platform::{SHELL, SHELL_SYNTAX, quote};

/// Where a `--run` command names the source.
const PLACEHOLDERS: [&str; 2] = ["{}", "{source}"];

struct Word {
    /// Without its quotes.
    text: String,
    span: Range<usize>,
    /// Whether it means more to a shell than its text.
    is_syntax: bool,
}

fn words(line: &str) -> Vec<Word> {
    let mut words = Vec::<Word>::new();
    let mut quote = None;
    for (at, character) in line.char_indices() {
        if quote.is_none() && character == ' ' {
            continue;
        }
        let is_operator = quote.is_none() && "|&;<>".contains(character);
        let joins = |word: &Word| {
            word.span.end == at
                && !is_operator
                && (quote.is_some() || !line[..at].ends_with(['|', '&', ';', '<', '>']))
        };
        if !words.last().is_some_and(joins) {
            words.push(Word {
                text: String::new(),
                span: at..at,
                is_syntax: false,
            });
        }
        let Some(word) = words.last_mut() else {
            continue;
        };
        word.span.end = at + character.len_utf8();
        match (quote, character) {
            (None, '\'' | '"') => quote = Some(character),
            (Some(open), _) if open == character => quote = None,
            _ => {
                let is_live = quote.is_none() || quote == Some('"') && "$`\\".contains(character);
                word.is_syntax |= is_live && SHELL_SYNTAX.contains(character);
                word.text.push(character);
            }
        }
    }
    words
}

/// Flags, split at spaces outside quotes.
pub(super) fn split(line: &str) -> impl Iterator<Item = OsString> {
    words(line).into_iter().map(|word| word.text.into())
}

/// The command to run in a temporary folder. Files that it names are made absolute, so that they are still found.
pub(super) fn for_run(line: &str, source: Option<&Path>) -> Vec<OsString> {
    let words = words(line);
    let path_of = |index: usize, word: &Word| match source {
        Some(source) if PLACEHOLDERS.contains(&&*word.text) => Some(source.to_owned()),
        // A bare first word is a tool on the PATH, and `input.txt` is the test.
        _ if word.text == "input.txt"
            || index == 0
                && which::which(&word.text).is_ok_and(|_| !word.text.contains(['/', '\\'])) =>
        {
            None
        }
        _ => Path::new(&word.text)
            .exists()
            .then(|| std::path::absolute(&word.text).ok())?,
    };
    if !words.iter().any(|word| word.is_syntax) && !words.is_empty() {
        return words
            .iter()
            .enumerate()
            .map(|(index, word)| path_of(index, word).map_or(word.text.clone().into(), Into::into))
            .collect();
    }
    let mut script = line.to_owned();
    for (index, word) in words.iter().enumerate().rev() {
        if let Some(path) = path_of(index, word) {
            script.replace_range(word.span.clone(), &quote(&path.to_string_lossy()));
        }
    }
    SHELL
        .iter()
        .map(Into::into)
        .chain([script.into()])
        .collect()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_plain_command_needs_no_shell() {
        let manifest = std::path::absolute("Cargo.toml").unwrap();
        assert_eq!(
            for_run("cat Cargo.toml 'a; b' input.txt", None),
            ["cat", manifest.to_str().unwrap(), "a; b", "input.txt"]
        );
    }

    #[test]
    fn a_sources_name_stays_text_in_a_shell_command() {
        let command = for_run("ruby {}|tail -1 2>&1", Some(Path::new("/a/it's; $(x).rb")));
        assert_eq!(
            command,
            ["/bin/sh", "-c", r"ruby '/a/it'\''s; $(x).rb'|tail -1 2>&1"]
        );
    }
}
