//! Finds the input files at some paths, and pairs each with its answer as people name them.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::messages as say;
use crate::files;

const INPUT_WORDS: [&str; 6] = ["input", "in", "inputs", "inp", "입력", "예제입력"];
const ANSWER_WORDS: [&str; 9] = [
    "out",
    "ans",
    "output",
    "outputs",
    "answer",
    "expected",
    "출력",
    "예제출력",
    "정답",
];

pub(crate) struct TestFile {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// A folder gives its inputs, or those of its `test` folder, where `oj` puts them. A named file
/// that is another's answer, as `--sample test/*` gives, is not an input.
pub(crate) fn test_files(paths: &[PathBuf]) -> Result<Vec<TestFile>, String> {
    let mut listings = Listings::default();
    let mut tests = Vec::new();
    for path in paths {
        for input in inputs_at(path)? {
            let answer = listings.answer_to(&input);
            tests.push(TestFile { input, answer });
        }
    }
    let answers: HashSet<_> = tests
        .iter()
        .filter_map(|test| test.answer.clone())
        .collect();
    tests.retain(|test| !answers.contains(&test.input));
    match tests
        .iter()
        .find(|test| test.answer.is_none() && is_named_as_an_answer(&test.input))
    {
        Some(stray) => Err(say::answer_without_input(files::shown(&stray.input))),
        None => Ok(tests),
    }
}

/// Every input and every answer at these paths.
pub(crate) fn files_of_tests(paths: &[PathBuf]) -> impl Iterator<Item = PathBuf> + use<> {
    let tests = test_files(paths).unwrap_or_default().into_iter();
    tests.flat_map(|test| [test.input].into_iter().chain(test.answer))
}

fn inputs_at(path: &Path) -> Result<Vec<PathBuf>, String> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let listed = path
        .read_dir()
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut all: Vec<PathBuf> =
        listed.map_err(|error| files::failure(&files::shown(path), error))?;
    all.retain(|path| path.is_file());
    all.sort();
    let ends_in = |path: &Path, endings: &[&str]| {
        let ending = path.extension().unwrap_or_default();
        endings.iter().any(|it| ending.eq_ignore_ascii_case(it))
    };
    let is_input = |path: &PathBuf| {
        let is_named_so = pieces(&name_of(path))
            .iter()
            .any(|piece| INPUT_WORDS.contains(piece));
        ends_in(path, &["in"])
            || is_named_so && ends_in(path, &["txt", ""]) && !is_named_as_an_answer(path)
    };
    // Beside `.in` files, an `input.txt` is someone's scratch file.
    let has_in_files = all.iter().any(|path| ends_in(path, &["in"]));
    all.retain(|path| {
        if has_in_files {
            ends_in(path, &["in"])
        } else {
            is_input(path)
        }
    });
    if !all.is_empty() {
        Ok(all)
    } else if path.join("test").is_dir() {
        inputs_at(&path.join("test"))
    } else {
        Err(say::no_tests_in(files::shown(path)))
    }
}

fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

/// Runs of letters, and the runs between them.
fn pieces(name: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut rest = name;
    while let Some(first) = rest.chars().next() {
        let end = rest.find(|it: char| it.is_alphabetic() != first.is_alphabetic());
        let piece;
        (piece, rest) = rest.split_at(end.unwrap_or(rest.len()));
        pieces.push(piece);
    }
    pieces
}

fn is_named_as_an_answer(path: &Path) -> bool {
    let name = name_of(path);
    let words = pieces(&name);
    let is_data = path.extension().is_none_or(|ending| {
        ["txt", "out", "ans"]
            .iter()
            .any(|it| ending.eq_ignore_ascii_case(it))
    });
    let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(word));
    is_data && has(&["out", "ans", "output", "출력", "예제출력"]) && !has(&INPUT_WORDS)
}

/// The name with an answer's word in place of each input's word.
fn as_an_answer(name: &str) -> Vec<String> {
    let pieces = pieces(name);
    let swapped = |answer: &str| -> String {
        let swap = |&piece: &&str| match piece.strip_suffix("input") {
            _ if INPUT_WORDS.contains(&piece) => answer.to_owned(),
            Some(start) => format!("{start}{answer}"),
            None => piece.to_owned(),
        };
        pieces.iter().map(swap).collect()
    };
    ANSWER_WORDS
        .map(swapped)
        .into_iter()
        .filter(|it| it != name)
        .collect()
}

/// Each folder's entries, by their names in lower case.
#[derive(Default)]
struct Listings(HashMap<PathBuf, BTreeMap<String, PathBuf>>);

impl Listings {
    fn find(&mut self, folder: &Path, names: &[String]) -> Option<PathBuf> {
        let listing = self.0.entry(folder.to_owned()).or_insert_with(|| {
            let entries = Path::new(".")
                .join(folder)
                .read_dir()
                .into_iter()
                .flatten()
                .flatten();
            let paths = entries.map(|entry| folder.join(entry.file_name()));
            paths.map(|path| (name_of(&path), path)).collect()
        });
        names.iter().find_map(|name| listing.get(name)).cloned()
    }

    fn answer_to(&mut self, input: &Path) -> Option<PathBuf> {
        let folder = input.parent()?;
        let name = name_of(input);
        let stem = name_of(&input.with_extension(""));
        let mut names = vec![format!("{stem}.out"), format!("{stem}.ans")];
        names.extend(as_an_answer(&name));
        names.push(format!("{name}.a"));
        names.retain(|other| *other != name);
        // `1.ans` is no answer to `1.out`.
        let beside = self
            .find(folder, &names)
            .filter(|_| !is_named_as_an_answer(input));
        let answer = beside.or_else(|| {
            // As in `input/1.txt` and `output/1.txt`.
            let other_folder = self.find(folder.parent()?, &as_an_answer(&name_of(folder)))?;
            names.push(name);
            self.find(&other_folder, &names)
        });
        answer.filter(|path| path.is_file())
    }
}

#[test]
fn answers_are_paired_as_people_name_them() {
    for (input, answer) in [
        ("1.in", "1.OUT"),
        ("1.IN", "1.ans"),
        ("input1.txt", "output1.txt"),
        ("sample_input.txt", "sample_output.txt"),
        ("sampleInput (1).txt", "sampleOutput (1).txt"),
        ("2.in.txt", "2.out.txt"),
        ("예제 입력 1.txt", "예제 출력 1.txt"),
        ("in/1.txt", "out/1.txt"),
    ] {
        let scratch = tempfile::tempdir().unwrap();
        let paths = [answer, input].map(|name| scratch.path().join(name));
        paths
            .iter()
            .for_each(|path| files::write(path, b"1").unwrap());
        let found = test_files(&paths).unwrap();
        let pairs: Vec<_> = found
            .iter()
            .map(|it| (&it.input, it.answer.as_ref()))
            .collect();
        assert_eq!(pairs, [(&paths[1], Some(&paths[0]))]);
    }
}
