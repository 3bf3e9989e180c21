//! A program, as the stages can run it.

use std::time::Duration;

use crate::host::Purpose;
use crate::judge::{LoadedProgram, Test, TestResult};

pub trait ProgramUnderTest {
    /// Stops each run after `cap` of CPU time. `None` if the runs could not be made, as after
    /// Ctrl-C.
    fn run(&self, purpose: Purpose, tests: &[Test], cap: Duration) -> Option<Vec<TestResult>>;

    /// `None` for a test's stand-in, which has no source.
    fn loaded(&self) -> Option<LoadedProgram<'_>> {
        None
    }
}

impl ProgramUnderTest for LoadedProgram<'_> {
    fn run(&self, purpose: Purpose, tests: &[Test], cap: Duration) -> Option<Vec<TestResult>> {
        self.try_each(tests, |test| test.job(purpose, cap), |_, _| false)
            .ok()
    }

    fn loaded(&self) -> Option<LoadedProgram<'_>> {
        Some(*self)
    }
}
