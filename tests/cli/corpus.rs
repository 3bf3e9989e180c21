//! The verdict on each program of `tests/corpus`.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value;

use crate::{ROOT, Scratch, command, finish, text_of};

const CORPUS: &str = "tests/corpus";

/// Each row: a program, and its verdict from the samples alone, with stated limits, and from the page.
fn rows() -> Vec<[String; 4]> {
    let table = text_of(format!("{CORPUS}/verdicts.tsv"));
    let cells = |line: &str| line.split('\t').map(str::to_owned).collect::<Vec<_>>();
    let rows = table.lines().skip(1).map(cells);
    rows.map(|row| row.try_into().unwrap()).collect()
}

/// Checks a column of the table. `problem` gives the arguments that name a folder's problem.
fn check(column: usize, problem: impl Fn(&str) -> Vec<String>) {
    let name = |row: &[String; 4]| row[0].split('/').next().unwrap().to_owned();
    // A problem's programs are judged together, so that its tests are made only once. They are
    // copies, or carom would find the page beside them.
    for rows in rows().chunk_by(|one, next| name(one) == name(next)) {
        let (scratch, name) = (Scratch::new(), name(&rows[0]));
        let copy = |path: &str| scratch.write(path, text_of(format!("{CORPUS}/{path}")));
        copy(&format!("{name}/reference.py"));
        let mut judge = command("judge --json --no-explain");
        judge.current_dir(scratch.path(&name));
        judge.args(problem(&format!("{ROOT}/{CORPUS}/{name}")));
        let ran = finish(judge.args(rows.iter().map(|row| copy(&row[0]))), b"");
        let verdict = |line: &str| line.parse::<Value>().unwrap()["verdict"].take();
        let verdicts: Vec<_> = ran.out.lines().map(verdict).collect();
        let expected: Vec<_> = rows.iter().map(|row| &*row[column]).collect();
        assert_eq!(verdicts, expected, "{name}: {}", ran.err);
    }
}

#[test]
#[ignore = "needs python3 and g++"]
fn from_the_samples_alone() {
    check(1, |folder| {
        vec![
            "--reference=reference.py".to_owned(),
            format!("--sample={folder}/samples"),
        ]
    });
}

#[test]
#[ignore = "needs python3 and g++"]
fn with_stated_limits() {
    check(2, |folder| vec![folder.to_owned()]);
}

#[test]
#[ignore = "needs python3 and g++"]
fn from_the_statement() {
    check(3, |folder| {
        vec![
            "--reference=reference.py".to_owned(),
            format!("--statement={folder}/page.txt"),
        ]
    });
}

#[test]
fn every_program_has_a_row() {
    let root = Path::new(ROOT).join(CORPUS);
    let entries = |folder: &Path| folder.read_dir().into_iter().flatten();
    let files = entries(&root).flat_map(|problem| entries(&problem.unwrap().path()));
    let names = files.map(|file| file.unwrap().path()).filter_map(|path| {
        let name = path.strip_prefix(&root).ok()?.to_str()?.replace('\\', "/");
        let is_program = name.ends_with(".py") || name.ends_with(".cpp");
        (is_program && !name.contains("/reference.")).then_some(name)
    });
    let listed: BTreeSet<_> = rows().into_iter().map(|[program, ..]| program).collect();
    assert_eq!(names.collect::<BTreeSet<_>>(), listed);
}
