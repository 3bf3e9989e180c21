//! Which parts of a problem's rules a run uses, such as a turn at a wall, or a meeting of three.

/// A set of parts. Each problem numbers its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Parts(u64);

impl Parts {
    pub const NONE: Self = Self(0);

    /// No single run can notice this one, so it is the same for every problem.
    pub const SECOND_CASE: Self = Self::numbered(u64::BITS as usize - 1);

    pub const fn numbered(number: usize) -> Self {
        Self(1 << number)
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// These parts if `used`, and otherwise none.
    pub const fn when(self, used: bool) -> Self {
        if used { self } else { Self::NONE }
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl FromIterator<Parts> for Parts {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, Self::and)
    }
}
