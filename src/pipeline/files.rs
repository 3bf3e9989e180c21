//! The user's files. They are written whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::messages as say;
use crate::words::printable;

pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub(crate) fn open(path: &Path) -> io::Result<File> {
    // Windows would call opening a directory a matter of permission.
    if path.is_dir() {
        Err(io::ErrorKind::IsADirectory.into())
    } else {
        File::open(path)
    }
}

/// Makes the folders on the way, if need be. The error is a sentence.
pub(crate) fn write(path: &Path, contents: &[u8]) -> Result<(), String> {
    replace(path, contents).map_err(|error| say::cannot_write(shown(path), error))
}

/// Whether anything has this name, be it only a link that leads nowhere.
pub(crate) fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// A link to a file is itself replaced, and what it points at is left alone.
fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // A device or a pipe, such as /dev/null, is written to and never replaced.
    if path.exists() && !path.is_file() || path == Path::new("/dev/stdout") {
        return fs::write(path, contents);
    }
    let path = std::path::absolute(path)?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    // Opened here, so that it gets the permissions of an ordinary file and not those of a secret.
    let mut draft = tempfile::Builder::new()
        .prefix(".carom-")
        .make_in(folder, |path| File::create_new(path))?;
    draft.write_all(contents)?;
    draft
        .persist(&path)
        .map(drop)
        .map_err(|failed| failed.error)
}
