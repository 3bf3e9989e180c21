use serde_json::Value;

use crate::*;

#[track_caller]
fn judge_source(name: &str, source: impl AsRef<[u8]>) -> Value {
    let scratch = Scratch::new();
    scratch.write(name, source);
    scratch.report(format!("judge fishing {name}"))
}

#[track_caller]
fn assert_accepted(name: &str, source: impl AsRef<[u8]>) {
    assert_eq!(judge_source(name, source)["verdict"], "accepted");
}

#[test]
fn a_catalogued_mistake_is_explained_on_one_screen_and_saved() {
    let scratch = Scratch::new();
    let source = scratch.write(
        "main.rs",
        altered(
            RIGHT,
            "for angler in 0..sides[1]",
            "for angler in 0..sides[1] - 1",
        ),
    );
    let bugs = scratch.path("bugs");
    let ran = carom(format!("judge fishing '{source}' --save '{bugs}'"));
    assert_has(
        &ran.out,
        &[
            "Wrong answer",
            "\n2 2 1\n1 2 0 1 1\n",
            "last-column-skipped",
            "The usual fix",
            "FAIL  catch",
        ],
    );
    assert!(ran.status == 1 && ran.out.lines().count() <= 40, "{ran:?}");
    assert_eq!(
        [".in", ".out"].map(|ending| text_of(format!("{bugs}/fishing-1{ending}"))),
        ["2 2 1\n1 2 0 1 1\n", "1\n"]
    );

    // The same counterexample is not saved twice, and another does not replace it.
    assert_eq!(
        report(format!(
            "judge fishing '{source}' --tests '{bugs}' --save '{bugs}'"
        ))["failure"]["test"],
        "fishing-1.in"
    );
    assert_eq!(scratch.count("bugs"), 3);
    carom(format!("judge fishing {WRONG} --save '{bugs}'"));
    assert_eq!((scratch.count("bugs"), scratch.count("")), (6, 2));

    // Nor is a page that the user has edited.
    let edited = scratch.write("bugs/fishing-1.html", "my notes");
    carom(format!("judge fishing '{source}' --save '{bugs}'"));
    assert_eq!((scratch.count("bugs"), &*text_of(edited)), (9, "my notes"));
}

#[test]
fn without_an_explanation_the_failing_test_can_be_made_again() {
    let found = report(format!("judge fishing {WRONG} --no-explain"));
    let command = found["failure"]["command"].as_str().unwrap();
    let line = command.strip_prefix("carom ").unwrap();
    assert_eq!(found["counterexample"]["input"], carom(line).success());
    assert_eq!(
        (&found["explanation"], &found["mistakes"]),
        (&Value::Null, &Value::Array(Vec::new()))
    );
}

#[test]
fn a_users_own_tests_come_first_and_an_illegal_one_decides_nothing() {
    let scratch = Scratch::new();
    // A board of one row makes the program divide by zero.
    let pasted = scratch.write(
        "mine.txt",
        "1 2 1\n1 2 1 1 5\n\n2 2 1\n1 2 0 1 5\n정답: 6\n",
    );
    let ran = carom(format!("judge fishing {RIGHT} --tests '{pasted}' --json"));
    let found: Value = ran.out.parse().unwrap();
    assert_eq!(
        [
            &found["verdict"],
            &found["tests"][0]["verdict"],
            &found["tests"][1]["name"]
        ],
        ["accepted", "runtime_error", "mine.txt#2"]
    );
    assert_has(
        &ran.err,
        &["mine.txt#1 breaks the judge's limits", "right answer is 5"],
    );
}

#[test]
fn a_users_own_failing_input_is_shrunk() {
    let scratch = Scratch::new();
    scratch.write(
        "tests/big.in",
        carom("gen fishing --shape largest").success(),
    );
    let found = report(format!(
        "judge fishing {WRONG} --tests '{}'",
        scratch.path("tests")
    ));
    assert_eq!(
        (&found["failure"]["test"], &found["failure"]["bodies"]),
        (&"big.in".into(), &10_000.into())
    );
    assert_eq!(
        found["counterexample"]["input"]
            .as_str()
            .unwrap()
            .lines()
            .count(),
        3
    );
}

#[test]
fn stress_repeats_with_its_seed() {
    let first = report(format!("stress fishing {WRONG} --time 5m --no-explain"));
    let again = report(format!(
        "stress fishing {WRONG} --time 5m --no-explain --seed {}",
        first["seed"]
    ));
    assert_eq!(
        (&first["verdict"], &first["counterexample"]),
        (&"wrong_answer".into(), &again["counterexample"])
    );
    carom(format!("stress fishing {RIGHT} --time 200ms --seed 7"))
        .assert_printed(&["Accepted", "--seed 7"]);
}

#[test]
fn several_sources_give_one_table_or_one_line_each() {
    let ran = carom(format!("judge fishing {RIGHT} {WRONG} --no-explain"));
    let lines: Vec<_> = ran.out.lines().collect();
    assert_eq!(
        (ran.status, lines[1].find("Accepted")),
        (1, lines[2].find("Wrong answer"))
    );
    assert_has(&ran.out, &["Verdict", "Accepted", "not the site's"]);
    assert_eq!(
        carom(format!("judge fishing {RIGHT} {RIGHT} --json"))
            .success()
            .lines()
            .count(),
        2
    );
}

#[test]
fn a_tiny_programs_memory_is_tiny_while_carom_holds_a_large_test() {
    let scratch = Scratch::new();
    let large = scratch.write(
        "large.in",
        carom("gen ants --shape largest --size 3000000").success(),
    );
    let source = scratch.write("main.rs", "fn main() {}");
    let found = report(format!(
        "judge ants '{source}' --tests '{large}' --no-explain"
    ));
    assert!(std::fs::metadata(&large).unwrap().len() > 50 << 20);
    assert!(
        found["tests"][0]["memory_kib"].as_u64().unwrap() < 10_000,
        "{}",
        found["tests"]
    );
    assert_eq!(found["counterexample"]["slip"], "no_output");
}

#[test]
fn a_program_that_reads_a_local_file_is_served_and_warned_only_if_it_needs_it() {
    let stdin = "std::io::read_to_string(std::io::stdin())";
    let judged = |reading: &str| judge_source("a.rs", altered(RIGHT, stdin, reading));
    let line = 1 + text_of(RIGHT)
        .lines()
        .position(|line| line.contains(stdin))
        .unwrap();

    let always = judged(r#"std::fs::read_to_string("../res/sample input.txt")"#);
    assert_eq!(always["verdict"], "accepted");
    assert_has(
        &warnings(&always),
        &[
            &format!("line {line}: the program reads ../res/sample input.txt"),
            "real judge will not",
        ],
    );
    let if_there = judged(&format!(
        r#"std::fs::read_to_string("input.txt").or_else(|_| {stdin})"#
    ));
    assert_eq!(warnings(&if_there), "[]");
    let elsewhere = judged(r#"std::fs::read_to_string("/no/such/17143.txt")"#);
    assert_has(
        elsewhere["hint"].as_str().unwrap(),
        &[&format!("Line {line} "), "standard input"],
    );
}

#[test]
fn non_breaking_spaces_are_explained_where_the_compiler_trips_on_them() {
    let hint = |source: &str| judge_source("a.rs", source)["hint"].to_string();
    assert_has(
        &hint("// a\u{a0}b\nfn main() {\n\u{a0}\u{a0}let _ = 1;\n}"),
        &["Line 3 has a non-breaking space", "replace"],
    );
    assert_eq!(hint("// a\u{a0}b\nfn main() { oops }"), "null");
}

#[test]
fn a_closed_pipe_does_not_change_the_status() {
    for line in [
        &format!("judge fishing {WRONG} --no-explain"),
        "validate fishing examples/inputs/beyond.txt",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(line).stdout(writer).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn a_source_may_have_any_name_and_encoding_and_its_folder_stays_untouched() {
    let scratch = Scratch::new();
    let source = format!("// 낚시왕 풀이\n{}", text_of(RIGHT)).replace('\n', "\r\n");
    let bytes = encoding_rs::EUC_KR.encode(&source).0;
    let path = scratch.write("-내 풀이; $(1).rs", &bytes);
    scratch.carom("judge fishing '-내 풀이; $(1).rs'").success();
    assert_eq!(
        (scratch.count(""), std::fs::read(path).unwrap()),
        (1, bytes.to_vec())
    );
}

#[test]
fn a_compilers_message_names_the_users_file_and_flags_reach_it() {
    let scratch = Scratch::new();
    let source = scratch.write(
        "mine.rs",
        format!(
            "#[cfg(not(ready))] compile_error!(\"\u{9b}2Jnot yet\");\n{}",
            text_of(RIGHT)
        ),
    );
    // rustc lets this one-character escape code through, and with colour on so does the stream.
    let ran = finish(
        command(format!("judge fishing '{source}'"))
            .env("CLICOLOR_FORCE", "1")
            .env_remove("NO_COLOR"),
        b"",
    );
    assert_has(
        &ran.out,
        &["Compile error", "\u{fffd}2Jnot yet", "mine.rs:1", "\x1b[0m"],
    );
    assert!(ran.status == 1 && !ran.out.contains('\u{9b}'));
    carom(format!(
        "judge fishing '{source}' --flags '--cfg ready --edition=2024'"
    ))
    .success();
}

#[test]
fn what_cannot_be_judged_says_what_to_do() {
    let without_tools = finish(
        command(format!("judge fishing {RIGHT}")).env("PATH", ""),
        b"",
    );
    without_tools.assert_refused(&["`rustc`", "install Rust"]);
    carom("judge fishing Cargo.toml").assert_refused(&["--language", "--run"]);
    carom("judge fishing nothing.py").assert_refused(&["no such file"]);
    carom("judge fishing --run 'no-such-tool x'").assert_refused(&["cannot start `no-such-tool`"]);
    carom(format!("judge fishing {RIGHT} --tests src")).assert_refused(&["has no inputs"]);
    carom(format!("judge fishing {RIGHT} --time-limit nan")).assert_refused(&["no length of time"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_may_have_a_package_and_any_class_name() {
    let scratch = Scratch::new();
    let source = altered(
        "examples/solutions/fishing/accepted/Main.java",
        "class Main",
        "class 낚시왕_17143",
    );
    let path = scratch.write(
        "풀이.java",
        encoding_rs::EUC_KR
            .encode(&format!("package boj.gold;\n{source}"))
            .0,
    );
    let found = report(format!("judge fishing '{path}'"));
    assert!(
        found["verdict"] == "accepted" && warnings(&found).contains("boj.gold.낚시왕_17143"),
        "{found}"
    );
}

#[test]
#[ignore = "needs python3"]
fn python_in_cp949_runs_with_or_without_saying_so() {
    for opening in [
        "# 개미",
        "# coding test: 개미",
        "# -*- coding: cp949 -*-\n# 개미",
    ] {
        let source = format!(
            "{opening}\nassert len('개미') == 2\n{}",
            text_of("examples/solutions/fishing/accepted/main.py")
        );
        assert_accepted("main.py", encoding_rs::EUC_KR.encode(&source).0);
    }
}

#[test]
#[ignore = "needs g++, with its sanitizers"]
fn cpp_has_online_judge_defined_a_deep_stack_and_a_line_to_blame() {
    let right = "examples/solutions/fishing/accepted/main.cpp";
    let deep = "#if defined(ONLINE_JUDGE) && defined(BOJ)\n\
                int main() { volatile char deep[64 << 20]; deep[0] = 0;\n#endif";
    assert_accepted("deep.cpp", altered(right, "int main() {", deep));

    let overflowing = altered(
        right,
        "total += board[row][angler].size;",
        "total += board[row][angler].size + 2147483647;",
    );
    let found = judge_source("main.cpp", overflowing);
    assert_has(
        &found["explanation"]["sanitizer"].to_string(),
        &["signed integer overflow", "size + 2147483647"],
    );
}

#[test]
fn a_source_may_hold_its_own_tests_and_they_may_tell_its_problem() {
    let scratch = Scratch::new();
    let source = scratch.write(
        "main.rs",
        text_of(RIGHT) + "/*\n3 4 2\n2 3 4 3 7\n1 4 0 1 5\n*/\n",
    );
    let found = report(format!(
        "judge '{source}' --tests '{source}' --time-limit 60"
    ));
    assert_eq!(found["problem"], "fishing");
    assert_eq!(found["tests"][0]["name"], "main.rs");
}
