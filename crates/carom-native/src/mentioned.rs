//! The user's files that a command mentions, and so may need beside it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use carom_core::host::{INPUT_FILE, Language};

use super::folder::is_placeable;
use super::tools::Tools;

/// A named folder is copied for every test, so only this much of it is.
const MOST_FILES: usize = 500;
const MOST_BYTES: u64 = 32 << 20;

/// `stand_in` is the name of the source's copy.
pub(super) fn files(words: &[String], stand_in: Option<&Path>) -> BTreeSet<PathBuf> {
    let (named, made) = names(words, stand_in);
    let mut files = BTreeSet::new();
    for path in named {
        gather(&path, &mut files);
    }
    files.retain(|file| {
        !made.contains(file) && Some(&**file) != stand_in && file != Path::new(INPUT_FILE)
    });
    files
}

/// Without any `./`, so that one file has one name.
pub(super) fn plain(name: impl AsRef<Path>) -> PathBuf {
    name.as_ref()
        .components()
        .filter(|&part| part != Component::CurDir)
        .collect()
}

/// The names that the command may read, and those that it makes or may make.
fn names(words: &[String], stand_in: Option<&Path>) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let is_source = |path: &Path| {
        Some(path) == stand_in || Language::of(path).is_some_and(|it| Tools::of(it).is_compiled())
    };
    let mut named = Vec::new();
    let mut made = Vec::new();
    let mut has_source = false;
    let mut is_built = false;
    let mut is_redirected = false;
    for word in words {
        // A word may be one name whatever it holds, or several, as in `a;b` and `--jar=c`.
        let is_one_name = Path::new(word).exists();
        let is_break = |it: char| !is_one_name && "|&;<>()=:, \n".contains(it);
        for piece in word.split_inclusive(is_break) {
            let name = piece.trim_end_matches(is_break);
            if !name.is_empty() {
                let path = plain(name);
                has_source |= is_source(&path);
                let is_made = std::mem::take(&mut is_redirected) || is_built && !is_source(&path);
                if is_made {
                    made.push(path)
                } else {
                    named.push(path)
                }
            }
            is_redirected |= piece.ends_with('>');
            is_built |= has_source && piece.ends_with([';', '&', '\n']) && !is_redirected;
        }
    }
    (named, made)
}

/// Adds a folder's files, or a file and those beside it that it mentions, as a script does its
/// modules.
fn gather(path: &Path, files: &mut BTreeSet<PathBuf>) {
    if !is_placeable(path) {
        return;
    }
    if !path.is_file() {
        return gather_folder(path, files);
    }
    if !files.insert(path.to_owned()) || length(path) > MOST_BYTES {
        return;
    }
    let text = fs::read_to_string(path).unwrap_or_default();
    let is_mentioned = |other: &PathBuf| {
        other.extension() == path.extension()
            && other
                .file_stem()
                .and_then(|stem| stem.to_str())
                .is_some_and(|stem| text.contains(stem))
    };
    for other in entries(path.parent().unwrap_or(path))
        .into_iter()
        .filter(is_mentioned)
    {
        if other.is_file() && files.len() < MOST_FILES {
            gather(&other, files);
        }
    }
}

/// Level by level, so that what is left out of a large folder is its depths.
fn gather_folder(folder: &Path, files: &mut BTreeSet<PathBuf>) {
    let mut waiting = std::collections::VecDeque::from(entries(folder));
    let mut bytes = 0;
    for _ in 0..MOST_FILES {
        let Some(path) = waiting.pop_front() else {
            return;
        };
        if path.is_dir() {
            waiting.extend(entries(&path));
        } else if path.is_file() && bytes + length(&path) <= MOST_BYTES {
            bytes += length(&path);
            files.insert(path);
        }
    }
}

fn length(file: &Path) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

/// Those that are not hidden, in order. None if it is no folder.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let listed = Path::new(".")
        .join(folder)
        .read_dir()
        .into_iter()
        .flatten()
        .flatten();
    let visible = listed.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<_> = visible
        .map(|entry| folder.join(entry.file_name()))
        .collect();
    paths.sort();
    paths
}

#[test]
fn what_follows_a_build_or_a_redirect_is_made_and_not_copied() {
    let made = |line| names(&super::split(line).unwrap(), Some(Path::new("x.kt"))).1;
    assert_eq!(made("g++ a.cpp&&./a.out"), [Path::new("a.out")]);
    assert_eq!(
        made("kotlinc ./x.kt -d x.jar; java x.jar"),
        ["java", "x.jar"].map(Path::new)
    );
    assert_eq!(
        made("./a.out >out.txt; cat out.txt"),
        [Path::new("out.txt")]
    );
    assert_eq!(made("kotlin ./x.kt 2>&1 | ruby last.rb"), [Path::new("1")]);
}
