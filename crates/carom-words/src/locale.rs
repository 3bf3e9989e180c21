//! The language in use, and the macro that defines sentences in both.
//!
//! Each module keeps its sentences in a `messages.rs`, English beside Korean. They compile to plain
//! functions, so nothing is loaded at start-up, and a sentence that drops or invents a placeholder
//! does not build.

use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locale {
    English,
    Korean,
}

/// Only the command line and the playground set this. The library alone always speaks English.
static KOREAN: AtomicBool = AtomicBool::new(false);

impl Locale {
    pub fn make_current(self) {
        KOREAN.store(self == Self::Korean, Ordering::Relaxed);
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    pub fn current() -> Self {
        if KOREAN.load(Ordering::Relaxed) {
            Self::Korean
        } else {
            Self::English
        }
    }
}

/// A sentence without placeholders, as tables hold it.
pub type Phrase = fn() -> String;

/// Makes a [`Phrase`] of `"English" "Korean"`, for a row of a table that holds its own text.
#[macro_export]
macro_rules! phrase {
    ($english:literal $korean:literal) => {{
        const _: () = assert!(!$korean.is_ascii(), "a phrase lacks its Korean");
        || match $crate::Locale::current() {
            $crate::Locale::English => String::from($english),
            $crate::Locale::Korean => String::from($korean),
        }
    }};
}

/// Defines one function for each `name(placeholders) "English" "Korean";`.
///
/// A counted noun is written `name[count] "1 row" "{count} rows" "{count}줄";`.
#[macro_export]
macro_rules! messages {
    ($($name:ident $arguments:tt $($text:literal)+;)*) => {
        $($crate::messages!(@function $name $arguments $($text)+);)*

        #[test]
        fn both_languages_are_complete() {
            $($crate::assert_complete(stringify!($name), &[$($text),+]);)*
        }
    };
    (@function $name:ident ($($argument:ident),*) $english:literal $korean:literal) => {
        pub(crate) fn $name($($argument: impl std::fmt::Display),*) -> String {
            use $crate::Locale;
            match Locale::current() {
                Locale::English => format!($english, $($argument = $argument),*),
                Locale::Korean => format!($korean, $($argument = $argument),*),
            }
        }
    };
    (@function $name:ident [$count:ident] $one:literal $many:literal $korean:literal) => {
        pub(crate) fn $name($count: impl TryInto<i128>) -> String {
            let $count = $crate::grouped($count);
            match $crate::Locale::current() {
                $crate::Locale::English if $count == "1" => $one.to_owned(),
                $crate::Locale::English => format!($many, $count = $count),
                $crate::Locale::Korean => format!($korean, $count = $count),
            }
        }
    };
}

/// The test that `messages!` writes for each sentence.
#[doc(hidden)]
pub fn assert_complete(name: &str, texts: &[&str]) {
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
