//! Random values of which no two are equal.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use carom_core::problem::Rng;
use carom_solvers::engine::prefetch;

/// Up to here, a bit for each value of a range takes no more room than a set of those taken.
const MOST_BITS_A_VALUE: i64 = 128;

pub trait Distinct {
    /// In any order: `count` of them, or all that there are.
    fn distinct(&mut self, count: i64, range: RangeInclusive<i64>) -> Vec<i64>;
}

impl Distinct for Rng {
    fn distinct(&mut self, count: i64, range: RangeInclusive<i64>) -> Vec<i64> {
        let least = *range.start();
        let width = range.end() - least;
        if width < 4 * count {
            let mut values: Vec<_> = range.collect();
            self.shuffle(&mut values);
            values.truncate(count as usize);
            values
        } else if width < MOST_BITS_A_VALUE * count {
            distinct_by_bits(self, count as usize, least, width)
        } else {
            let mut taken = HashSet::with_capacity(count as usize);
            let draws = std::iter::repeat_with(|| self.range(range.clone()));
            draws
                .filter(|&value| taken.insert(value))
                .take(count as usize)
                .collect()
        }
    }
}

/// The same values from the same draws. A batch's bits are fetched together, and no batch has
/// more draws than are sure to be needed.
fn distinct_by_bits(rng: &mut Rng, count: usize, least: i64, width: i64) -> Vec<i64> {
    const BATCH: usize = 64;
    let mut taken = vec![0u64; width as usize / 64 + 1];
    let mut values = Vec::with_capacity(count);
    while values.len() < count {
        let batch = &mut [0; BATCH][..BATCH.min(count - values.len())];
        for offset in batch.iter_mut() {
            *offset = rng.range(0..=width) as usize;
            prefetch(&taken[*offset / 64]);
        }
        for &mut offset in batch {
            let word = &mut taken[offset / 64];
            if std::mem::replace(word, *word | 1 << (offset % 64)) != *word {
                values.push(least + offset as i64);
            }
        }
    }
    values
}
