//! Text for people, which every other crate of carom uses: sentences in English and Korean, numbers
//! and untrusted text made fit to show, and a file's bytes as text.
//!
//! The language in use is the one global. The command line sets it once, before anything is said.

mod decode;
mod locale;
mod text;

pub use decode::{decode, encoding_name, is_binary};
pub use locale::{Locale, Phrase, assert_complete};
pub use text::{clipped, grouped, in_brief, printable, shown, single_spaced, stated};
