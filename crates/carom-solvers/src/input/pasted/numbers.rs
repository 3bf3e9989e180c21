//! Numbers, however they are spelled and separated.

use crate::input::error::{Cause, clipped, span_within};
use crate::input::note::Normalization;

/// These start a note wherever they stand.
const NOTE_OPENERS: [&str; 11] = [
    "#", "//", "/*", "<!--", "-->", "->", "=>", "<-", "←", "→", "※",
];
/// These start a note after a space. Inside a word they are more likely a slip of the finger.
const SPACED_OPENERS: [&str; 8] = ["(", "[", "--", "==", "=", ":", ">", "<"];

pub(super) fn is_space(character: char) -> bool {
    character.is_whitespace()
}

fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}'
    )
}

pub(super) fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';' | '|' | '，')
}

pub(super) fn is_blank(text: &str) -> bool {
    text.chars()
        .all(|character| is_space(character) || is_separator(character) || is_invisible(character))
        || words(text, true).all(|word| word == "\"\"")
}

/// Whether a line is only digits, signs and spaces. Most lines of a long text are, and need no
/// closer look.
pub(super) fn is_bare(line: &str) -> bool {
    let is_bare = |byte: u8| byte.is_ascii_digit() || byte == b' ' || byte == b'-';
    let opens_with_a_number = line
        .split(' ')
        .next()
        .is_some_and(|first| first.parse::<u64>().is_ok());
    opens_with_a_number && line.bytes().all(is_bare) && !line.contains("--")
}

/// A line's data, and its note from the opener on.
pub(super) fn split_note(body: &str) -> (&str, &str) {
    let mut after_space = true;
    for (at, character) in body.char_indices() {
        let opens = |openers: &[&str]| openers.iter().any(|opener| body[at..].starts_with(opener));
        if !character.is_ascii_digit()
            && character != ' '
            && (opens(&NOTE_OPENERS) || after_space && opens(&SPACED_OPENERS))
        {
            return body.split_at(at);
        }
        after_space = is_space(character);
    }
    (body, "")
}

/// The words of `data`. A spreadsheet's quotes hold a word together.
pub(super) fn words(mut data: &str, commas_separate: bool) -> impl Iterator<Item = &str> {
    let is_gap = move |it: char| is_space(it) || is_separator(it) && (commas_separate || it != ',');
    let all = std::iter::from_fn(move || {
        data = data.trim_start_matches(|it| is_gap(it) || is_invisible(it));
        let quoted = data
            .strip_prefix('"')
            .and_then(|rest| rest.find('"'))
            .map_or(0, |length| length + 2);
        let word;
        (word, data) = data.split_at(
            data[quoted..]
                .find(is_gap)
                .map_or(data.len(), |end| quoted + end),
        );
        (!word.is_empty()).then(|| word.trim_end_matches(is_invisible))
    });
    all.filter(|&word| word != "/")
}

/// Whether a word was meant as a number, whole or not.
pub(super) fn is_numeric(word: &str) -> bool {
    let word = unsigned(word.trim_matches('"')).1;
    word.starts_with(is_digit)
        && word.ends_with(is_digit)
        && word
            .chars()
            .all(|it| is_digit(it) || it == '.' || it == ',')
}

/// Whether a word is one of a language, and no slip of the finger such as `x` or `1O`.
pub(super) fn is_wordy(word: &str) -> bool {
    word.starts_with(char::is_alphabetic)
        && (word.chars().filter(|it| it.is_alphabetic()).count() > 1
            || word.starts_with(|it| ('가'..='힣').contains(&it)))
}

/// Whether two numbers in `data` have nothing but spaces between them.
pub(super) fn spaces_separate(data: &str) -> bool {
    let numbers = || {
        words(data, true)
            .take_while(|word| is_numeric(word))
            .map(|word| span_within(data, word))
    };
    numbers()
        .zip(numbers().skip(1))
        .any(|(one, next)| data[one.end..next.start].chars().all(is_space))
}

/// The value of a word, and the normalization made in reading it.
pub(super) fn value(word: &str) -> Result<(i64, Option<Normalization>), Cause> {
    if let (Ok(value), false) = (word.parse::<i64>(), word.starts_with('+')) {
        return Ok((value, None));
    }
    let bare = word
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .unwrap_or(word);
    let (sign, rest) = unsigned(bare);
    let ascii = |it: char| {
        if ('０'..='９').contains(&it) {
            char::from((it as u32 - '０' as u32) as u8 + b'0')
        } else {
            it
        }
    };
    let rest: String = rest.chars().map(ascii).collect();
    let (whole, fraction) = rest.split_once('.').unwrap_or((&rest, "0"));
    let opens_a_grouping = |group: &str| (1..=3).contains(&group.len()) && !group.starts_with('0');
    let mut groups = whole.split(',');
    let grouped = whole.contains(',')
        && groups.next().is_some_and(opens_a_grouping)
        && groups.all(|it| it.len() == 3);
    let digits = if grouped {
        whole.replace(',', "")
    } else {
        whole.to_owned()
    };
    let zeros = !fraction.is_empty() && fraction.bytes().all(|byte| byte == b'0');
    match digits.parse::<i64>() {
        Ok(_) if fraction == "000" && opens_a_grouping(whole) => {
            Err(Cause::Thousands(clipped(word)))
        }
        Ok(magnitude) if zeros && digits.starts_with(is_digit) => Ok((
            sign * magnitude,
            Some(if grouped {
                Normalization::Thousands
            } else {
                Normalization::Spelling
            }),
        )),
        _ => Err(Cause::bad_word(word)),
    }
}

pub(super) fn is_digit(character: char) -> bool {
    character.is_ascii_digit() || ('０'..='９').contains(&character)
}

fn unsigned(word: &str) -> (i64, &str) {
    match word.strip_prefix(['-', '−', '–', '‐', '‑', '－']) {
        Some(rest) => (-1, rest),
        None => (1, word.strip_prefix(['+', '＋']).unwrap_or(word)),
    }
}
