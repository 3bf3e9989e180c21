//! `carom judge`

use std::path::PathBuf;
use std::time::Duration;

use super::console::{self, Failure, Status};
use super::judging::{Options, Session, own_tests, report};
use super::{help, say};
use crate::judge::{Test, interrupt, suite};

const WATCH_INTERVAL: Duration = Duration::from_millis(150);

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    options: Options,
    #[arg(long, help = help::watch())]
    watch: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<Status, Failure> {
    let session = Session::open(&arguments.options)?;
    let mut tests = own_tests::load(session.problem, &arguments.options.tests)?;
    tests.extend(suite::fixed(session.problem));
    interrupt::listen();
    if arguments.watch {
        watch(&session, &tests)
    } else {
        judge_all(&session, &tests)
    }
}

fn judge_all(session: &Session, tests: &[Test]) -> Result<Status, Failure> {
    session.for_each_program(|source| {
        session.examine(
            source,
            report::Mode::Suite { tests: tests.len() },
            |court, _| court.hear(tests),
        )
    })
}

/// Looks at the files' contents, which works alike for every editor's way of saving, and on every file system.
fn watch(session: &Session, tests: &[Test]) -> Result<Status, Failure> {
    let contents = |sources: &[PathBuf]| {
        sources
            .iter()
            .map(|path| std::fs::read(path).ok())
            .collect::<Vec<_>>()
    };
    if session.sources.is_empty() {
        return Err(Failure::new(say::nothing_to_watch()));
    }
    let mut judged = Vec::new();
    let mut seen = contents(&session.sources);
    while !interrupt::happened() {
        // A save may be a removal and then several writes, so the contents must have settled.
        let now = contents(&session.sources);
        if now == seen && now != judged && (judged.is_empty() || now.iter().all(Option::is_some)) {
            match judge_all(session, tests) {
                Err(Failure::ClosedPipe) => return Err(Failure::ClosedPipe),
                Err(_) if interrupt::happened() => break,
                Err(failure) if judged.is_empty() => return Err(failure),
                Err(failure) => failure.print(),
                Ok(_) => {}
            }
            console::note(say::watching());
            judged = now.clone();
        }
        seen = now;
        std::thread::sleep(WATCH_INTERVAL);
    }
    Ok(Status::Yes)
}
