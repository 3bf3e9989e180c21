//! Text to cases. Every command, and the library, reads through here.
//!
//! Input is first taken to be clean, and streamed through the tokenizer. If it is not clean, and
//! not too long, it is read again as pasted text, which is slower, more forgiving, and has the last
//! word on what is wrong.

mod ahead;
mod blocks;
mod case_error;
mod clean;
mod cursor;
mod decode;
mod error;
pub(crate) mod format;
mod messages;
mod note;
mod pasted;
mod readable;
mod reader;
mod reading;
mod source;
mod spans;
mod stream;
mod table;
mod tokenizer;

pub use case_error::CaseError;
pub use error::{ReadError, ReadErrorKind};
pub use note::Note;
pub(crate) use readable::{Blank, Readable, build, make_room};
pub(crate) use reader::Sink;
pub use reading::Parsed;
pub(crate) use reading::Reading;
pub(crate) use source::Source;
pub(crate) use stream::{Streamed, stream};
pub(crate) use table::Tables;

cfg_if::cfg_if! {
    if #[cfg(feature = "cli")] {
        #[cfg(test)]
        mod tests;
        mod tools;

        pub(crate) use decode::{decode, is_binary};
        pub(crate) use error::{Cause, Place};
        pub(crate) use reading::Entry;
        pub(crate) use table::Table;
        pub(crate) use tools::{Breaches, Column, read, validate};
    }
}
