//! A program that belongs to the problem: a reference, a generator, a validator or a checker.

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use super::error::Error;
use super::messages as say;
use crate::problem::Limits;
use crate::run::{self, Built, Executable, Exit, Job, Run, Share, Start, Submission};

pub(super) const LARGEST_PROGRAM: u64 = 16 << 20;
/// Far more than any helper should need.
pub(super) const PATIENCE: Duration = Duration::from_secs(20);
/// Kattis's exit statuses for a validator or a checker.
pub(super) const KATTIS_YES: i32 = 42;
pub(super) const KATTIS_NO: i32 = 43;
const MEGABYTES: u64 = 2048;
const LONGEST_OUTPUT: u64 = 32 << 20;

pub(super) struct Helper(Box<Executable>);

impl Helper {
    pub(super) fn build(path: &Path) -> Result<Self, Error> {
        let mut submission = Submission::open(path).map_err(Error::new)?;
        let Some(language) = submission.language else {
            return Err(Error::new(say::unknown_language(&submission.name)));
        };
        // It is built from a copy, and `testlib.h` is kept beside the original.
        if let (true, Ok(whole)) = (
            matches!(language.id, "c" | "cpp"),
            std::path::absolute(path),
        ) {
            // On Windows, testlib would otherwise demand CR LF.
            submission.flags.push("-DFOR_LINUX".to_owned());
            submission.flags.extend(
                whole
                    .parent()
                    .map(|folder| format!("-I{}", folder.display())),
            );
        }
        match Executable::build(
            &submission,
            Limits {
                time: PATIENCE,
                megabytes: MEGABYTES,
            },
        )? {
            Built::Ready(executable) => Ok(Self(executable)),
            Built::Refused(message) => Err(Error::quoting(
                say::does_not_compile(&submission.name),
                &message,
            )),
        }
    }

    pub(super) fn name(&self) -> &str {
        &self.0.submission.name
    }

    /// A problem's limit of time, with the allowance for this program's language.
    pub(super) fn allowed_time(&self, time: Duration) -> Duration {
        let limits = Limits {
            time,
            megabytes: MEGABYTES,
        };
        self.0
            .submission
            .language
            .map_or(time, |language| language.allow(limits).time)
    }

    pub(super) fn warm_up(&self) -> bool {
        self.0.warm_up()
    }

    pub(super) fn run(&self, input: &str, arguments: &[OsString]) -> Result<Run, run::Error> {
        self.0.run(Job {
            arguments,
            ..job(input, PATIENCE)
        })
    }

    /// Side by side. Each input comes with the CPU time that it may take.
    pub(super) fn run_each(
        &self,
        start: Start,
        inputs: &[(&str, Duration)],
    ) -> Result<Vec<Run>, run::Error> {
        let jobs: Vec<_> = inputs.iter().map(|&(input, cpu)| job(input, cpu)).collect();
        self.0
            .run_each(start, &jobs, |_, run| ControlFlow::Continue(run))
    }
}

fn job(input: &str, cpu: Duration) -> Job<'_> {
    Job {
        input,
        arguments: &[],
        cpu,
        output_bytes: LONGEST_OUTPUT,
        without: None,
        share: Share::Core,
    }
}

/// What it printed, if it ended well.
pub(super) fn output(run: &Run) -> Option<String> {
    let has_ended_well = run.stopped.is_none() && run.exit == Exit::Status(0);
    has_ended_well.then(|| String::from_utf8_lossy(&run.output).into_owned())
}

/// Its standard error, and then its standard output.
pub(super) fn all_it_said(run: &Run) -> String {
    run.errors.clone() + &String::from_utf8_lossy(&run.output)
}
