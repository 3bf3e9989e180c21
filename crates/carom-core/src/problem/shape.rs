//! Generators of test inputs, and their random numbers.

use std::ops::RangeInclusive;

use carom_words::Phrase;
use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng as _;

/// A family of inputs, named for what it provokes.
#[derive(Clone, Copy)]
pub struct Shape<Make> {
    pub name: &'static str,
    pub about: Phrase,
    pub reach: Reach,
    /// Within the judge's limits for any size up to [`Sizes::full`].
    pub make: Make,
}

/// A list of [`Shape`]s. Each has its name, its reach, the way to make it, and its description.
#[macro_export]
macro_rules! shapes {
    ($($name:literal, $reach:ident, $make:expr, $english:literal $korean:literal;)*) => {
        &[$($crate::problem::Shape {
            name: $name,
            about: carom_words::phrase!($english $korean),
            reach: $crate::problem::Reach::$reach,
            make: $make,
        }),*]
    };
}

impl<Make> Shape<Make> {
    /// All but the way to make it, which only its domain needs.
    pub fn outline(&self) -> Shape<()> {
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
pub enum Reach {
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
pub struct Sizes {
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
pub struct Recipe {
    pub shape: Shape<()>,
    pub size: i64,
    pub seed: u64,
}

impl Recipe {
    pub fn rng(&self) -> Rng {
        let stream = self
            .shape
            .name
            .bytes()
            .fold(self.size as u128, |all, byte| {
                all.wrapping_mul(257) ^ u128::from(byte)
            });
        Rng::new(self.seed, stream)
    }

    /// The command that prints its input.
    pub fn command(&self, problem: &str) -> String {
        let Self { shape, size, seed } = self;
        format!(
            "carom gen {problem} --shape {} --size {size} --seed {seed}",
            shape.name
        )
    }

    pub fn name(&self) -> String {
        format!("{}-{}-{}", self.shape.name, self.size, self.seed)
    }
}

/// Only the generator's raw output is used, which is fixed for ever, so a seed gives the same bytes
/// everywhere.
pub struct Rng(Pcg64);

impl Rng {
    pub fn new(seed: u64, stream: u128) -> Self {
        let mut rng = Self(Pcg64::new(seed.into(), stream));
        // Neighbouring seeds start alike.
        (0..4).for_each(|_| _ = rng.0.next_u64());
        rng
    }

    /// The start of a range that is empty.
    pub fn range(&mut self, range: RangeInclusive<i64>) -> i64 {
        let count = u128::from(range.end().max(range.start()).abs_diff(*range.start())) + 1;
        let offset = (u128::from(self.0.next_u64()) * count) >> 64;
        range.start().wrapping_add_unsigned(offset as u64)
    }

    pub fn one_in(&mut self, times: i64) -> bool {
        self.range(1..=times) == 1
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.range(0..=items.len() as i64 - 1) as usize]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.range(0..=last as i64) as usize);
        }
    }
}
