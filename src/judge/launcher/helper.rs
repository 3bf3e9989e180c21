//! The helper's side: starts each program, watches it, and stops it and all that it started.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::{Bounds, Finish, Request, Stop};
use crate::platform::{self, Exit, Process, Usage};

const GLANCE: Duration = Duration::from_millis(10);

/// Of standard error, this much of the start and this much of the end are kept.
const KEPT: usize = 16 << 10;

enum News {
    Request(String),
    Ended(io::Result<(Exit, Usage)>),
    HungUp,
}

/// Answers requests until standard input closes.
pub(crate) fn serve() -> io::Result<()> {
    platform::adopt_orphans();
    let (sender, news) = mpsc::channel();
    let requests = sender.clone();
    thread::spawn(move || {
        let lines = io::stdin().lines().map_while(Result::ok).map(News::Request);
        lines
            .chain([News::HungUp])
            .try_for_each(|item| requests.send(item))
    });
    while let Ok(News::Request(line)) = news.recv() {
        let outcome = match run(&serde_json::from_str(&line)?, &sender, &news) {
            Ok(None) => break,
            Ok(Some(finish)) => Ok(finish),
            Err(error) => Err(error.to_string()),
        };
        io::stdout().write_all((serde_json::to_string(&outcome)? + "\n").as_bytes())?;
    }
    Ok(())
}

/// `None` if carom hung up meanwhile.
fn run(
    request: &Request,
    sender: &Sender<News>,
    news: &Receiver<News>,
) -> io::Result<Option<Finish>> {
    let output = File::create(&request.output)?;
    let mut command = Command::new(&request.command[0]);
    command
        .args(&request.command[1..])
        .current_dir(&request.folder);
    command
        .stdin(File::open(&request.input)?)
        .stdout(output.try_clone()?)
        .stderr(Stdio::piped());
    // Whatever it leaves lying about goes where carom will remove it.
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &request.folder)));
    command
        .env("PYTHONDONTWRITEBYTECODE", "1")
        .env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")
        .env_remove("RUST_BACKTRACE");
    let (process, pipe) = Process::spawn(&mut command, request.bounds.confinement)?;
    let (drained, errors) = mpsc::channel();
    thread::spawn(move || drained.send(pipe.map(both_ends).unwrap_or_default()));

    let mut watch = Watch::new(request.bounds);
    let mut stopped = None;
    let mut hung_up = false;
    let ended = thread::scope(|scope| {
        scope.spawn(|| sender.send(News::Ended(process.wait())));
        loop {
            match news.recv_timeout(GLANCE) {
                Ok(News::Ended(ended)) => break ended,
                Ok(_) => hung_up = true,
                Err(_) => {
                    stopped = stopped.or_else(|| {
                        watch.glance(process.usage(), output.metadata().map_or(0, |it| it.len()))
                    })
                }
            }
            if hung_up || stopped.is_some() {
                process.kill();
            }
        }
    });
    process.sweep();
    let (exit, usage) = ended?;
    // Where a stray child cannot be swept up, it may hold the pipe open.
    let errors = errors
        .recv_timeout(Duration::from_millis(500))
        .unwrap_or_default();
    Ok((!hung_up).then(|| Finish {
        exit,
        stopped,
        usage: usage.max(watch.peak),
        errors,
    }))
}

struct Watch {
    bounds: Bounds,
    started: Instant,
    peak: Usage,
    /// When it was last seen to have done some real work, and its CPU time then.
    busy: (Instant, Duration),
    /// When its memory last grew.
    grown: Instant,
}

impl Watch {
    fn new(bounds: Bounds) -> Self {
        let started = Instant::now();
        Self {
            bounds,
            started,
            peak: Usage::default(),
            busy: (started, Duration::ZERO),
            grown: started,
        }
    }

    /// A sleeper is stopped soon after its limit. One that is only starved, on a busy machine, gets much longer.
    fn glance(&mut self, usage: Usage, output_bytes: u64) -> Option<Stop> {
        if usage.memory_kib > self.peak.memory_kib {
            self.grown = Instant::now();
        }
        self.peak = self.peak.max(usage);
        if usage.cpu > self.busy.1 + 4 * GLANCE {
            self.busy = (Instant::now(), usage.cpu);
        }
        let elapsed = self.started.elapsed();
        let second = Duration::from_secs(1);
        let asleep = elapsed > self.bounds.cpu + second && self.busy.0.elapsed() > second;
        // Fresh pages can be slow to get. One that is heading fast for the memory limit may go on until it is there.
        let hoarding = self.grown.elapsed() < 30 * GLANCE
            && usage.memory_kib as u128 * 4 * self.bounds.cpu.as_millis()
                > self.bounds.memory_kib as u128 * usage.cpu.as_millis();
        match () {
            () if usage.memory_kib > self.bounds.memory_kib => Some(Stop::Memory),
            () if output_bytes > self.bounds.output_bytes => Some(Stop::Output),
            () if usage.cpu > self.bounds.cpu && !hoarding => Some(Stop::Time),
            () => (asleep || elapsed > 4 * (self.bounds.cpu + second)).then_some(Stop::Idle),
        }
    }
}

fn both_ends(mut pipe: impl Read) -> String {
    let mut start = Vec::new();
    let mut end = VecDeque::<u8>::new();
    let mut buffer = [0; KEPT];
    let _ = pipe.by_ref().take(KEPT as u64).read_to_end(&mut start);
    while let Ok(count @ 1..) = pipe.read(&mut buffer) {
        end.extend(&buffer[..count]);
        end.drain(..end.len().saturating_sub(KEPT));
    }
    start.extend(end);
    String::from_utf8_lossy(&start).into_owned()
}
