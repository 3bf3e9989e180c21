//! Numbers and untrusted text, made fit to show.

use std::path::Path;

/// Writes `5000000` as `5,000,000`.
pub fn grouped(number: impl TryInto<i128>) -> String {
    let number = number.try_into().unwrap_or(i128::MAX);
    let digits = number.unsigned_abs().to_string();
    let mut text = String::from(if number < 0 { "-" } else { "" });
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Writes a number as statements do: `30,000`, but `10^18`.
pub fn stated(number: i64) -> String {
    match number.unsigned_abs().checked_ilog10() {
        Some(power @ 8..) if number.unsigned_abs() == 10u64.pow(power) => {
            format!("{}^{power}", 10 * number.signum())
        }
        _ => grouped(number),
    }
}

/// Makes untrusted text safe for a terminal: nothing in it can move the cursor or reorder the
/// line.
pub fn printable(text: &str) -> String {
    let shown = |character: char| match character {
        '\t' => ' ',
        '\u{200b}'..='\u{200f}'
        | '\u{2028}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{feff}' => '\u{fffd}',
        _ if character.is_control() => '\u{fffd}',
        _ => character,
    };
    text.chars().map(shown).collect()
}

/// Makes it [`printable`], and no longer than `most` characters and an ellipsis.
pub fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}…", printable(&text[..cut])),
        None => printable(text),
    }
}

/// A path, made [`printable`].
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Its words, with one space between each two.
pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// An input or an output, short enough for a sentence, with ` / ` for each line break.
pub fn in_brief(text: &str, most: usize) -> String {
    clipped(&text.trim().replace('\n', " / "), most)
}

#[test]
fn numbers_are_written_for_people() {
    assert_eq!(
        [grouped(999), grouped(-1000), grouped(5_000_000)],
        ["999", "-1,000", "5,000,000"]
    );
    assert_eq!(
        [stated(0), stated(20_000_000), stated(-1_000_000_000)],
        ["0", "20,000,000", "-10^9"]
    );
}
