//! What the judge needs of the world: programs that can be run, a clock, and a way to be stopped.

mod fake;
mod job;
mod language;
mod source;

use std::time::Duration;

pub use fake::FakeHost;
pub use job::{Exit, Job, Limits, Meaning, Purpose, Run, Signal, Stop, Usage};
pub use language::{LANGUAGES, Language};
pub use source::{Call, INPUT_FILE, NamedFile, Node, Source, declared_encoding};

use crate::Error;

pub trait Host: Send + Sync {
    fn load(&self, source: &Source, limits: Limits) -> Result<Box<dyn Program>, LoadError>;

    /// The same for several sources, which a host may build side by side.
    fn load_all(
        &self,
        sources: &[Source],
        limits: Limits,
    ) -> Vec<Result<Box<dyn Program>, LoadError>> {
        sources
            .iter()
            .map(|source| self.load(source, limits))
            .collect()
    }

    /// The time since some fixed moment. It serves budgets and progress, and decides no verdict.
    fn now(&self) -> Duration;

    fn cancelled(&self) -> bool;

    /// A word as the user's shell needs it.
    fn quote(&self, word: &str) -> String {
        shlex::try_quote(word).map_or_else(|_| word.to_owned(), Into::into)
    }
}

pub enum LoadError {
    /// With the compiler's message.
    Compile(String),
    Host(Error),
}

/// A source that is ready to run. `Err` means that the host failed, never the program.
pub trait Program: Send + Sync {
    /// One run for each job, in order. It may stop after a run for which `is_last` holds, given the
    /// job's index.
    fn run_until(
        &self,
        jobs: &[Job],
        is_last: &(dyn Fn(usize, &Run) -> bool + Sync),
    ) -> Result<Vec<Run>, Error>;

    fn run(&self, jobs: &[Job]) -> Result<Vec<Run>, Error> {
        self.run_until(jobs, &|_, _| false)
    }

    fn run_one(&self, job: Job) -> Result<Run, Error> {
        Ok(self.run(&[job])?.swap_remove(0))
    }

    /// Fails if a run that ended so failed through the machine's fault, as for a full disk.
    fn check_machine(&self, _exit: Exit, _errors: &str) -> Result<(), Error> {
        Ok(())
    }

    /// The class that a Java program starts from.
    fn java_class(&self) -> Option<&str> {
        None
    }

    /// The files that hold the input in every run, and that the program may be reading.
    fn input_files(&self) -> Vec<NamedFile> {
        Vec::new()
    }

    /// What the sanitizers say about a job, if the language has them.
    fn sanitize(&self, _job: Job) -> Option<String> {
        None
    }

    /// How many runs can be made at once.
    fn width(&self) -> usize {
        1
    }

    /// What a script prints for each request, with the program's own tools. `tick` is called now
    /// and then meanwhile.
    fn run_script(
        &self,
        _script: &Script,
        _requests: &[String],
        _cpu: Duration,
        _tick: &dyn Fn(),
    ) -> Option<Vec<String>> {
        None
    }
}

/// One of carom's own tools.
pub struct Script {
    /// Each file's name and text. The first is the one to run. One in Java is in the package `carom`,
    /// and is given the source that was built, and its class.
    pub files: &'static [(&'static str, &'static str)],
}
