//! A set of bodies, one bit each.

#[derive(Default)]
pub(crate) struct Bits(Vec<u64>);

impl Bits {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    /// Appends the bits of the next 64 bodies.
    #[inline(always)]
    pub(super) fn push_word(&mut self, word: u64) {
        self.0.push(word);
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, body: usize) {
        self.0[body / 64] &= !(1 << (body % 64));
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub(crate) fn ascending(&self) -> impl Iterator<Item = usize> {
        let (mut words, mut word, mut first) = (self.0.iter().zip((0..).step_by(64)), 0u64, 0);
        std::iter::from_fn(move || {
            while word == 0 {
                (word, first) = words.next().map(|(&word, first)| (word, first))?;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(first + bit)
        })
    }

    #[inline(always)]
    pub(crate) fn descending(&self) -> impl Iterator<Item = usize> {
        let (mut words, mut word, mut first) = (self.0.iter().enumerate().rev(), 0u64, 0);
        std::iter::from_fn(move || {
            while word == 0 {
                (word, first) = words.next().map(|(index, &word)| (word, 64 * index))?;
            }
            let bit = word.ilog2() as usize;
            word ^= 1 << bit;
            Some(first + bit)
        })
    }
}
