//! Exact and fast solvers for [`ants`], [`fishing`] and [`fireballs`], and the reader of their
//! inputs. All of carom's vector code is here.
//!
//! The `carom` crate re-exports the part that is promised to users. `carom-classics` and the
//! command line use the rest: [`Solvers`] takes a text to its answer through `input`, which reads
//! it, and `engine`, which holds the threads and the vector back end.

pub mod ants;
#[doc(hidden)]
pub mod engine;
pub mod fireballs;
pub mod fishing;
#[doc(hidden)]
pub mod grid;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod solver;
mod solvers;
#[cfg(any(test, feature = "testing"))]
#[doc(hidden)]
pub mod testing;

pub use input::{CaseError, ReadError, ReadErrorKind};
pub use solvers::{Solution, Solvers};
