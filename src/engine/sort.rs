//! Sorts bodies straight into columns.
//!
//! One pass deals the bodies into piles by the leading bits of their keys, and a radix sort
//! finishes each pile. Only one pile is copied at a time, and it fits the cache unless the keys are
//! bunched together.

use super::settings::Engine;

/// With more, dealing would write to more cache lines at once than a core can hold.
const MOST_PILES: usize = 256;

/// A column of keys, highest first, and two more of what `fields` gives for each body. Equal keys
/// keep their order.
#[inline(always)]
pub(crate) fn descending_columns<T, A: Copy + Default, B: Copy + Default>(
    bodies: &[T],
    key: impl Fn(&T) -> u32,
    fields: impl Fn(&T) -> (A, B),
    engine: &Engine,
) -> (Vec<u32>, Vec<A>, Vec<B>) {
    let count = bodies.len();
    let highest = bodies.iter().map(&key).max().unwrap_or(0);
    let pile_bits = (count / engine.thresholds.sorted_pile)
        .clamp(2, MOST_PILES)
        .ilog2();
    let shift = (u32::BITS - highest.leading_zeros()).saturating_sub(pile_bits);
    let pile = |body: &T| ((highest - key(body)) >> shift) as usize % MOST_PILES;

    // Each pile's size, then where it starts, and after the deal where it ends.
    let mut marks = [0; MOST_PILES];
    bodies.iter().for_each(|body| marks[pile(body)] += 1);
    marks
        .iter_mut()
        .fold(0, |start, mark| start + std::mem::replace(mark, start));
    let mut keys = vec![0; count];
    let mut firsts = vec![A::default(); count];
    let mut seconds = vec![B::default(); count];
    for body in bodies {
        let mark = &mut marks[pile(body)];
        keys[*mark] = key(body);
        (firsts[*mark], seconds[*mark]) = fields(body);
        *mark += 1;
    }

    let mut start = 0;
    let mut rows = Vec::new();
    for end in marks {
        let keys = &mut keys[start..end];
        let firsts = &mut firsts[start..end];
        let seconds = &mut seconds[start..end];
        rows.clear();
        rows.extend((0..keys.len()).map(|index| (keys[index], firsts[index], seconds[index])));
        radsort::sort_by_key(&mut rows, |&(key, ..)| highest - key);
        for (index, &row) in rows.iter().enumerate() {
            (keys[index], firsts[index], seconds[index]) = row;
        }
        start = end;
    }
    (keys, firsts, seconds)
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
