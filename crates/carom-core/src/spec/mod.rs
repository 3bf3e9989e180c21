//! An input's format as a problem file states it: a layout, each field's values, and rules.
//!
//! There is one `walk` through a layout, and it asks a `ValueSource` for each value. The reader
//! is one such source, and `generate` has the other.

mod allowed;
mod arguments;
mod breaches;
mod comparison;
mod condition;
mod expression;
mod field;
mod format;
mod graph;
mod layout;
mod long_number;
mod messages;
mod parsed;
mod reader;
mod rule;
mod sizes;
mod slot;
mod syntax;
#[cfg(test)]
pub(crate) mod tests;
mod thousands;
mod value_set;
mod value_type;
mod walk;
mod wording;

pub(crate) use allowed::Allowed;
pub(crate) use arguments::HEADING as ARGUMENTS_HEADING;
pub(crate) use breaches::closing_bracket;
pub(crate) use comparison::{Narrowing, Relation};
pub(crate) use condition::{Aggregate, Condition, Predicate, Scope, Term, Totals};
pub(crate) use expression::{Expression, Operator};
pub(crate) use field::{Field, Role};
pub(crate) use format::Part;
pub use format::{Description, Format};
pub(crate) use graph::Graph;
pub(crate) use parsed::{Cell, ParsedInput, Path};
pub(crate) use reader::Misread;
pub(crate) use rule::{Constraint, Order, Place, RowEquality, Rule};
pub(crate) use slot::Slot;
pub(crate) use syntax::{TextError, whole_number};
pub(crate) use value_set::ValueSet;
pub(crate) use value_type::{ValueType, decimal_places};
pub(crate) use walk::{MOST_VALUES, ValueSource};
