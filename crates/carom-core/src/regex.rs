//! Regular expressions that are compiled once, at their first use.

/// The `&'static Regex` of these literals, joined. `\b`, `\w` and `\d` know only ASCII, so there is
/// a word boundary between a name and a Korean particle.
macro_rules! regex {
    ($($part:expr),+ $(,)?) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new(&[$($part),+].concat()).expect("the pattern is valid")
        });
        &*REGEX
    }};
}

pub(crate) use regex;
