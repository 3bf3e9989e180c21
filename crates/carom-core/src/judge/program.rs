//! Tries a loaded program on tests.

use super::test::Test;
use super::verdict::TestResult;
use crate::Error;
use crate::host::{Job, Limits, Program, Run, Source};

#[derive(Clone, Copy)]
pub struct LoadedProgram<'a> {
    pub program: &'a dyn Program,
    pub source: &'a Source,
    pub limits: Limits,
}

impl LoadedProgram<'_> {
    pub fn try_one(self, test: &Test, job: Job) -> Result<TestResult, Error> {
        Ok(self.result(test, self.program.run_one(job)?))
    }

    /// Runs tests side by side, in order, up to the first for which `is_last` holds.
    pub fn try_each<'t>(
        self,
        tests: &'t [Test],
        job: impl Fn(&'t Test) -> Job<'t>,
        is_last: impl Fn(&Test, &Run) -> bool + Sync,
    ) -> Result<Vec<TestResult>, Error> {
        let jobs: Vec<_> = tests.iter().map(job).collect();
        let runs = self
            .program
            .run_until(&jobs, &|index, run| is_last(&tests[index], run))?;
        Ok(tests
            .iter()
            .zip(runs)
            .map(|(test, run)| self.result(test, run))
            .collect())
    }

    pub fn result(self, test: &Test, run: Run) -> TestResult {
        let out_of_memory = self.source.language.map(|language| language.out_of_memory);
        TestResult::new(test, run, self.limits, out_of_memory)
    }
}
