//! An executable as the judge sees it: each job is run warm, cold or alone, as suits its purpose.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use carom_core::host::{Exit, INPUT_FILE, Job, NamedFile, Program, Purpose, Run, Script};

use crate::command::check_started;
use crate::error::Error;
use crate::executable::Executable;
use crate::warm::Trust;
use crate::{cores, timing};

type IsLast<'a> = &'a (dyn Fn(usize, &Run) -> bool + Sync);

pub(crate) struct NativeProgram {
    executable: Executable,
    runs_concurrently: bool,
    trust: Mutex<Trust>,
    /// Whether some run has ended well, which shows that the toolchain works.
    has_worked: AtomicBool,
    /// How many cold runs it has had.
    cold_runs: AtomicUsize,
}

impl NativeProgram {
    pub(crate) fn new(executable: Executable, runs_concurrently: bool) -> Self {
        Self {
            executable,
            runs_concurrently,
            trust: Mutex::default(),
            has_worked: AtomicBool::new(false),
            cold_runs: AtomicUsize::new(0),
        }
    }

    fn trust(&self) -> MutexGuard<'_, Trust> {
        self.trust.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs the first job, and as many of the rest as can be run in the same way.
    fn run_some(&self, jobs: &[Job], is_last: IsLast) -> Result<Vec<Run>, Error> {
        let executable = &self.executable;
        let first = jobs[0];
        let mut alike = jobs
            .iter()
            .take_while(|job| job.purpose == first.purpose)
            .count();
        if first.purpose == Purpose::Alone {
            let run = timing::run_alone(executable, first, self.runs_concurrently)?;
            return Ok(vec![timing::settle(executable, first, run)?]);
        }
        let cold_runs = self.cold_runs.load(Ordering::Relaxed);
        let is_worth_warming = executable
            .worth_warming_after()
            .is_some_and(|runs| cold_runs >= runs);
        if first.purpose == Purpose::Search && is_worth_warming {
            if self.trusts_warm_runs(first) {
                match executable.run_warm(&jobs[..alike], is_last) {
                    Some(Ok(runs)) => return self.spot_checked(jobs, runs),
                    Some(Err(Error::Interrupted)) => return Err(Error::Interrupted),
                    _ => self.trust().withdraw(),
                }
            } else if let wanted @ 1.. = self.trust().examples_wanted() {
                alike = alike.min(wanted.max(cores::count()));
            }
        }
        let runs = executable.run_each(&jobs[..alike], is_last)?;
        self.cold_runs.fetch_add(runs.len(), Ordering::Relaxed);
        let settled = jobs
            .iter()
            .zip(runs)
            .map(|(&job, run)| timing::settle(executable, job, run));
        settled.collect()
    }

    /// Runs one of a batch cold too, when that is due. If the two differ, the batch is void, and
    /// there are no runs to show for it.
    fn spot_checked(&self, jobs: &[Job], runs: Vec<Run>) -> Result<Vec<Run>, Error> {
        let Some(index) = self.trust().due_for_a_check(runs.len()) else {
            return Ok(runs);
        };
        let cold = self.executable.run(jobs[index], cores::Share::Core)?;
        let mut trust = self.trust();
        trust.observe(jobs[index].input, &runs[index]);
        trust.observe(jobs[index].input, &cold);
        Ok(if trust.is_given() { runs } else { Vec::new() })
    }

    fn trusts_warm_runs(&self, like: Job) -> bool {
        let mut trust = self.trust();
        trust.decide(|inputs| {
            // Starting the runtime is part of the first run.
            let cpu = like.cpu.max(Duration::from_secs(2));
            let jobs: Vec<_> = inputs
                .iter()
                .map(|&input| Job { input, cpu, ..like })
                .collect();
            self.executable.run_warm(&jobs, &|_, _| false)?.ok()
        });
        trust.is_given()
    }
}

impl Program for NativeProgram {
    fn run_until(&self, jobs: &[Job], is_last: IsLast) -> Result<Vec<Run>, carom_core::Error> {
        let mut runs = Vec::new();
        let has_stopped = AtomicBool::new(false);
        while runs.len() < jobs.len() && !has_stopped.load(Ordering::Relaxed) {
            let done = runs.len();
            let is_last = |index, run: &Run| {
                let stops = is_last(done + index, run);
                has_stopped.fetch_or(stops, Ordering::Relaxed);
                stops
            };
            let some = self.run_some(&jobs[done..], &is_last)?;
            has_stopped.fetch_and(!some.is_empty(), Ordering::Relaxed);
            for (job, run) in jobs[done..].iter().zip(some) {
                if job.arguments.is_empty() && job.without.is_none() {
                    self.trust().observe(job.input, &run);
                }
                self.has_worked
                    .fetch_or(run.has_ended_well(), Ordering::Relaxed);
                runs.push(run);
            }
        }
        Ok(runs)
    }

    fn check_machine(&self, exit: Exit, errors: &str) -> Result<(), carom_core::Error> {
        const NODES_OVERFLOW: &str = "Maximum call stack size exceeded";
        let source = &self.executable.source;
        self.executable.check_room()?;
        if cfg!(not(target_os = "linux")) && errors.contains(NODES_OVERFLOW) {
            return Err(Error::ShallowStack.into());
        }
        if let Some(command) = &source.run {
            check_started(command, exit, errors)?;
        }
        // A runtime that names a line of the source is at work.
        if !self.has_worked.load(Ordering::Relaxed) && !errors.contains(&source.name) {
            self.executable.check_toolchain()?;
        }
        Ok(())
    }

    fn java_class(&self) -> Option<&str> {
        self.executable.java_class()
    }

    fn input_files(&self) -> Vec<NamedFile> {
        let source = &self.executable.source;
        let mut files = source.named_files();
        files.retain(|file| self.executable.serves(&file.path));
        // A command that names the file is itself what reads it, and is not submitted.
        if source
            .run
            .as_ref()
            .is_some_and(|command| !command.contains(INPUT_FILE))
        {
            files.push(NamedFile {
                path: INPUT_FILE.into(),
                line: None,
            });
        }
        files
    }

    fn sanitize(&self, job: Job) -> Option<String> {
        self.executable.sanitize(job).ok()?
    }

    fn width(&self) -> usize {
        cores::count()
    }

    fn run_script(
        &self,
        script: &Script,
        requests: &[String],
        cpu: Duration,
        tick: &dyn Fn(),
    ) -> Option<Vec<String>> {
        let replies = self.executable.run_script(script, requests, cpu, tick);
        replies
            .inspect_err(|error| tracing::debug!(?error, "a script could not be run"))
            .ok()
    }
}
