//! The syntax of clean text, as operations on bit masks. The vector kernels share it.

/// One bit for each of 64 bytes.
#[derive(Clone, Copy, Default)]
pub(super) struct Classes {
    pub digit: u64,
    pub minus: u64,
    pub feed: u64,
    pub carriage: u64,
    pub spacing: u64,
}

/// What the classes of 64 bytes come to.
pub(super) struct Marks {
    /// The bytes that come just after a number.
    pub ends: u64,
    /// The bytes that end a line.
    pub breaks: u64,
    /// The bytes that clean text could not have there.
    pub wrong: u64,
}

impl Classes {
    /// `before` is of the 64 bytes before these.
    #[inline(always)]
    pub(super) fn marks(self, before: Self) -> Marks {
        let after_digit = self.digit << 1 | before.digit >> 63;
        let after_minus = self.minus << 1 | before.minus >> 63;
        let after_carriage = self.carriage << 1 | before.carriage >> 63;
        Marks {
            ends: after_digit & !self.digit,
            breaks: self.carriage | self.feed & !after_carriage,
            wrong: !(self.digit | self.minus | self.spacing)
                | self.minus & after_digit
                | after_minus & !self.digit,
        }
    }
}

/// The whole runs of 64 bytes, and the rest padded with at least one space, which ends any last
/// number.
pub(super) fn padded(text: &[u8]) -> (&[[u8; 64]], [[u8; 64]; 1]) {
    let (whole, rest) = text.as_chunks::<64>();
    let mut last = [[b' '; 64]];
    last[0][..rest.len()].copy_from_slice(rest);
    (whole, last)
}
