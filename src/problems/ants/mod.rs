//! Falling ants (3163): which ant is the k-th to fall off a rod?
//!
//! Ants walk on a rod from 0 to L at one unit a second, right if their id is positive and left if
//! it is negative. Two that meet both turn round at once. Of two that fall together, the smaller id
//! counts first.
//!
//! ```
//! let parsed = carom::ants::parse("1\n4 9 2\n1 1\n3 -2\n5 -3\n8 4\n")?;
//! assert_eq!(parsed.cases[0].solve(), 1);
//! # Ok::<(), carom::ReadError>(())
//! ```

mod fast;
mod input;
mod messages;
mod plain;
mod solve;

pub use input::{Ant, Case};
pub use solve::parse;

cfg_if::cfg_if! {
    if #[cfg(feature = "cli")] {
        #[cfg(test)]
        mod tests;
        pub(super) mod tools;

        #[cfg(test)]
        pub(crate) use input::Ants;
    }
}
