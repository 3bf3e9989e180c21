//! The machinery behind every sentence that a person reads.

pub(crate) mod locale;
pub(crate) mod text;

pub(crate) use locale::{Phrase, messages};
pub(crate) use text::{clipped, grouped, stated};

cfg_if::cfg_if! {
    if #[cfg(feature = "cli")] {
        mod tools;

        pub(crate) use locale::Locale;
        pub(crate) use text::printable;
        pub(crate) use tools::style;
    }
}
