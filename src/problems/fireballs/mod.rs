//! The wizard shark's fireballs (20056): how much mass is left after K commands?
//!
//! At each command every fireball flies across a grid that wraps round. Those that land together become four, each
//! with a fifth of their total mass and their average speed.
//!
//! ```
//! let parsed = carom::fireballs::parse("6 2 1\n3 1 14 2 2\n3 5 13 2 6\n")?;
//! assert_eq!(parsed.cases[0].solve()?, 20);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod fast;
mod input;
mod messages;
mod plain;
#[cfg(test)]
mod tests;

#[cfg(feature = "cli")]
mod mistakes;
#[cfg(feature = "cli")]
mod probes;
#[cfg(feature = "cli")]
mod quirks;
#[cfg(feature = "cli")]
mod shapes;
#[cfg(feature = "cli")]
mod shrink;
#[cfg(feature = "cli")]
mod story;
#[cfg(feature = "cli")]
mod tools;

pub(crate) use input::Fireballs;
pub use input::{Case, Direction, Fireball, parse};
