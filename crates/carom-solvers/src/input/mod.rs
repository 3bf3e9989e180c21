//! Text to cases. Every command, and the library, reads through here.
//!
//! Input is first taken to be clean, and streamed through the tokenizer. If it is not clean, and
//! not too long, it is read again as pasted text, which is slower, more forgiving, and has the last
//! word on what is wrong.

mod ahead;
mod blocks;
mod breaches;
mod case_error;
mod clean;
mod cursor;
mod editing;
mod error;
mod files;
pub mod format;
mod messages;
mod note;
mod pasted;
mod readable;
mod reader;
mod reading;
mod record;
mod repeats;
mod source;
mod spans;
mod stream;
mod table;
#[cfg(test)]
mod tests;
mod tokenizer;
mod validation;

pub use case_error::CaseError;
pub use error::{Cause, Place, ReadError, ReadErrorKind};
pub use note::Note;
pub use readable::{Blank, Readable, build, make_room};
pub use reader::Sink;
pub use reading::{Entry, Parsed, Reading};
pub use record::read;
pub use repeats::Column;
pub use source::Source;
pub use stream::{Streamed, stream};
pub use table::{Table, Tables};
pub use validation::{Breaches, validate};
