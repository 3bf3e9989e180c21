//! Statements on disk: the one that the user names, one saved beside a source, and CPH's samples.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use carom_core::Error;
use carom_core::custom::{Definition, Sample, as_saved};
use carom_core::host::Language;
use carom_core::statement::{LARGEST_PAGE, Statement};
use carom_words::is_binary;
use serde_json::Value;

use super::messages as say;
use crate::files;
use crate::group::squeezed;

const STEMS: [&str; 5] = ["readme", "statement", "problem", "page", "문제"];
const EXTENSIONS: [&str; 4] = ["md", "txt", "html", "htm"];
/// CPH keeps a problem in this folder beside its source, as `.NAME_HASH.prob`.
const CPH_FOLDER: &str = ".cph";

/// `-` is standard input.
pub(crate) fn read_statement(path: &Path) -> Result<Statement, Error> {
    let (name, bytes) = match path == Path::new("-") {
        true => ("stdin".to_owned(), standard_input().to_vec()),
        false => (
            files::shown(path),
            files::read(path, LARGEST_PAGE as u64).map_err(Error::new)?,
        ),
    };
    let text = as_saved(&bytes);
    if is_binary(&text) || text.starts_with("%PDF") {
        return Err(Error::new(say::not_a_page(name)));
    }
    Statement::read(&name, &text)
}

/// It can be read only once, and `--watch` asks again.
fn standard_input() -> &'static [u8] {
    static BYTES: OnceLock<Vec<u8>> = OnceLock::new();
    BYTES.get_or_init(|| {
        let mut bytes = Vec::new();
        // What could not be read is then reported as a text that holds no problem.
        let _ = io::stdin()
            .take(LARGEST_PAGE as u64 + 1)
            .read_to_end(&mut bytes);
        bytes
    })
}

fn siblings(folder: &Path) -> Vec<PathBuf> {
    let listed = if folder.as_os_str().is_empty() {
        Path::new(".")
    } else {
        folder
    };
    let entries = fs::read_dir(listed).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries
        .map(|entry| folder.join(entry.file_name()))
        .collect();
    paths.sort();
    paths
}

fn lower_case(part: Option<&std::ffi::OsStr>) -> String {
    part.unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(crate) fn may_be_a_page(path: &Path) -> bool {
    EXTENSIONS.contains(&&*lower_case(path.extension()))
}

/// Whether its name says only that it is a page, and not of what.
pub(crate) fn is_named_as_a_page(path: &Path) -> bool {
    STEMS.contains(&&*lower_case(path.file_stem()))
}

/// The files beside a source that may be its statement.
pub(crate) fn pages_beside(source: &Path) -> Vec<PathBuf> {
    let mut paths = siblings(source.parent().unwrap_or(source));
    paths.retain(|path| {
        may_be_a_page(path) && (is_named_as_a_page(path) || path.file_stem() == source.file_stem())
    });
    paths
}

/// The first statement beside one of these sources that is about their problem. It is, if a source's
/// path has its title or number, or if its folder has no other program.
pub(crate) fn statement_beside(sources: &[&Path]) -> Option<Statement> {
    let whole = |path: &Path| std::path::absolute(path).unwrap_or_default();
    let stems: Vec<_> = sources.iter().map(|it| it.file_stem()).collect();
    let is_named = |statement: &Statement| {
        sources.iter().any(|source| {
            let path = whole(source);
            let parts: Vec<_> = path
                .iter()
                .rev()
                .take(2)
                .map(|it| squeezed(&it.to_string_lossy()))
                .collect();
            let numbers = || {
                parts
                    .iter()
                    .flat_map(|it| it.split(|letter: char| !letter.is_ascii_digit()))
            };
            let has_its_number =
                numbers().any(|it| Some(it.trim_start_matches('0')) == statement.number.as_deref());
            let title = squeezed(&statement.title);
            has_its_number
                || title.chars().count() > 1 && parts.iter().any(|it| it.contains(&title))
        })
    };
    let found = |page: PathBuf| {
        let statement = read_statement(&page).ok()?;
        let mut programs = siblings(page.parent()?)
            .into_iter()
            .filter(|it| Language::of(it).is_some());
        let is_alone = programs.all(|it| stems.contains(&it.file_stem()));
        (stems.contains(&page.file_stem()) || is_alone || is_named(&statement)).then_some(statement)
    };
    sources
        .iter()
        .flat_map(|source| pages_beside(source))
        .find_map(found)
}

pub(crate) fn cph_file_of(source: &Path) -> Option<PathBuf> {
    let start = format!(".{}_", source.file_name()?.to_string_lossy());
    let is_its_own = |path: &PathBuf| {
        path.file_name()
            .is_some_and(|it| it.to_string_lossy().starts_with(&start))
            && is_cph_file(path)
    };
    siblings(&source.parent()?.join(CPH_FOLDER))
        .into_iter()
        .find(is_its_own)
}

pub(crate) fn is_cph_file(path: &Path) -> bool {
    lower_case(path.extension()) == "prob"
}

/// Adds its samples, and its limits of time and memory where none are known.
pub(crate) fn add_cph_file(path: &Path, definition: &mut Definition) -> Result<(), Error> {
    let name = files::shown(path);
    let text = as_saved(&files::read(path, LARGEST_PAGE as u64).map_err(Error::new)?);
    let saved: Value =
        serde_json::from_str(&text).map_err(|error| Error::new(say::bad_cph_file(&name, error)))?;
    if saved["interactive"] == true {
        return Err(Statement::interactive(&name));
    }
    let text = |value: &Value| {
        Some(as_saved(value.as_str()?.as_bytes())).filter(|it| !it.trim().is_empty())
    };
    let sample = |(test, number): (&Value, usize)| {
        Some(Sample {
            name: format!("CPH#{number}"),
            input: text(&test["input"])?,
            answer: text(&test["output"]).map(|answer| (name.clone(), answer)),
        })
    };
    let tests = saved["tests"].as_array().into_iter().flatten();
    definition.add_samples(tests.zip(1..).filter_map(sample));
    // A problem that was made in the editor, and not taken from a site, has CPH's own limits.
    if saved["local"] != true {
        let positive = |key: &str| {
            saved[key]
                .as_u64()
                .filter(|it| (1..=1_000_000).contains(it))
        };
        definition.time = definition
            .time
            .or(positive("timeLimit").map(Duration::from_millis));
        definition.megabytes = definition.megabytes.or(positive("memoryLimit"));
    }
    Ok(())
}
