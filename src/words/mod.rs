//! The machinery behind every sentence that a person reads.

mod locale;
mod text;

#[cfg(test)]
pub(crate) use locale::assert_complete;
pub(crate) use locale::{Locale, Phrase, messages};
pub(crate) use text::{clipped, grouped, stated};

cfg_if::cfg_if! {
    if #[cfg(feature = "cli")] {
        mod tools;

        pub(crate) use text::printable;
        pub(crate) use tools::style;
    }
}
