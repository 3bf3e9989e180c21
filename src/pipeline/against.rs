//! A program's own run of one input, with no judging.

use crate::explain::{Unread, read_own_run};
use crate::input::Table;
use crate::judge::{Error, Program};
use crate::problem::{Limits, Problem};
use crate::run::{self, Built, Executable, Submission, interrupt};
use crate::timeline::OwnRun;

/// Looking at a program's variables slows it down, so it gets this many times its limit.
const SLOWDOWN: u32 = 12;

pub(crate) enum Followed {
    Run(OwnRun),
    /// With the compiler's message.
    Refused(String),
    Unread(Unread),
}

pub(crate) fn follow(
    problem: &Problem,
    submission: &Submission,
    limits: Limits,
    case: &Table,
) -> Result<Followed, Error> {
    if !submission.is_python() {
        return Ok(Followed::Unread(Unread::NotPython));
    }
    let executable = match Executable::build(submission, limits)? {
        Built::Ready(executable) => executable,
        Built::Refused(message) => return Ok(Followed::Refused(message)),
    };
    match read_own_run(
        problem,
        &Program(&executable),
        case,
        SLOWDOWN * limits.time,
        &|| {},
    ) {
        Ok(run) => Ok(Followed::Run(run)),
        Err(_) if interrupt::happened() => Err(run::Error::Interrupted.into()),
        Err(unread) => Ok(Followed::Unread(unread)),
    }
}
