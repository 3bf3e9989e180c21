//! carom's own scripts, which run under a program's interpreter.

use std::ffi::OsString;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fs, io, thread};

use carom_core::host::Script;

pub(super) const LONGEST_REPLY: u64 = 64 << 20;
const TICK: Duration = Duration::from_millis(100);

/// Writes a script into `folder`, and returns the command that runs it.
pub(super) fn install(
    script: &Script,
    interpreter: &Path,
    folder: &Path,
) -> io::Result<Vec<OsString>> {
    fs::create_dir_all(folder)?;
    for (name, text) in script.files {
        fs::write(folder.join(name), text)?;
    }
    Ok(vec![
        interpreter.into(),
        folder.join(script.files[0].0).into(),
    ])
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
