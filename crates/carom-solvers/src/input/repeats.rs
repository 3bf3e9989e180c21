//! Finds the rows that repeat an earlier one, in a few bytes a row.
//!
//! A map of every row would take many times the input's own size, and each look at it would miss
//! the cache. So the rows' fingerprints are dealt into piles, and each pile is searched on its own.
//! Only the rows whose fingerprint repeats, usually none, are then sorted.

use std::convert::identity;

use crate::engine::{Bits, Collisions, Engine, ListedPlaces, RUN, share_out, side_by_side};

/// Up to this many rows, comparing each with each is quickest.
const FEW: usize = 16;
/// A pile of about this many is searched within the cache.
const PILE: usize = 1 << 14;
const MOST_PILES: usize = 500;

/// Values in 32 bits each, for as long as they all fit.
#[derive(Clone, Default)]
pub struct Column {
    narrow: Vec<i32>,
    wide: Vec<i64>,
}

impl Column {
    pub fn clear(&mut self) {
        self.narrow.clear();
        self.wide.clear();
    }

    #[inline(always)]
    pub fn extend(&mut self, values: impl Iterator<Item = i64> + Clone) {
        let record = |all, value: i64| all | value.wrapping_sub(i32::MIN.into());
        if self.wide.is_empty() && values.clone().fold(0, record) >> 32 == 0 {
            self.narrow.extend(values.map(|value| value as i32));
        } else {
            self.wide.extend(values);
        }
    }

    pub fn values(&self) -> impl Iterator<Item = i64> + Clone {
        let narrow = self.narrow.iter().map(|&value| value.into());
        narrow.chain(self.wide.iter().copied())
    }

    /// Shifts each key up by 32 bits, and puts in its row's value, sign aside.
    #[inline(always)]
    fn add_to_keys(&self, first: usize, keys: &mut [u64]) {
        let narrow = self.narrow.get(first..).unwrap_or_default();
        let wide = &self.wide[first.saturating_sub(self.narrow.len())..];
        let (early, late) = keys.split_at_mut(narrow.len().min(keys.len()));
        for (key, value) in early.iter_mut().zip(narrow) {
            *key = *key << 32 ^ u64::from(value.unsigned_abs());
        }
        for (key, value) in late.iter_mut().zip(wide) {
            *key = *key << 32 ^ value.unsigned_abs();
        }
    }

    #[inline]
    pub(super) fn get(&self, row: usize) -> i64 {
        self.narrow
            .get(row)
            .map_or_else(|| self.wide[row - self.narrow.len()], |&value| value.into())
    }
}

/// Calls `found` with the first row of the same values, signs aside, and with each repeat, in
/// order. The columns are one, or two of up to 32 bits.
pub(super) fn for_each_repeat(
    columns: &[&Column],
    engine: &Engine,
    mut found: impl FnMut(usize, usize),
) {
    let rows = columns[0].narrow.len() + columns[0].wide.len();
    let key = |row| keys::<1>(columns, row)[0];
    if rows <= FEW {
        for row in 0..rows {
            if let Some(first) = (0..row).find(|&earlier| key(earlier) == key(row)) {
                found(first, row);
            }
        }
        return;
    }

    let repeated = repeated_prints(columns, rows, engine);
    if repeated.is_empty() {
        return;
    }
    let slots = 64 * repeated.len();
    let mut marked = Bits::none_of(slots);
    for print in repeated {
        marked.insert(scaled(print, slots));
    }
    let is_suspect = |&row: &usize| marked.contains(scaled(fingerprint(key(row)), slots));
    let mut candidates: Vec<_> = (0..rows)
        .filter(is_suspect)
        .map(|row| (key(row), row))
        .collect();
    candidates.sort_unstable();
    let alike = candidates.chunk_by(|one, other| one.0 == other.0);
    let mut repeats: Vec<_> = alike
        .flat_map(|rows| rows[1..].iter().map(|it| (it.1, rows[0].1)))
        .collect();
    repeats.sort_unstable();
    for (row, first) in repeats {
        found(first, row);
    }
}

/// Those of the rows from `first` on. Past the last row they are 0.
#[inline(always)]
fn keys<const N: usize>(columns: &[&Column], first: usize) -> [u64; N] {
    let mut keys = [0; N];
    for column in columns {
        column.add_to_keys(first, &mut keys);
    }
    keys
}

/// No two values of 32 bits share one, and nor do two pairs of 16.
#[inline(always)]
fn fingerprint(key: u64) -> u32 {
    let folded = key ^ key >> 16 ^ key >> 48;
    (folded as u32).wrapping_mul(0x85eb_ca6b)
}

/// From 0 up to `count`.
#[inline(always)]
fn scaled(print: u32, count: usize) -> usize {
    ((u64::from(print) * count as u64) >> 32) as usize
}

fn repeated_prints(columns: &[&Column], rows: usize, engine: &Engine) -> Vec<u32> {
    let threads = engine.threads_for(rows);
    let piles = rows.div_ceil(PILE).min(MOST_PILES);
    let share = rows.div_ceil(threads);
    let hands = side_by_side((0..rows).step_by(share), |first| {
        // With a little to spare, so that few piles have to grow.
        let room = share / piles + share / piles / 16;
        let mut hand: Vec<_> = (0..piles).map(|_| Vec::with_capacity(room)).collect();
        let end = rows.min(first + share);
        for first in (first..end).step_by(RUN) {
            let prints = keys::<RUN>(columns, first).map(fingerprint);
            for &print in prints.iter().take(end - first) {
                hand[scaled(print, piles)].push(print);
            }
        }
        hand
    });

    let mut workers: Vec<_> = (0..threads)
        .map(|_| (Collisions::new(engine), Vec::new()))
        .collect();
    share_out(&mut workers, 0..piles, |(collisions, repeated), pile| {
        let parts: Vec<_> = hands.iter().map(|hand| &hand[pile][..]).collect();
        let prints = parts.concat();
        engine.backend.run(
            #[inline(always)]
            || {
                let late =
                    collisions.latecomers(&ListedPlaces(&prints, identity), u32::MAX as usize);
                repeated.extend(late.ascending().map(|index| prints[index]));
            },
        );
    });
    let mut repeated: Vec<_> = workers.into_iter().flat_map(|it| it.1).collect();
    repeated.sort_unstable();
    repeated.dedup();
    repeated
}

#[test]
fn repeats_are_found_across_piles_and_threads() {
    let rows = 200_000;
    let mut column = Column::default();
    column.extend((0..rows).map(|row| 7 * row));
    column.extend([-7 * (rows - 1), 3, 0].into_iter());
    let mut found = Vec::new();
    for_each_repeat(&[&column], &Engine::default(), |first, row| {
        found.push((first as i64, row as i64))
    });
    assert_eq!(found, [(rows - 1, rows), (0, rows + 2)]);
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn repeats_are_those_of_comparing_each_with_each(
        values in proptest::collection::vec(-300..300i64, 0..200),
        scale in proptest::sample::select(&[1, 1 << 24, 1 << 50][..]),
    ) {
        let mut column = Column::default();
        values.chunks(7).for_each(|chunk| column.extend(chunk.iter().map(|it| it * scale)));
        let first = |row: usize| (0..row).find(|&it| values[it].abs() == values[row].abs());
        let repeats = (0..values.len()).filter_map(|row| Some((first(row)?, row)));
        let expected: Vec<_> = repeats.collect();
        for engine in Engine::every() {
            let mut found = Vec::new();
            for_each_repeat(&[&column], &engine, |first, row| found.push((first, row)));
            proptest::prop_assert_eq!(&found, &expected);
        }
    }
}
