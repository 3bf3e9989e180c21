//! Runaway programs, signals, and what is left behind.

use std::io::{BufRead, BufReader};
use std::process::Child;
use std::time::Duration;

use crate::*;

fn signal(name: &str, id: &str) -> bool {
    Command::new("sh")
        .args(["-c", &format!("kill -{name} {id} 2>/dev/null")])
        .status()
        .unwrap()
        .success()
}

/// Waits for something that is bound to happen. The bound is only there so that a fault cannot hang
/// the tests.
fn eventually<T>(mut happened: impl FnMut() -> Option<T>) -> T {
    (0..6000)
        .find_map(|_| {
            happened().or_else(|| (std::thread::sleep(Duration::from_millis(10)), None).1)
        })
        .unwrap()
}

/// Starts a judge whose temporary files go in the scratch folder's `tmp`, and waits for the program
/// to write to `ids`.
fn start(scratch: &Scratch, script: &str) -> Child {
    std::fs::create_dir(scratch.path("tmp")).unwrap();
    let run = format!(
        "sh {}",
        scratch.write("program.sh", script.replace("IDS", &scratch.path("ids")))
    );
    let mut judge = command(format!(
        "judge fishing --run {} --time-limit 600 --explain-time 600",
        quoted(&run)
    ));
    let child = judge.env("TMPDIR", scratch.path("tmp")).spawn().unwrap();
    eventually(|| {
        std::fs::read_to_string(scratch.path("ids"))
            .ok()
            .filter(|ids| ids.ends_with('\n'))
    });
    child
}

fn survivors(scratch: &Scratch) -> usize {
    text_of(scratch.path("ids"))
        .split_whitespace()
        .filter(|id| signal("0", id))
        .count()
}

#[test]
fn children_left_behind_are_ended_and_change_no_verdict() {
    let scratch = Scratch::new();
    let escape = if cfg!(target_os = "linux") {
        "setsid"
    } else {
        ""
    };
    let judge = start(
        &scratch,
        &format!(
            "sleep 600 & a=$!; {escape} sleep 600 & echo $a $! >> IDS; {}",
            solver()
        ),
    );
    assert!(judge.wait_with_output().unwrap().status.success());
    assert_eq!((survivors(&scratch), scratch.count("tmp")), (0, 0));
}

#[test]
fn a_signal_leaves_no_process_and_no_file() {
    for name in ["INT", "TERM"] {
        let scratch = Scratch::new();
        let judge = start(&scratch, "sleep 600 & echo $$ $! >> IDS; mktemp; wait");
        assert!(signal(name, &judge.id().to_string()));
        let output = judge.wait_with_output().unwrap();
        assert_eq!(
            (
                output.status.code(),
                survivors(&scratch),
                scratch.count("tmp")
            ),
            (Some(2), 0, 0)
        );
    }
}

#[test]
fn the_program_is_stopped_even_if_carom_is_killed_outright() {
    let scratch = Scratch::new();
    let mut judge = start(&scratch, "echo $$ >> IDS; exec sleep 600");
    judge.kill().unwrap();
    judge.wait().unwrap();
    eventually(|| (survivors(&scratch) == 0).then_some(()));
}

#[test]
fn ctrl_c_during_the_explanation_reports_the_best_so_far() {
    let scratch = Scratch::new();
    // It is always wrong, and hangs from its 25th run on, by when the explanation is under way.
    let judge = start(
        &scratch,
        "echo >> IDS.runs; [ $(wc -l < IDS.runs) -lt 25 ] || { echo $$ >> IDS; sleep 600; }; echo \
         -1",
    );
    assert!(signal("INT", &judge.id().to_string()));
    let output = judge.wait_with_output().unwrap();
    assert_has(
        &String::from_utf8(output.stdout).unwrap(),
        &["Wrong answer", "the best so far", "Expected"],
    );
    assert_eq!(
        (
            output.status.code(),
            survivors(&scratch),
            scratch.count("tmp")
        ),
        (Some(1), 0, 0)
    );
}

#[test]
fn each_kind_of_runaway_gets_its_verdict() {
    for (run, verdict) in [
        ("sleep 600", "time_limit"),
        ("while :; do :; done", "time_limit"),
        ("yes >&2", "time_limit"),
        ("yes", "output_limit"),
        ("kill -SEGV $$", "runtime_error"),
        (&format!("{}; exit 3", solver()), "runtime_error"),
    ] {
        assert_eq!(
            report(format!(
                "judge fishing --run {} --time-limit 0.3 --no-explain",
                quoted(run)
            ))["verdict"],
            verdict,
            "{run}"
        );
    }
    let hoarder = "--run 'x=$(yes | head -c 900000000)' --time-limit 60 --memory-limit 32";
    let found = report(format!("judge fishing {hoarder}"));
    assert_eq!(found["verdict"], "memory_limit");
}

#[test]
fn plenty_on_standard_error_is_no_fault() {
    let run = format!("yes | head -c 3000000 >&2; {}", solver());
    assert_eq!(
        report(format!(
            "judge fishing --run {} --time-limit 60",
            quoted(&run)
        ))["verdict"],
        "accepted"
    );
}

#[test]
fn a_worst_case_only_warns_unless_strict() {
    let scratch = Scratch::new();
    let worst = scratch.write(
        "worst.in",
        carom("gen fishing --shape no-collisions").success(),
    );
    let run = format!(
        "if cmp -s input.txt {worst}; then while :; do :; done; fi; {}",
        solver()
    );
    let lenient = report(format!("judge fishing --run {} --no-explain", quoted(&run)));
    assert!(
        lenient["verdict"] == "accepted"
            && lenient["warnings"].to_string().contains("no-collisions"),
        "{lenient}"
    );
    let strict = carom(format!(
        "judge fishing --run {} --strict --no-explain",
        quoted(&run)
    ));
    assert_has(
        &strict.out,
        &[
            "Time limit exceeded",
            "It was right on the tests that it finished",
            "--shape no-collisions",
            "this machine's",
        ],
    );
}

#[test]
fn watch_judges_again_after_a_source_or_a_test_is_saved() {
    let scratch = Scratch::new();
    let source = scratch.write("17143.sh", "echo -1");
    scratch.write("tests/a.in", "2 2 0\n");
    let tests = scratch.path("tests");
    let mut judge = command(format!("judge '{source}' --run 'sh {{}}' --tests '{tests}' --watch --json --no-explain --time-limit 60"))
    .spawn()
    .unwrap();
    let lines = BufReader::new(judge.stdout.take().unwrap()).lines();
    let mut reports = lines.map(|line| line.unwrap().parse::<serde_json::Value>().unwrap());
    assert_eq!(reports.next().unwrap()["verdict"], "wrong_answer");
    std::fs::rename(scratch.write("new", solver()), &source).unwrap();
    assert_eq!(reports.next().unwrap()["verdict"], "accepted");
    std::fs::rename(scratch.write("new", "3 3 0\n"), scratch.path("tests/b.in")).unwrap();
    assert_eq!(reports.next().unwrap()["tests"][1]["name"], "b.in");
    assert!(signal("INT", &judge.id().to_string()) && judge.wait().unwrap().success());
}

#[test]
fn under_nohup_a_hang_up_stays_ignored() {
    let scratch = Scratch::new();
    let [started, go] = ["started", "go"].map(|name| scratch.path(name));
    let run = format!(
        "echo > {started}; until [ -e {go} ]; do sleep 0.01; done; {}",
        solver()
    );
    let mut nohup = Command::new("nohup");
    nohup.arg(env!("CARGO_BIN_EXE_carom"));
    nohup.args(["judge", "fishing", "--time-limit", "600", "--run", &run]);
    let judge = nohup
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    eventually(|| Path::new(&started).exists().then_some(()));
    assert!(signal("HUP", &judge.id().to_string()));
    scratch.write("go", "");
    assert!(judge.wait_with_output().unwrap().status.success());
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_that_another_thread_starts_is_measured() {
    let scratch = Scratch::new();
    let source = r#"fn main() {
        let spin = || std::process::Command::new("sh").args(["-c", "while :; do :; done"]).status();
        let _ = std::thread::spawn(spin).join();
    }"#;
    let found = report(format!(
        "judge fishing '{}' --time-limit 0.3 --no-explain",
        scratch.write("a.rs", source)
    ));
    assert!(
        found["tests"][0]["cpu_ms"].as_u64().unwrap() >= 300,
        "{found}"
    );
}
