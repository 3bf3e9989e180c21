//! A process that the helper has started, and stops with all that it started in turn.

use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{ChildStderr, ChildStdin, Command};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::protocol::{Cutoffs, Finish};
use super::watch::Watch;
use crate::platform::{Confinement, Exit, Process, Usage};

const GLANCE: Duration = Duration::from_millis(10);

/// Set once carom has gone, or wants no more.
pub(super) static HUNG_UP: AtomicBool = AtomicBool::new(false);

enum Event {
    /// A line from a warm server.
    Said,
    Ended(io::Result<(Exit, Usage)>),
}

pub(super) struct Supervised {
    process: Arc<Process>,
    news: Receiver<Event>,
    has_ended: bool,
    pub requests: Option<ChildStdin>,
    pub errors: Option<ChildStderr>,
}

impl Supervised {
    pub(super) fn spawn(command: &mut Command, confinement: Confinement) -> io::Result<Self> {
        let (process, pipes) = Process::spawn(command, confinement)?;
        let process = Arc::new(process);
        let (sender, news) = mpsc::channel();
        if let Some(replies) = pipes.output {
            let sender = sender.clone();
            let mut lines = BufReader::new(replies).lines().map_while(Result::ok);
            thread::spawn(move || lines.try_for_each(|_| sender.send(Event::Said)));
        }
        let awaited = Arc::clone(&process);
        thread::spawn(move || sender.send(Event::Ended(awaited.wait())));
        Ok(Self {
            process,
            news,
            has_ended: false,
            requests: pipes.input,
            errors: pipes.errors,
        })
    }

    /// The CPU time that it has used so far.
    pub(super) fn spent(&self) -> Duration {
        self.process.usage_sample().usage.cpu
    }

    /// Whether it is still running, and has left no other process about.
    pub(super) fn is_reusable(&self) -> bool {
        !self.has_ended && self.process.is_alone()
    }

    /// Watches until it ends or says a line. Its time counts from when it had `spent` this much. A
    /// server starts afresh with each run, which it shows by adding to the file `ends`.
    pub(super) fn watch(
        &mut self,
        cutoffs: Cutoffs,
        mut spent: Duration,
        output: &Path,
        ends: Option<&Path>,
    ) -> io::Result<Finish> {
        let length = |path: &Path| path.metadata().map_or(0, |file| file.len());
        let since = |spent, usage: Usage| Usage {
            cpu: usage.cpu.saturating_sub(spent),
            ..usage
        };
        let mut started = Instant::now();
        let mut watch = Watch::new(cutoffs);
        let (mut ends_before, mut output_before) = (0, 0);
        let mut stopped = None;
        let (exit, usage) = loop {
            match self.news.recv_timeout(GLANCE) {
                Ok(Event::Ended(ended)) => {
                    self.has_ended = true;
                    break ended?;
                }
                Ok(Event::Said) if stopped.is_none() => {
                    break (Exit::Status(0), Usage::default());
                }
                _ => {}
            }
            if stopped.is_none() {
                let mut usage_sample = self.process.usage_sample();
                if let Some(grown) = ends.map(length).filter(|&it| it > ends_before) {
                    (ends_before, output_before) = (grown, length(output));
                    (started, spent, watch) =
                        (Instant::now(), usage_sample.usage.cpu, Watch::new(cutoffs));
                }
                usage_sample.usage = since(spent, usage_sample.usage);
                let output_bytes = length(output).saturating_sub(output_before);
                stopped = watch.poll(started.elapsed(), usage_sample, output_bytes);
            }
            if stopped.is_some() || HUNG_UP.load(Ordering::Relaxed) {
                self.process.kill();
            }
        };
        Ok(Finish {
            exit,
            stopped,
            usage: since(spent, usage).max(watch.peak),
            crowded: watch.was_crowded(),
            has_ended: self.has_ended,
            errors: String::new(),
        })
    }
}

impl Drop for Supervised {
    fn drop(&mut self) {
        if !self.has_ended {
            self.process.kill();
            while let Ok(Event::Said) = self.news.recv() {}
        }
        self.process.sweep();
    }
}
