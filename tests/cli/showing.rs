use std::io::{BufRead, BufReader};

use serde_json::Value;

use crate::*;

fn trace(problem: &str, flags: &str) -> Ran {
    carom(format!(
        "trace {problem} examples/inputs/{problem}.txt {flags}"
    ))
}

#[test]
fn traces_look_as_they_should() {
    insta::assert_snapshot!("ants", trace("ants", "").success());
    insta::assert_snapshot!(
        "ants_tie",
        piped("trace ants", "1\n3 10 1\n1 2\n2 1\n8 -3\n").success()
    );
    insta::assert_snapshot!("fishing", trace("fishing", "--steps 1..2").success());
    insta::assert_snapshot!(
        "fishing_followed",
        trace("fishing", "--follow S5").success()
    );
    insta::assert_snapshot!(
        "fishing_korean",
        trace("fishing", "--steps 1 --locale ko").success()
    );
    insta::assert_snapshot!(
        "fishing_listed",
        piped(
            "trace fishing --steps 7",
            "2 90 2\n1 9 0 1 5\n2 1 999 3 6\n"
        )
        .success()
    );
    insta::assert_snapshot!("fireballs", trace("fireballs", "").success());
}

#[test]
fn json_lines_open_on_the_stage_and_end_on_the_answer() {
    for problem in ["ants", "fishing", "fireballs"] {
        let lines: Vec<Value> = trace(problem, "--json")
            .success()
            .lines()
            .map(|line| line.parse().unwrap())
            .collect();
        let answer = carom(format!("solve {problem} examples/inputs/{problem}.txt")).success();
        assert_eq!(
            (&lines[0]["type"], &lines[1]["phase"]),
            (&"stage".into(), &"start".into())
        );
        assert_eq!(lines.last().unwrap()["answer"], answer.trim());
    }
}

#[test]
fn a_far_window_is_reached_without_the_steps_before_it() {
    let rod = "1\n2 1000000000000000000 1\n1 5\n999999999999999998 -6\n";
    let shown = piped("trace ants --json --steps 499999999999999999", rod).success();
    assert_has(
        &shown,
        &[
            r#""time":499999999999999998.5"#,
            r#""position":499999999999999999.5"#,
        ],
    );

    let sky = "5 2 1000000000000000000\n1 1 3 1 2\n2 1 4 2 2\n";
    piped("trace fireballs --steps 999999999999999997", sky)
        .assert_printed(&["F1 (1, 2) →: speed 1", "Answer: 7"]);
    piped("trace fireballs", sky).assert_printed(&["Command 6: the end", "Answer: 7"]);
}

#[test]
fn a_billion_meetings_stream_and_stop_when_the_reader_does() {
    let rows: String = (1..=100_000)
        .map(|ant| format!("{} {}\n", ant * 49, if ant <= 50_000 { ant } else { -ant }))
        .collect();
    let mut child = command("trace ants").spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(format!("1\n100000 5000000 1\n{rows}").as_bytes())
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    assert_has(
        &lines.find(|line| line.contains(" meet ")).unwrap(),
        &["A50000", "2450024.5"],
    );
    drop(lines);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_case_is_picked_by_number_and_an_ant_by_id() {
    let shown = piped(
        "trace ants --case 2 --follow -8",
        "2\n1 5 1\n2 7\n2 5 1\n1 -3\n2 -8\n",
    )
    .success();
    assert_has(&shown, &["case 2 of 2", "A2 (id -8) falls", "Answer: -3"]);
    assert!(!shown.contains("A1 (id -3) falls"));
}

#[test]
fn what_is_not_there_cannot_be_picked() {
    trace("fishing", "--case 2").assert_refused(&["no case 2"]);
    trace("fishing", "--steps 6..").assert_refused(&["no step 6"]);
    trace("fishing", "--steps 3..2").assert_refused(&["no range of steps"]);
    trace("fishing", "--follow F1").assert_refused(&["S1, S2"]);
    assert_has(&trace("fishing", "--follow S7").err, &["S7 is not there"]);
}

#[test]
fn a_run_too_long_for_a_page_is_cut_and_says_so() {
    let scratch = Scratch::new();
    let page = scratch.path("new/run.html");
    let rows: String = (0..2500)
        .map(|cell| format!("{} {} 1000 997 3\n", cell / 50 + 1, cell % 50 + 1))
        .collect();
    let ran = piped(
        format!("replay fireballs -o '{page}'"),
        format!("50 2500 1000\n{rows}"),
    );
    let html = text_of(&page);
    assert!(
        (9_000_000..10_000_000).contains(&html.len()),
        "{}",
        html.len()
    );
    assert_has(
        &html,
        &[
            ran.err.trim().strip_prefix("note: ").unwrap(),
            "More would not fit",
        ],
    );
}

#[test]
fn a_replay_never_replaces_a_users_file() {
    let scratch = Scratch::new();
    let source = scratch.write("main.py", "print(0)");
    piped(format!("replay fishing -o '{source}'"), "2 2 0").refusal();
    piped(
        format!("replay fishing -o '{}'", scratch.path("bad.html")),
        "2 2 1",
    )
    .refusal();
    assert_eq!(
        (text_of(&source), scratch.count("")),
        ("print(0)".into(), 1)
    );
}

#[test]
fn a_long_opening_lists_every_body_once_under_one_title() {
    let ants: String = (1..=45_000).map(|at| format!("{at} {at}\n")).collect();
    let trace = piped("trace ants --steps 1", format!("1\n45000 90000 1\n{ants}")).success();
    let opening = trace.split("\n\n").nth(1).unwrap().lines().skip(1);
    let names = opening.map(|line| line.split_whitespace().next().unwrap());
    assert!(names.eq((1..=45_000).map(|number| format!("A{number}"))));
    assert_eq!(trace.matches("At 0 s").count(), 1);
}
