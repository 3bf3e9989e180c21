//! Finds a language's tools.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::error::Error;
use super::language::Language;
use super::{environment, interrupt};
use crate::input::decode;

pub(super) struct Toolchain {
    pub builder: PathBuf,
    /// Empty if the language has none.
    pub runner: PathBuf,
}

impl Toolchain {
    pub(super) fn find(language: &'static Language) -> Result<Self, Error> {
        let builder = first_working(language)?;
        let runner = match language.runner {
            Some(name) => beside(&builder, language, name)?,
            None => PathBuf::new(),
        };
        Ok(Self { builder, runner })
    }
}

fn first_working(language: &'static Language) -> Result<PathBuf, Error> {
    let mut failure = None;
    for tool in language
        .builder
        .iter()
        .filter_map(|name| which::which(name).ok())
    {
        match locate(language, tool) {
            Ok(tool) => return Ok(tool),
            Err(_) if interrupt::happened() => return Err(Error::Interrupted),
            Err(said) => failure = failure.or(Some(Error::BrokenToolchain { language, said })),
        }
    }
    Err(failure.unwrap_or(Error::MissingToolchain {
        language,
        tool: language.builder[0],
    }))
}

/// The real tool behind what may be a version manager's shim, or what it said on failing.
///
/// It is asked in the user's own folder, since that is where a version may be pinned.
fn locate(language: &Language, tool: PathBuf) -> Result<PathBuf, String> {
    if language.locate.is_empty() {
        return Ok(tool);
    }
    let mut command = Command::new(&tool);
    environment::clean(&mut command)
        .args(language.locate)
        .stdin(Stdio::null());
    let said = command
        .output()
        .map_err(|error| format!("{}: {error}", tool.display()))?;
    if !said.status.success() {
        return Err(decode(&said.stderr).0.into_owned());
    }
    let place = PathBuf::from(String::from_utf8_lossy(&said.stdout).trim());
    let within = place.join("bin").join(tool.file_name().unwrap_or_default());
    Ok([place, within]
        .into_iter()
        .find(|path| path.is_absolute() && path.is_file())
        .unwrap_or(tool))
}

/// The runner from the builder's own installation if it has one, since another version may not run
/// what was built.
fn beside(
    builder: &Path,
    language: &'static Language,
    name: &'static str,
) -> Result<PathBuf, Error> {
    let sibling = builder
        .canonicalize()?
        .with_file_name(format!("{name}{EXE_SUFFIX}"));
    if sibling.is_file() {
        return Ok(sibling);
    }
    which::which(name).map_err(|_| Error::MissingToolchain {
        language,
        tool: name,
    })
}
