//! The reader, from bytes to inputs, on the real problems.

mod accepted;
mod dressed;
mod refused;

use super::{ReadError, Reading, Source};
use crate::engine::Engine;
use crate::input::readable::Readable;

fn read<P: Readable>(text: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    super::read::<P>(&mut Source::text(text.as_ref()), &Engine::default())
}

/// In these tests ` / ` ends a line.
fn unfold(text: &str) -> String {
    text.replace(" / ", "\n")
}
