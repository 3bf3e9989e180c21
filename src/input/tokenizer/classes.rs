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

/// Takes a text's classes 64 bytes at a time.
#[derive(Default)]
pub(super) struct Scanner {
    before: Classes,
    wrong: u64,
}

impl Scanner {
    /// The bytes that come just after a number, and the bytes that end a line.
    #[inline(always)]
    pub(super) fn scan(&mut self, here: Classes) -> (u64, u64) {
        let before = std::mem::replace(&mut self.before, here);
        let after_digit = here.digit << 1 | before.digit >> 63;
        let after_minus = here.minus << 1 | before.minus >> 63;
        let after_carriage = here.carriage << 1 | before.carriage >> 63;
        self.wrong |= !(here.digit | here.minus | here.spacing)
            | here.minus & after_digit
            | after_minus & !here.digit;
        (
            after_digit & !here.digit,
            here.carriage | here.feed & !after_carriage,
        )
    }

    pub(super) fn is_clean(&self) -> bool {
        self.wrong == 0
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
