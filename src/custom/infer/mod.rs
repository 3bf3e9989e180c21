//! A format from samples alone: first the layouts that they all fit, then cautious limits.

mod blocks;
mod counts;
mod daring;
mod layouts;
mod observed;
mod rows;
mod rules;
mod values;
mod words;

pub(super) use daring::Daring;
pub(super) use layouts::{Lost, layouts};

use super::format::{Description, Format};
use observed::Observed;

/// `None` if a sample does not fit the layout.
pub(super) fn format(layout: &str, samples: &[&str], daring: Daring) -> Option<Format> {
    let bare = Format::bare(layout).ok()?;
    let observed = Observed::new(&bare, samples)?;
    let description = Description {
        layout: layout.to_owned(),
        values: values::infer(&observed, daring),
        rules: Vec::new(),
    };
    rules::add(Format::new(&description).ok()?, samples, daring)
}
