//! The parts of reading that only the command needs.

mod record;

pub(crate) use record::read;
