//! The user's own generator.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use super::error::Error;
use super::helper::{self, Helper};
use super::messages as say;

pub(super) struct Generator {
    helper: Helper,
    /// The short inputs so far, by seed.
    made: Mutex<HashMap<u64, String>>,
}

impl Generator {
    pub(super) fn new(helper: Helper) -> Self {
        Self {
            helper,
            made: Mutex::default(),
        }
    }

    pub(super) fn make(&self, seed: u64) -> Result<String, Error> {
        const LONGEST_KEPT: usize = 4 << 10;
        let made = || self.made.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(text) = made().get(&seed) {
            return Ok(text.clone());
        }
        let run = self
            .helper
            .run(&format!("{seed}\n"), &[seed.to_string().into()])?;
        let Some(text) = helper::output(&run).filter(|text| !text.trim().is_empty()) else {
            return Err(Error::quoting(
                say::generator_fails(self.helper.name(), seed),
                &run.errors,
            ));
        };
        let text = text.replace("\r\n", "\n");
        if text.len() <= LONGEST_KEPT {
            made().insert(seed, text.clone());
        }
        Ok(text)
    }
}
