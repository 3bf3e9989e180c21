//! The user's own tests, from `--tests`.

use std::path::{Path, PathBuf};

use crate::cli::console::{self, Failure};
use crate::cli::input_file::InputFile;
use crate::cli::messages as say;
use crate::engine::Engine;
use crate::input::{Cause, decode};
use crate::judge::Test;
use crate::pipeline::files;
use crate::problems::BuiltIn;
use crate::words::printable;

pub(in crate::cli) fn load(
    built_in: &'static BuiltIn,
    paths: &[PathBuf],
) -> Result<Vec<Test>, Failure> {
    let mut tests = Vec::new();
    for path in paths {
        for file in inputs_at(path)? {
            tests.extend(from_file(built_in, &file)?);
        }
    }
    Ok(tests)
}

/// The file itself, or a folder's `.in` files.
pub(in crate::cli) fn inputs_at(path: &Path) -> Result<Vec<PathBuf>, Failure> {
    if path.is_dir() {
        inputs_in(path)
    } else {
        Ok(vec![path.to_owned()])
    }
}

fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let listed = folder
        .read_dir()
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listed.map_err(|error| {
        Failure::new(format!(
            "{}: {}",
            files::shown(folder),
            Cause::Io(error).text()
        ))
    })?;
    paths.retain(|path| {
        path.extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("in"))
    });
    paths.sort();
    if paths.is_empty() {
        Err(Failure::new(say::no_tests_in(files::shown(folder))))
    } else {
        Ok(paths)
    }
}

/// The program gets each input as the judge would write it, and is held to carom's answer.
fn from_file(built_in: &'static BuiltIn, path: &Path) -> Result<Vec<Test>, Failure> {
    let mut file = InputFile::open(built_in, Some(path))?;
    let entries = file.read(&Engine::default())?.entries;
    let stem = printable(&path.file_name().unwrap_or_default().to_string_lossy());
    let several = entries.len() > 1;
    let mut tests = Vec::new();
    for (mut entry, number) in entries.into_iter().zip(1..) {
        let expected = (built_in.solvers.fast)(&entry.input, &Engine::default())?;
        file.check_attached(&mut entry, &expected)?;
        let name = if several {
            format!("{stem}#{number}")
        } else {
            stem.clone()
        };
        tests.push(Test::own(&built_in.problem, name, entry.input, expected));
    }
    let beside = path.with_extension("out");
    if let (Ok(claimed), true) = (std::fs::read(&beside), beside != path)
        && !decode(&claimed).0.split_whitespace().eq(tests
            .iter()
            .flat_map(|test| test.expected.split_whitespace()))
    {
        console::warn(say::out_file_differs(files::shown(&beside)));
    }
    Ok(tests)
}
