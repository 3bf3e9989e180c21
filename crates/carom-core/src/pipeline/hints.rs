//! What a source's text says about a failure that has nothing to do with the problem.

use carom_words::shown;

use super::messages as say;
use crate::host::Source;
use crate::judge::Judgement;
use crate::regex::regex;
use crate::report::Report;

const HARD_SPACE: char = '\u{a0}';
/// What runtimes say of a file that is not there.
const NOT_THERE: [&str; 4] = ["FileNotFound", "NoSuchFile", "ENOENT", "NotFound"];
const OPENERS: [&str; 6] = [
    "open(",
    "FileInputStream(",
    "FileReader(",
    "new File(",
    "readFileSync(",
    "File::open",
];

pub(super) fn of_compile_error(source: &Source, message: &str) -> Option<String> {
    hard_spaces(source, message).or_else(|| newer_java(message))
}

/// A method that every list has in Java 21.
fn newer_java(message: &str) -> Option<String> {
    let missing = regex!(
        r"symbol: +method ((?:add|get|remove)(?:First|Last)|reversed)\(.*\s+location: .* (?:Array)?List<"
    );
    Some(say::needs_java_21(&missing.captures(message)?[1]))
}

/// Non-breaking spaces, but only if the compiler's message has one too: in a comment they do no
/// harm.
fn hard_spaces(source: &Source, message: &str) -> Option<String> {
    let text = source.text();
    let message = message.to_lowercase();
    let is_blamed = ["u+00a0", "u00a0", "u{a0}", "\\302", "\\240"]
        .iter()
        .any(|name| message.contains(name));
    let is_indented = |line: &str| line.trim_start_matches([' ', '\t']).starts_with(HARD_SPACE);
    let lines = || text.lines().zip(1..);
    let (_, line) = lines()
        .find(|(code, _)| is_indented(code))
        .or_else(|| lines().find(|(code, _)| code.contains(HARD_SPACE)))?;
    is_blamed.then(|| say::hard_spaces(line))
}

/// For a file that carom could not serve: its name is absolute, or is put together as the program
/// runs.
pub(super) fn of_failure(
    source: &Source,
    judgement: &Judgement,
    report: &Report,
) -> Option<String> {
    let (_, result) = judgement.failure.as_ref()?;
    let is_missing = NOT_THERE.iter().any(|words| result.errors.contains(words))
        && !result.errors.contains("ModuleNotFound");
    let ignores_input = report
        .explanation
        .iter()
        .flat_map(|it| &it.notes)
        .any(|note| note.id == "constant_output");
    let files = source.named_files();
    let culprit = files.iter().find(|file| {
        let is_named = result.errors.contains(&*file.path.to_string_lossy());
        is_missing && is_named || (is_missing || ignores_input) && file.path.is_absolute()
    });
    if let Some(file) = culprit {
        return Some(say::local_file(file.line?, shown(&file.path)));
    }
    let opens = |code: &str| {
        !code.trim_start().starts_with(['#', '/']) && OPENERS.iter().any(|call| code.contains(call))
    };
    let index = source
        .text()
        .lines()
        .position(opens)
        .filter(|_| is_missing)?;
    Some(say::opens_a_file(index + 1))
}

#[test]
fn only_a_lists_newer_methods_are_put_down_to_the_jdk() {
    let hint = |of: &str| {
        newer_java(&format!(
            "  symbol:   method getLast()\n  location: variable a of type {of}<Integer>\n"
        ))
    };
    assert!(hint("List").is_some_and(|it| it.contains("`getLast`")));
    assert_eq!(hint("PriorityQueue"), None);
}
