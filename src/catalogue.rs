//! The machinery behind every sentence that a person reads.
//!
//! Each module keeps its sentences in a `messages.rs`, English beside Korean. They compile to plain functions, so
//! nothing is loaded at start-up, and a sentence that drops or invents a placeholder does not build.

use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Locale {
    English,
    Korean,
}

/// Only the command line sets this, once. The library alone always speaks English.
static KOREAN: AtomicBool = AtomicBool::new(false);

impl Locale {
    pub(crate) fn current() -> Self {
        if KOREAN.load(Ordering::Relaxed) {
            Self::Korean
        } else {
            Self::English
        }
    }

    pub(crate) fn make_current(self) {
        KOREAN.store(self == Self::Korean, Ordering::Relaxed);
    }

    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }
}

/// A sentence without placeholders, as tables hold it.
pub(crate) type Phrase = fn() -> String;

/// Defines one function for each `name(placeholders) "English" "Korean";`.
///
/// A counted noun is written `name[count] "1 row" "{count} rows" "{count}줄";`.
macro_rules! messages {
    ($($name:ident $arguments:tt $($text:literal)+;)*) => {
        $($crate::catalogue::messages!(@function $name $arguments $($text)+);)*

        #[test]
        fn both_languages_are_complete() {
            $($crate::catalogue::assert_complete(stringify!($name), &[$($text),+]);)*
        }
    };
    (@function $name:ident ($($argument:ident),*) $english:literal $korean:literal) => {
        pub(crate) fn $name($($argument: impl std::fmt::Display),*) -> String {
            match $crate::catalogue::Locale::current() {
                $crate::catalogue::Locale::English => format!($english, $($argument = $argument),*),
                $crate::catalogue::Locale::Korean => format!($korean, $($argument = $argument),*),
            }
        }
    };
    (@function $name:ident [$count:ident] $one:literal $many:literal $korean:literal) => {
        pub(crate) fn $name($count: impl TryInto<i128>) -> String {
            let $count = $crate::catalogue::grouped($count);
            match $crate::catalogue::Locale::current() {
                $crate::catalogue::Locale::English if $count == "1" => $one.to_owned(),
                $crate::catalogue::Locale::English => format!($many, $count = $count),
                $crate::catalogue::Locale::Korean => format!($korean, $count = $count),
            }
        }
    };
}
pub(crate) use messages;

/// Writes `5000000` as `5,000,000`.
pub(crate) fn grouped(number: impl TryInto<i128>) -> String {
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

/// Writes a limit as statements do: `30,000`, but `10^18`.
pub(crate) fn limit(number: i64) -> String {
    match number.unsigned_abs().checked_ilog10() {
        Some(power @ 8..) if number.unsigned_abs() == 10u64.pow(power) => {
            format!("{}^{power}", 10 * number.signum())
        }
        _ => grouped(number),
    }
}

/// Makes a stranger's text safe for a terminal: nothing in it can move the cursor or reorder the line.
pub(crate) fn printable(text: &str) -> String {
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

#[cfg(test)]
pub(crate) fn assert_complete(name: &str, texts: &[&str]) {
    use std::collections::BTreeSet;

    let [.., english, korean] = texts else {
        panic!("{name} lacks a language")
    };
    let placeholders = |text: &str| -> BTreeSet<String> {
        text.split('{')
            .skip(1)
            .filter_map(|rest| Some(rest.split_once('}')?.0.to_owned()))
            .collect()
    };
    let has_hangul = |text: &str| {
        text.chars()
            .any(|character| ('가'..='힣').contains(&character))
    };
    assert!(
        !english.trim().is_empty() && english != korean,
        "{name} lacks its English"
    );
    assert!(has_hangul(korean), "{name} lacks its Korean");
    assert_eq!(
        placeholders(english),
        placeholders(korean),
        "{name} lacks a placeholder in one language"
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_written_for_people() {
        assert_eq!(
            [grouped(999), grouped(-1000), grouped(5_000_000)],
            ["999", "-1,000", "5,000,000"]
        );
        assert_eq!(
            [limit(0), limit(20_000_000), limit(-1_000_000_000)],
            ["0", "20,000,000", "-10^9"]
        );
    }

    #[test]
    #[should_panic(expected = "lacks its Korean")]
    fn an_untranslated_message_is_caught() {
        assert_complete("row", &["row {line}", "line {line}"]);
    }

    #[test]
    #[should_panic(expected = "lacks a placeholder")]
    fn a_dropped_placeholder_is_caught() {
        assert_complete("row", &["row {line}", "줄"]);
    }
}
