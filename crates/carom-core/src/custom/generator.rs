//! The user's own generator.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, PoisonError};

use super::helper::{self, Helper};
use super::messages as say;
use crate::Error;
use crate::host::Job;

/// Its format is inferred from this many of its inputs.
const FIRST_SEEDS: u64 = 12;

pub(super) struct Generator {
    helper: Helper,
    /// They come before the seed.
    arguments: Vec<String>,
    pub first_inputs: Vec<String>,
    /// Whether one seed always gives one input, and other seeds give others.
    pub follows_its_seed: bool,
    /// The short inputs so far, by seed.
    made: Mutex<HashMap<u64, String>>,
}

impl Generator {
    pub(super) fn new(helper: Helper, arguments: &[String]) -> Result<Self, Error> {
        let mut generator = Self {
            helper,
            arguments: arguments.to_vec(),
            first_inputs: Vec::new(),
            follows_its_seed: true,
            made: Mutex::default(),
        };
        let first: Vec<_> = (1..=FIRST_SEEDS)
            .map(|seed| generator.run(seed))
            .collect::<Result<_, _>>()?;
        // One that is seeded by the clock repeats itself within a second, whatever its seed.
        let changes = first.windows(2).filter(|pair| pair[0] != pair[1]).count();
        let kinds = first.iter().collect::<HashSet<_>>().len();
        let comes_in_runs = changes + 1 == kinds && 2 * kinds < first.len();
        generator.follows_its_seed =
            !comes_in_runs && generator.run(1)? == first[0] && generator.run(2)? == first[1];
        generator.first_inputs = first;
        Ok(generator)
    }

    pub(super) fn make(&self, seed: u64) -> Result<String, Error> {
        const LONGEST_KEPT: usize = 4 << 10;
        let made = || self.made.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(text) = made().get(&seed) {
            return Ok(text.clone());
        }
        let text = self.run(seed)?;
        if text.len() <= LONGEST_KEPT {
            made().insert(seed, text.clone());
        }
        Ok(text)
    }

    fn run(&self, seed: u64) -> Result<String, Error> {
        let arguments = [&self.arguments[..], &[seed.to_string()]].concat();
        let run = self.helper.program.run_one(Job {
            arguments: &arguments,
            ..helper::job(&format!("{seed}\n"))
        })?;
        match helper::output(&run).filter(|text| !text.trim().is_empty()) {
            Some(text) => Ok(text.replace("\r\n", "\n")),
            None => Err(Error::new(say::generator_fails(self.helper.name(), seed))
                .quoting(&run.errors)
                .with_help(say::generator_arguments())),
        }
    }
}
