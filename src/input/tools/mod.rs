//! The parts of reading that only the command needs.

mod breaches;
mod editing;
mod files;
mod record;
mod repeats;
mod validation;

pub(crate) use record::read;
pub(crate) use repeats::Column;
pub(crate) use validation::{Breaches, validate};
