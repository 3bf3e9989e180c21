//! Exact and fast solvers for three classic simulation problems: [`ants`], [`fishing`] and [`fireballs`].
//!
//! Each has a `Case`, which is built from values with `Case::new` or read from text with `parse`, and then solved.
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
//! The default feature `cli` builds the `carom` command. Turn it off to get only the readers and solvers.

// The core has accessors and messages that only the tools use. The default build still finds dead code.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod catalogue;
mod engine;
mod error;
mod format;
mod input;
mod problem;
mod problems;
#[cfg(test)]
mod testing;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod diagnose;
#[cfg(feature = "cli")]
mod judge;
#[cfg(feature = "cli")]
mod platform;
#[cfg(feature = "cli")]
mod render;
#[cfg(feature = "cli")]
mod style;
#[cfg(feature = "cli")]
mod timeline;
#[cfg(feature = "cli")]
mod toolkit;

pub use error::{CaseError, SolveError};
pub use input::{Note, Parsed, ReadError, ReadErrorKind};
pub use problems::{ants, fireballs, fishing};
