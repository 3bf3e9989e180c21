//! Exact and fast solvers for three classic simulation problems: [`ants`], [`fishing`] and
//! [`fireballs`].
//!
//! Each has a `Case`, which is built from values with `Case::new` or read from text with `parse`,
//! and then solved.
//!
//! ```
//! use carom::fishing::{self, Case, Heading, Shark};
//!
//! let shark = Shark { row: 1, column: 3, speed: 1, heading: Heading::Left, size: 7 };
//! assert_eq!(Case::new(2, 3, &[shark])?.solve(), 7);
//!
//! let parsed = fishing::parse("2 3 1\n1 3 1 4 7\n")?;
//! assert_eq!(parsed.cases[0].solve(), 7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature `cli` builds the `carom` command. Turn it off to get only the readers and
//! solvers. The judge is a library too: see `carom-core` and `carom-native`.

#![warn(missing_docs)]

pub use carom_solvers::engine::SolveError;
pub use carom_solvers::input::{CaseError, Note, Parsed, ReadError, ReadErrorKind};
pub use carom_solvers::{ants, fireballs, fishing};
