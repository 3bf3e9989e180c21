//! The three built-in problems, as problems for `carom-core`: their tests, their checkups and known
//! mistakes, and the traces and replays of their runs.
//!
//! | Module | Job |
//! |---|---|
//! | `ants`, `fishing`, `fireballs` | One [`BuiltIn`] each. `carom-solvers` gives its answers |
//! | [`problem`] | What the three have in common: inputs as rows of numbers, a simulation, rule checks |
//! | `explain` | The plug-in that the core's explanation calls |
//! | [`timeline`] | A run as data, which each problem's `trace` writes |
//! | [`render`] | A timeline as text, JSON Lines or a web page |

mod ants;
mod board;
mod built_in;
mod explain;
mod fireballs;
mod fishing;
mod messages;
pub mod problem;
pub mod render;
mod replay;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
pub mod timeline;

pub use built_in::BuiltIn;
use built_in::is_large;
pub use explain::{Unread, follow};

pub static ALL: [&BuiltIn; 3] = [&ants::BUILT_IN, &fishing::BUILT_IN, &fireballs::BUILT_IN];
