//! The fishing king (17143): how much does an angler catch while walking along a shore?
//!
//! Each second the angler steps one column right and catches that column's shark nearest the shore.
//! Then every shark swims, turning round at the walls, and where several end in one cell only the
//! largest stays.
//!
//! ```
//! # use carom_solvers as carom;
//! # use carom::input::ReadError;
//! let parsed = carom::fishing::parse("3 4 3\n1 2 3 3 6\n3 1 2 1 11\n2 4 5 4 2\n")?;
//! assert_eq!(parsed.cases[0].solve(), 11);
//! # Ok::<(), ReadError>(())
//! ```

mod fast;
#[doc(hidden)]
pub mod input;
mod messages;
#[doc(hidden)]
pub mod plain;
mod solve;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub(crate) use input::Fishing;
pub use input::{Case, Heading, Shark};
pub use solve::parse;

#[doc(hidden)]
pub const SOLVERS: crate::Solvers = crate::Solvers::of::<input::Fishing>();
