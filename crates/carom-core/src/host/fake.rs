//! A host whose programs are functions, so that verdicts can be tested in one process.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::{Host, Job, Limits, LoadError, Program, Run, Source, Stop};
use crate::Error;

type Behaviour = Arc<dyn Fn(&Job) -> Run + Send + Sync>;

/// Its clock moves only when a program runs: by a millisecond, and by the CPU time that it claims.
#[derive(Default)]
pub struct FakeHost {
    programs: HashMap<String, Behaviour>,
    milliseconds: Arc<AtomicU64>,
}

struct FakeProgram {
    behaviour: Behaviour,
    milliseconds: Arc<AtomicU64>,
}

impl FakeHost {
    /// Adds a program, under its source's name, that prints what `answer` makes of its input.
    pub fn with(self, name: &str, answer: impl Fn(&str) -> String + Send + Sync + 'static) -> Self {
        self.with_runs(name, move |job| Run::printing(answer(job.input)))
    }

    /// The same, for a program that may crash, take time or read its arguments.
    pub fn with_runs(
        mut self,
        name: &str,
        run: impl Fn(&Job) -> Run + Send + Sync + 'static,
    ) -> Self {
        self.programs.insert(name.to_owned(), Arc::new(run));
        self
    }
}

impl Host for FakeHost {
    fn load(&self, source: &Source, _: Limits) -> Result<Box<dyn Program>, LoadError> {
        let unknown = || LoadError::Compile(format!("error: the fake host has no {}", source.name));
        Ok(Box::new(FakeProgram {
            behaviour: self.programs.get(&source.name).ok_or_else(unknown)?.clone(),
            milliseconds: self.milliseconds.clone(),
        }))
    }

    fn now(&self) -> Duration {
        Duration::from_millis(self.milliseconds.load(Ordering::Relaxed))
    }

    fn cancelled(&self) -> bool {
        false
    }
}

impl Program for FakeProgram {
    fn run_until(
        &self,
        jobs: &[Job],
        is_last: &(dyn Fn(usize, &Run) -> bool + Sync),
    ) -> Result<Vec<Run>, Error> {
        let mut runs = Vec::new();
        for (index, job) in jobs.iter().enumerate() {
            let mut run = (self.behaviour)(job);
            if run.usage.cpu > job.cpu {
                run.usage.cpu = job.cpu;
                run.stopped = Some(Stop::Time);
                run.output.clear();
            }
            self.milliseconds
                .fetch_add(1 + run.usage.cpu.as_millis() as u64, Ordering::Relaxed);
            runs.push(run);
            if is_last(index, &runs[index]) {
                break;
            }
        }
        Ok(runs)
    }
}
