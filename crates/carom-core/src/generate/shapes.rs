//! The kinds of input that are made from a format.

use carom_words::Phrase;

use super::builder::Structure;
use super::messages as say;
use crate::problem::{Reach, Shape};
use crate::spec::{Constraint, Format};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Random,
    Least,
    Equal,
    Few,
    Sparse,
    Dense,
    Extremes,
    NearSample,
    /// The first count that cannot be at its limit along with the rest is so.
    Largest,
    /// The same for the last such count.
    Widest,
    MostCases,
    Highest,
    Sorted,
    Reversed,
    Open,
    Winding {
        is_inverted: bool,
    },
    Chain,
    Star,
}

const fn shape(name: &'static str, about: Phrase, reach: Reach, make: Style) -> Shape<Style> {
    Shape {
        name,
        about,
        reach,
        make,
    }
}

pub(crate) const SHAPES: [Shape<Style>; 19] = [
    shape("random", say::random, Reach::Any, Style::Random),
    shape("least", say::least, Reach::Small, Style::Least),
    shape("equal", say::equal, Reach::Any, Style::Equal),
    shape("few-values", say::few_values, Reach::Small, Style::Few),
    shape("sparse", say::sparse, Reach::Any, Style::Sparse),
    shape("dense", say::dense, Reach::Small, Style::Dense),
    shape("extremes", say::extremes, Reach::Any, Style::Extremes),
    shape(
        "near-sample",
        say::near_sample,
        Reach::Small,
        Style::NearSample,
    ),
    shape("highest", say::highest, Reach::Any, Style::Highest),
    shape("largest", say::largest, Reach::Full, Style::Largest),
    shape("widest", say::widest, Reach::Full, Style::Widest),
    shape("most-cases", say::most_cases, Reach::Full, Style::MostCases),
    shape("sorted", say::sorted, Reach::Full, Style::Sorted),
    shape("reversed", say::reversed, Reach::Full, Style::Reversed),
    shape("open", say::open, Reach::Full, Style::Open),
    shape(
        "winding",
        say::winding,
        Reach::Full,
        Style::Winding { is_inverted: false },
    ),
    shape(
        "winding-inverted",
        say::winding_inverted,
        Reach::Full,
        Style::Winding { is_inverted: true },
    ),
    shape("chain", say::chain, Reach::Any, Style::Chain),
    shape("star", say::star, Reach::Any, Style::Star),
];

impl Style {
    /// Whether it would make anything that another style does not.
    pub(crate) fn suits(self, format: &Format) -> bool {
        let fields = &format.fields;
        match self {
            Self::Widest => cramped_counts(format).len() > 1,
            Self::MostCases => (0..fields.len()).any(|it| format.counts_cases(it)),
            Self::Sorted | Self::Reversed => {
                fields.iter().any(|it| it.axes.len() > it.case_depth())
            }
            Self::Open | Self::Winding { .. } => fields.iter().any(|it| it.is_grid()),
            Self::Chain | Self::Star => format.rules.iter().any(|rule| {
                matches!(
                    rule.constraint,
                    Constraint::Graph(_) | Constraint::Parents | Constraint::Balanced
                )
            }),
            _ => true,
        }
    }

    /// Whether it is of use where the limits are only guessed.
    pub(crate) fn needs_no_limits(self) -> bool {
        use Style::{Dense, Equal, Extremes, Few, Least, NearSample, Random, Sparse};
        matches!(
            self,
            Random | Least | Equal | Few | Sparse | Dense | Extremes | NearSample
        )
    }

    pub(super) fn structure(self) -> Structure {
        match self {
            Self::Chain => Structure::Chain,
            Self::Star => Structure::Star,
            _ => Structure::Random,
        }
    }

    /// The count that is to be as high as it can, whatever that leaves for the others.
    pub(super) fn favoured_count(self, format: &Format) -> Option<usize> {
        match self {
            Self::Largest => cramped_counts(format).first().copied(),
            Self::Widest => cramped_counts(format).last().copied(),
            Self::MostCases => (0..format.fields.len()).find(|&it| format.counts_cases(it)),
            _ => None,
        }
    }
}

/// The counts that stay below their limits when the room is shared evenly.
fn cramped_counts(format: &Format) -> Vec<usize> {
    let highest = format.highest();
    let caps = format.caps(format.highest_count(), None);
    let is_cramped =
        |&it: &usize| format.counts(it) && !format.counts_cases(it) && caps[it] < highest[it];
    (0..caps.len()).filter(is_cramped).collect()
}
