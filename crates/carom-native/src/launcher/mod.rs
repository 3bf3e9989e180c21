//! Runs programs from a small helper process: carom itself, started again with one hidden argument.
//!
//! On Linux a child's peak memory starts from its parent's, and carom holds whole tests. The helper
//! holds nothing. It also outlives carom for just long enough to stop the program, however carom
//! ends.

mod helper;
mod protocol;
mod supervised;
mod watch;

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use carom_words::printable;
pub use helper::serve;
pub(super) use protocol::{Cutoffs, Finish, Request};

use super::error::Error;
use super::{interrupt, platform};

pub const HELPER_ARGUMENT: &str = "__launch";

pub(super) struct Launcher {
    helper: Child,
    /// Closing this tells the helper to stop whatever it is running, and end.
    requests: Option<ChildStdin>,
    replies: Receiver<String>,
}

impl Launcher {
    pub(super) fn start() -> io::Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        platform::detach(
            command
                .arg(HELPER_ARGUMENT)
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let mut helper = command.spawn()?;
        let output = helper.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, replies) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            BufReader::new(output)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        })?;
        Ok(Self {
            requests: helper.stdin.take(),
            helper,
            replies,
        })
    }

    pub(super) fn run(&mut self, request: &Request) -> Result<Finish, Error> {
        let line = serde_json::to_string(request).map_err(io::Error::from)? + "\n";
        self.requests
            .as_mut()
            .ok_or(Error::Interrupted)?
            .write_all(line.as_bytes())?;
        let reply = loop {
            match self.replies.recv_timeout(Duration::from_millis(20)) {
                _ if interrupt::happened() => {
                    self.requests = None;
                    return Err(Error::Interrupted);
                }
                Ok(reply) => break reply,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(io::Error::from(io::ErrorKind::UnexpectedEof).into());
                }
            }
        };
        let outcome: Result<Finish, String> =
            serde_json::from_str(&reply).map_err(io::Error::from)?;
        outcome.map_err(|reason| Error::CannotStart {
            command: printable(&request.command[0].to_string_lossy()),
            reason,
        })
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        self.requests = None;
        let _ = self.helper.wait();
    }
}
