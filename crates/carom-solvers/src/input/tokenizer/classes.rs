//! The syntax of clean text, as operations on bit masks. The vector kernels share it.

/// The most runs of 64 bytes in a batch.
pub(super) const RUNS: usize = 32;

/// One bit for each byte of a run. Each kernel sees to it that all other bytes are spacing.
#[derive(Clone, Copy)]
pub(super) struct Classes {
    pub digit: u64,
    pub minus: u64,
    pub feed: u64,
    pub carriage: u64,
}

/// A value for the last run of the batch before, where a number may have begun, and then one for
/// each run of this batch.
pub(super) type WithLast<T> = [T; 1 + RUNS];

/// Each kind of mask has its own array, so that the syntax is checked for several runs at a time.
pub(super) struct Masks {
    digit: WithLast<u64>,
    minus: WithLast<u64>,
    feed: WithLast<u64>,
    carriage: WithLast<u64>,
    /// The first digit of each number.
    pub starts: [u64; RUNS],
    /// The bytes that come just after a number.
    pub ends: [u64; RUNS],
    /// The bytes that end a line.
    pub breaks: [u64; RUNS],
}

impl Masks {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self {
            digit: [0; _],
            minus: [0; _],
            feed: [0; _],
            carriage: [0; _],
            starts: [0; _],
            ends: [0; _],
            breaks: [0; _],
        }
    }

    #[inline(always)]
    pub(super) fn set(&mut self, run: usize, classes: Classes) {
        self.digit[1 + run] = classes.digit;
        self.minus[1 + run] = classes.minus;
        self.feed[1 + run] = classes.feed;
        self.carriage[1 + run] = classes.carriage;
    }

    /// Ends a batch of this many runs: marks their numbers and lines, and returns whether every
    /// minus sign begins a number.
    #[inline(always)]
    pub(super) fn mark(&mut self, runs: usize) -> bool {
        let mut misplaced = 0;
        for run in 0..RUNS {
            let here = |class: &WithLast<u64>| class[1 + run];
            let after = |class: &WithLast<u64>| class[1 + run] << 1 | class[run] >> 63;
            let digit = here(&self.digit);
            self.starts[run] = digit & !after(&self.digit);
            self.ends[run] = after(&self.digit) & !digit;
            self.breaks[run] = here(&self.carriage) | here(&self.feed) & !after(&self.carriage);
            let wrong = here(&self.minus) & after(&self.digit) | after(&self.minus) & !digit;
            misplaced |= if run < runs { wrong } else { 0 };
        }
        self.digit[0] = self.digit[runs];
        self.minus[0] = self.minus[runs];
        self.carriage[0] = self.carriage[runs];
        misplaced == 0
    }
}
