//! An input's format as a problem file states it: a layout, each field's values, and rules.
//!
//! There is one [`walk`] through a layout, and it asks a [`ValueSource`] for each value. Reading,
//! generating and shrinking are three such sources.

mod allowed;
mod breaches;
mod comparison;
mod expression;
mod field;
mod format;
mod layout;
mod mending;
mod messages;
mod parsed;
mod reader;
mod rule;
mod thousands;
mod value_type;
mod walk;

pub(crate) use allowed::Allowed;
pub(crate) use comparison::Relation;
pub(crate) use expression::Expression;
pub(crate) use field::{Field, Role};
pub(crate) use format::Part;
pub use format::{Description, Format};
pub(crate) use parsed::{Cell, ParsedInput, Path};
pub(crate) use reader::Misread;
pub(crate) use value_type::{ValueType, decimal_places};
pub(crate) use walk::{MOST_STEPS, Slot, ValueSource};
