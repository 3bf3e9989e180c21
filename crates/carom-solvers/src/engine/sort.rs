//! Sorts bodies straight into columns.
//!
//! One pass deals the bodies into piles, each for an equal range of keys, and a radix sort finishes
//! each pile. A thread copies only one pile at a time, and it fits the cache unless the keys are
//! bunched together.
//!
//! Where there are only a few keys to choose from, each key gets a pile, and dealing is all.

use std::slice::IterMut;

use super::settings::Engine;
use super::threads::{on_threads, side_by_side};

/// With more, dealing would write to more cache lines at once than a core can hold. It is not a
/// power of two, or piles of equal size would start at addresses that compete for the cache.
const MOST_PILES: usize = 127;

/// With more keys than this for each body, most of a counting sort is spent on unused ones.
const KEYS_A_BODY: usize = 8;

/// The same stretch of each column.
type Stretch<'a> = [&'a mut [u32]; 3];

/// The bodies' three words as columns, sorted by the first from `highest` down. Equal ones keep
/// their order. `finish` gets each sorted pile while it is still in the cache.
pub fn descending_columns<T: Copy + Sync>(
    bodies: &[T],
    highest: u32,
    words: impl Fn(T) -> [u32; 3] + Sync,
    finish: impl Fn(Stretch) + Sync,
    engine: &Engine,
) -> [Vec<u32>; 3] {
    let most_counted = engine.thresholds.counted_sort;
    let keys = highest as usize + 1;
    if bodies.len() > most_counted || keys > most_counted.min(KEYS_A_BODY * bodies.len()) {
        return by_piles(bodies, highest, words, finish, engine);
    }
    let mut columns = by_counting(bodies, highest, words);
    finish(columns.each_mut().map(Vec::as_mut_slice));
    columns
}

fn by_counting<T: Copy>(
    bodies: &[T],
    highest: u32,
    words: impl Fn(T) -> [u32; 3],
) -> [Vec<u32>; 3] {
    let pile_of = |body| (highest - words(body)[0]) as usize;
    let mut slots = vec![0u32; highest as usize + 1];
    for_each_pile(bodies, pile_of, |_, pile| slots[pile] += 1);
    // Each count becomes the place where its pile starts.
    let mut start = 0;
    for slot in &mut slots {
        start += std::mem::replace(slot, start);
    }
    let mut columns = [(); 3].map(|()| vec![0; bodies.len()]);
    let [keys, firsts, seconds] = columns.each_mut().map(Vec::as_mut_slice);
    for_each_pile(bodies, pile_of, |body, pile| {
        let slot = slots[pile] as usize;
        slots[pile] += 1;
        [keys[slot], firsts[slot], seconds[slot]] = words(body);
    });
    columns
}

fn by_piles<T: Copy + Sync>(
    bodies: &[T],
    highest: u32,
    words: impl Fn(T) -> [u32; 3] + Sync,
    finish: impl Fn(Stretch) + Sync,
    engine: &Engine,
) -> [Vec<u32>; 3] {
    let threads = engine.threads_for(bodies.len());
    let shares = || bodies.chunks(bodies.len().div_ceil(threads).max(1));
    let piles = (bodies.len() / engine.thresholds.sorted_pile).clamp(1, MOST_PILES);
    let scale = ((piles as u64) << 32) / (u64::from(highest) + 1);
    let pile_of = |body| ((u64::from(highest - words(body)[0]) * scale) >> 32) as usize;

    let counts = side_by_side(shares(), |share| {
        let mut counts = vec![0; piles];
        for_each_pile(share, pile_of, |_, pile| counts[pile] += 1);
        counts
    });
    let mut columns = [(); 3].map(|()| vec![0; bodies.len()]);

    // Within a pile, each share has its own stretch, after those of the earlier shares.
    let mut rest = columns.each_mut().map(Vec::as_mut_slice);
    let mut hands: Vec<Vec<[IterMut<u32>; 3]>> = counts.iter().map(|_| Vec::new()).collect();
    for pile in 0..piles {
        for (hand, counts) in hands.iter_mut().zip(&counts) {
            hand.push(split_off(&mut rest, counts[pile]).map(<[u32]>::iter_mut));
        }
    }
    side_by_side(shares().zip(hands), |(share, mut hand)| {
        for_each_pile(share, pile_of, |body, pile| {
            let [keys, firsts, seconds] = &mut hand[pile];
            if let (Some(key), Some(first), Some(second)) =
                (keys.next(), firsts.next(), seconds.next())
            {
                [*key, *first, *second] = words(body);
            }
        });
    });

    let mut rest = columns.each_mut().map(Vec::as_mut_slice);
    let size = |pile| counts.iter().map(|counts: &Vec<usize>| counts[pile]).sum();
    let stretches = (0..piles).map(|pile| split_off(&mut rest, size(pile)));
    on_threads(threads, stretches, |mut stretch| {
        sort_pile(&mut stretch);
        finish(stretch);
    });
    columns
}

/// In groups, for the same reason as in `Bits::select_run`.
#[inline(always)]
fn for_each_pile<T: Copy>(
    bodies: &[T],
    pile_of: impl Fn(T) -> usize,
    mut take: impl FnMut(T, usize),
) {
    let (groups, rest) = bodies.as_chunks::<8>();
    for group in groups {
        for (&body, pile) in group.iter().zip(group.map(&pile_of)) {
            take(body, pile);
        }
    }
    rest.iter().for_each(|&body| take(body, pile_of(body)));
}

fn split_off<'a>(rest: &mut Stretch<'a>, length: usize) -> Stretch<'a> {
    rest.each_mut()
        .map(|column| column.split_off_mut(..length).expect("it was counted"))
}

fn sort_pile([keys, firsts, seconds]: &mut Stretch) {
    // Counted from the pile's highest, keys have leading bytes of 0, which the sort skips.
    let highest = keys.iter().copied().fold(0, u32::max);
    let mut order: Vec<(u32, u32)> = keys.iter().map(|key| highest - key).zip(0..).collect();
    radsort::sort_by_key(&mut order, |&(below, _)| below);
    for (key, &(below, _)) in keys.iter_mut().zip(&order) {
        *key = highest - below;
    }
    for column in [firsts, seconds] {
        let unsorted = column.to_vec();
        for (word, &(_, index)) in column.iter_mut().zip(&order) {
            *word = unsorted[index as usize];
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
            // Often so few are left that they are counted.
            unused_bits in prop_oneof![0..32u32, 20..32u32],
        ) {
            let mut bodies: Vec<(u32, u32)> =
                keys.iter().map(|key| key >> unused_bits).zip(0..).collect();
            let words = |(key, index)| [key, index, key];
            let invert = |[.., last]: Stretch| last.iter_mut().for_each(|word| *word = !*word);
            let highest = u32::MAX >> unused_bits;
            let sort = |engine| descending_columns(&bodies, highest, words, invert, &engine);
            let found: Vec<_> = Engine::every().into_iter().map(sort).collect();
            bodies.sort_by_key(|body| Reverse(body.0));
            let expected: (Vec<_>, Vec<_>, Vec<_>) = bodies
                .iter()
                .map(|&(key, index)| (key, index, !key))
                .collect();
            let expected = <[Vec<u32>; 3]>::from(expected);
            prop_assert!(found.iter().all(|columns| *columns == expected));
        }
    }
}
