//! The tools that work on a program from inside its own runtime. They use only its standard library.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::host::{Script, Source};
use crate::judge::LoadedProgram;

macro_rules! files {
    ($folder:literal: $($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../../../runtime/", $folder, "/", $name)))),*]
    };
    ($($name:literal),*) => { files!("python": $($name),*) };
}

pub const BOARD: Script = Script {
    files: files!(
        "board.py",
        "layouts.py",
        "snapshots.py",
        "running.py",
        "carom_call.py"
    ),
};

const PYTHON_REPAIR: Script = Script {
    files: files!(
        "repair.py",
        "edits.py",
        "safety.py",
        "source.py",
        "running.py",
        "carom_call.py"
    ),
};

const JAVA_REPAIR: Script = Script {
    files: files!("repair": "Repair.java", "Change.java", "Edits.java", "Guard.java", "Guards.java",
        "Json.java", "Parsed.java", "Runner.java", "Safety.java"),
};

pub(super) const OBSERVE: Script = Script {
    files: files!("observe.py", "line_times.py", "running.py", "carom_call.py"),
};

/// The program's text as its parser would see it, if it is in Python and is not run by a command.
pub fn python_source(program: LoadedProgram) -> Option<String> {
    program.source.is_python().then(|| program.source.text())
}

/// The search for a small change, if there is one for its language.
pub(crate) fn repair(source: &Source) -> Option<&'static Script> {
    let python = source.is_python().then_some(&PYTHON_REPAIR);
    python.or(source.is_java().then_some(&JAVA_REPAIR))
}

/// Runs a tool once for each request, side by side. `None` unless they all reply.
pub fn ask<Reply: DeserializeOwned>(
    program: LoadedProgram,
    script: &Script,
    requests: &[impl Serialize],
    cap: Duration,
    tick: &dyn Fn(),
) -> Option<Vec<Reply>> {
    let requests: Vec<_> = requests
        .iter()
        .map(|it| serde_json::to_string(it).ok())
        .collect::<Option<_>>()?;
    let replies = program.program.run_script(script, &requests, cap, tick)?;
    replies
        .iter()
        .map(|reply| serde_json::from_str(reply).ok())
        .collect()
}
