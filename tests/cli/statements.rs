//! Problems that come as a page. The programs here are Rust, so that no other tool is needed.

use crate::custom::{HIGHEST, HIGHEST_OR_ZERO, program};
use crate::*;

pub(crate) const PAGE: &str = "가장 높은 기온
시간 제한\t메모리 제한
1 초\t256 MB
문제
N일 동안의 기온 가운데 가장 높은 것을 구하자.
입력
첫째 줄에 N(1 ≤ N ≤ 1,000)이 주어진다. 둘째 줄에 기온이 주어진다. 기온은 절댓값이 50 이하인 정수이다.
출력
가장 높은 기온을 출력한다.
예제 입력 1 복사
4
12 31 7 18
예제 출력 1 복사
31
";

fn with_page(name: &str, page: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("theirs/right.rs", program(HIGHEST));
    scratch.write("mine/wrong.rs", program(HIGHEST_OR_ZERO));
    scratch.write(name, page);
    scratch
}

const JUDGE: &str = "judge mine/wrong.rs --reference theirs/right.rs";

#[test]
fn a_page_that_is_read_whole_gives_a_wrong_answer() {
    let scratch = with_page(
        "page.txt",
        &format!("\u{feff}{}", PAGE.replace('\n', "\r\n")),
    );
    let found = scratch.report(format!("{JUDGE} --statement page.txt"));
    assert_eq!(found["verdict"], "wrong_answer");
    assert_eq!(found["counterexample"]["input"], "1\n-1\n");
    assert_eq!(found["limits"]["cpu_ms"], 1000);
}

#[test]
fn a_sentence_that_is_not_understood_is_quoted_and_rejects_nobody() {
    let promise = "영상인 날이 항상 존재한다.";
    let scratch = with_page(
        "mine/README.md",
        &PAGE.replace("정수이다.", &format!("정수이다. {promise}")),
    );
    let found = scratch.report(JUDGE);
    assert_eq!(found["verdict"], "differs");
    assert_has(&found["doubts"].to_string(), &[promise]);
}

#[test]
fn a_readme_among_other_programs_is_not_taken_for_the_statement() {
    let scratch = with_page("mine/README.md", PAGE);
    scratch.write("mine/another.rs", "");
    scratch.carom(JUDGE).assert_refused(&["--statement"]);
}

#[test]
fn with_no_reference_it_finds_a_crash_and_says_that_answers_were_not_checked() {
    let scratch = with_page("page.txt", PAGE);
    let found = scratch.report("judge mine/wrong.rs --statement page.txt");
    assert_eq!(found["verdict"], "no_difference");
    assert_has(&found["tried"]["untried"].to_string(), &["answers"]);
    scratch.write("crash.rs", program("a[1].max(a[0])"));
    let found = scratch.report("judge crash.rs --statement page.txt");
    assert_eq!(found["verdict"], "runtime_error");
    assert_has(found["counterexample"]["input"].as_str().unwrap(), &["1\n"]);
}

#[test]
fn init_writes_each_bound_beside_its_sentence() {
    let scratch = with_page("page.txt", PAGE);
    scratch
        .carom("init heat --reference theirs/right.rs --statement page.txt")
        .success();
    let file = text_of(scratch.path("heat/problem.toml"));
    assert_has(&file, &["stated = true", "\"-50..50\"", "절댓값이 50 이하"]);
    assert_eq!(
        scratch.report("judge heat mine/wrong.rs")["verdict"],
        "wrong_answer"
    );
}

#[test]
fn samples_that_cph_saved_are_used() {
    let saved = r#"{"timeLimit": 2000, "tests": [{"input": "2\n-4 -9\n", "output": "-4\n"}]}"#;
    let scratch = with_page("mine/.cph/.wrong.rs_0123.prob", saved);
    let found = scratch.report(JUDGE);
    assert_eq!(found["verdict"], "wrong_answer");
    assert_eq!(found["limits"]["cpu_ms"], 2000);
}

#[test]
#[ignore = "needs python3 and g++"]
fn a_reference_that_overflows_rejects_nobody() {
    let scratch = Scratch::new();
    let signed = altered(
        "tests/corpus/queue/overflow.cpp",
        "unsigned total",
        "int total",
    );
    let reference = scratch.write("theirs.cpp", signed);
    let found = report(format!(
        "judge tests/corpus/queue/right.py --reference '{reference}' --statement tests/corpus/queue/page.txt"
    ));
    assert_eq!(found["verdict"], "differs");
    assert_has(
        &found.to_string(),
        &["theirs.cpp has a fault of its own", "integer overflow"],
    );
}
