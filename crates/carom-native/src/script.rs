//! carom's own scripts, which run with a program's own tools.

use std::ffi::OsString;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fs, thread};

use carom_core::host::Script;

use super::build::{Build, Compiled};
use super::error::Error;
use super::runner::Runner;
use super::toolchain::Toolchain;

pub(super) const LONGEST_REPLY: u64 = 64 << 20;
const TICK: Duration = Duration::from_millis(100);

/// The optimising compiler is off, since it would take a core from the script for its whole life.
const JAVA_FLAGS: &str =
    "-XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 -Xss16m -Xmx768m -cp";

/// Writes a script into `folder`, and returns the command that runs it for this build.
pub(super) fn install(
    script: &Script,
    (toolchain, build): &(Toolchain, Build),
    folder: &Path,
    runner: &Runner,
) -> Result<Vec<OsString>, Error> {
    fs::create_dir_all(folder)?;
    for (name, text) in script.files {
        fs::write(folder.join(name), text)?;
    }
    let (first, _) = script.files[0];
    let Some(class) = first.strip_suffix(".java") else {
        return Ok(vec![
            toolchain.builder.clone().into(),
            folder.join(first).into(),
        ]);
    };
    if !folder.join(format!("carom/{class}.class")).exists() {
        let mut javac = vec![toolchain.builder.clone().into(), "-d".into(), ".".into()];
        javac.extend(script.files.iter().map(|(name, _)| OsString::from(name)));
        if let Compiled::No(said) = Compiled::by(&runner.run_tool(&javac, folder)?) {
            let language = build.language.language().name;
            return Err(Error::BrokenToolchain { language, said });
        }
    }
    let mut command = vec![toolchain.runner.clone().into()];
    command.extend(JAVA_FLAGS.split(' ').map(OsString::from));
    command.extend([
        folder.into(),
        format!("carom.{class}").into(),
        build.folder.join(&build.file_name).into(),
        build.entry.name.clone().into(),
    ]);
    Ok(command)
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
