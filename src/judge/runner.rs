//! A temporary folder, and a launcher for each core to run things in it.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread;

use tempfile::TempDir;

use super::Error;
use super::launcher::{Bounds, Finish, Launcher, Request};

const MOST_SLOTS: usize = 8;

pub(super) struct Runner {
    // Dropped in this order, so that every program has ended before its folder goes.
    slots: Vec<Mutex<Slot>>,
    root: TempDir,
}

/// Room for one run at a time.
pub(super) struct Slot {
    launcher: Launcher,
    folder: PathBuf,
}

pub(super) struct Job<'a> {
    pub command: &'a [OsString],
    /// By default, one of the slot's own.
    pub folder: Option<&'a Path>,
    pub input: &'a str,
    /// Whether the input is also there as `input.txt`.
    pub as_file: bool,
    pub bounds: Bounds,
}

impl Runner {
    pub(super) fn new() -> io::Result<Self> {
        let root = tempfile::Builder::new().prefix("carom-").tempdir()?;
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let slot = |index| {
            Ok(Mutex::new(Slot {
                launcher: Launcher::start()?,
                folder: root.path().join(format!("run{index}")),
            }))
        };
        Ok(Self {
            slots: (0..cores.min(MOST_SLOTS))
                .map(slot)
                .collect::<io::Result<_>>()?,
            root,
        })
    }

    pub(super) fn root(&self) -> &Path {
        self.root.path()
    }

    pub(super) fn width(&self) -> usize {
        self.slots.len()
    }

    pub(super) fn alone<T>(&self, work: impl FnOnce(&mut Slot) -> T) -> T {
        work(&mut self.slots[0].lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Works through `count` items on all cores. The results are in order, up to the first that `is_last`.
    pub(super) fn spread<T: Send>(
        &self,
        count: usize,
        work: impl Fn(&mut Slot, usize) -> Result<T, Error> + Sync,
        is_last: impl Fn(usize, &T) -> bool + Sync,
    ) -> Result<Vec<T>, Error> {
        let next = AtomicUsize::new(0);
        let end = AtomicUsize::new(count);
        let results = Mutex::new(Vec::new());
        let worker = |slot: &Mutex<Slot>| {
            let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for index in indices.take_while(|&index| index < end.load(Ordering::Relaxed)) {
                let result = work(&mut slot, index);
                if result
                    .as_ref()
                    .map_or(true, |result| is_last(index, result))
                {
                    end.fetch_min(index + 1, Ordering::Relaxed);
                }
                results
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .push((index, result));
            }
        };
        thread::scope(|scope| {
            self.slots
                .iter()
                .take(count)
                .for_each(|slot| _ = scope.spawn(|| worker(slot)))
        });
        let mut results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
        results.sort_unstable_by_key(|(index, _)| *index);
        results
            .into_iter()
            .take(end.into_inner())
            .map(|(_, result)| result)
            .collect()
    }
}

impl Slot {
    /// How the run ended, and its output up to just past the bound.
    pub(super) fn run(&mut self, job: &Job) -> Result<(Finish, Vec<u8>), Error> {
        let home = self.folder.join("work");
        let input = if job.as_file { &home } else { &self.folder }.join("input.txt");
        let output = self.folder.join("output");
        if !home.is_dir() {
            fs::create_dir_all(&home)?;
        }
        fs::write(&input, job.input)?;
        let folder = job.folder.unwrap_or(&home).to_owned();
        let request = Request {
            command: job.command.to_vec(),
            folder,
            input,
            output,
            bounds: job.bounds,
        };
        let finish = self.launcher.run(&request)?;
        let mut printed = Vec::new();
        File::open(&request.output)?
            .take(job.bounds.output_bytes + 1)
            .read_to_end(&mut printed)?;
        // Some file systems flush a file that is overwritten, and never need to store one that is removed.
        let _ = (
            fs::remove_file(&request.input),
            fs::remove_file(&request.output),
        );
        Ok((finish, printed))
    }
}
