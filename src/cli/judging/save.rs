//! `--save`: the failing input, its answer and a replay.

use std::fs;
use std::path::{Path, PathBuf};

use carom_core::report::{Report, ShownFailure};

use crate::files;

/// Takes the first number under which no file would change. Returns the files.
pub(super) fn save(folder: &Path, report: &Report) -> Result<Vec<PathBuf>, String> {
    let Some(ShownFailure { failure, .. }) = &report.counterexample else {
        return Ok(Vec::new());
    };
    let mut contents = vec![("in", failure.test.input.text.clone())];
    if failure.test.has_answer {
        contents.push(("out", failure.test.expected.clone()));
    }
    contents.extend(report.context.replay.clone().map(|page| ("html", page)));
    let path =
        |number: u64, ending: &str| folder.join(format!("{}-{number}.{ending}", report.problem));
    let holds = |path: &Path, text: &str| {
        path.is_file() && fs::read(path).is_ok_and(|old| old == text.as_bytes())
    };
    let is_usable = |&number: &u64| {
        contents.iter().all(|(ending, text)| {
            !files::is_taken(&path(number, ending)) || holds(&path(number, ending), text)
        })
    };
    let number = (1..).find(is_usable).expect("a folder is finite");

    let mut paths = Vec::new();
    for (ending, text) in &contents {
        let path = path(number, ending);
        if !files::is_taken(&path) {
            files::write(&path, text.as_bytes())?;
        }
        paths.push(path);
    }
    Ok(paths)
}
