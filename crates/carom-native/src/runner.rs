//! A launcher and a folder for each core.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use carom_core::host::{Job, Run, Stop};
use carom_words::decode;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::cores::{self, Share};
use super::error::Error;
use super::folder::{self, Layout};
use super::launcher::{Cutoffs, Launcher, Request};
use super::warm;

pub(super) struct Runner {
    slots: Vec<Mutex<Slot>>,
    /// A thread for each slot.
    pool: ThreadPool,
}

/// Room for one run at a time.
pub(super) struct Slot {
    launcher: Launcher,
    folder: PathBuf,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Runner {
    pub(super) fn new(folder: &Path) -> io::Result<Self> {
        let slot = |index: usize| {
            let folder = folder.join(index.to_string());
            fs::create_dir_all(folder.join("work"))?;
            Ok(Mutex::new(Slot {
                launcher: Launcher::start()?,
                folder,
            }))
        };
        Ok(Self {
            slots: (0..cores::count()).map(slot).collect::<io::Result<_>>()?,
            pool: ThreadPoolBuilder::new()
                .num_threads(cores::count())
                .build()
                .map_err(io::Error::other)?,
        })
    }

    pub(super) fn once<T>(&self, work: impl FnOnce(&mut Slot) -> T) -> T {
        work(&mut lock(&self.slots[0]))
    }

    pub(super) fn run_tool(&self, command: &[OsString], folder: &Path) -> Result<Run, Error> {
        self.once(|slot| slot.run_tool(command, folder))
    }

    /// Works through `count` items on all cores. The results are in order, up to the first that
    /// breaks.
    pub(super) fn spread<T: Send>(
        &self,
        count: usize,
        work: impl Fn(&mut Slot, usize) -> Result<ControlFlow<T, T>, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        let next = AtomicUsize::new(0);
        let end = AtomicUsize::new(count);
        let results = Mutex::new(Vec::new());
        let worker = |slot: &Mutex<Slot>| {
            let mut slot = lock(slot);
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for index in indices.take_while(|&index| index < end.load(Ordering::Relaxed)) {
                let outcome = work(&mut slot, index);
                if !matches!(outcome, Ok(ControlFlow::Continue(_))) {
                    end.fetch_min(index + 1, Ordering::Relaxed);
                }
                let result = outcome.map(|(ControlFlow::Continue(it) | ControlFlow::Break(it))| it);
                lock(&results).push((index, result));
            }
        };
        if count == 1 {
            worker(&self.slots[0]);
        } else {
            self.pool
                .broadcast(|thread| worker(&self.slots[thread.index()]));
        }
        let mut results = std::mem::take(&mut *lock(&results));
        results.sort_unstable_by_key(|(index, _)| *index);
        results
            .into_iter()
            .take(end.into_inner())
            .map(|(_, result)| result)
            .collect()
    }
}

impl Slot {
    /// Runs a program on `input`, in a folder that holds only what `layout` says.
    pub(super) fn run_program(
        &mut self,
        command: &[OsString],
        layout: &Layout,
        job: Job,
        cutoffs: Cutoffs,
        share: Share,
    ) -> Result<Run, Error> {
        let base = self.folder.join("work");
        let home = layout.lay_out(&base, job.input, job.without)?;
        for (name, text) in job.files {
            fs::write(home.join(name), text)?;
        }
        let run = cores::with(share, || self.run(command, &home, job.input, cutoffs));
        let message = job
            .message_file
            .and_then(|name| fs::read_to_string(home.join(name)).ok());
        let longest = folder::empty(&base);
        let (mut run, output) = run?;
        run.output = String::from_utf8_lossy(&output).into_owned();
        run.errors.extend(message);
        let longest = longest?;
        run.full_file = cutoffs
            .confinement
            .file_bytes
            .filter(|&most| longest >= most);
        Ok(run)
    }

    /// Runs a compiler or the like, whose output is in the system's own encoding.
    fn run_tool(&mut self, command: &[OsString], folder: &Path) -> Result<Run, Error> {
        let run = || self.run(command, folder, "", Cutoffs::ROOMY);
        let (mut run, output) = cores::with(Share::Core, run)?;
        run.output = decode(&output).0.into_owned();
        Ok(run)
    }

    /// Has a server run at least the first job. Files of the layout get only that one's input.
    pub(super) fn run_batch(
        &mut self,
        server: &[OsString],
        layout: &Layout,
        jobs: &[Job],
        cutoffs: Cutoffs,
    ) -> Result<Vec<Run>, Error> {
        let base = self.folder.join("work");
        let home = layout.lay_out(&base, jobs[0].input, None)?;
        let request = Request {
            is_warm: true,
            ..self.request(server, &home, cutoffs)
        };
        let paths = [
            request.output.clone().into(),
            self.folder.join(warm::ERRORS_FILE),
            self.folder.join(warm::ENDS_FILE),
        ];
        fs::write(&request.input, warm::framed(jobs))?;
        paths
            .iter()
            .try_for_each(|path| File::create(path).map(drop))?;
        let finish = cores::with(Share::Core, || self.launcher.run(&request))?;
        let [output, errors, ends] = paths.map(|path: PathBuf| {
            fs::read(&path).and_then(|bytes| fs::remove_file(path).map(|()| bytes))
        });
        fs::remove_file(&request.input)?;
        folder::empty(&base)?;
        let runs = warm::split(
            jobs,
            &String::from_utf8_lossy(&ends?),
            [&output?, &errors?],
            &finish,
        );
        match finish.stopped {
            Some(Stop::Starved) => Err(Error::Busy),
            _ if runs.is_empty() => Err(io::Error::from(io::ErrorKind::UnexpectedEof).into()),
            _ => Ok(runs),
        }
    }

    fn request(&self, command: &[OsString], folder: &Path, cutoffs: Cutoffs) -> Request {
        Request {
            command: command.to_vec(),
            is_warm: false,
            folder: folder.into(),
            input: self.folder.join("input").into(),
            output: self.folder.join("output").into(),
            cutoffs,
        }
    }

    /// The output comes apart, as bytes.
    fn run(
        &mut self,
        command: &[OsString],
        folder: &Path,
        input: &str,
        cutoffs: Cutoffs,
    ) -> Result<(Run, Vec<u8>), Error> {
        let request = self.request(command, folder, cutoffs);
        fs::write(&request.input, input)?;
        File::create(&request.output)?;
        let finish = self.launcher.run(&request)?;
        let mut output = Vec::new();
        File::open(&request.output)?
            .take(cutoffs.output_bytes + 1)
            .read_to_end(&mut output)?;
        // Some file systems flush a file that is overwritten, and never need to store one that is
        // removed.
        fs::remove_file(&request.input)?;
        fs::remove_file(&request.output)?;
        if finish.stopped == Some(Stop::Starved) {
            return Err(Error::Busy);
        }
        let run = Run {
            exit: finish.exit.into(),
            stopped: finish.stopped,
            usage: finish.usage,
            errors: finish.errors,
            was_crowded: finish.crowded,
            ..Run::default()
        };
        Ok((run, output))
    }
}
