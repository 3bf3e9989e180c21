//! Falling ants (3163): which ant is the k-th to fall off a rod?
//!
//! Ants walk on a rod from 0 to L at one unit a second, right if their id is positive and left if
//! it is negative. Two that meet both turn round at once. Of two that fall together, the smaller id
//! counts first.
//!
//! ```
//! # use carom_solvers as carom;
//! # use carom::input::ReadError;
//! let parsed = carom::ants::parse("1\n4 9 2\n1 1\n3 -2\n5 -3\n8 4\n")?;
//! assert_eq!(parsed.cases[0].solve(), 1);
//! # Ok::<(), ReadError>(())
//! ```

mod fast;
#[doc(hidden)]
pub mod input;
mod messages;
#[doc(hidden)]
pub mod plain;
mod positions;
mod solve;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub(crate) use input::Ants;
pub use input::{Ant, Case};
pub use solve::parse;

#[doc(hidden)]
pub const SOLVERS: crate::Solvers =
    crate::Solvers::validating_as::<input::Ants, positions::Positions>();
