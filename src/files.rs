//! The user's files. They are written whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use carom_core::host::Source;
use carom_solvers::input::Cause;
use carom_words::grouped;
pub(crate) use carom_words::shown;

pub(crate) fn open(path: &Path) -> io::Result<File> {
    // Windows would call opening a directory a matter of permission.
    if path.is_dir() {
        Err(io::ErrorKind::IsADirectory.into())
    } else {
        File::open(path)
    }
}

/// The whole of a file of at most `most` bytes. The error is a sentence.
pub(crate) fn read(path: &Path, most: u64) -> Result<Vec<u8>, String> {
    let name = shown(path);
    read_from(
        &name,
        open(path).map_err(|error| failure(&name, error))?,
        most,
    )
}

/// In the language that its extension names. The error is a sentence.
pub(crate) fn read_source(path: &Path) -> Result<Source, String> {
    /// Far more than any judge accepts, or any compiled solution needs.
    const LARGEST: u64 = 256 << 20;
    Ok(Source::new(path, read(path, LARGEST)?))
}

pub(crate) fn read_from(name: &str, file: File, most: u64) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    match file.take(most + 1).read_to_end(&mut bytes) {
        Ok(count) if count as u64 > most => Err(too_large(name, grouped(most >> 10))),
        Ok(_) => Ok(bytes),
        Err(error) => Err(failure(name, error)),
    }
}

/// Why a file could not be read, as a sentence.
pub(crate) fn failure(name: &str, error: io::Error) -> String {
    format!("{name}: {}", Cause::Io(error).text())
}

/// Makes the folders on the way, if need be. The error is a sentence.
pub(crate) fn write(path: &Path, contents: &[u8]) -> Result<(), String> {
    replace(path, contents).map_err(|error| cannot_write(shown(path), error))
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

carom_words::messages! {
    too_large(name, most)
        "{name}: the file is too large, at over {most} KiB"
        "{name}: 파일이 너무 큽니다({most} KiB 초과)";
    cannot_write(path, error) "cannot write {path}: {error}" "{path}에 쓸 수 없습니다: {error}";
}
