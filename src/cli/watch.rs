//! `carom judge --watch`

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use carom_core::pipeline::TestSource;
use carom_native::interrupt;

use super::console::{self, Failure, Status};
use super::judging::{Format, Options, Session};
use super::messages as say;
use crate::group::Tree;
use crate::problem_files;
use crate::problem_files::files_of_tests;

const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";
const INTERVAL: Duration = Duration::from_millis(150);
/// A save may remove a file and then write it, so a missing one is waited for this many times.
const PATIENCE: usize = 6;

/// Files, each with what it holds, or `None` if it is not there.
///
/// Looking at contents works alike for every editor's way of saving, and on every file system.
type Contents = Vec<(PathBuf, Option<Vec<u8>>)>;

#[derive(Clone, PartialEq)]
struct Snapshot {
    /// The sources and the user's own tests.
    judged: Contents,
    /// All that defines a problem.
    problems: Contents,
}

impl Snapshot {
    fn take(options: &Options) -> Self {
        let mut judged: Vec<_> = files_of_tests(&options.tests).collect();
        let mut problems = options.parts.files();
        for path in options.sources.iter().chain([&options.problem]) {
            let mut folders = Vec::new();
            if problem_files::is_problem(path) {
                folders.push(path.clone());
            }
            if path.is_dir() {
                let tree = Tree::walk(path);
                judged.extend(tree.sources);
                folders.extend(tree.problem_folders);
            } else if options.sources.is_empty() || *path != options.problem || path.is_file() {
                judged.push(path.clone());
                problems.extend(problem_files::pages_beside(path));
            }
            problems.extend(
                folders
                    .iter()
                    .flat_map(|folder| problem_files::files_of(folder)),
            );
        }
        let contents = |paths: Vec<PathBuf>| {
            paths
                .into_iter()
                .map(|path| (path.clone(), std::fs::read(path).ok()))
                .collect()
        };
        Self {
            judged: contents(judged),
            problems: contents(problems),
        }
    }

    fn is_whole(&self) -> bool {
        self.judged
            .iter()
            .chain(&self.problems)
            .all(|(_, bytes)| bytes.is_some())
    }

    /// Whether a session that was opened for one would serve for the other.
    fn has_the_setup_of(&self, other: &Self) -> bool {
        let paths = |snapshot: &Self| {
            snapshot
                .judged
                .iter()
                .map(|(path, _)| path.clone())
                .collect::<Vec<_>>()
        };
        self.problems == other.problems && paths(self) == paths(other)
    }
}

pub(super) fn run(options: &Options) -> Result<Status, Failure> {
    let mut judged = Snapshot::take(options);
    let first = Session::open(options, TestSource::Suite)?;
    if first.sources().next().is_none() {
        return Err(Failure::new(say::nothing_to_watch()));
    }
    let mut round = match first.report_on_each() {
        Err(failure) if !interrupt::happened() => return Err(failure),
        round => round,
    };
    let mut session = Ok(first);
    loop {
        match round {
            Ok(round) if round.is_unread => return Ok(round.status),
            Err(failure) if !interrupt::happened() => failure.print(),
            _ => {}
        }
        let Some(now) = next_change(options, &judged) else {
            return Ok(Status::Yes);
        };
        if options.format() == Format::Text && io::stdout().is_terminal() {
            console::print_plain(CLEAR_SCREEN)?;
        }
        if session.is_err() || !now.has_the_setup_of(&judged) {
            session = Session::open(options, TestSource::Suite);
        }
        round = session
            .as_ref()
            .map_err(Failure::clone)
            .and_then(Session::report_on_each);
        judged = now;
    }
}

/// Waits until the files have changed and then settled. `None` after Ctrl-C.
fn next_change(options: &Options, judged: &Snapshot) -> Option<Snapshot> {
    if !interrupt::happened() {
        console::note(say::watching());
    }
    let mut seen = judged.clone();
    let mut times_seen = 0;
    while !interrupt::happened() {
        let now = Snapshot::take(options);
        times_seen = if now == seen { times_seen + 1 } else { 0 };
        if now != *judged && times_seen >= if now.is_whole() { 1 } else { PATIENCE } {
            return Some(now);
        }
        seen = now;
        std::thread::sleep(INTERVAL);
    }
    None
}
