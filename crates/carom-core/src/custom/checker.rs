//! The user's own checker, in testlib's convention or in Kattis's.

use super::helper::{self, Helper, KATTIS_NO, KATTIS_YES};
use super::messages as say;
use crate::Error;
use crate::host::{Exit, Job, Run};
use crate::problem::Match;

/// testlib's statuses for a wrong answer, a wrong form, extra output and output that ends early.
const TESTLIB_NO: [i32; 4] = [1, 2, 4, 8];
/// Runtimes end with one of those statuses too, after printing one of these.
const CRASH_MARKS: [&str; 5] = [
    "Traceback (most recent call last)",
    "Exception in thread",
    "\n    at ",
    "\ngoroutine ",
    "AddressSanitizer",
];
const KATTIS_MESSAGE: &str = "judgemessage.txt";

#[derive(Clone, Copy)]
enum Convention {
    /// The files of the input, the output and the answer.
    Testlib,
    /// The files of the input and the answer, and a folder. The output is on standard input.
    Kattis,
}

pub(super) struct ExternalChecker {
    program: Helper,
    convention: Convention,
}

impl ExternalChecker {
    /// Its convention is the one in which it accepts a right answer to this input.
    pub(super) fn new(program: Helper, example: Option<(&str, &str)>) -> Result<Self, Error> {
        let mut checker = Self {
            program,
            convention: Convention::Testlib,
        };
        if let Some((input, answer)) = example
            && checker.ask(input, answer, answer) != Match::Right
        {
            checker.convention = Convention::Kattis;
            if checker.run(input, answer, answer)?.exit != Exit::Status(KATTIS_YES) {
                checker.convention = Convention::Testlib;
            }
        }
        Ok(checker)
    }

    pub(super) fn name(&self) -> &str {
        self.program.name()
    }

    pub(super) fn ask(&self, input: &str, answer: &str, output: &str) -> Match {
        let run = match self.run(input, answer, output) {
            Ok(run) => run,
            Err(error) => return Match::CheckerFailed(error),
        };
        let message = helper::all_it_said(&run);
        let has_crashed = CRASH_MARKS.iter().any(|mark| run.errors.contains(mark));
        let ending = match run.exit {
            _ if run.stopped.is_some() => say::was_stopped(),
            Exit::Status(0 | KATTIS_YES) => return Match::Right,
            Exit::Status(KATTIS_NO) => return Match::Wrong(message),
            Exit::Status(status) if TESTLIB_NO.contains(&status) && !has_crashed => {
                return Match::Wrong(message);
            }
            Exit::Status(_) if has_crashed => say::threw(),
            Exit::Status(status) => say::ended_with(status),
            Exit::Signal(signal) => signal.name(),
        };
        let error = Error::new(say::checker_fails(self.name(), ending));
        Match::CheckerFailed(error.quoting(&message).with_help(say::checker_statuses()))
    }

    fn run(&self, input: &str, answer: &str, output: &str) -> Result<Run, Error> {
        let (input_text, arguments) = match self.convention {
            Convention::Testlib => ("", ["input", "output", "answer"]),
            Convention::Kattis => (output, ["input", "answer", "./"]),
        };
        self.program.program.run_one(Job {
            arguments: &arguments.map(String::from),
            files: &[("input", input), ("output", output), ("answer", answer)],
            message_file: Some(KATTIS_MESSAGE),
            ..helper::job(input_text)
        })
    }
}
