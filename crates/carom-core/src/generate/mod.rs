//! Builds legal inputs of a format, value by value.
//!
//! [`build`] walks the layout. At each value it asks its [`Choices`] what is wanted, and takes the
//! nearest value that every rule allows there. The choices come from a seed (`random`), or from
//! another input ([`Replay`]), which is how `shrink` keeps its edits legal. Each rule has a builder
//! of its own, in `rules`. [`Pattern`] picks the sizes, and tries again where a build gets stuck.

mod builder;
mod messages;
mod pattern;
mod random;
mod rules;
mod shapes;
#[cfg(test)]
mod tests;

pub(crate) use builder::{Choices, Replay, Structure, build};
pub(crate) use pattern::Pattern;
pub(crate) use shapes::{SHAPES, Style};
