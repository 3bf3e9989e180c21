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
use crate::platform::{Confinement, Exit, Process, Signal, Usage};

const GLANCE: Duration = Duration::from_millis(10);

/// Set once carom has gone, or wants no more.
pub(super) static HUNG_UP: AtomicBool = AtomicBool::new(false);

enum Event {
    /// A line from a warm server.
    Said(String),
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
            thread::spawn(move || lines.try_for_each(|line| sender.send(Event::Said(line))));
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

    /// Watches until it ends or says a line. Its time counts from when it had `spent` this much.
    pub(super) fn watch(
        &mut self,
        cutoffs: Cutoffs,
        spent: Duration,
        output: &Path,
    ) -> io::Result<Finish> {
        let since_then = |usage: Usage| Usage {
            cpu: usage.cpu.saturating_sub(spent),
            ..usage
        };
        let started = Instant::now();
        let mut watch = Watch::new(cutoffs);
        let mut stopped = None;
        let (exit, usage) = loop {
            match self.news.recv_timeout(GLANCE) {
                Ok(Event::Ended(ended)) => {
                    self.has_ended = true;
                    break ended?;
                }
                Ok(Event::Said(line)) if stopped.is_none() => {
                    break (reported(&line), Usage::default());
                }
                _ => {}
            }
            if stopped.is_none() {
                let mut usage_sample = self.process.usage_sample();
                usage_sample.usage = since_then(usage_sample.usage);
                let output_bytes = output.metadata().map_or(0, |file| file.len());
                stopped = watch.poll(started.elapsed(), usage_sample, output_bytes);
            }
            if stopped.is_some() || HUNG_UP.load(Ordering::Relaxed) {
                self.process.kill();
            }
        };
        Ok(Finish {
            exit,
            stopped,
            usage: since_then(usage).max(watch.peak),
            crowded: watch.was_crowded(),
            errors: String::new(),
        })
    }
}

/// How a warm server says that a run ended.
fn reported(line: &str) -> Exit {
    match line.trim().parse::<i32>().unwrap_or(0) {
        negated @ ..0 => Exit::Signal(Signal(negated.saturating_neg())),
        status => Exit::Status(status),
    }
}

impl Drop for Supervised {
    fn drop(&mut self) {
        if !self.has_ended {
            self.process.kill();
            while let Ok(Event::Said(_)) = self.news.recv() {}
        }
        self.process.sweep();
    }
}
