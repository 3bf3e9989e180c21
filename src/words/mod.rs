//! The machinery behind every sentence that a person reads.

mod locale;
#[cfg(feature = "cli")]
pub(crate) mod style;
mod text;

#[cfg(test)]
pub(crate) use locale::assert_complete;
pub(crate) use locale::{Locale, Phrase, messages};
pub(crate) use text::{clipped, grouped, printable, stated};
