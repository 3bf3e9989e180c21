//! One pattern that every sample keeps, and whether inputs may break it.

use crate::spec::ValueType;

#[derive(Clone, Debug)]
pub(crate) struct Guess {
    pub condition: Condition,
    /// `None` for the samples' structure, such as an index in range, which no input breaks.
    pub challenge: Option<Challenge>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    /// On a word, it bounds the length.
    Bound {
        field: usize,
        side: Side,
        limit: Limit,
    },
    /// The field has no value from the first to the second.
    Gap {
        field: usize,
        ends: [i64; 2],
    },
    Parity {
        field: usize,
        remainder: i64,
    },
    Alphabet {
        field: usize,
        letters: String,
    },
    /// In the language of the problem file.
    Rule(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Lower,
    Upper,
}

/// A number, or an earlier field plus a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limit {
    pub other: Option<usize>,
    pub offset: i64,
}

/// How a field's values are written. Its guesses say which of them there are.
#[derive(Clone, Debug)]
pub(crate) enum ValueKind {
    Numeric(ValueType),
    /// One letter, or one of a few words: the text for the problem file.
    Listed(String),
    Word,
    /// A whole number past 64 bits.
    LongNumber,
}

/// A way to break a pattern that may be chance. Statements allow the first most often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Challenge {
    OtherValues,
    MoreItems,
    Disorder,
    Ties,
    FewerItems,
    EqualEnds,
    Disconnected,
    LargeValues,
    LargeSizes,
    Zero,
    HugeValues,
    /// Patterns that statements usually promise, such as no repeated edge.
    Degenerate,
}

impl Challenge {
    /// How much less likely an input is to be legal for meeting this challenge.
    pub(crate) fn cost(self) -> u32 {
        match self {
            Self::OtherValues | Self::MoreItems => 1,
            Self::Disorder | Self::Ties | Self::FewerItems => 2,
            Self::EqualEnds | Self::Disconnected | Self::LargeValues | Self::LargeSizes => 3,
            Self::Zero | Self::HugeValues => 5,
            Self::Degenerate => 8,
        }
    }
}

impl Limit {
    pub(crate) fn number(offset: i64) -> Self {
        Self {
            other: None,
            offset,
        }
    }

    pub(crate) fn field(other: usize, offset: i64) -> Self {
        Self {
            other: Some(other),
            offset,
        }
    }

    pub(crate) fn value(self, known: &[i64]) -> i64 {
        self.offset
            .saturating_add(self.other.map_or(0, |other| known[other]))
    }
}

impl Condition {
    /// The field that it is about, unless it is a rule.
    pub(super) fn field(&self) -> Option<usize> {
        match *self {
            Self::Bound { field, .. }
            | Self::Gap { field, .. }
            | Self::Parity { field, .. }
            | Self::Alphabet { field, .. } => Some(field),
            Self::Rule(_) => None,
        }
    }

    /// Whether both bound one field on one side, by numbers or by the same other field. Of two
    /// such guesses, the tighter is listed first.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let key = |condition: &Self| match *condition {
            Self::Bound { field, side, limit } => Some((field, side, limit.other)),
            _ => None,
        };
        key(self).is_some() && key(self) == key(other)
    }
}

/// The guesses about one field, as they are made.
pub(super) struct FieldGuesses<'a> {
    pub field: usize,
    pub all: &'a mut Vec<Guess>,
}

impl FieldGuesses<'_> {
    pub(super) fn push(&mut self, condition: Condition, challenge: Option<Challenge>) {
        self.all.push(Guess {
            condition,
            challenge,
        });
    }

    pub(super) fn bound(&mut self, side: Side, limit: Limit, challenge: Option<Challenge>) {
        let field = self.field;
        self.push(Condition::Bound { field, side, limit }, challenge);
    }

    /// Bounds from `start` outwards. Each step is a challenge, and the bound that it goes as far
    /// as.
    pub(super) fn bounds(&mut self, side: Side, start: i64, steps: &[(Challenge, i64)]) {
        let mut limit = start;
        for &(challenge, next) in steps {
            if next != limit && (next > limit) == (side == Side::Upper) {
                self.bound(side, Limit::number(limit), Some(challenge));
                limit = next;
            }
        }
        self.bound(side, Limit::number(limit), None);
    }
}
