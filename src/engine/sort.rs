//! Sorts bodies straight into columns.
//!
//! One pass deals the bodies into piles by the leading bits of their keys, and a radix sort
//! finishes each pile. Only one pile is copied at a time, and it fits the cache unless the keys are
//! bunched together. Each thread takes some of the piles, from the deal to the finish.

use std::ops::Range;

use super::settings::Engine;
use super::threads::side_by_side;

/// With more, dealing would write to more cache lines at once than a core can hold.
const MOST_PILES: usize = 256;

/// Bodies are picked out for a thread this many at a time.
const BATCH: usize = 256;

/// A column of keys, highest first, and two more of what `fields` gives for each body. Equal keys
/// keep their order.
#[inline(always)]
pub(crate) fn descending_columns<T: Sync, A: Copy + Default + Send, B: Copy + Default + Send>(
    bodies: &[T],
    key: impl Fn(&T) -> u32 + Sync,
    fields: impl Fn(&T) -> (A, B) + Sync,
    engine: &Engine,
) -> (Vec<u32>, Vec<A>, Vec<B>) {
    let count = bodies.len();
    let highest = bodies.iter().map(&key).max().unwrap_or(0);
    let pile_bits = (count / engine.thresholds.sorted_pile)
        .clamp(2, MOST_PILES)
        .ilog2();
    let shift = (u32::BITS - highest.leading_zeros()).saturating_sub(pile_bits);
    let pile = |body: &T| ((highest - key(body)) >> shift) as usize % MOST_PILES;
    let mut sizes = [0; MOST_PILES];
    bodies.iter().for_each(|body| sizes[pile(body)] += 1);

    let mut keys = vec![0; count];
    let mut firsts = vec![A::default(); count];
    let mut seconds = vec![B::default(); count];
    let whole = Share {
        piles: 0..MOST_PILES,
        keys: &mut keys,
        firsts: &mut firsts,
        seconds: &mut seconds,
    };
    let shares = whole.split(&sizes, engine.threads_for(count));
    side_by_side(shares.into_iter(), |mut share| {
        engine.backend.run(
            #[inline(always)]
            || {
                let ends = share.deal(bodies, &sizes, pile, |body| (key(body), fields(body)));
                share.finish(&ends, highest);
            },
        );
    });
    (keys, firsts, seconds)
}

/// Some neighbouring piles, and their part of the columns.
struct Share<'a, A, B> {
    piles: Range<usize>,
    keys: &'a mut [u32],
    firsts: &'a mut [A],
    seconds: &'a mut [B],
}

impl<A: Copy, B: Copy> Share<'_, A, B> {
    /// Into `count` shares, each with about as many bodies.
    fn split(mut self, sizes: &[usize; MOST_PILES], count: usize) -> Vec<Self> {
        let mut shares = Vec::new();
        for left in (2..=count).rev() {
            let start = self.piles.start;
            let mut bodies = 0;
            while bodies < self.keys.len() / left {
                bodies += sizes[self.piles.start];
                self.piles.start += 1;
            }
            let (keys, firsts, seconds);
            (keys, self.keys) = self.keys.split_at_mut(bodies);
            (firsts, self.firsts) = self.firsts.split_at_mut(bodies);
            (seconds, self.seconds) = self.seconds.split_at_mut(bodies);
            shares.push(Self {
                piles: start..self.piles.start,
                keys,
                firsts,
                seconds,
            });
        }
        shares.push(self);
        shares
    }

    /// Puts its own bodies in their piles, and returns where each pile ends.
    #[inline(always)]
    fn deal<T>(
        &mut self,
        bodies: &[T],
        sizes: &[usize; MOST_PILES],
        pile: impl Fn(&T) -> usize,
        row: impl Fn(&T) -> (u32, (A, B)),
    ) -> [usize; MOST_PILES] {
        // Where each pile's next body goes.
        let mut marks = [0; MOST_PILES];
        let mut start = 0;
        for index in self.piles.clone() {
            marks[index] = start;
            start += sizes[index];
        }
        let mut own = [0u8; BATCH];
        for batch in bodies.chunks(BATCH) {
            // Listed without a branch, since nobody could guess which are its own.
            let mut count = 0;
            for (index, body) in batch.iter().enumerate() {
                own[count % BATCH] = index as u8;
                count += usize::from(pile(body).wrapping_sub(self.piles.start) < self.piles.len());
            }
            for body in own[..count].iter().map(|&index| &batch[usize::from(index)]) {
                let mark = &mut marks[pile(body)];
                (self.keys[*mark], (self.firsts[*mark], self.seconds[*mark])) = row(body);
                *mark += 1;
            }
        }
        marks
    }

    #[inline(always)]
    fn finish(&mut self, ends: &[usize; MOST_PILES], highest: u32) {
        let mut start = 0;
        let mut rows = Vec::new();
        for &end in &ends[self.piles.clone()] {
            let keys = &mut self.keys[start..end];
            let firsts = &mut self.firsts[start..end];
            let seconds = &mut self.seconds[start..end];
            rows.clear();
            rows.extend((0..keys.len()).map(|index| (keys[index], firsts[index], seconds[index])));
            radsort::sort_by_key(&mut rows, |&(key, ..)| highest - key);
            for (index, &row) in rows.iter().enumerate() {
                (keys[index], firsts[index], seconds[index]) = row;
            }
            start = end;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cmp::Reverse;

    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(100))]

        #[test]
        fn it_agrees_with_a_stable_sort(
            keys in vec(any::<u32>(), 0..700),
            unused_bits in 0..32u32,
        ) {
            let mut bodies: Vec<(u32, usize)> =
                keys.iter().map(|key| key >> unused_bits).zip(0..).collect();
            let sort = |engine| {
                descending_columns(&bodies, |body| body.0, |body| (body.1, !body.0), &engine)
            };
            let found: Vec<_> = Engine::every().into_iter().map(sort).collect();
            bodies.sort_by_key(|body| Reverse(body.0));
            let expected: (Vec<_>, Vec<_>, Vec<_>) = bodies
                .iter()
                .map(|&(key, index)| (key, index, !key))
                .collect();
            prop_assert!(found.iter().all(|columns| *columns == expected));
        }
    }
}
