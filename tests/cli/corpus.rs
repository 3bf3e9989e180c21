//! The verdict on each program of `tests/corpus`.

use std::collections::BTreeSet;
use std::path::Path;

use crate::{ROOT, report, text_of};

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
    let mut wrong = Vec::new();
    for row in rows() {
        let program = format!("{CORPUS}/{}", row[0]);
        let problem = problem(program.rsplit_once('/').unwrap().0);
        let mut words = vec!["judge"];
        words.extend(problem.iter().map(String::as_str));
        words.extend([&program, "--explain-time", "1"]);
        let verdict = &report(&words)["verdict"];
        if *verdict != row[column] {
            wrong.push(format!("{program}: {verdict}, not {}", row[column]));
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
#[ignore = "needs python3 and g++"]
fn from_the_samples_alone() {
    check(1, |folder| {
        vec![
            format!("--reference={folder}/reference.py"),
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
            format!("--reference={folder}/reference.py"),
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
