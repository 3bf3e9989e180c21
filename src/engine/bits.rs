//! A set of bodies, one bit each.

#[derive(Default)]
pub(crate) struct Bits(Vec<u64>);

impl Bits {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    /// Becomes the set of bodies for whose slot `test` holds, and tests them in order.
    ///
    /// Slots are loaded a group at a time, because a store whose address is still being worked out
    /// holds up every later load, on processors that may not guess past it. The results are stored
    /// as bytes and packed later, which takes fewer instructions than shifting each into place.
    #[inline(always)]
    pub(super) fn select<P: Copy>(
        &mut self,
        places: &[P],
        slot: impl Fn(P) -> u32 + Copy,
        mut test: impl FnMut(u32) -> bool,
    ) {
        const RUN: usize = 512;
        self.clear();
        for run in places.chunks(RUN) {
            let mut results = [[0; 8]; RUN / 8];
            let (groups, rest) = run.as_chunks::<8>();
            for (results, group) in results.iter_mut().zip(groups) {
                results
                    .iter_mut()
                    .zip(group.map(slot))
                    .for_each(|(result, slot)| *result = test(slot).into());
            }
            for (index, &place) in rest.iter().enumerate() {
                results[groups.len()][index] = test(slot(place)).into();
            }
            // The product gathers the lowest bit of each byte in its top byte.
            let pack = |eight: [u8; 8]| {
                (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
            };
            let words = results
                .as_chunks::<8>()
                .0
                .iter()
                .map(|bytes| u64::from_le_bytes(bytes.map(pack)));
            self.0.extend(words.take(run.len().div_ceil(64)));
        }
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, body: usize) {
        self.0[body / 64] &= !(1 << (body % 64));
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub(crate) fn ascending(&self) -> impl Iterator<Item = usize> {
        let mut words = self.0.iter().zip((0..).step_by(64));
        let mut word = 0u64;
        let mut first = 0;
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
        let mut words = self.0.iter().enumerate().rev();
        let mut word = 0u64;
        let mut first = 0;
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
