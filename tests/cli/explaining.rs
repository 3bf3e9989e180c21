//! The checkup in a report, and warm runs.

use serde_json::Value;

use crate::*;

fn statuses(found: &Value) -> String {
    let checks = found["explanation"]["checkup"].as_array().unwrap().iter();
    let words: Vec<_> = checks
        .map(|check| format!("{} {}", check["rule"], check["status"]).replace('"', ""))
        .collect();
    words.join(", ")
}

#[test]
fn the_checkup_is_in_the_json_report_and_standard_error_in_the_text() {
    let scratch = Scratch::new();
    let source = scratch.write(
        "main.rs",
        altered(
            WRONG,
            "fn main() {",
            r#"fn main() { eprintln!("my board");"#,
        ),
    );
    let found = report(format!("judge fishing '{source}' --explain-time 600"));
    assert_eq!(
        statuses(&found),
        "catch holds, swim holds, turn holds, laps holds, move-together holds, eat fails, \
         limits holds"
    );
    let eat = &found["explanation"]["checkup"][5];
    assert_eq!(
        eat["finding"],
        "Of two sharks in one cell, the faster is left to be caught; the larger should be."
    );
    assert_eq!(
        eat["expected"],
        piped("solve fishing", eat["input"].as_str().unwrap()).success()
    );
    assert_ne!(eat["expected"], eat["actual"]);

    let korean = carom(format!(
        "judge fishing '{source}' --explain-time 600 --locale ko"
    ))
    .out;
    assert_has(
        &korean,
        &[
            "my board",
            "더 빠른 상어가 남아서",
            "상어 2마리",
            "잡았습니다",
        ],
    );
    assert!(
        !korean.contains("개체") && korean.lines().count() <= 40,
        "{korean}"
    );
}

/// Judges a wrong program that adds its process's name to the file `LOG` in every run. Returns the
/// report, the runs and the processes.
#[cfg(unix)]
fn logged(name: &str, source: &str, language: &str) -> (Value, usize, usize) {
    let scratch = Scratch::new();
    let source = scratch.write(name, source.replace("LOG", &scratch.path("log")));
    let found = report(format!(
        "judge ants '{source}' --language {language} --explain-time 600"
    ));
    let log = text_of(scratch.path("log"));
    let distinct: std::collections::HashSet<_> = log.lines().collect();
    (found, log.lines().count(), distinct.len())
}

#[cfg(unix)]
#[track_caller]
fn assert_runs_warm(name: &str, source: &str, language: &str) {
    let (found, runs, starts) = logged(name, source, language);
    assert_has(&statuses(&found), &["tie fails", "bounce holds"]);
    assert!(runs > 3 * starts, "{runs} runs in {starts} runtimes");
}

#[cfg(unix)]
fn python(opening: &str) -> String {
    let wrong = text_of("examples/solutions/ants/wrong_answer/tie-larger-first.py");
    // A fork keeps its interpreter's seed for hashes.
    format!(
        "import os, sys\nwith open('LOG', 'a') as log: print(hash('seed'), file=log)\n\
         {opening}\n{wrong}"
    )
}

#[test]
#[cfg(unix)]
#[ignore = "needs python3 and pypy3"]
fn python_runs_warm() {
    assert_runs_warm("a.py", &python(""), "python");
    assert_runs_warm("a.py", &python(""), "pypy");
}

#[test]
#[cfg(unix)]
#[ignore = "needs python3"]
fn a_program_that_differs_when_warm_is_run_cold() {
    let (found, runs, starts) = logged(
        "a.py",
        &python("if 'CAROM_INPUT' in os.environ: sys.exit(3)"),
        "python",
    );
    assert_has(&statuses(&found), &["tie fails", "bounce holds"]);
    assert!(runs < 2 * starts, "{runs} runs in {starts} runtimes");
}

#[test]
#[cfg(unix)]
#[ignore = "needs a JDK"]
fn java_runs_warm_with_fresh_statics() {
    let logging = r#"class Main {
        static int runs;
        static {
            try (var log = new java.io.FileWriter("LOG", true)) {
                log.write(ProcessHandle.current().pid() + "\n" + "x".repeat(runs++));
            } catch (java.io.IOException error) {}
        }"#;
    let wrong = "examples/solutions/ants/wrong_answer/tie-ignores-sign.java";
    assert_runs_warm(
        "Main.java",
        &altered(wrong, "class Main {", logging),
        "java",
    );
}

#[test]
#[cfg(unix)]
#[ignore = "needs Node.js"]
fn javascript_runs_warm() {
    let wrong = text_of("examples/solutions/ants/wrong_answer/tie-larger-first.js");
    // A warm run that writes a file is repeated cold, so this goes round the stand-in for `fs`.
    let logging = r#"{
        const real = require("os").hostname.constructor("return process")();
        real.mainModule.require("fs").appendFileSync("LOG", real.pid + "\n");
    }"#;
    assert_runs_warm("a.js", &format!("{logging}\n{wrong}"), "javascript");
}
