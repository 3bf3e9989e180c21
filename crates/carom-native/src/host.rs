//! The host itself.

use std::time::{Duration, Instant};

use carom_core::host::{Host, Limits, LoadError, Program, Source};
use rayon::prelude::*;

use crate::executable::{Built, Executable};
use crate::program::NativeProgram;
use crate::{interrupt, quoted};

/// Runs go through a helper process, which is the current executable again. So its `main` must call
/// [`launcher::serve`](crate::launcher::serve) when its first argument is
/// `launcher::HELPER_ARGUMENT`.
pub struct NativeHost {
    started: Instant,
    runs_concurrently: bool,
}

impl NativeHost {
    /// `runs_concurrently` says whether several programs will be judged at once.
    pub fn new(runs_concurrently: bool) -> Self {
        Self {
            started: Instant::now(),
            runs_concurrently,
        }
    }
}

impl Host for NativeHost {
    fn load(&self, source: &Source, limits: Limits) -> Result<Box<dyn Program>, LoadError> {
        match Executable::build(source, limits) {
            Ok(Built::Ready(executable)) => Ok(Box::new(NativeProgram::new(
                *executable,
                self.runs_concurrently,
            ))),
            Ok(Built::Refused(message)) => Err(LoadError::Compile(message)),
            Err(error) => Err(LoadError::Host(error.into())),
        }
    }

    /// Side by side, since a program that includes `testlib.h` takes many seconds.
    fn load_all(
        &self,
        sources: &[Source],
        limits: Limits,
    ) -> Vec<Result<Box<dyn Program>, LoadError>> {
        sources
            .par_iter()
            .map(|source| self.load(source, limits))
            .collect()
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn cancelled(&self) -> bool {
        interrupt::happened()
    }

    fn quote(&self, word: &str) -> String {
        quoted(word)
    }
}
