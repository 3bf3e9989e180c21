//! A study group's repository: its sources, the problem that each is for, and who wrote it.

mod changes;
mod label;
mod members;
mod names;
mod pages;
mod survey;
#[cfg(test)]
mod tests;

pub(crate) use changes::changed_since;
pub(crate) use names::{Names, problem_named_by, site_of, squeezed};
pub(crate) use pages::Pages;
pub(crate) use survey::{Shared, Survey, Tree};
