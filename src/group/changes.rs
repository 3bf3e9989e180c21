//! Which files a pull request changes.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use carom_words::printable;

/// The files in a folder that differ from where its history and `commit`'s part, or are new. Each path
/// is whole. The error is what Git said.
pub(crate) fn changed_since(folder: &Path, commit: &str) -> Result<HashSet<PathBuf>, String> {
    let ask = |words: &[&str]| {
        let output = Command::new("git").current_dir(folder).args(words).output();
        let output = output.map_err(|error| format!("git: {error}"))?;
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        match output.status.success() {
            true => Ok(text(&output.stdout)),
            false => Err(printable(
                text(&output.stderr).lines().next().unwrap_or_default(),
            )),
        }
    };
    let base = ask(&["merge-base", "--end-of-options", commit, "HEAD"])?;
    let changed = ask(&["diff", "--name-only", "--relative", "-z", base.trim(), "--"])?;
    let new = ask(&["ls-files", "--others", "--exclude-standard", "-z"])?;
    let names = changed
        .split_terminator('\0')
        .chain(new.split_terminator('\0'));
    Ok(names
        .flat_map(|name| folder.join(name).canonicalize())
        .collect())
}
