//! Problems that are not built in. The programs here are Rust, so that no other tool is needed.

use serde_json::Value;

use crate::*;

/// A program that prints `answer`, given `a`: all the numbers of the input but the first.
pub(crate) fn program(answer: &str) -> String {
    format!(
        "fn main() {{
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let words = text.split_whitespace().skip(1);
            let a: Vec<i64> = words.map(|it| it.parse().unwrap()).collect();
            println!(\"{{}}\", {answer});
        }}"
    )
}

pub(crate) const HIGHEST: &str = "a.iter().max().unwrap()";
pub(crate) const HIGHEST_OR_ZERO: &str = "a.iter().max().unwrap().max(&0)";

/// A search always finishes its first round, so this tries the same two dozen inputs on any machine.
const ONE_ROUND: &str = "stress --seed 1 --time 1ms";

/// A problem whose answer is the highest of some numbers.
fn highest() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("right.rs", program(HIGHEST));
    scratch.write("wrong.rs", program(HIGHEST_OR_ZERO));
    scratch.write("test/1.in", "5\r\n3 -9 8 8 0\r\n");
    scratch.write("test/1.out", "8\r\n");
    scratch.write("test/2.in", "2\n-4 1");
    scratch
}

#[test]
fn a_reference_and_samples_give_a_tiny_counterexample_and_what_it_assumes() {
    let scratch = highest();
    let found = scratch
        .report("stress wrong.rs --reference right.rs --sample . --seed 1 --time 600 --save kept");
    let failure = &found["counterexample"];
    assert_eq!(
        [&failure["input"], &failure["expected"], &failure["actual"]],
        ["2\n-1 -1\n", "-1\n", "0\n"]
    );
    assert_eq!(found["verdict"], "differs");
    assert_has(&found["doubts"].to_string(), &["keeps every pattern"]);
    assert_has(
        &found["assumed"]["text"].to_string(),
        &["Guessed", "`n / a[n]`"],
    );
    assert_eq!(found["assumed"]["beyond_samples"], Value::Array(Vec::new()));
    assert!(found["explanation"]["checkup"].is_null() && found["failure"]["command"].is_null());
    assert_eq!(text_of(scratch.path("kept/custom-1.in")), "2\n-1 -1\n");
    assert_eq!(scratch.count("kept"), 2);
}

#[test]
fn a_drafted_folder_serves_every_command_that_needs_no_simulation() {
    let scratch = highest();
    let init = "init max --reference right.rs --sample test/1.in test/1.out test/2.in";
    scratch
        .carom(init)
        .assert_printed(&["problem.toml", "carom stress max"]);
    assert_eq!(text_of(scratch.path("max/samples/2.out")), "1\n");
    let edited = text_of(scratch.path("max/problem.toml"))
        .replace("stated = false\n# seconds", "stated = true\nseconds")
        .replace("\"1..7\"", "\"1..2000\"");
    scratch.write("max/problem.toml", &edited);
    scratch
        .carom(init)
        .assert_refused(&["problem.toml", "--force"]);
    assert_eq!(text_of(scratch.path("max/problem.toml")), edited);

    scratch
        .carom("rules max")
        .assert_printed(&["a[n]", "1 ≤ n ≤ 2000", "1 s"]);
    let largest = scratch.carom("gen max --shape largest").success();
    assert_eq!(largest.split_whitespace().count(), 2001);
    assert_eq!(
        finish(&mut scratch.command("solve max"), largest.as_bytes()).success(),
        "10\n"
    );
    let invalid = finish(&mut scratch.command("validate max"), b"2\n1 11\n");
    assert_eq!(invalid.status, 1);
    assert_has(&invalid.out, &["line 2: a is 11, against -10 ≤ a ≤ 10"]);
    scratch
        .carom("export max --format oj -o out")
        .assert_printed(&["Wrote"]);
    for line in ["trace max", "replay max -o page.html"] {
        scratch.carom(line).assert_refused(&["no steps to show"]);
    }

    let found = scratch.report("judge max wrong.rs");
    assert_eq!(found["counterexample"]["input"], "1\n-1\n");
    let again = found["failure"]["command"]
        .as_str()
        .unwrap()
        .strip_prefix("carom ")
        .unwrap();
    let first_failure = scratch.carom(again).success();
    assert!(
        first_failure
            .split_whitespace()
            .skip(1)
            .all(|it| it.starts_with('-'))
    );
}

#[test]
fn an_input_counts_only_if_every_reference_gives_the_same_answer() {
    let scratch = highest();
    let line = format!("{ONE_ROUND} wrong.rs --sample test --reference right.rs --reference");
    let found = scratch.report(format!("{line} wrong.rs"));
    assert_eq!(found["verdict"], "no_difference");
    assert!(found["tried"]["discarded"]["references_disagree"].as_u64() > Some(0));

    scratch.write(
        "picky.rs",
        program(&format!(
            "{{ assert!(a == [3, -9, 8, 8, 0] || a == [-4, 1]); {HIGHEST} }}"
        )),
    );
    scratch.carom(format!("{line} picky.rs")).assert_refused(&[
        "too little could be tested",
        "the reference crashed",
        "assertion failed",
    ]);
}

#[test]
fn force_keeps_a_copy_of_each_file_that_it_changes() {
    let scratch = highest();
    let init = "init max --reference right.rs --sample test";
    scratch.carom(init).success();
    scratch.write("max/problem.toml", "edited");
    scratch.write("max/reference.rs", "edited too");
    scratch
        .carom(init)
        .assert_refused(&["problem.toml", "reference.rs"]);
    scratch.carom(format!("{init} --force")).success();
    assert_eq!(text_of(scratch.path("max/problem.toml.1.bak")), "edited");
    assert_eq!(
        text_of(scratch.path("max/reference.rs.1.bak")),
        "edited too"
    );
}

#[test]
fn of_two_layouts_that_fit_the_reference_picks_its_own() {
    let scratch = Scratch::new();
    scratch.write("1.in", "3 3\n5 7\n8 4\n6 9\n");
    // The later header is the likelier count of rows, and this program takes the earlier.
    scratch.write(
        "first.rs",
        program("a[1..][..2 * text[..1].parse::<usize>().unwrap()].iter().sum::<i64>()"),
    );
    scratch
        .carom("init p --reference first.rs --sample 1.in")
        .success();
    assert_has(
        &text_of(scratch.path("p/problem.toml")),
        &["n m\nrepeat n:\n"],
    );
}

#[test]
fn a_problem_that_cannot_be_set_up_is_refused_with_the_place_and_the_cause() {
    let scratch = highest();
    let refusal = |line: &str| scratch.carom(line).refusal();
    scratch.write("bad.in", "2\n1 2\n");
    scratch.write("bad.out", "1\n");
    assert_has(
        &refusal("stress wrong.rs --reference right.rs --sample bad.in"),
        &["right.rs fails bad.in", "`2`", "--checker"],
    );
    scratch.write("odd.in", "3\n1 2 3\n4 5 6 7 8 9 10 11 12 13 14\n");
    assert_has(
        &refusal("stress wrong.rs --reference right.rs --sample test odd.in"),
        &["odd.in:3", "n / a[n]", "--generator"],
    );
    assert_has(&refusal("stress wrong.rs --sample test"), &["--reference"]);
    assert_has(
        &refusal("stress ants wrong.rs --reference right.rs"),
        &["built in"],
    );
    assert_has(&refusal("gen test"), &["no problem.toml"]);

    let file = "version = 1\nreferences = [\"../right.rs\"]\ninput = \"\"\"\nn\na[n]\n\"\"\"\n\
                [values]\nn = \"1..3\"\na = \"1..n\"\n";
    for (old, new, place, cause) in [
        ("version = 1", "version = 2\nnew = 1", ":1:", "version 2"),
        ("right.rs", "gone.rs", ":2:", "no file"),
        ("a[n]", "a[m]", ":5:", "`m`"),
        ("1..n", "1..k", ":9:", "`k`"),
        ("1..n\"", "1..n\"\nrules = []", ":10:", "above [values]"),
        ("../right.rs", "..\\right.rs", ":2:", "backslash"),
        ("[values]", "second = 1\n[values]", ":7:", "seconds"),
        ("[values]", "seconds = -1\n[values]", ":7:", "from 0.001"),
        (
            "[values]",
            "rules = [\"distinct b\"]\n[values]",
            ":7:",
            "`b`",
        ),
    ] {
        scratch.write(
            "p/problem.toml",
            file.replace(old, new).replace('\n', "\r\n"),
        );
        assert_has(&refusal("gen p"), &[&format!("problem.toml{place}"), cause]);
    }
}

#[test]
fn a_generator_a_validator_and_a_checker_work_as_testlibs_do() {
    let scratch = highest();
    scratch.write(
        "generator.rs",
        r#"fn main() {
            let seed: i64 = std::env::args().nth(1).unwrap().parse().unwrap();
            let count = 4 + seed % 5;
            let value = |it: i64| ((seed >> it) % 9 - 8 - seed % 3).to_string();
            let a: Vec<_> = (0..count).map(value).collect();
            println!("{count}\n{}", a.join(" "));
        }"#,
    );
    scratch.write(
        "validator.rs",
        program("{ assert!(a.len() > 2 && !a.contains(&-1)); 0 }"),
    );
    let found = scratch.report(
        "judge wrong.rs --reference right.rs --generator generator.rs --validator validator.rs",
    );
    assert_eq!(found["counterexample"]["input"], "3\n-2 -2 -2\n");
    assert_eq!(found["assumed"]["text"], "Legal by the validator.");

    scratch.write(
        "checker.rs",
        r#"fn main() {
            let path = |index| std::env::args().nth(index).unwrap();
            let text = |index| std::fs::read_to_string(path(index)).unwrap();
            let number = |index| text(index).trim().parse::<i64>().unwrap();
            assert_eq!(text(1).lines().count(), 2);
            std::process::exit(i32::from(number(2) < number(3)));
        }"#,
    );
    let checked = |mine, theirs| {
        let flags = "--sample test --checker checker.rs --no-explain";
        scratch.report(format!("{ONE_ROUND} {mine} --reference {theirs} {flags}"))
    };
    assert_eq!(checked("wrong.rs", "right.rs")["verdict"], "no_difference");
    assert_eq!(checked("right.rs", "wrong.rs")["verdict"], "differs");
}

#[test]
fn decimals_get_a_tolerance_and_an_extra_line_is_not_called_debug_text() {
    let scratch = Scratch::new();
    scratch.write("1.in", "4\n3 9 8 8\n");
    let mean = "a.iter().sum::<i64>() as f64 / a.len() as f64";
    scratch.write("nine.rs", program(&format!("format!(\"{{:.9}}\", {mean})")));
    scratch.write(
        "three.rs",
        program(&format!("format!(\"{{:.3}}\", {mean})")),
    );
    let line = format!("{ONE_ROUND} three.rs --reference nine.rs --sample 1.in --no-explain");
    assert_has(
        &scratch.report(&line)["flags"].to_string(),
        &["--tolerance 1e-"],
    );
    assert_eq!(
        scratch.report(format!("{line} --tolerance 1e-3"))["verdict"],
        "no_difference"
    );

    let listing = |test| {
        program(&format!(
            "a.iter().filter(|&&it| {test}).map(|it| format!(\"{{it}}\\n\"))\
             .collect::<String>() + \"0\""
        ))
    };
    scratch.write("over.rs", listing("it > 4"));
    scratch.write("from.rs", listing("it >= 4"));
    let ran = scratch.carom("judge from.rs --reference over.rs --sample 1.in");
    assert_eq!(ran.status, 3);
    assert!(
        ran.out.contains("← line") && !ran.out.contains("debug"),
        "{ran:?}"
    );
}

#[test]
#[ignore = "needs python3"]
fn each_examples_wrong_program_passes_its_samples_and_is_caught() {
    for name in ["colonies", "adult-shark", "piotrs-ants", "last-ant"] {
        let folder = format!("examples/problems/{name}");
        let limits = "--seed=1 --time=600 --explain-time=20";
        let found = report(format!("stress {folder} {folder}/wrong.py {limits}"));
        let is_stated = text_of(format!("{folder}/problem.toml")).contains("stated = true");
        assert_eq!(
            [&found["tests"][0]["verdict"], &found["verdict"]],
            [
                "accepted",
                if is_stated { "wrong_answer" } else { "differs" }
            ]
        );
        let input = found["counterexample"]["input"].as_str().unwrap();
        assert!(input.split_whitespace().count() <= 60, "{input}");
        piped(format!("validate {folder}"), input).success();
        assert_eq!(
            found["counterexample"]["expected"],
            piped(format!("solve {folder}"), input).success()
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn a_fix_is_found_for_a_custom_problem() {
    let folder = "examples/problems/piotrs-ants";
    let scratch = Scratch::new();
    let source = scratch.write(
        "main.py",
        altered(&format!("{folder}/reference.py"), "0 <= at", "0 < at"),
    );
    let found = report(format!("judge {folder} '{source}' --fix --fix-time 600"));
    assert_has(
        found["explanation"]["fix"]["diff"].as_str().unwrap(),
        &["if 0 <= at <= length"],
    );
}
