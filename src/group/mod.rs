//! A study group's repository: its sources, the problem that each is for, and who wrote it.

mod members;
mod names;
mod survey;
#[cfg(test)]
mod tests;

pub(crate) use names::{Names, problem_named_by, site_of, squeezed};
pub(crate) use survey::{Survey, Tree};
