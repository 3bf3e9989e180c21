//! Reads a program that the user names.

use std::io::{self, Read};
use std::path::Path;

use super::console::Failure;
use crate::input::Cause;
use crate::pipeline::files;
use crate::run::{Language, Submission};

/// Far more than any judge accepts, or any compiled solution needs.
const LARGEST_SOURCE: u64 = 256 << 20;

/// In the language that its extension names, with no flags.
pub(super) fn open(path: &Path) -> Result<Submission, Failure> {
    let name = files::shown(path);
    let bytes =
        read(path).map_err(|error| Failure::new(format!("{name}: {}", Cause::Io(error).text())))?;
    Ok(Submission {
        name,
        source: Some((path.to_owned(), bytes)),
        language: Language::of(path),
        flags: Vec::new(),
        run: None,
    })
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    files::open(path)?
        .take(LARGEST_SOURCE + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST_SOURCE {
        Err(io::ErrorKind::FileTooLarge.into())
    } else {
        Ok(bytes)
    }
}
