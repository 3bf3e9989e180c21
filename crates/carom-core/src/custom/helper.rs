//! A program that belongs to the problem: a reference, a generator, a validator or a checker.

use std::time::Duration;

use super::messages as say;
use crate::Error;
use crate::host::{Host, Job, Language, Limits, LoadError, Program, Purpose, Run, Source};

/// Far more than any helper should need.
pub(super) const PATIENCE: Duration = Duration::from_secs(20);
/// Kattis's exit statuses for a validator or a checker.
pub(super) const KATTIS_YES: i32 = 42;
pub(super) const KATTIS_NO: i32 = 43;
const LIMITS: Limits = Limits {
    time: PATIENCE,
    megabytes: 2048,
};
const LONGEST_OUTPUT: u64 = 64 << 20;

pub(super) struct Helper {
    pub program: Box<dyn Program>,
    name: String,
    pub language: &'static Language,
}

impl Helper {
    pub(super) fn load_all<'a>(
        host: &dyn Host,
        sources: impl Iterator<Item = &'a Source>,
    ) -> Result<Vec<Self>, Error> {
        let sources: Vec<_> = sources.map(with_flags).collect::<Result<_, _>>()?;
        Self::load_each(host, &sources).into_iter().collect()
    }

    /// As they are, for sources that are solutions too.
    pub(super) fn load_each(host: &dyn Host, sources: &[Source]) -> Vec<Result<Self, Error>> {
        let helper = |(program, source): (_, &Source)| match program {
            Ok(program) => Ok(Self {
                program,
                name: source.name.clone(),
                language: language_of(source)?,
            }),
            Err(LoadError::Compile(message)) => {
                Err(Error::new(say::does_not_compile(&source.name)).quoting(&message))
            }
            Err(LoadError::Host(error)) => Err(error),
        };
        host.load_all(sources, LIMITS)
            .into_iter()
            .zip(sources)
            .map(helper)
            .collect()
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    /// A problem's limit of time, with the allowance for this program's language.
    pub(super) fn allowed_time(&self, time: Duration) -> Duration {
        self.language.allow(Limits { time, ..LIMITS }).time
    }

    pub(super) fn run(&self, input: &str) -> Result<Run, Error> {
        self.program.run_one(job(input))
    }

    /// Side by side. Each input comes with the CPU time that it may take.
    pub(super) fn run_each(
        &self,
        purpose: Purpose,
        inputs: &[(&str, Duration)],
    ) -> Result<Vec<Run>, Error> {
        let jobs: Vec<_> = inputs
            .iter()
            .map(|&(input, cpu)| Job {
                purpose,
                cpu,
                ..job(input)
            })
            .collect();
        self.program.run(&jobs)
    }
}

fn language_of(source: &Source) -> Result<&'static Language, Error> {
    source
        .language
        .ok_or_else(|| Error::new(say::unknown_language(&source.name)))
}

fn with_flags(source: &Source) -> Result<Source, Error> {
    let language = language_of(source)?;
    let mut source = source.clone();
    if matches!(language.id, "c" | "cpp") {
        // On Windows, testlib would otherwise demand CR LF.
        source.flags.push("-DFOR_LINUX".to_owned());
        source.has_local_headers = true;
    }
    Ok(source)
}

pub(super) fn job(input: &str) -> Job<'_> {
    Job::new(input, Purpose::Exact, PATIENCE, LONGEST_OUTPUT)
}

/// What it printed, if it ended well.
pub(super) fn output(run: &Run) -> Option<String> {
    run.has_ended_well().then(|| run.output.clone())
}

/// Its standard error, and then its standard output.
pub(super) fn all_it_said(run: &Run) -> String {
    run.errors.clone() + &run.output
}
