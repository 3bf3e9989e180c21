//! What the built-in problems' tools have in common.

pub(super) mod board;
mod built_in;
mod solvers;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use built_in::BuiltIn;
pub(super) use built_in::is_large;
pub(crate) use solvers::{Solution, Solvers};
