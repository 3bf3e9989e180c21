//! The two sets of limits that one layout gets.

/// How far limits may go beyond what the samples show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::custom) enum Daring {
    /// Every pattern in the samples is kept, be it only chance. Just the counts may be smaller.
    Shown,
    /// Only the patterns that chance would hardly give, and somewhat wider ranges.
    Likely,
}
