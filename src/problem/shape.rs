//! Generators of test inputs, and the dice that they roll.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

use crate::engine::prefetch;
use crate::input::Tables;
use crate::words::Phrase;

/// A family of inputs, named for what it provokes.
#[derive(Clone, Copy)]
pub(crate) struct Shape<Make = fn(&mut Dice, i64) -> Tables> {
    pub name: &'static str,
    pub about: Phrase,
    pub reach: Reach,
    /// Within the judge's limits for any size up to [`Sizes::full`].
    pub make: Make,
}

impl<Make> Shape<Make> {
    /// All but the way to make it, which only its domain needs.
    pub(crate) fn outline(&self) -> Shape<()> {
        Shape {
            name: self.name,
            about: self.about,
            reach: self.reach,
            make: (),
        }
    }
}

/// The sizes at which a shape is worth running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Small,
    /// Small, and breaking a pattern of the samples that may be chance.
    Beyond,
    /// From tiny up to the limits.
    Any,
    /// At the limits, and as hard on time as the judge's own tests.
    Full,
    /// At the limits, and harder on time than the judge's own tests.
    Worst,
}

/// A size is a grid's side, or a count of things.
#[derive(Clone, Copy)]
pub(crate) struct Sizes {
    pub least: i64,
    pub tiny: i64,
    pub small: i64,
    pub middle: i64,
    /// The judge's limit.
    pub full: i64,
    /// The largest that `gen` makes.
    pub most: i64,
}

/// All that it takes to make one input again.
#[derive(Clone, Copy)]
pub(crate) struct Recipe {
    pub shape: Shape<()>,
    pub size: i64,
    pub seed: u64,
}

impl Recipe {
    pub(crate) fn dice(&self) -> Dice {
        let stream = self
            .shape
            .name
            .bytes()
            .fold(self.size as u128, |all, byte| {
                all.wrapping_mul(257) ^ u128::from(byte)
            });
        Dice::new(self.seed, stream)
    }

    /// The command that prints its input.
    pub(crate) fn command(&self, problem: &str) -> String {
        let Self { shape, size, seed } = self;
        format!(
            "carom gen {problem} --shape {} --size {size} --seed {seed}",
            shape.name
        )
    }

    pub(crate) fn name(&self) -> String {
        format!("{}-{}-{}", self.shape.name, self.size, self.seed)
    }
}

/// Up to here, a bit for each value of a range takes no more room than a set of those taken.
const MOST_BITS_A_VALUE: i64 = 128;

/// Only the generator's raw output is used, which is fixed for ever, so a seed gives the same bytes
/// everywhere.
pub(crate) struct Dice(Pcg64);

impl Dice {
    pub(crate) fn new(seed: u64, stream: u128) -> Self {
        let mut dice = Self(Pcg64::new(seed.into(), stream));
        // Neighbouring seeds start alike.
        (0..4).for_each(|_| _ = dice.0.next_u64());
        dice
    }

    /// The start of a range that is empty.
    pub(crate) fn roll(&mut self, range: RangeInclusive<i64>) -> i64 {
        let count = u128::from(range.end().max(range.start()).abs_diff(*range.start())) + 1;
        let offset = (u128::from(self.0.next_u64()) * count) >> 64;
        range.start().wrapping_add_unsigned(offset as u64)
    }

    pub(crate) fn one_in(&mut self, times: i64) -> bool {
        self.roll(1..=times) == 1
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.roll(0..=items.len() as i64 - 1) as usize]
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.roll(0..=last as i64) as usize);
        }
    }

    /// Distinct values in any order: `count` of them, or all that there are.
    pub(crate) fn distinct(&mut self, count: i64, range: RangeInclusive<i64>) -> Vec<i64> {
        let least = *range.start();
        let width = range.end() - least;
        if width < 4 * count {
            let mut values: Vec<_> = range.collect();
            self.shuffle(&mut values);
            values.truncate(count as usize);
            values
        } else if width < MOST_BITS_A_VALUE * count {
            self.distinct_by_bits(count as usize, least, width)
        } else {
            let mut taken = HashSet::with_capacity(count as usize);
            let rolls = std::iter::repeat_with(|| self.roll(range.clone()));
            rolls
                .filter(|&value| taken.insert(value))
                .take(count as usize)
                .collect()
        }
    }

    /// The same values from the same rolls. A batch's bits are fetched together, and no batch has
    /// more rolls than are sure to be needed.
    fn distinct_by_bits(&mut self, count: usize, least: i64, width: i64) -> Vec<i64> {
        const BATCH: usize = 64;
        let mut taken = vec![0u64; width as usize / 64 + 1];
        let mut values = Vec::with_capacity(count);
        while values.len() < count {
            let batch = &mut [0; BATCH][..BATCH.min(count - values.len())];
            for offset in batch.iter_mut() {
                *offset = self.roll(0..=width) as usize;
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
}
