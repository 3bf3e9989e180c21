//! A study group's whole repository.

use serde_json::Value;

use crate::*;

fn judge_in(scratch: &Scratch, arguments: &str) -> Ran {
    scratch.carom(format!("judge {arguments} --time-limit 60"))
}

fn printing(text: &str) -> String {
    format!("fn main() {{ println!(\"{{}}\", {text:?}); }}")
}

fn fields(ran: &Ran, names: &[&str]) -> Vec<String> {
    let pick = |line: &str| {
        let object: Value = line.parse().unwrap();
        let values: Vec<_> = names
            .iter()
            .map(|&name| object[name].as_str().unwrap_or("null"))
            .collect();
        values.join(" ")
    };
    ran.out.lines().map(pick).collect()
}

#[test]
fn a_folder_gives_members_by_problems_with_a_command_that_works() {
    let scratch = Scratch::new();
    scratch.write("kim/백준/Gold/17143. 낚시왕/낚시왕.rs", text_of(WRONG));
    scratch.write("lee/week1/boj_17143.rs", text_of(RIGHT));
    scratch.write("lee/week2/20056.rb", "puts 0");
    scratch.write("lee/week2/1000.rs", "");
    scratch.write("drafts/17143.rs", "");
    scratch.write(".gitignore", "drafts/\n");
    let ran = judge_in(&scratch, ".");
    assert_eq!(ran.status, 1, "{ran:?}");
    assert_has(&ran.err, &["2 programs will run"]);
    let words = |line: usize| {
        ran.out
            .lines()
            .nth(line)
            .unwrap()
            .split_whitespace()
            .collect::<Vec<_>>()
    };
    assert_eq!(words(0), ["Member", "fishing", "fireballs"]);
    assert_eq!(words(1)[..3], ["kim", "Wrong", "answer"]);
    assert_eq!(words(2)[..2], ["lee", "Accepted"]);
    assert_has(&ran.out, &["breaks eat", "Not judged", "1 other source"]);

    let command = ran
        .out
        .lines()
        .find(|line| line.contains("carom judge"))
        .unwrap();
    let words = shlex::split(command).unwrap();
    let again = format!("{} {}", words[2], quoted(&words[3]));
    assert_has(&judge_in(&scratch, &again).out, &["FAIL  eat"]);
}

#[test]
fn the_status_tells_a_rejection_from_a_missing_toolchain_and_from_nothing() {
    let scratch = Scratch::new();
    scratch.write("kim/17143.rs", text_of(RIGHT));
    scratch.write("lee/20056.rs", printing("-1"));
    scratch.write("max/17143.swift", "");
    let ran = judge_in(&scratch, "fishing . --format json");
    assert_eq!(ran.status, 0, "{ran:?}");
    assert_eq!(
        fields(&ran, &["member", "verdict"]),
        ["kim accepted", "max null"]
    );
    judge_in(&scratch, "ants .").assert_refused(&["nothing to judge"]);

    let ran = finish(scratch.command("judge .").env("PATH", ""), b"");
    assert_eq!(ran.status, 2);
    assert_eq!(ran.out.matches("install Rust").count(), 2, "{ran:?}");
}

#[test]
fn markdown_keeps_names_and_output_as_text_and_each_counterexample_is_saved_apart() {
    let scratch = Scratch::new();
    scratch.write("a/17143 [x](y) `_@all.rs", printing("```\n</details>"));
    scratch.write("b/17143.rs", printing("-1"));
    let line = "'a/17143 [x](y) `_@all.rs' b/17143.rs --format markdown --no-explain --save .";
    let ran = judge_in(&scratch, line);
    assert_eq!(ran.status, 1, "{ran:?}");
    let escaped = "<code>a/17143 &#91;x&#93;&#40;y&#41; &#96;&#95;&#64;all.rs</code>";
    assert_has(
        &ran.out,
        &[
            &format!("| {escaped} | ❌ Wrong answer"),
            "\n````text\n$ carom judge",
        ],
    );
    assert!(!ran.out.contains('\x1b'));
    assert_eq!(scratch.count("b/17143-rs"), 3);
    assert_eq!(scratch.count("a/17143 [x](y) `_@all-rs"), 3);
}

#[test]
fn options_for_one_language_do_not_reach_another() {
    let scratch = Scratch::new();
    scratch.write("kim/17143.rs", printing("-1"));
    scratch.write("lee/17143.py", "print(-1)");
    judge_in(&scratch, ". --flags=-X").assert_refused(&["several languages"]);
    judge_in(&scratch, ". --language java").assert_refused(&["none of these"]);
    let line = ". --language pypy --flags=--no-such-flag --json --no-explain";
    let ran = judge_in(&scratch, line);
    assert_eq!(
        fields(&ran, &["language", "verdict"])[0],
        "rust wrong_answer"
    );
}

#[test]
#[ignore = "needs python3"]
fn a_problem_file_in_the_tree_counts_and_a_faulty_one_stops_only_its_own() {
    let scratch = Scratch::new();
    let example = |name: &str| text_of(format!("examples/problems/last-ant/{name}"));
    for name in [
        "problem.toml",
        "reference.py",
        "samples/1.in",
        "samples/1.out",
    ] {
        scratch.write(&format!("problems/2136/{name}"), example(name));
    }
    scratch.write("problems/9999/problem.toml", "version = ");
    scratch.write("kim/2136.py", example("wrong.py"));
    scratch.write("kim/9999.py", "");
    let ran = judge_in(&scratch, ". --json --no-explain");
    assert_eq!(ran.status, 1, "{ran:?}");
    assert_has(&ran.err, &["3 programs will run", "problem.toml"]);
    assert_eq!(
        fields(&ran, &["problem", "verdict"]),
        ["2136 wrong_answer", "9999 null"]
    );
}
