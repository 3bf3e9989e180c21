//! A user's program, built in a temporary folder and ready to be tried.

use std::path::PathBuf;
use std::time::Duration;

use super::build::{Build, ROOMY, build};
use super::launcher::Bounds;
use super::runner::{Job, Runner, Slot};
use super::verdict::{Trial, output_limit};
use super::{Error, Language, Test};
use crate::input::decode;
use crate::platform::Confinement;
use crate::toolkit::About;

/// What a user hands in: a source in a language, a command to run, or a command and a source for it.
pub(crate) struct Submission {
    /// Safe to print.
    pub name: String,
    pub source: Option<(PathBuf, Vec<u8>)>,
    pub language: Option<&'static Language>,
    pub flags: String,
    pub run: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub time: Duration,
    pub megabytes: u64,
}

impl Limits {
    /// The problem's, with the judge's allowances for the language.
    pub(crate) fn new(about: &About, language: Option<&Language>) -> Self {
        let (time, memory) = language.map_or(((1, 0), (1, 0)), |language| {
            (language.time, language.memory)
        });
        Self {
            time: Duration::from_secs(about.seconds * time.0 + time.1),
            megabytes: about.megabytes * memory.0 + memory.1,
        }
    }
}

pub(crate) struct Program<'a> {
    submission: &'a Submission,
    pub limits: Limits,
    /// The class that a Java program starts from, if the real judge would not find it.
    pub odd_entry: Option<String>,
    build: Build,
    runner: Runner,
}

impl<'a> Program<'a> {
    /// The inner error is the compiler's message.
    pub(crate) fn build(
        submission: &'a Submission,
        limits: Limits,
    ) -> Result<Result<Self, String>, Error> {
        let runner = Runner::new()?;
        let built = build(submission, &runner, limits, false)?;
        Ok(built.map(|mut build| Self {
            submission,
            limits,
            odd_entry: build.odd_entry.take(),
            build,
            runner,
        }))
    }

    /// How many tests can run at once.
    pub(crate) fn width(&self) -> usize {
        self.runner.width()
    }

    /// Runs a test with the machine to itself, and stops it after `cap` of CPU time.
    pub(crate) fn try_alone(&self, test: &Test, cap: Duration) -> Result<Trial, Error> {
        self.runner
            .alone(|slot| self.attempt(slot, test, cap, true))
    }

    /// The same, without a copy of the test in `input.txt`.
    pub(super) fn try_without_file(&self, test: &Test, cap: Duration) -> Result<Trial, Error> {
        self.runner
            .alone(|slot| self.attempt(slot, test, cap, false))
    }

    /// Runs tests side by side, in order, up to the first for which `is_last` holds.
    pub(crate) fn try_each(
        &self,
        tests: &[Test],
        cap: Duration,
        is_last: impl Fn(&Test, &Trial) -> bool + Sync,
    ) -> Result<Vec<Trial>, Error> {
        let work = |slot: &mut Slot, index: usize| self.attempt(slot, &tests[index], cap, true);
        self.runner.spread(tests.len(), work, |index, trial| {
            is_last(&tests[index], trial)
        })
    }

    /// Builds it again under the sanitizers, if the language has them, and returns what they say about `test`.
    pub(crate) fn sanitize(&self, test: &Test) -> Result<Option<String>, Error> {
        if self.submission.run.is_some()
            || self
                .submission
                .language
                .is_none_or(|it| it.sanitizer_flags.is_empty())
        {
            return Ok(None);
        }
        let Ok(build) = build(self.submission, &self.runner, self.limits, true)? else {
            return Ok(None);
        };
        let bounds = Bounds {
            cpu: 5 * self.limits.time,
            confinement: self.confinement(test),
            ..ROOMY
        };
        let job = Job {
            command: &build.command,
            folder: None,
            input: &test.text,
            as_file: true,
            bounds,
        };
        let (finish, _) = self.runner.alone(|slot| slot.run(&job))?;
        Ok(Some(build.in_users_terms(&finish.errors, self.submission)))
    }

    pub(crate) fn submission(&self) -> &Submission {
        self.submission
    }

    pub(super) fn may_name(&self, file: &str) -> bool {
        self.submission
            .source
            .as_ref()
            .is_none_or(|(_, bytes)| decode(bytes).0.contains(file))
            || self.submission.run.is_some()
    }

    fn confinement(&self, test: &Test) -> Confinement {
        // Half of the memory, so that endless recursion is a crash, as it is on the judge.
        let stack_bytes = (self.limits.megabytes << 19).clamp(8 << 20, 256 << 20);
        Confinement {
            stack_bytes: Some(stack_bytes),
            file_bytes: Some(64 * output_limit(&test.expected)),
        }
    }

    fn attempt(
        &self,
        slot: &mut Slot,
        test: &Test,
        cpu: Duration,
        as_file: bool,
    ) -> Result<Trial, Error> {
        let memory_kib = self.limits.megabytes << 10;
        let output_bytes = output_limit(&test.expected);
        let bounds = Bounds {
            cpu,
            memory_kib,
            output_bytes,
            confinement: self.confinement(test),
        };
        let (mut finish, printed) = slot.run(&Job {
            command: &self.build.command,
            folder: None,
            input: &test.text,
            as_file,
            bounds,
        })?;
        finish.errors = self.build.in_users_terms(&finish.errors, self.submission);
        let out_of_memory = self
            .submission
            .language
            .map(|language| language.out_of_memory);
        Ok(Trial::new(
            finish,
            &printed,
            &test.expected,
            self.limits,
            out_of_memory,
        ))
    }
}
