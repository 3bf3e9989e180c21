//! Every program under `examples/solutions/` gets the verdict that its folder names.

use serde_json::Value;

use crate::*;

/// What the report on a rejected program must also say, as a JSON pointer and its value.
const FINDINGS: [(&str, &str, &str); 15] = [
    (
        "negative-remainder.cpp",
        "/explanation/situations/0/id",
        "backward-wrap",
    ),
    (
        "negative-remainder.cpp",
        "/explanation/sanitizer/code",
        "cells.at(ball.row * side + ball.column).push_back(ball);",
    ),
    (
        "negative-remainder.cpp",
        "/counterexample/signal",
        "SIGABRT",
    ),
    (
        "one-bounce.py",
        "/explanation/situations/0/id",
        "several-bounces",
    ),
    (
        "past-the-last-ant.py",
        "/explanation/situations/0/id",
        "last-fall",
    ),
    ("empty-board.py", "/counterexample/input", "2 2 0\n"),
    (
        "other-state-kept.cpp",
        "/explanation/situations/0/id",
        "second-case",
    ),
    (
        "other-short-total.cpp",
        "/explanation/situations/0/id",
        "large-total",
    ),
    (
        "other-third-arrival-ignored.py",
        "/explanation/situations/0/id",
        "three-or-more",
    ),
    (
        "other-debug-output.py",
        "/counterexample/slip",
        "debug_output",
    ),
    (
        "other-decimal-point.py",
        "/counterexample/slip",
        "decimal_point",
    ),
    (
        "cell-by-cell.py",
        "/explanation/slowness/grows_with",
        "speed",
    ),
    (
        "second-by-second.cpp",
        "/explanation/slowness/grows_with",
        "rod-length",
    ),
    ("all-pairs.py", "/explanation/slowness/grows_with", "pairs"),
    ("deep-copy.py", "/explanation/slowness/grows_with", "steps"),
];

fn entries(folder: &Path) -> Vec<std::path::PathBuf> {
    let mut paths: Vec<_> = folder
        .read_dir()
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    paths
}

fn name(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

fn judge_all(extension: &str, language: &str, only: Option<&str>) {
    let mut judged = 0;
    for problem in entries(&Path::new(ROOT).join("examples/solutions")) {
        for verdict in entries(&problem)
            .iter()
            .filter(|verdict| only.is_none_or(|only| name(verdict) == only))
        {
            for source in entries(verdict)
                .iter()
                .filter(|source| source.extension().unwrap() == extension)
            {
                judge(name(&problem), name(verdict), source, language);
                judged += 1;
            }
        }
    }
    assert!(judged > 0);
}

fn judge(problem: &str, verdict: &str, source: &Path, language: &str) {
    let mut words = vec![
        "judge",
        problem,
        source.to_str().unwrap(),
        "--language",
        language,
        "--explain-time",
        "40",
    ];
    let is_slow = verdict == "time_limit";
    if is_slow {
        // So that a fast machine finds them slow too.
        words.extend(["--time-limit", "1"]);
    }
    let findings = || FINDINGS.iter().filter(|finding| finding.0 == name(source));
    let missing = |found: &Value| {
        findings().find(|(_, pointer, value)| found.pointer(pointer).is_none_or(|it| it != value))
    };
    // What a time grows with is measured, and a burst of noise can spoil one measurement.
    let mut found = report(&words);
    for _ in 0..if is_slow { 3 } else { 0 } {
        found = if missing(&found).is_some() {
            report(&words)
        } else {
            found
        };
    }

    assert_eq!(
        (&found["verdict"], &found["language"]),
        (&verdict.into(), &language.into()),
        "{source:?}"
    );
    assert_eq!(missing(&found), None, "{}", found["explanation"]);
    let stem = source.file_stem().unwrap().to_str().unwrap();
    let is_catalogued = verdict == "wrong_answer" && !stem.starts_with("other-");
    let mut named: Vec<_> = found["mistakes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["id"].as_str().unwrap())
        .collect();
    named.sort_unstable();
    assert_eq!(
        named.join("+"),
        if is_catalogued { stem } else { "" },
        "{source:?}"
    );
    if ["wrong_answer", "runtime_error"].contains(&verdict) {
        check_counterexample(problem, stem, is_catalogued, &found);
    }
}

fn check_counterexample(problem: &str, stem: &str, is_catalogued: bool, found: &Value) {
    let input = found["counterexample"]["input"].as_str().unwrap();
    piped(&["validate", problem], input).success();
    assert_eq!(
        found["counterexample"]["expected"],
        piped(&["solve", problem], input).success()
    );
    assert_eq!(
        found["explanation"]["varying_outputs"][1].is_string(),
        stem == "other-varies"
    );
    let bodies = input
        .lines()
        .filter(|line| [2, 5].contains(&line.split(' ').count()))
        .count();
    let most = match stem {
        "short-array" => 1001,
        _ if is_catalogued => 4,
        _ => 8,
    };
    assert!(bodies <= most, "{stem}:\n{input}");
}

#[test]
fn rust() {
    judge_all("rs", "rust", None);
}

#[test]
#[ignore = "needs gcc"]
fn c() {
    judge_all("c", "c", None);
}

#[test]
#[ignore = "needs g++, with its sanitizers"]
fn cpp() {
    judge_all("cpp", "cpp", None);
}

#[test]
#[ignore = "needs python3"]
fn python() {
    judge_all("py", "python", None);
}

#[test]
#[ignore = "needs pypy3"]
fn pypy() {
    judge_all("py", "pypy", Some("accepted"));
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    judge_all("java", "java", None);
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    judge_all("js", "javascript", None);
}
