use crate::*;

#[test]
fn every_pasted_form_gives_its_answers() {
    let index = text_of("tests/pasted/INDEX.tsv");
    assert_eq!(
        index.lines().count(),
        std::fs::read_dir(format!("{ROOT}/tests/pasted"))
            .unwrap()
            .count()
    );
    for entry in index.lines().skip(1) {
        let [file, problem, answers] = entry.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{entry}")
        };
        let ran = carom(format!("solve {problem} tests/pasted/{file}"));
        assert!(
            !ran.err.contains("warning") && ran.err.lines().count() <= 1,
            "{file}: {}",
            ran.err
        );
        assert_eq!(ran.success(), answers.replace(' ', "\n") + "\n", "{file}");
    }
}

#[test]
fn a_wrong_attached_answer_gets_a_warning() {
    let ran = piped("solve fishing", "2 2 1\n1 2 0 1 5\n정답: 6\n");
    assert_has(&ran.err, &["warning", "line 3 is 6", "right answer is 5"]);
    assert_eq!(ran.success(), "5\n");
}

#[test]
fn one_bad_input_in_a_paste_stops_every_answer() {
    piped("solve fishing", "2 2 0\n\n2 2 1\n1 2 0 1\n")
        .assert_refused(&["<stdin>:4:8", "before `size`"]);
}

#[test]
fn the_mark_lines_up_under_korean_text() {
    piped("solve fishing", "입력: 2 0 0\n").assert_refused(&["\n1 | 입력: 2 0 0\n  |         ^\n"]);
}

#[test]
fn a_clash_shows_both_rows() {
    let error = piped("solve fishing", "2 2 2\n1 2 0 1 5\n1 2 0 1 6\n").refusal();
    assert_has(
        &error,
        &[
            "lines 2 and 3",
            "2 | 1 2 0 1 5\n  | ---------",
            "3 | 1 2 0 1 6\n  | ^^^^^^^^^",
        ],
    );
}

#[test]
fn common_slips_get_their_own_hints() {
    piped("solve ants", "3 10 1\n1 1\n2 -2\n3 -3\n")
        .assert_refused(&["`T` line seems to be missing"]);
    carom("solve fishing examples/inputs/bad.txt").assert_refused(&["count from 1"]);
    carom("solve fishing examples/inputs/fireballs.txt")
        .assert_refused(&["valid input for `fireballs`"]);
    carom("solve fireballs examples/inputs/ants.txt").assert_refused(&["valid input for `ants`"]);
}

#[test]
fn a_huge_number_is_cut_short_and_control_characters_never_show() {
    let error = piped(
        "solve fishing",
        format!("2 2 1\n1 2 {} 1 5\n", "9".repeat(5_000_000)),
    )
    .refusal();
    assert!(
        error.len() < 400 && error.contains("5,000,000 digits"),
        "{error}"
    );
    let error = finish(
        command("solve fishing").env("NO_COLOR", "1"),
        b"2 2 1\n1 2 \x1b[2J\x07 1 5\n",
    )
    .refusal();
    assert!(
        !error.contains(['\x1b', '\x07']) && error.contains("\u{fffd}[2J"),
        "{error:?}"
    );
}

#[test]
fn what_is_no_input_at_all_gets_one_line() {
    for (file, reason) in [
        ("src", "directory"),
        ("nothing.txt", "no such file"),
        ("-", "empty"),
        (env!("CARGO_BIN_EXE_carom"), "binary"),
    ] {
        let error = carom(format!("solve ants '{file}'")).refusal();
        assert!(
            error.lines().count() == 1 && error.contains(reason),
            "{error}"
        );
    }
}

#[test]
fn validate_tells_valid_from_invalid_from_unreadable() {
    carom("validate ants examples/inputs/ants.txt").assert_printed(&["within the judge's limits"]);
    carom("validate fishing examples/inputs/bad.txt").refusal();

    let ran = piped("validate ants", "1\n3 9 1\n5 4\n2 -4\n7 2000000000\n");
    assert_eq!(ran.status, 1);
    assert_has(
        &ran.out,
        &[
            "4 places",
            "line 2: L is 9",
            "line 4: the positions do not ascend",
            "value: -4 (see line 3)",
            "line 5: id",
        ],
    );

    let ran = piped(
        "validate fireballs",
        format!("10 30 1\n{}", "1 1 1 1 1\n".repeat(30)),
    );
    assert_has(&ran.out, &["29 places", "and 9 more"]);
}

#[test]
fn validate_and_solve_refuse_the_same_two_ants() {
    let input = "1\n5 10 1\n7 1\n7 2\n3 3\n3 4\n3 5\n";
    let error = piped("solve ants", input).refusal();
    assert_has(&error, &["3 3", "3 4"]);
    assert_eq!(piped("validate ants", input).refusal(), error);
}

#[test]
fn validate_lists_the_first_breaches_in_order_and_counts_the_rest() {
    let ant = |at: i64| format!("{at} {}\n\n", if at % 100 == 0 { -7 } else { at });
    let clean = format!(
        "2\n3 10 1\n2 1\n1 2\n3 -2\n3000 5000 1\n{}",
        (1..=3000).map(ant).collect::<String>()
    );
    for input in [clean.clone(), clean + "// the end"] {
        let ran = piped("validate ants", input);
        let lines: Vec<_> = ran.out.lines().collect();
        assert_has(lines[0], &["in 32 places"]);
        assert_has(lines[1], &["line 4:", "1 (see line 3)"]);
        assert_has(lines[2], &["line 5:", "-2 (see line 4)"]);
        assert_has(lines[3], &["line 205:", "-7 (see line 19)"]);
        assert_has(lines[21], &["12 more"]);
    }
}
