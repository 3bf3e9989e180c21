use std::io::Read;

use super::{read, read_and_settle, unfold};
use crate::ants::Ants;
use crate::engine::Engine;
use crate::fireballs::Fireballs;
use crate::fishing::Fishing;
use crate::input::ReadErrorKind::*;
use crate::input::source::LONGEST_PASTE;
use crate::input::{ReadErrorKind, Source, clean, reader};
use crate::solver::Solver;

fn assert_refused<P: Solver>(cases: &[(&str, ReadErrorKind, u64, usize)]) {
    for &(text, kind, line, column) in cases {
        let error = read_and_settle::<P>(unfold(text))
            .err()
            .unwrap_or_else(|| panic!("{text:?} was accepted"));
        assert_eq!(
            (error.kind(), error.line(), error.column()),
            (kind, Some(line), Some(column)),
            "{text:?}: {error}"
        );
    }
}

#[test]
fn each_fault_is_reported_where_it_is() {
    assert_refused::<Fishing>(&[
        ("2 2 1 / 1 2 x 4 5", NotANumber, 2, 5),
        ("2 2 1 / 1 2 xx 4 5", NotANumber, 2, 5),
        ("2 2 1 / x 2 0 4 5", NotANumber, 2, 1),
        ("2 2 1 / 1 2 0 4 1O", NotANumber, 2, 9),
        ("2 2 1 / 1 2 0 4 five", NotANumber, 2, 9),
        ("2 2 1 / 1 2 2.5 4 5", NotANumber, 2, 5),
        ("2 2 1 / 1 2 0 1 5\u{200b}5", NotANumber, 2, 9),
        ("2 2 1 / 1,2,0,1,5", NotANumber, 2, 1),
        ("2 2 0 / l 2 0 1 5", NotANumber, 2, 1),
        ("2 2 2 / 1 2 0 1 / 2 2 0 1 6", Missing, 2, 8),
        ("2 2 1 / 1 2 0 1 /  / 7", Missing, 2, 8),
        ("2 2 1 / 1 2 0 1 / 7", Missing, 2, 8),
        ("2 2 1 / 1 2 0 1 / answer: 7", Missing, 2, 8),
        ("2 2 2 / 1 2 0 1 5", Missing, 1, 5),
        ("2 2 2 / 1 2 0 1 5 /  / 2 2 0", Missing, 1, 5),
        ("2 2 2 / 1 2 0 1 5 / # 2 1 2 1 11", Missing, 1, 5),
        ("2 2 20000000 / 1 2 0 1 5", Missing, 1, 5),
        ("2,2,1 / 1,2,,1,5", Missing, 2, 4),
        ("2 2 1 1 2 0 1", Missing, 1, 14),
        ("2 2 1 / 1 2 0 1 5 6", Surplus, 2, 11),
        ("2 2 1 / 1 2 0 1 5 / 2 2 0 1 6", Surplus, 3, 1),
        ("2 2 1 / 1 2 0 1 5 /  / 2 2 0 1 6", Surplus, 4, 1),
        ("2 2 1 1 2 0 1 5 /  / 5", Surplus, 3, 1),
        ("2 2 1 1 2 0 1 5 5", Surplus, 1, 17),
        ("2 2 0 / Output: / 3 3 0", Surplus, 3, 1),
        ("2 2 1 / 0 1 0 1 5", OutOfRange, 2, 1),
        ("2 2 0 /  / 예제 2 / 2 2 1 / 1 1 0 5 5", OutOfRange, 5, 7),
        ("30001 2 0", OutOfRange, 1, 1),
        ("2 2 1 / 1 1 18446744073709551617 1 5", OutOfRange, 2, 5),
        ("2 2 2 / 1 2 0 1 5 /  / 1 2 0 1 6", SamePlace, 4, 1),
        ("2,2,1 / 1,2,1,000,5", Ambiguous, 2, 5),
        ("2 2 1 / 1 2 1.000 1 5", Ambiguous, 2, 5),
    ]);
    assert_refused::<Ants>(&[
        ("3 10 1 / 1 1 / 2 -2 / 3 -3", Surplus, 1, 3),
        ("2 / 1 10 1 / 1 1", Missing, 1, 1),
        ("1 / 1 10 1 / 1 1 / 1 10 1 / 1 1", Surplus, 4, 1),
        ("1 / 1 10 1 / 1 0", OutOfRange, 3, 3),
        ("1 / 1 10 2 / 1 1", OutOfRange, 2, 6),
        ("1 / 1 10 1 / 10 1", OutOfRange, 3, 1),
        ("1 / 1 10 1 / 1 -9223372036854775808", OutOfRange, 3, 3),
        ("1 / 2 10 1 / x 5 / 2 1", NotANumber, 3, 1),
        ("1 / 2 10 1 / 1 five / 2 1", NotANumber, 3, 3),
        ("1 / 1 10 1 / 2 1 / 1 -x", NotANumber, 4, 3),
        ("1 / 3 10 1 / 5 1 / 2 2 / 5 3", SamePlace, 5, 1),
    ]);
    assert_refused::<Fireballs>(&[
        ("4 1 1 / 1 1 0 1 0", OutOfRange, 2, 5),
        ("4 0 1 /  / 4 / 1 / 0 / 1 / 1 / 5 / 1 / 0", Ambiguous, 3, 1),
        ("4 0 1000000000000000001", OutOfRange, 1, 5),
    ]);
}

#[test]
fn text_without_an_input_says_why() {
    for (text, reason) in [
        (&b""[..], "empty"),
        (b" \n\n", "empty"),
        (b"\x7fELF\0\0\x01", "binary"),
        (b"hello", "only text"),
    ] {
        let error = read::<Fishing>(text).unwrap_err();
        assert!(
            error.kind() == NoInput && error.to_string().contains(reason),
            "{error}"
        );
    }
}

/// Past the limit there is no second reading, so the tuned path's own checks are all there is.
#[test]
fn the_tuned_path_finds_each_fault_on_its_own() {
    struct NullSink;
    impl reader::Sink<Fishing> for NullSink {
        fn case(&mut self, _: &crate::fishing::Case) {}
    }
    let rows: Vec<_> = (1..=90).map(|row| format!("{row} 1 0 1 {row}")).collect();
    for (row, kind) in [
        ("7 1 0 1 99", SamePlace),
        ("50 2 0 1", Missing),
        ("50 2 0 1 1 1", Surplus),
        ("50 3 0 1 1", OutOfRange),
        ("50 2 0 0 1", OutOfRange),
        ("50 2 - 1 1", NotANumber),
    ] {
        let text = format!(
            "90 2 91\r\n\r\n{}\r\n{row}\r\n{}",
            rows[..49].join("\r\n"),
            rows[49..].join("\n")
        );
        for engine in Engine::every() {
            let error =
                clean::read::<Fishing>(text.as_bytes(), &engine, &mut NullSink).unwrap_err();
            assert_eq!((error.kind(), error.line()), (kind, Some(52)), "{error}");
            assert_eq!(
                error.0.earlier.map(|place| place.line),
                (kind == SamePlace).then_some(9)
            );
        }
    }
}

#[test]
fn only_clean_input_may_pass_the_paste_limit() {
    let padding = format!("{}\n", " ".repeat(1023)).repeat(LONGEST_PASTE / 1024);
    assert!(read::<Fishing>(format!("\u{feff}2 2 1\n{padding}1 2 0 1 5")).is_ok());
    let error = read::<Fishing>(format!("Title\n2 2 1\n{padding}1 2 0 1 5")).unwrap_err();
    assert!(error.helps().last().unwrap().contains("16 MiB"));
}

#[test]
fn an_endless_line_ends_in_an_error() {
    let mut source = Source::stream(b"2 2 ".chain(std::io::repeat(b'9')));
    let error = crate::input::read::<Fishing>(&mut source, &Engine::default()).unwrap_err();
    assert_eq!(error.to_string(), "line 1: this line is longer than 16 MiB");
}

#[test]
fn a_fault_is_reported_before_a_long_solve_starts() {
    struct Counter(usize);
    impl reader::Sink<Fishing> for Counter {
        fn case(&mut self, _: &crate::fishing::Case) {
            self.0 += 1;
        }
    }
    for engine in Engine::every() {
        let solves = |text: &str| {
            let mut counter = Counter(0);
            let read = clean::read::<Fishing>(text.as_bytes(), &engine, &mut counter);
            (read.is_ok(), counter.0)
        };
        assert_eq!(solves("2 2 1\n1 2 0 1 5\n"), (true, 1));
        assert_eq!(
            solves(&format!("2 2 1\n1 2 0 1 5\n{}5 5\n", "\n".repeat(99))),
            (false, 0)
        );
    }
}

#[test]
fn a_slip_comes_to_the_same_whether_or_not_the_rows_before_it_are_read_again() {
    let outcome = |text: &str, engine: &Engine| {
        let read = crate::input::read::<Ants>(&mut Source::text(text.as_bytes()), engine);
        read.map(|it| it.entries[0].input.clone())
            .map_err(|it| (it.to_string(), it.column()))
    };
    let rows =
        |range: std::ops::Range<i64>| range.map(|it| format!("{it} {it}\n")).collect::<String>();
    for slip in [
        "# x",
        "x #",
        "# 1x",
        "# 2.5",
        "# 2.0",
        "# +3",
        "# 3 # note",
        "#,3",
        "text",
        "# 1,000",
        "// # 3",
    ] {
        for at in [1, 2, 20, 30] {
            let line = slip.replacen('#', &at.to_string(), 1);
            let text = format!(
                "2\n1 9 1\n1 1\n30 99 1\n{}{line}\n{}",
                rows(1..at),
                rows(at + 1..31)
            );
            for engine in Engine::every() {
                assert_eq!(
                    outcome(&text, &engine),
                    outcome(&text, &Engine::default()),
                    "{line}"
                );
            }
        }
    }
}

#[test]
fn a_count_must_be_kept_and_a_source_hides_no_slip() {
    assert_refused::<Fishing>(&[
        ("3 / 2 2 0 / 3 3 0", Missing, 1, 1),
        ("1 / 2 2 0 / 3 3 0", Surplus, 3, 1),
        ("2 2 0 / 3 3 0 / 0 / 1", Surplus, 3, 1),
        ("2 2 1 / 1 2 3:30 1 5", NotANumber, 2, 5),
        (
            "''' / 2 2 1 / 1 2 0 1 / ''' / f(1) / g(2) / # 2 2 1 / # 1 2 0 1 5",
            Missing,
            3,
            8,
        ),
        (
            "# 2 2 1 / # 1 2 0 1 5 / f(1) / g(2) / # 2 2 / # 1 2 0 1 5",
            Missing,
            5,
            6,
        ),
    ]);
}
