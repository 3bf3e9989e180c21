//! The user's files. They are written whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::console::Failure;
use super::say;
use crate::catalogue::printable;

pub(super) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub(super) fn open(path: &Path) -> io::Result<File> {
    // Windows would call opening a directory a matter of permission.
    if path.is_dir() {
        Err(io::ErrorKind::IsADirectory.into())
    } else {
        File::open(path)
    }
}

/// Makes the folders on the way, if need be.
pub(super) fn write(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    replace(path, contents).map_err(|error| Failure::new(say::cannot_write(shown(path), error)))
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // A device or a pipe, such as /dev/stdout, is written to and never replaced.
    if path.exists() && !path.is_file() {
        return fs::write(path, contents);
    }
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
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
