//! An input's format as a problem file states it: a layout, each field's values, and rules.
//!
//! There is one [`walk`] through a layout, and it asks a [`Source`] for each value. Reading,
//! generating and shrinking are three such sources.

mod allowed;
mod breaches;
mod comparison;
mod expression;
mod field;
mod layout;
mod mending;
mod messages;
mod reader;
mod rule;
mod sheet;
mod spelling;
mod thousands;
mod walk;
mod whole;

pub(crate) use allowed::Allowed;
pub(crate) use comparison::Relation;
pub(crate) use expression::Expression;
pub(crate) use field::{Field, Role};
pub(crate) use reader::Misread;
pub(crate) use sheet::{Cell, Path, Sheet};
pub(crate) use spelling::{Spelling, decimal_places};
pub(crate) use walk::{MOST_STEPS, Slot, Source};
pub(crate) use whole::Part;
pub use whole::{Description, Format};
