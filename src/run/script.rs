//! carom's own scripts, which run under a program's interpreter.

use std::ffi::OsString;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fs, io, thread};

pub(super) const LONGEST_REPLY: u64 = 64 << 20;
const TICK: Duration = Duration::from_millis(100);

pub(crate) struct Script {
    /// Each file's name and text. The first is the one to run.
    pub files: &'static [(&'static str, &'static str)],
}

impl Script {
    /// Writes it into `folder`, and returns the command that runs it.
    pub(super) fn install(&self, interpreter: &Path, folder: &Path) -> io::Result<Vec<OsString>> {
        fs::create_dir_all(folder)?;
        for (name, text) in self.files {
            fs::write(folder.join(name), text)?;
        }
        Ok(vec![
            interpreter.into(),
            folder.join(self.files[0].0).into(),
        ])
    }
}

/// Does `work` on another thread, so that this one can show that time is passing.
pub(super) fn ticking<T: Send>(tick: &dyn Fn(), work: impl FnOnce() -> T + Send) -> T {
    let (sender, done) = mpsc::channel();
    thread::scope(|scope| {
        scope.spawn(move || sender.send(work()));
        loop {
            match done.recv_timeout(TICK) {
                Err(RecvTimeoutError::Timeout) => tick(),
                result => break result.expect("the work sends its result"),
            }
        }
    })
}
