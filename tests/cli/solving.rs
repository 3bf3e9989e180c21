use std::fs::File;

use crate::*;

#[test]
fn a_file_a_redirect_and_a_pipe_give_the_literal_answer() {
    for problem in ["ants", "fishing", "fireballs"] {
        let path = format!("{ROOT}/examples/inputs/{problem}.txt");
        let literal = carom(format!("solve {problem} '{path}' --engine plain")).success();
        let redirected = finish(
            command(format!("solve {problem}")).stdin(File::open(&path).unwrap()),
            b"",
        );
        for ran in [
            carom(format!("solve {problem} '{path}'")),
            piped(format!("solve {problem} - --portable"), text_of(&path)),
            redirected,
        ] {
            assert_eq!((ran.status, &ran.out, &*ran.err), (0, &literal, ""));
        }
    }
}

#[test]
fn a_problem_goes_by_its_name_number_or_title() {
    for name in [
        "fireballs",
        "20056",
        "마법사 상어와 파이어볼",
        "Fireballs",
        "파이어볼",
        "원자 충돌",
    ] {
        assert_eq!(
            piped(format!("solve '{name}'"), "4 1 1\n1 1 5 1 0\n").success(),
            "5\n"
        );
    }
}

#[test]
fn caroms_own_limits_are_answered_and_the_literal_engine_declines_them() {
    for (problem, input, answer) in [
        (
            "ants",
            "1\n2 1000000000000000000 2\n1 1000000000000000000\n999999999999999999 -7\n",
            "1000000000000000000\n",
        ),
        (
            "fishing",
            "30000 30000 2\n5 30000 1000000000 1 4\n9 77 0 3 3\n",
            "7\n",
        ),
        (
            "fireballs",
            "30000 2 1000000000000000000\n1 1 3 7 2\n2 1 4 11 2\n",
            "7\n",
        ),
    ] {
        assert_eq!(piped(format!("solve {problem}"), input).success(), answer);
        piped(format!("solve {problem} --engine plain"), input)
            .assert_refused(&["literal simulation", "leave out"]);
    }
}

#[test]
fn a_late_fault_in_a_long_pipe_leaves_no_answer() {
    let input = format!("1700001\n{}1 9 1\n4 0\n", "1 9 1\n4 7\n".repeat(1_700_000));
    piped("solve ants", input).assert_refused(&["line 3400003", "id is 0"]);
}

#[test]
fn a_bare_number_under_the_last_row_is_taken_only_if_it_is_the_answer() {
    let judge_sized = "2 2 1\n1 2 0 1 5\n";
    let beyond = "200 2 1\n1 2 0 1 5\n";
    for input in [judge_sized, beyond] {
        assert_eq!(piped("solve fishing", format!("{input}5")).success(), "5\n");
        piped("solve fishing", format!("{input}7")).assert_refused(&["line 3"]);
    }
    piped("validate fishing", format!("{judge_sized}7")).refusal();
    // To know, `validate` would have to solve an input that may take long.
    let unsolved = piped("validate fishing", format!("{beyond}7"));
    assert_has(&unsolved.out, &["breaks the judge's limits"]);
}

#[test]
fn equal_sizes_are_answered_with_a_warning() {
    let ran = carom("solve fishing examples/inputs/beyond.txt");
    assert_has(&ran.err, &["warning", "earlier row wins", "lines 2 and 3"]);
    assert_eq!(ran.success(), "5\n");
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = command("solve fishing").spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"2 2 0\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn rules_show_both_sets_of_limits() {
    carom("rules").assert_printed(&["ants", "17143", "마법사 상어와 파이어볼"]);
    carom("rules ants").assert_printed(&["10 to 5,000,000", "2 to 10^18", "1 to L-1", "ghosts"]);
}

#[test]
fn a_machine_that_refuses_every_thread_still_gets_its_answer() {
    for (problem, size) in [("fireballs", "330"), ("fishing", "330"), ("ants", "200000")] {
        let shape = if problem == "fireballs" {
            "full"
        } else {
            "largest"
        };
        let input = carom(format!("gen {problem} --shape {shape} --size {size}")).success();
        let alone = piped(format!("solve {problem} --threads 1"), &input).success();
        let mut refused = command(format!("solve {problem} --threads 3"));
        // No system has room for a stack of this size.
        refused.env("RUST_MIN_STACK", (1u64 << 60).to_string());
        assert_eq!(finish(&mut refused, input.as_bytes()).success(), alone);
    }
}
