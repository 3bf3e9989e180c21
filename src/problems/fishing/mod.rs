//! The fishing king (17143): how much does an angler catch while walking along a shore?
//!
//! Each second the angler steps one column right and catches that column's shark nearest the shore.
//! Then every shark swims, turning round at the walls, and where several end in one cell only the
//! largest stays.
//!
//! ```
//! let parsed = carom::fishing::parse("3 4 3\n1 2 3 3 6\n3 1 2 1 11\n2 4 5 4 2\n")?;
//! assert_eq!(parsed.cases[0].solve(), 11);
//! # Ok::<(), carom::ReadError>(())
//! ```

mod fast;
mod input;
mod messages;
mod plain;
mod solve;

pub use input::{Case, Heading, Shark};
pub use solve::parse;

cfg_if::cfg_if! {
    if #[cfg(feature = "cli")] {
        #[cfg(test)]
        mod tests;
        pub(super) mod tools;

        #[cfg(test)]
        pub(crate) use input::Fishing;
    }
}
