//! The wizard shark's fireballs (20056): how much mass is left after K commands?
//!
//! At each command every fireball flies across a grid that wraps round. Those that land together
//! become four, each with a fifth of their total mass and their average speed.
//!
//! ```
//! # use carom_solvers as carom;
//! # use carom::input::ReadError;
//! let parsed = carom::fireballs::parse("6 2 1\n3 1 14 2 2\n3 5 13 2 6\n")?;
//! assert_eq!(parsed.cases[0].solve()?, 20);
//! # Ok::<(), Box<dyn std::error::Error>>(())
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
pub(crate) use input::Fireballs;
pub use input::{Case, Direction, Fireball};
pub use solve::parse;

#[doc(hidden)]
pub const SOLVERS: crate::Solvers = crate::Solvers::of::<input::Fireballs>();
