//! The conditions that narrow one field's values by earlier fields alone: `x < y`, `even n`.

use super::allowed::Allowed;
use super::expression::Expression;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    Below,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Above,
}

#[derive(Clone, Debug)]
pub(crate) enum Narrowing {
    Compared(Relation, Expression),
    Remainder { modulus: u64, remainder: i64 },
    PowerOfTwo,
}

impl Narrowing {
    pub(super) fn apply(&self, allowed: Allowed, known: &[i64]) -> Allowed {
        match *self {
            Self::Compared(relation, ref bound) => {
                allowed.compared(relation, bound.value(known).into())
            }
            Self::Remainder { modulus, remainder } => allowed.with_remainder(modulus, remainder),
            Self::PowerOfTwo => allowed.only((0..i64::BITS - 1).map(|power| 1 << power)),
        }
    }

    pub(super) fn bound(&self) -> Option<&Expression> {
        match self {
            Self::Compared(_, bound) => Some(bound),
            Self::Remainder { .. } | Self::PowerOfTwo => None,
        }
    }
}

impl Relation {
    /// With its sides swapped.
    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Below => Self::Above,
            Self::AtMost => Self::AtLeast,
            Self::AtLeast => Self::AtMost,
            Self::Above => Self::Below,
            Self::Equal | Self::Unequal => self,
        }
    }

    pub(crate) fn holds(self, left: i128, right: i128) -> bool {
        match self {
            Self::Below => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::Unequal => left != right,
            Self::AtLeast => left >= right,
            Self::Above => left > right,
        }
    }

    pub(crate) fn is_upper_bound(self) -> bool {
        matches!(self, Self::Below | Self::AtMost)
    }
}
