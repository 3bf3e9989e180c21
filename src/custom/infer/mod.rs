//! A format from samples alone: first the layouts that they all fit, then cautious limits.

mod blocks;
mod counts;
mod layouts;
mod observed;
mod rows;
mod rules;
mod values;
mod words;

pub(super) use layouts::{Lost, layouts};

use super::format::{Description, Format};
use observed::Observed;

/// How far limits may go beyond what the samples show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Daring {
    /// Every pattern in the samples is kept, be it only chance. Just the counts may be smaller.
    Shown,
    /// Only the patterns that chance would hardly give, and somewhat wider ranges.
    Likely,
}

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
