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

pub(super) use allowed::Allowed;
pub(super) use comparison::Relation;
pub(super) use expression::Expression;
pub(super) use field::{Field, Role};
pub(super) use reader::Misread;
pub(super) use sheet::{Cell, Path, Sheet};
pub(super) use spelling::{Spelling, decimal_places};
pub(super) use walk::{MOST_STEPS, Slot, Source};
pub(super) use whole::{Description, Format, Part};
