//! A set of whole numbers, in which the small ones are bits.
//!
//! A hash set of a million misses the cache at every step, which would be most of the time that a
//! permutation takes to build and check.

use rustc_hash::FxHashSet;

const MOST_BITS: i64 = 1 << 23;

#[derive(Default)]
pub(crate) struct ValueSet {
    /// At most one word for each expected value, so that many small sets stay cheap.
    words: Vec<u64>,
    others: FxHashSet<i64>,
}

impl ValueSet {
    /// For about this many values.
    pub(crate) fn new(count: usize) -> Self {
        Self {
            words: vec![0; count.min(MOST_BITS as usize / 64)],
            others: FxHashSet::default(),
        }
    }

    fn bit(&self, value: i64) -> Option<(usize, u64)> {
        let word = usize::try_from(value).ok()? / 64;
        (word < self.words.len()).then(|| (word, 1 << (value % 64)))
    }

    pub(crate) fn contains(&self, value: i64) -> bool {
        match self.bit(value) {
            Some((word, bit)) => self.words[word] & bit != 0,
            None => self.others.contains(&value),
        }
    }

    /// Returns whether it is new.
    pub(crate) fn insert(&mut self, value: i64) -> bool {
        let Some((word, bit)) = self.bit(value) else {
            return self.others.insert(value);
        };
        let is_new = self.words[word] & bit == 0;
        self.words[word] |= bit;
        is_new
    }

    pub(crate) fn remove(&mut self, value: i64) {
        match self.bit(value) {
            Some((word, bit)) => self.words[word] &= !bit,
            None => _ = self.others.remove(&value),
        }
    }
}
