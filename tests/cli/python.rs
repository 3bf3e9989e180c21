//! A Python program's own board, and `--fix`.

use serde_json::Value;

use crate::*;

const SHARKS: &str = "examples/solutions/fishing/accepted/main.py";
const FIREBALLS: &str = "examples/solutions/fireballs/accepted/main.py";
const TWO_FAULTS: &str = "examples/solutions/fishing/wrong_answer/other-two-faults.py";

fn explanation(problem: &str, source: &str, flags: &str) -> Value {
    let line = format!("judge {problem} '{source}' --explain-time 600 --time-limit 60 {flags}");
    report(line)["explanation"].take()
}

#[test]
#[ignore = "needs python3 and pypy3"]
fn the_first_wrong_board_is_named_with_its_variable() {
    let scratch = Scratch::new();
    for language in ["python", "pypy"] {
        let found = explanation(
            "fishing",
            TWO_FAULTS,
            &format!("--language {language} --save '{}'", scratch.path("")),
        );
        assert_eq!(
            found["own_board"]["text"],
            "After second 1, your `sharks` has the shark of size 1 at (1, 2); \
             it should be at (1, 1)."
        );
        assert_eq!(
            (&found["own_board"]["step"], &found["fix"]),
            (&1.into(), &Value::Null)
        );
    }
    assert_has(&text_of(scratch.path("fishing-1.html")), &["Your `sharks`"]);

    let found = explanation(
        "fireballs",
        "examples/solutions/fireballs/wrong_answer/parity-by-sum.py",
        "",
    );
    assert_has(
        found["own_board"]["text"].as_str().unwrap(),
        &["After command 1", "has heading"],
    );
}

#[test]
#[ignore = "needs python3"]
fn weightless_fireballs_are_seen() {
    let found = explanation(
        "fireballs",
        "examples/solutions/fireballs/wrong_answer/zero-mass-kept.py",
        "",
    );
    assert_has(
        found["own_board"]["text"].as_str().unwrap(),
        &["has mass 0, 0, 0, 0 at"],
    );
}

#[test]
#[ignore = "needs python3"]
fn a_right_board_is_never_called_wrong() {
    for (problem, source) in [("fishing", SHARKS), ("fireballs", FIREBALLS)] {
        let input = carom(format!("gen {problem} --size 12")).success();
        let shown = piped(format!("trace {problem} --against '{source}'"), input).success();
        assert!(
            shown.matches("no difference seen").count() > 1
                && !shown.contains("differs\n")
                && !shown.contains("differ\n"),
            "{shown}"
        );
    }
    // Only the sum is wrong.
    let scratch = Scratch::new();
    let source = scratch.write("a.py", altered(SHARKS, "print(total)", "print(total + 1)"));
    assert_eq!(
        explanation("fishing", &source, "")["own_board"],
        Value::Null
    );
}

#[test]
#[ignore = "needs python3"]
fn against_says_why_it_cannot_show_a_board() {
    let scratch = Scratch::new();
    let against = |source: &str| {
        carom(format!(
            "trace fishing examples/inputs/fishing.txt --against '{source}'"
        ))
        .refusal()
    };
    assert_has(&against(RIGHT), &["is for Python"]);
    assert_has(&against(&scratch.write("a.py", "print(0)")), &["no loop"]);
    assert_has(
        &against(&scratch.write("a.py", "for _ in range(int(input().split()[1])): pass")),
        &["no variable"],
    );
    assert_has(
        &against(&scratch.write("a.py", "print 0")),
        &["syntax error"],
    );
}

#[test]
#[ignore = "needs python3 and patch"]
fn two_slips_are_fixed_by_a_diff_that_applies_to_the_file_as_saved() {
    let scratch = Scratch::new();
    let saved = |text: &str| format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"));
    let wrong = altered(SHARKS, "[0] < size", "[0] > size").replace("                break\n", "");
    let source = scratch.write("main.py", saved(&wrong));
    let found = explanation("fishing", &source, "--fix --fix-time 600");
    assert_eq!(text_of(&source), saved(&wrong));
    assert_eq!(
        found["fix"]["lines"].as_array().unwrap().len(),
        2,
        "{found}"
    );

    let diff = scratch.write("fix.diff", found["fix"]["diff"].as_str().unwrap());
    assert!(
        Command::new("patch")
            .args([&source, &diff])
            .status()
            .unwrap()
            .success()
    );
    carom(format!("judge fishing '{source}' --time-limit 60")).success();
}

#[test]
#[ignore = "needs python3"]
fn no_fix_is_offered_for_a_program_that_could_reach_further_or_that_stays_wrong() {
    let scratch = Scratch::new();
    let wrong = text_of("examples/solutions/ants/wrong_answer/tie-larger-first.py");
    let why_not = |text: String| {
        let found = explanation("ants", &scratch.write("a.py", text), "--fix --fix-time 600");
        assert_eq!(found["fix"], Value::Null);
        found["no_fix"].to_string()
    };
    assert_has(
        &why_not(format!("import os\n{wrong}")),
        &["Line 1 uses `os`"],
    );
    // One edit mends the tie, but leaves a second fault, which only the suite's large tests show.
    let clipped = wrong.replace("return falls", "return falls[:int('4890')]");
    assert_has(&why_not(clipped), &["pass"]);
}

#[test]
fn fix_says_that_it_is_for_python() {
    assert_has(
        &carom(format!("judge fishing {WRONG} --fix")).out,
        &["`--fix` is for Python"],
    );
}

#[test]
#[ignore = "needs python3 and pypy3"]
fn the_python_tools_pass_their_own_tests() {
    for interpreter in ["python3", "pypy3"] {
        let mut tests = Command::new(interpreter);
        tests
            .args(["-B", "-m", "unittest", "discover", "-s", "tests/python"])
            .env("PYTHONPATH", "runtime/python");
        let output = tests.current_dir(ROOT).output().unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn a_run_that_is_only_just_late_gets_another() {
    let scratch = Scratch::new();
    let late_once = format!(
        "import os, time\ntry:\n    os.mkdir({:?})\n    while time.process_time() < 2.1: pass\n\
         except FileExistsError: pass\nimport sys; sys.stdin.read(); print(0)",
        scratch.path("has-been-late")
    );
    scratch.write("main.py", late_once);
    scratch.write("own.in", "2 2 0\n");
    let found = scratch.report("judge fishing main.py --tests own.in --time-limit 2 --no-explain");
    assert_eq!(found["tests"][0]["verdict"], "accepted");
}
