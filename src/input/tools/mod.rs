//! The parts of reading that only the command needs.

mod breaches;
mod editing;
mod files;
mod record;

pub(crate) use record::read;
