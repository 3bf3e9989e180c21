//! A folder with a `problem.toml`.

use std::path::{Path, PathBuf};

use carom_core::Error;
use carom_core::custom::{Definition, parse_problem_file};
use carom_words::decode;

use super::messages as say;
use super::samples::load_samples;
use super::test_files::files_of_tests;
use crate::files;

pub(crate) const PROBLEM_FILE: &str = "problem.toml";
pub(super) const SAMPLES: &str = "samples";
const LARGEST_FILE: u64 = 64 << 10;

/// Whether it is a problem file, or a folder that has one.
pub(crate) fn is_problem(path: &Path) -> bool {
    file_at(path).is_file()
}

fn file_at(path: &Path) -> PathBuf {
    if path.ends_with(PROBLEM_FILE) {
        path.to_owned()
    } else {
        path.join(PROBLEM_FILE)
    }
}

fn folder_at(path: &Path) -> PathBuf {
    let file = file_at(path);
    file.parent()
        .filter(|it| *it != Path::new(""))
        .unwrap_or(Path::new("."))
        .to_owned()
}

pub(crate) fn open(path: &Path) -> Result<Definition, Error> {
    let (file, folder) = (file_at(path), folder_at(path));
    let bytes = files::read(&file, LARGEST_FILE).map_err(Error::new)?;
    let load = |name: &Path| match folder.join(name) {
        path if path.is_file() => files::read_source(&path),
        path => Err(say::no_such_program(files::shown(&path))),
    };
    let definition = parse_problem_file(&files::shown(&file), &decode(&bytes).0, &load)?;
    let samples: Vec<_> = Some(folder.join(SAMPLES))
        .into_iter()
        .filter(|it| it.is_dir())
        .collect();
    Ok(Definition {
        name: name_of(path),
        samples: load_samples(&samples)?,
        ..definition
    })
}

/// The problem file, and every file that it brings in.
pub(crate) fn files_of(path: &Path) -> Vec<PathBuf> {
    let samples = files_of_tests(&[folder_at(path).join(SAMPLES)]).filter(|path| path.is_file());
    let definition = open(path).unwrap_or_default();
    let programs = definition
        .programs()
        .filter_map(|source| source.path().map(Path::to_owned));
    samples.chain(programs).chain([file_at(path)]).collect()
}

/// The folder's name. A task's letter, such as `A` or `b2`, gets its contest's too.
pub(crate) fn name_of(path: &Path) -> String {
    let whole = folder_at(path).canonicalize().unwrap_or_default();
    let last = |path: &Path| files::shown(Path::new(path.file_name().unwrap_or_default()));
    let name = last(&whole);
    match name.as_bytes() {
        [letter] | [letter, b'1'..=b'9'] if letter.is_ascii_alphabetic() => {
            format!("{}-{name}", whole.parent().map(last).unwrap_or_default())
        }
        _ => name,
    }
}
