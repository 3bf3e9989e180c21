//! A problem's samples, from files or from a folder.

use std::path::{Path, PathBuf};

use super::error::Error;
use super::messages as say;
use crate::files;
use crate::input::{decode, is_binary};

/// A sample is copied from a statement, so anything longer is some other file.
const LARGEST_SAMPLE: u64 = 1 << 20;
const ANSWER_ENDINGS: [&str; 2] = ["out", "ans"];

#[derive(Clone)]
pub(crate) struct Sample {
    /// Safe to print.
    pub name: String,
    pub input: String,
    /// The file beside it that has its answer: its name and its text.
    pub answer: Option<(String, String)>,
}

/// A text as the judge would give it, however it was saved or pasted.
pub(crate) fn tidy(bytes: &[u8]) -> String {
    let text = decode(bytes)
        .0
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(['\u{200b}', '\u{feff}'], "");
    let line = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n";
    text.trim().lines().map(line).collect()
}

/// The file itself, or the `.in` files of a folder or of its `test` folder, where `oj` puts them.
pub(crate) fn inputs_at(path: &Path) -> Result<Vec<PathBuf>, String> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let listed = path
        .read_dir()
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        listed.map_err(|error| files::failure(&files::shown(path), error))?;
    paths.retain(|path| has_ending(path, "in"));
    paths.sort();
    if !paths.is_empty() {
        Ok(paths)
    } else if path.join("test").is_dir() {
        inputs_at(&path.join("test"))
    } else {
        Err(say::no_tests_in(files::shown(path)))
    }
}

pub(crate) fn load_samples(paths: &[PathBuf]) -> Result<Vec<Sample>, Error> {
    let mut samples = Vec::new();
    for path in paths {
        // `--sample test/*` names the answers too.
        if ANSWER_ENDINGS.iter().any(|ending| has_ending(path, ending))
            && path.with_extension("in").is_file()
        {
            continue;
        }
        for file in inputs_at(path).map_err(Error::new)? {
            samples.push(load(&file)?);
        }
    }
    Ok(samples)
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

fn load(path: &Path) -> Result<Sample, Error> {
    let name = files::shown(path);
    let input = text_of(path)?;
    if input.is_empty() {
        return Err(Error::new(say::empty_sample(name)));
    }
    let mut beside = ANSWER_ENDINGS
        .iter()
        .map(|ending| path.with_extension(ending));
    let answer = match beside.find(|other| other != path && other.is_file()) {
        Some(other) => Some((files::shown(&other), text_of(&other)?)),
        None => None,
    };
    Ok(Sample {
        name,
        input,
        answer,
    })
}

fn text_of(path: &Path) -> Result<String, Error> {
    let text = tidy(&files::read(path, LARGEST_SAMPLE).map_err(Error::new)?);
    if is_binary(&text) {
        Err(Error::new(say::not_text(files::shown(path))))
    } else {
        Ok(text)
    }
}
