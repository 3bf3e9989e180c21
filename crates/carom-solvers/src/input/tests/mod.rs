//! The reader, from bytes to inputs, on the real problems.

mod accepted;
mod ahead;
mod dressed;
mod refused;

use super::{ReadError, Reading, Source};
use crate::Solvers;
use crate::engine::Engine;
use crate::solver::Solver;

fn read<P: Solver>(text: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    super::read::<P>(&mut Source::text(text.as_ref()), &Engine::default())
}

/// The same, with every doubt settled as the commands settle it.
fn read_and_settle<P: Solver>(text: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    (Solvers::of::<P>().read)(&mut Source::text(text.as_ref()), &Engine::default())
}

/// In these tests ` / ` ends a line.
fn unfold(text: &str) -> String {
    text.replace(" / ", "\n")
}
