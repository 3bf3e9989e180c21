//! Reads samples, and the user's own tests.

use std::path::{Path, PathBuf};

use carom_core::Error;
use carom_core::custom::{Sample, as_saved, split_at_headings};
use carom_words::is_binary;

use super::messages as say;
use super::test_files::{TestFile, test_files};
use crate::files;

/// A sample is copied from a statement, so anything longer is some other file.
const LARGEST_SAMPLE: u64 = 1 << 20;

pub(crate) fn load_samples(paths: &[PathBuf]) -> Result<Vec<Sample>, Error> {
    load_tests(paths, LARGEST_SAMPLE)
}

/// No file may have more than `most` bytes.
pub(crate) fn load_tests(paths: &[PathBuf], most: u64) -> Result<Vec<Sample>, Error> {
    let mut samples = Vec::new();
    for TestFile { input, answer } in test_files(paths).map_err(Error::new)? {
        let name = files::shown(&input);
        let text = text_of(&input, most)?;
        if text.is_empty() {
            return Err(Error::new(say::empty_sample(name)));
        }
        let answer =
            answer.map(|path| text_of(&path, most).map(|text| (files::shown(&path), text)));
        match answer.transpose()? {
            None => samples.extend(split_at_headings(&name, text)),
            answer => samples.push(Sample {
                name,
                input: text,
                answer,
            }),
        }
    }
    Ok(samples)
}

fn text_of(path: &Path, most: u64) -> Result<String, Error> {
    let text = as_saved(&files::read(path, most).map_err(Error::new)?);
    if is_binary(&text) {
        Err(Error::new(say::not_text(files::shown(path))))
    } else {
        Ok(text)
    }
}
