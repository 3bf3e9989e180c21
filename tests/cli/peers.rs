//! Solutions that are each other's references.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::custom::{HIGHEST, HIGHEST_OR_ZERO, program};
use crate::statements::PAGE;
use crate::*;

const SORTED: &str = "{ let mut a = a; a.sort(); a[a.len() - 1] }";

fn study(sources: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    scratch.write(
        "saved/백준/Bronze/31999.\u{2005}가장\u{2005}높은\u{2005}기온/README.md",
        PAGE,
    );
    for (path, answer) in sources {
        scratch.write(&format!("study/{path}"), program(answer));
    }
    scratch
}

fn reports(scratch: &Scratch, flags: &str) -> BTreeMap<String, Value> {
    let ran = scratch.carom(format!("judge study --statement saved --json{flags}"));
    let reports = ran.out.lines().map(|line| line.parse::<Value>().unwrap());
    reports
        .map(|it| (it["member"].as_str().unwrap().to_owned(), it))
        .collect()
}

fn verdicts(reports: &BTreeMap<String, Value>) -> Vec<String> {
    let verdict = |(member, report): (_, &Value)| {
        format!("{member} {}", report["verdict"].as_str().unwrap_or("aside"))
    };
    reports.iter().map(verdict).collect()
}

const THREE: [(&str, &str); 3] = [
    ("kim/1주차/가장 높은 기온.rs", HIGHEST),
    ("lee/week1/BOJ_31999.rs", SORTED),
    ("park/Bronze/31999_가장높은기온.rs", HIGHEST_OR_ZERO),
];

#[test]
fn the_odd_one_out_is_rejected_and_another_problems_file_is_set_aside() {
    let scratch = study(&[&THREE[..], &[("choi/week1/BOJ_31999.rs", "\"YES\"")]].concat());
    let found = reports(&scratch, "");
    assert_eq!(
        verdicts(&found),
        [
            "choi aside",
            "kim accepted",
            "lee accepted",
            "park wrong_answer"
        ]
    );
    assert_eq!(found["park"]["counterexample"]["input"], "1\n-1\n");
}

#[test]
fn two_that_disagree_both_differ_however_many_copies_one_has() {
    let scratch = study(&[
        THREE[0],
        THREE[2],
        ("choi/week1/BOJ_31999.rs", HIGHEST_OR_ZERO),
    ]);
    let found = reports(&scratch, " --no-explain");
    assert_eq!(
        verdicts(&found),
        ["choi differs", "kim differs", "park differs"]
    );
    for report in found.values() {
        assert_ne!(
            report["counterexample"]["expected"],
            report["counterexample"]["actual"]
        );
    }
}

#[test]
fn more_members_than_cores_share_one_vote() {
    let wrong = |number| {
        let path = format!("member{number}/BOJ_31999.rs");
        let answer = format!("if a.len() == {number} {{ &99 }} else {{ {HIGHEST} }}");
        (path, answer)
    };
    let members: Vec<_> = [1, 2, 3, 5, 6, 7].map(wrong).into();
    let sources: Vec<_> = members
        .iter()
        .map(|(path, answer)| (&**path, &**answer))
        .collect();
    let found = reports(&study(&sources), " --no-explain");
    assert_eq!(found.len(), members.len());
    for report in found.values() {
        assert_eq!(report["verdict"], "wrong_answer");
        assert_eq!(report["counterexample"]["actual"], "99\n");
    }
}

#[test]
fn what_was_left_out_is_listed_with_the_most_shared_first() {
    let scratch = study(&[
        ("kim/12345_등산.rs", ""),
        ("kim/23456_산책.rs", ""),
        ("lee/23456_산책.rs", ""),
    ]);
    let said = scratch.carom("judge study").refusal();
    assert_has(
        &said,
        &["23456 산책: 2 sources, no statement", "--statement FOLDER"],
    );
    assert!(said.find("산책") < said.find("등산"));
}

#[test]
#[ignore = "needs git"]
fn since_a_commit_only_what_changed_is_judged_and_the_rest_still_vote() {
    let scratch = study(&THREE[..2]);
    for words in [
        "init -q",
        "add .",
        "-c user.name=kim -c user.email=kim@example.com commit -qm first",
    ] {
        let git = Command::new("git")
            .args(words.split(' '))
            .current_dir(scratch.path("study"))
            .status();
        assert!(git.unwrap().success());
    }
    scratch.write(&format!("study/{}", THREE[2].0), program(THREE[2].1));
    assert_eq!(
        verdicts(&reports(&scratch, " --since HEAD --no-explain")),
        ["park wrong_answer"]
    );
}
