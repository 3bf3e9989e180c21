//! What was written against the first release, or by it, still works.

use carom::{CaseError, Parsed, ReadErrorKind, SolveError, ants, fireballs, fishing};
use serde_json::Value;

use crate::*;

const SAVED: &str = "tests/released/fishing-1.in";

fn released(name: &str) -> String {
    text_of(format!("tests/released/{name}"))
}

/// Every field of `old` is in `new`, and is of the same type or null.
#[track_caller]
fn assert_covers(new: &Value, old: &Value, path: &str) {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            for (key, old) in old {
                let path = format!("{path}/{key}");
                assert_covers(
                    new.get(key).unwrap_or_else(|| panic!("{path} is gone")),
                    old,
                    &path,
                );
            }
        }
        (Value::Array(new), Value::Array(old)) => {
            new.iter()
                .zip(old)
                .for_each(|(new, old)| assert_covers(new, old, path));
        }
        (Value::Null, _) | (_, Value::Null) => {}
        _ => assert_eq!(
            std::mem::discriminant(new),
            std::mem::discriminant(old),
            "{path}"
        ),
    }
}

#[test]
fn the_library_keeps_its_names_and_types() {
    let ant = ants::Ant {
        position: 1u64,
        id: -5i64,
    };
    let case = ants::Case::new(10u64, 1usize, &[ant]).unwrap();
    let answers: (i64, Result<i64, SolveError>) = (case.solve(), case.simulate());
    assert_eq!(answers, (-5, Ok(-5)));

    let shark = fishing::Shark {
        row: 1u32,
        column: 1u32,
        speed: 0u32,
        heading: fishing::Heading::Left,
        size: 7u32,
    };
    assert_eq!(
        fishing::Case::new(2u32, 2u32, &[shark]).unwrap().solve(),
        7u64
    );
    assert!(matches!(
        fishing::Case::new(2, 2, &[shark, shark]),
        Err(CaseError::SamePlace {
            first: 0,
            second: 1,
            ..
        })
    ));

    let ball = fireballs::Fireball {
        row: 1u32,
        column: 1u32,
        mass: 5u32,
        speed: 1u32,
        direction: fireballs::Direction::UpLeft,
    };
    assert_eq!(
        fireballs::Case::new(4u32, 1u64, &[ball]).unwrap().solve(),
        Ok(5u64)
    );

    let parsed: Parsed<fishing::Case> = fishing::parse("# 2 2 0").unwrap();
    assert_eq!(
        (parsed.cases.len(), parsed.notes[0].is_warning()),
        (1, false)
    );
    let error = fireballs::parse("4 1 1\n1 x 5 1 0").unwrap_err();
    assert_eq!(
        (error.kind(), error.line(), error.column()),
        (ReadErrorKind::NotANumber, Some(2u64), Some(3usize))
    );
}

#[test]
fn every_flag_is_still_there() {
    for line in released("flags.txt").lines() {
        let (command, flags) = line.split_once(' ').unwrap();
        let help = carom(format!("{command} --help")).success();
        let words: Vec<_> = help.split([' ', ',', '\n']).collect();
        for flag in flags.split(' ') {
            assert!(words.contains(&flag), "{command} {flag}");
        }
    }
}

#[test]
fn json_keeps_its_fields_and_saved_tests_still_open() {
    let found = report(format!("judge fishing {WRONG} --tests tests/released"));
    assert_covers(&found, &released("report.json").parse().unwrap(), "");
    assert_eq!(found["failure"]["test"], "fishing-1.in");
    assert_eq!(
        carom(format!("solve fishing {SAVED}")).success(),
        released("fishing-1.out")
    );

    let values =
        |text: String| -> Vec<Value> { text.lines().map(|line| line.parse().unwrap()).collect() };
    let trace = values(carom(format!("trace fishing {SAVED} --json")).success());
    assert_eq!(trace, values(released("trace.jsonl")));
}

#[test]
fn cphs_file_keeps_its_form() {
    let scratch = Scratch::new();
    let path = scratch.path("tests.json");
    carom(format!("export fishing --format cph -o '{path}'")).success();
    let old: Value = released("cph.json").parse().unwrap();
    assert_covers(&text_of(path).parse().unwrap(), &old, "");
    for test in old.as_array().unwrap() {
        let answer = piped("solve fishing", test["input"].as_str().unwrap()).success();
        assert_eq!(answer, test["output"]);
    }
}
