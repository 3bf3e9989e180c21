//! Dates and times, which head many a post and source, and look like damaged numbers.

use super::numbers::{self, is_numeric};

const MONTHS: &str =
    "january february march april may june july august september october november december";

/// Whether a line is a date or a time, with at most one other number, such as the problem's.
pub(super) fn is_dated(body: &str, is_marked: bool) -> bool {
    let data = numbers::split_note(body).0;
    let words =
        || numbers::words(data, true).map(|word| word.trim_matches(['(', ')', '[', ']', '.']));
    if words().any(is_month) && words().any(is_year) {
        return true;
    }
    // Among bare rows, `07.14` is more likely a fraction.
    let is_stamp = |word: &str| is_date(word) || is_time(word) || is_marked && is_short_date(word);
    let others = words().filter(|word| is_numeric(word) && !is_stamp(word));
    words().any(is_stamp) && others.count() < 2
}

fn is_month(word: &str) -> bool {
    let word = word.to_lowercase();
    word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(&word))
}

fn is_year(word: &str) -> bool {
    word.len() == 4 && matches!(word.parse(), Ok(1990..2100))
}

fn is_within(word: &str, most: u8) -> bool {
    word.len() <= 2 && word.parse().is_ok_and(|number: u8| number <= most)
}

/// `2023.07.14`, `23-7-14` or `7/14/2023`.
fn is_date(word: &str) -> bool {
    let day = word.split('T').next().unwrap_or(word);
    ['.', '-', '/']
        .into_iter()
        .any(|mark| match day.split(mark).collect::<Vec<_>>()[..] {
            [one, other, year] if is_year(year) => is_within(one, 31) && is_within(other, 31),
            [year, month, day] => {
                let has_a_year = is_year(year) || year.len() == 2 && is_within(year, 99);
                has_a_year && is_within(month, 12) && is_within(day, 31)
            }
            _ => false,
        })
}

/// `2023.07` or `07.14`.
fn is_short_date(word: &str) -> bool {
    let is_a_count = |word: &str, most| is_within(word, most) && !word.trim_matches('0').is_empty();
    word.split_once('.').is_some_and(|(larger, smaller)| {
        is_year(larger) && is_a_count(smaller, 12)
            || is_a_count(larger, 12) && is_a_count(smaller, 31)
    })
}

/// `9:05` or `21:05:30`.
fn is_time(word: &str) -> bool {
    word.split_once(':').is_some_and(|(hour, rest)| {
        is_within(hour, 24)
            && rest
                .split(':')
                .all(|part| part.len() == 2 && is_within(part, 59))
    })
}
