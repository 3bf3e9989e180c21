//! The user's own tests, from `--tests`.

use std::path::{Path, PathBuf};

use carom_classics::BuiltIn;
use carom_core::judge::Test;
use carom_core::problem::same_words;
use carom_solvers::engine::Engine;
use carom_words::{decode, printable};

use crate::cli::console::Failure;
use crate::cli::custom_problem::Ready;
use crate::cli::input_file::{InputFile, LONGEST_TEXT};
use crate::cli::{console, messages as say};
use crate::problem_files::TestFile;
use crate::{files, problem_files};

pub(super) fn load(ready: &Ready, paths: &[PathBuf]) -> Result<Vec<Test>, Failure> {
    let mut tests = Vec::new();
    match ready {
        Ready::BuiltIn(built_in) => {
            for TestFile { input, answer } in
                problem_files::test_files(paths).map_err(Failure::new)?
            {
                let found = from_file(built_in, &input)?;
                answer.inspect(|answer| check_answer_beside(answer, &found));
                tests.extend(found);
            }
        }
        Ready::Custom(custom) => {
            tests = custom.sample_tests();
            for own in problem_files::load_tests(paths, LONGEST_TEXT)? {
                let test = custom.own_test(name_of(own.name.as_ref()), own)?;
                test.answer_doubt.iter().for_each(console::warn);
                tests.push(test);
            }
        }
    }
    Ok(tests)
}

/// The one built-in problem for which all of these tests are legal.
pub(super) fn problem_of(paths: &[PathBuf]) -> Option<&'static BuiltIn> {
    let files = problem_files::test_files(paths)
        .unwrap_or_default()
        .into_iter()
        .map(|test| test.input);
    // A pipe can be read only once.
    let read = |path: PathBuf| {
        path.is_file()
            .then(|| files::read(&path, LONGEST_TEXT).ok())?
    };
    let texts: Vec<_> = files.map(read).collect::<Option<_>>()?;
    let mut fitting = carom_classics::ALL
        .into_iter()
        .filter(|it| texts.iter().all(|text| it.finds_legal(text)));
    fitting.next().filter(|_| fitting.next().is_none())
}

fn name_of(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// The program gets each input as the judge would write it, and is held to carom's answer.
fn from_file(built_in: &'static BuiltIn, path: &Path) -> Result<Vec<Test>, Failure> {
    let mut file = InputFile::open(built_in, Some(path))?;
    let entries = file.read(&Engine::default())?.entries;
    let stem = name_of(path);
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
        let legal = entry.input.is_legal(built_in.tabular.format);
        let input = built_in.tabular.input(entry.input);
        tests.push(Test::own(&built_in.problem(), name, input, expected, legal));
    }
    Ok(tests)
}

fn check_answer_beside(beside: &Path, tests: &[Test]) {
    let Ok(claimed) = std::fs::read(beside) else {
        return;
    };
    let claimed = decode(&claimed).0;
    let is_right = match tests {
        [test] => test.accepts(&claimed),
        _ => same_words(
            &tests.iter().map(|test| &*test.expected).collect::<String>(),
            &claimed,
        ),
    };
    if !is_right {
        console::warn(say::out_file_differs(files::shown(beside)));
    }
}
