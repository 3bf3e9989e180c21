//! The wizard shark's fireballs (20056): how much mass is left after K commands?
//!
//! At each command every fireball flies across a grid that wraps round. Those that land together
//! become four, each with a fifth of their total mass and their average speed.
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
mod solve;

pub use input::{Case, Direction, Fireball};
pub use solve::parse;

cfg_if::cfg_if! {
    if #[cfg(feature = "cli")] {
        #[cfg(test)]
        mod tests;
        pub(super) mod tools;

        #[cfg(test)]
        pub(crate) use input::Fireballs;
    }
}
