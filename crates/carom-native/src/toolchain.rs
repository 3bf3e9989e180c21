//! Finds a language's tools.

use std::cmp::Reverse;
use std::env::consts::EXE_SUFFIX;
use std::env::{self};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use carom_words::decode;

use super::error::Error;
use super::platform::TOOLCHAINS;
use super::tools::Tools;
use super::{environment, interrupt};

pub(super) struct Toolchain {
    pub builder: PathBuf,
    /// Empty if the language has none.
    pub runner: PathBuf,
    /// Whether the builder is a clang that links as Microsoft's tools do.
    pub targets_msvc: bool,
}

impl Toolchain {
    pub(super) fn find(language: &'static Tools) -> Result<Self, Error> {
        let builder = first_working(language)?;
        let runner = match language.runner {
            Some(name) => beside(&builder, language, name)?,
            None => PathBuf::new(),
        };
        Ok(Self {
            targets_msvc: targets_msvc(&builder),
            builder,
            runner,
        })
    }
}

fn first_working(language: &'static Tools) -> Result<PathBuf, Error> {
    let mut failure = None;
    for name in language.builder {
        // A later one of the same name is not the one that the user runs, unless this is a
        // stand-in.
        let mut tools = on_the_path(name).into_iter();
        match tools.find_map(|tool| locate(language, tool).transpose()) {
            Some(Ok(tool)) => return Ok(tool),
            _ if interrupt::happened() => return Err(Error::Interrupted),
            Some(Err(said)) => {
                failure = failure.or(Some(Error::BrokenToolchain {
                    language: language.language().name,
                    said,
                }))
            }
            None => {}
        }
    }
    Err(failure.unwrap_or(Error::MissingToolchain {
        language: language.language().name,
        package: language.package,
        tool: language.builder[0].trim_end_matches("-*"),
    }))
}

/// Every tool of this name, in the order of the `PATH`. For `g++-*`, every version, newest first.
fn on_the_path(name: &str) -> Vec<PathBuf> {
    let Some(stem) = name.strip_suffix('*') else {
        return which::which_all(name).into_iter().flatten().collect();
    };
    let path = env::var_os("PATH").unwrap_or_default();
    let files = env::split_paths(&path)
        .flat_map(|folder| folder.read_dir())
        .flatten()
        .flatten();
    let mut versions: Vec<u32> = files
        .filter_map(|file| file.file_name().to_str()?.strip_prefix(stem)?.parse().ok())
        .collect();
    versions.sort_by_key(|&version| Reverse(version));
    let tools = versions
        .iter()
        .map(|version| which::which(format!("{stem}{version}")));
    tools.flatten().collect()
}

/// It is asked in the user's own folder, since that is where a version may be pinned.
fn ask(tool: &Path, arguments: &[&str]) -> io::Result<Output> {
    let mut command = Command::new(tool);
    environment::clean(&mut command)
        .args(arguments)
        .stdin(Stdio::null())
        .output()
}

/// The real tool behind what may be a version manager's shim, or `None` if there is none behind it.
/// The error is what it said on failing.
fn locate(language: &Tools, tool: PathBuf) -> Result<Option<PathBuf>, String> {
    if language.locate.is_empty() {
        return Ok(Some(tool));
    }
    let said =
        ask(&tool, language.locate).map_err(|error| format!("{}: {error}", tool.display()))?;
    match said.status.code() {
        Some(0) => {}
        Some(status) if TOOLCHAINS.absent_statuses.contains(&status) => return Ok(None),
        _ => return Err(decode(&said.stderr).0.into_owned()),
    }
    let place = PathBuf::from(String::from_utf8_lossy(&said.stdout).trim());
    let within = place
        .join("bin")
        .join(format!("{}{EXE_SUFFIX}", language.builder[0]));
    let real = [place, within]
        .into_iter()
        .find(|path| path.is_absolute() && path.is_file());
    Ok(real.or(Some(tool)))
}

fn targets_msvc(tool: &Path) -> bool {
    let is_clang = tool
        .file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"clang"));
    let names_msvc = |said: Output| String::from_utf8_lossy(&said.stdout).contains("-msvc");
    is_clang && ask(tool, &["-dumpmachine"]).is_ok_and(names_msvc)
}

/// The runner from the builder's own installation if it has one, since another version may not run
/// what was built.
fn beside(builder: &Path, language: &'static Tools, name: &'static str) -> Result<PathBuf, Error> {
    let sibling = builder
        .canonicalize()?
        .with_file_name(format!("{name}{EXE_SUFFIX}"));
    if sibling.is_file() {
        return Ok(sibling);
    }
    which::which(name).map_err(|_| Error::MissingToolchain {
        language: language.language().name,
        package: language.package,
        tool: name,
    })
}
