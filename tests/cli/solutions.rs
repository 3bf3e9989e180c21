//! Every program under `examples/solutions/` gets the verdict that its folder names.

use serde_json::Value;

use crate::*;

/// What the report on a rejected program must also say, as a JSON pointer and its value.
const FINDINGS: [(&str, &str, &str); 5] = [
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
    ("empty-board.py", "/counterexample/input", "2 2 0\n"),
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
];

/// The rules that fail, for the programs whose fault is not in the catalogue.
const BROKEN: [(&str, &str); 18] = [
    ("negative-remainder.cpp", "wrap"),
    ("one-bounce.py", "laps"),
    ("past-the-last-ant.py", "kth"),
    ("empty-board.py", "catch"),
    ("short-array.java", "limits"),
    ("other-sign-dropped.py", "fall"),
    ("other-state-kept.cpp", "cases"),
    ("other-mass-over-four.rs", "merge"),
    ("other-neighbours-only.cpp", "split"),
    ("other-speed-rounded.py", "split"),
    ("other-catches-deepest.py", "catch"),
    ("other-fastest-stays.rs", "eat"),
    ("other-lap-one-too-long.c", "laps"),
    ("other-short-total.cpp", "limits"),
    ("other-smallest-stays.kt", "eat"),
    ("other-smallest-stays.py", "eat"),
    ("other-third-arrival-ignored.py", "eat"),
    ("other-two-faults.py", "turn eat"),
];

/// What each slow program's time grows with. A noisy machine may leave that unsaid, but never gets
/// another.
const GROWTH: [(&str, &str); 4] = [
    ("cell-by-cell.py", "speed"),
    ("second-by-second.cpp", "rod-length"),
    ("all-pairs.py", "pairs"),
    ("deep-copy.py", "steps"),
];

fn listed<'a>(table: &[(&str, &'a str)], source: &Path) -> Option<&'a str> {
    table
        .iter()
        .find(|entry| entry.0 == name(source))
        .map(|entry| entry.1)
}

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

/// Judges each source with this extension, in the verdicts' folders that are wanted.
fn judge_all(extension: &str, language: &str, is_wanted: fn(&str) -> bool) {
    let mut judged = 0;
    for problem in entries(&Path::new(ROOT).join("examples/solutions")) {
        for verdict in entries(&problem).iter().filter(|it| is_wanted(name(it))) {
            let sources = entries(verdict).into_iter();
            for source in sources.filter(|it| it.extension().unwrap() == extension) {
                judge(name(&problem), name(verdict), &source, language);
                judged += 1;
            }
        }
    }
    assert!(judged > 0);
}

fn is_quick(verdict: &str) -> bool {
    verdict != "time_limit"
}

fn judge(problem: &str, verdict: &str, source: &Path, language: &str) {
    // So that a fast machine finds the slow ones slow too, and a slow one the others fast enough.
    let seconds = if is_quick(verdict) { 20 } else { 1 };
    let flags = format!("--language {language} --explain-time 600 --time-limit {seconds}");
    let found = report_of(command(format!("judge {problem} {flags}")).arg(source));
    assert_eq!(
        (&found["verdict"], &found["language"]),
        (&verdict.into(), &language.into()),
        "{source:?}"
    );
    for (_, pointer, value) in FINDINGS.iter().filter(|finding| finding.0 == name(source)) {
        assert_eq!(found.pointer(pointer), Some(&(*value).into()), "{source:?}");
    }
    if let Some(cause) = found["explanation"]["slowness"]["grows_with"].as_str() {
        assert_eq!(Some(cause), listed(&GROWTH, source), "{source:?}");
    }
    if let Some(rules) = listed(&BROKEN, source) {
        let checks = found["explanation"]["checkup"].as_array().unwrap().iter();
        let failing: Vec<_> = checks
            .filter(|check| check["status"] == "fails")
            .map(|check| check["rule"].as_str().unwrap())
            .collect();
        assert_eq!(failing.join(" "), rules, "{source:?}");
    }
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
    piped(format!("validate {problem}"), input).success();
    assert_eq!(
        found["counterexample"]["expected"],
        piped(format!("solve {problem}"), input).success()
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
    judge_all("rs", "rust", is_quick);
}

#[test]
#[ignore = "needs gcc"]
fn c() {
    judge_all("c", "c", is_quick);
}

#[test]
#[ignore = "needs g++, with its sanitizers"]
fn cpp() {
    judge_all("cpp", "cpp", is_quick);
}

#[test]
#[ignore = "needs python3"]
fn python() {
    judge_all("py", "python", is_quick);
}

#[test]
#[ignore = "needs gcc, g++ and python3, and times real programs for over a minute"]
fn slow_programs() {
    for (extension, language) in [("c", "c"), ("cpp", "cpp"), ("py", "python")] {
        judge_all(extension, language, |verdict| !is_quick(verdict));
    }
}

#[test]
#[ignore = "needs pypy3"]
fn pypy() {
    judge_all("py", "pypy", |verdict| verdict == "accepted");
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    judge_all("java", "java", is_quick);
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    judge_all("js", "javascript", is_quick);
}

#[test]
#[ignore = "needs Kotlin and a JDK"]
fn kotlin() {
    judge_all("kt", "kotlin", is_quick);
}

#[test]
#[ignore = "needs Go"]
fn go() {
    judge_all("go", "go", is_quick);
    let source = Scratch::new();
    let found = report(format!(
        "judge ants '{}'",
        source.write("a.go", "package ants")
    ));
    assert_eq!(found["verdict"], "compile_error");
    let limits = serde_json::json!({"cpu_ms": 3000, "memory_kib": (256 + 512) << 10});
    assert_eq!(found["limits"], limits);
}
