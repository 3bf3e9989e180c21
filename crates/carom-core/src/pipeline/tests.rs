//! Each kind of verdict, on programs that are functions.

use std::time::Duration;

use super::{Options, PreparedTests, Unobserved, judge};
use crate::Error;
use crate::custom::{Custom, Definition, Sample, parse_problem_file};
use crate::host::{Exit, FakeHost, Job, Run, Source};
use crate::judge::Verdict;
use crate::report::Report;

const SAMPLE: &str = "6\n12 25 7 31 18 40\n";
const STATED: &str = r#"
version = 1
references = ["right.py"]
stated = true
input = "n\na[n]"
[values]
n = "1..50"
a = "1..1000"
"#;

fn values(input: &str) -> Vec<i64> {
    let words = input.split_whitespace().skip(1);
    words.flat_map(str::parse).collect()
}

/// The length of the longest subsequence in which each pair of neighbours `follows`.
fn longest(input: &str, follows: fn(&i64, &i64) -> bool) -> String {
    let values = values(input);
    let mut lengths: Vec<usize> = Vec::new();
    for value in &values {
        let before = values.iter().zip(&lengths);
        let before = before.filter(|(earlier, _)| follows(earlier, value));
        lengths.push(before.map(|(_, length)| length + 1).max().unwrap_or(1));
    }
    lengths.iter().max().unwrap_or(&0).to_string()
}

fn right(input: &str) -> String {
    longest(input, i64::lt)
}

fn counts_ties(input: &str) -> String {
    longest(input, i64::le)
}

fn crash() -> Run {
    Run {
        exit: Exit::Status(1),
        ..Run::default()
    }
}

fn endless() -> Run {
    let mut run = Run::default();
    run.usage.cpu = Duration::MAX;
    run
}

fn source(name: &str) -> Source {
    Source::new(name, "")
}

fn from_sample() -> Definition {
    Definition {
        references: vec![source("right.py")],
        samples: vec![Sample::new("1.in", SAMPLE)],
        ..Definition::unnamed()
    }
}

fn stated() -> Definition {
    let mut definition =
        parse_problem_file("problem.toml", STATED, &|_| Ok(source("right.py"))).unwrap();
    definition.samples = vec![Sample::new("1.in", SAMPLE)];
    definition
}

fn host() -> FakeHost {
    FakeHost::default().with("right.py", right)
}

/// The report on the host's program `mine`.
fn report(definition: Definition, host: &FakeHost) -> Result<Report, Error> {
    let custom = Custom::build(definition, host)?;
    let options = Options::default();
    let tests = PreparedTests::new(custom.problem(), custom.sample_tests(), &options)?;
    judge(host, &tests, &source("mine.py"), &options, &Unobserved)
}

fn shown(report: &Report) -> &str {
    let counterexample = report.counterexample.as_ref().unwrap();
    &counterexample.failure.test.input.text
}

#[test]
fn only_stated_limits_give_accepted() {
    let host = host().with("mine.py", right);
    assert_eq!(report(stated(), &host).unwrap().verdict, Verdict::Accepted);

    let guessed = report(from_sample(), &host).unwrap();
    assert_eq!(guessed.verdict, Verdict::NoDifference);
    let untried: Vec<_> = guessed.tried.untried.iter().map(|it| it.id).collect();
    assert_eq!(untried, ["large_values", "large_sizes", "speed"]);
    assert!(guessed.tried.inputs() > 100);
}

#[test]
fn a_failure_within_stated_limits_is_a_wrong_answer() {
    let found = report(stated(), &host().with("mine.py", counts_ties)).unwrap();
    assert_eq!(found.verdict, Verdict::WrongAnswer);
    assert_eq!(shown(&found), "2\n1 1\n");
    assert!(found.doubts.is_empty());
}

#[test]
fn a_failure_on_a_sample_is_a_wrong_answer() {
    let found = report(from_sample(), &host().with("mine.py", |_| "0".to_owned())).unwrap();
    assert_eq!(found.verdict, Verdict::WrongAnswer);
    assert_eq!(shown(&found), SAMPLE);
}

#[test]
fn a_failure_that_breaks_a_guess_differs_until_the_guess_is_given() {
    let host = host().with("mine.py", counts_ties);
    let found = report(from_sample(), &host).unwrap();
    assert_eq!(found.verdict, Verdict::Differs);
    assert_eq!(found.flags, ["--given 'distinct a'"]);

    let mut settled = from_sample();
    settled.givens.push("distinct a".to_owned());
    let found = report(settled, &host).unwrap();
    assert_eq!(found.verdict, Verdict::NoDifference);
}

#[test]
fn a_crash_or_a_hang_is_blamed_only_on_a_legal_input() {
    let faults: [(fn() -> Run, _); 2] = [
        (crash, Verdict::RuntimeError),
        (endless, Verdict::TimeLimit),
    ];
    for (fault, verdict) in faults {
        let host = host().with_runs("mine.py", move |job| match values(job.input).len() {
            1 => fault(),
            _ => Run::printing(right(job.input)),
        });
        assert_eq!(report(stated(), &host).unwrap().verdict, verdict);
        let guessed = report(from_sample(), &host).unwrap();
        assert_eq!(guessed.verdict, Verdict::Differs);
    }
}

#[test]
fn a_reference_that_answers_only_the_sample_gives_no_verdict() {
    let fragile = |job: &Job| match job.input {
        SAMPLE => Run::printing(right(SAMPLE)),
        _ => crash(),
    };
    let host = FakeHost::default()
        .with_runs("right.py", fragile)
        .with("mine.py", right);
    assert!(report(from_sample(), &host).is_err());
    assert!(report(stated(), &host).is_err());
}

#[test]
fn two_silent_programs_do_not_agree() {
    let silent = |_: &str| String::new();
    let host = FakeHost::default()
        .with("right.py", silent)
        .with("mine.py", silent);
    assert!(report(from_sample(), &host).is_err());
}

#[test]
fn a_broken_helper_gives_no_verdict() {
    let host = host()
        .with("mine.py", right)
        .with_runs("broken.py", |_| crash());
    let generated = Definition {
        generator: Some(source("broken.py")),
        ..from_sample()
    };
    assert!(report(generated, &host).is_err());
    let validated = Definition {
        validator: Some(source("broken.py")),
        ..from_sample()
    };
    assert!(report(validated, &host).is_err());
}

#[test]
fn a_validator_makes_an_input_known_to_be_legal() {
    let host = host()
        .with("mine.py", counts_ties)
        .with("valid.py", |_| String::new());
    let definition = Definition {
        validator: Some(source("valid.py")),
        ..from_sample()
    };
    let found = report(definition, &host).unwrap();
    assert_eq!(found.verdict, Verdict::WrongAnswer);
}

/// With these limits in place of the usual ones.
fn stated_as(text: &str) -> Definition {
    let text =
        format!("version = 1\nreferences = [\"right.py\"]\nstated = true\nseconds = 1\n{text}");
    parse_problem_file("problem.toml", &text, &|_| Ok(source("right.py"))).unwrap()
}

const LONG_LIST: &str = "input = \"n\\na[n]\"\n[values]\nn = \"1..20,000\"\na = \"1..1e7\"";

fn sum(input: &str) -> i64 {
    values(input).iter().sum()
}

fn summing() -> FakeHost {
    FakeHost::default().with("right.py", |input| sum(input).to_string())
}

#[test]
fn an_overflow_is_shown_at_the_least_size_that_has_it() {
    let host = summing().with("mine.py", |input| (sum(input) as i32).to_string());
    let found = report(stated_as(LONG_LIST), &host).unwrap();
    assert_eq!(values(shown(&found)).len(), 215);
}

#[test]
fn equal_values_shrink_together_and_a_useless_case_goes() {
    let limits =
        "input = \"t\\ncases t:\\n  x y\"\n[values]\nt = \"1..9\"\nx = \"1..1e9\"\ny = \"1..1e9\"";
    let fails = |input: &str| {
        values(input)
            .chunks(2)
            .any(|it| it[0] == it[1] && it[0] > 50)
    };
    let host = FakeHost::default()
        .with("right.py", |_| "false".to_owned())
        .with("mine.py", move |input| fails(input).to_string());
    assert_eq!(
        shown(&report(stated_as(limits), &host).unwrap()),
        "1\n51 51\n"
    );
}

#[test]
fn a_slow_reference_is_given_smaller_inputs_and_the_program_still_gets_the_largest() {
    let up_to = |most: usize| {
        move |job: &Job| match values(job.input).len() <= most {
            true => Run::printing(sum(job.input).to_string()),
            false => endless(),
        }
    };
    let judged = |mine: usize| {
        let host = FakeHost::default()
            .with_runs("right.py", up_to(1000))
            .with_runs("mine.py", up_to(mine));
        report(stated_as(LONG_LIST), &host).unwrap()
    };
    assert_eq!(judged(10_000).verdict, Verdict::TimeLimit);
    let passed = judged(20_000);
    assert_eq!(passed.verdict, Verdict::NoDifference);
    let [untried] = &passed.tried.untried[..] else {
        panic!()
    };
    assert!(untried.text.contains("801 values"), "{}", untried.text);
}

#[test]
fn an_input_whose_answer_breaks_its_bound_is_thrown_away() {
    let host = summing().with("mine.py", |input| (sum(input) as i32).to_string());
    let limits = format!("rules = [\"answer < 2^31\"]\n{LONG_LIST}");
    assert!(
        report(stated_as(&limits), &host)
            .unwrap()
            .verdict
            .is_a_pass()
    );
}

#[test]
fn every_difference_comes_with_a_given_that_rules_its_input_out() {
    let faults: [fn(&[i64]) -> bool; 4] = [
        |values| values.len() == 1,
        |values| values.iter().any(|&it| it > 500),
        |values| values.len() == 3 && values[0] > values[1],
        |values| values.contains(&20),
    ];
    for is_wrong in faults {
        let host = host().with("mine.py", move |input| {
            right(input) + if is_wrong(&values(input)) { "0" } else { "" }
        });
        let found = report(from_sample(), &host).unwrap();
        assert!(found.verdict == Verdict::Differs && !found.flags.is_empty());
        for flag in &found.flags {
            let mut settled = from_sample();
            settled.givens.extend(shlex::split(flag).unwrap().pop());
            let settled = Custom::build(settled, &host).unwrap();
            assert!(
                !settled.breaches(shown(&found)).unwrap().is_empty(),
                "{flag}"
            );
        }
    }
}

#[test]
fn with_no_time_limit_a_slow_full_size_run_is_only_a_warning() {
    let host = summing().with_runs("mine.py", |job| match values(job.input).len() {
        ..1000 => Run::printing(sum(job.input).to_string()),
        _ => endless(),
    });
    let untimed = Definition {
        time: None,
        ..stated_as(LONG_LIST)
    };
    let found = report(untimed, &host).unwrap();
    assert_eq!(
        (found.verdict, found.warnings.len()),
        (Verdict::NoDifference, 1)
    );
}

#[test]
fn a_given_size_is_tried() {
    let host = summing().with("mine.py", |input| {
        values(input).iter().take(3000).sum::<i64>().to_string()
    });
    assert_eq!(
        report(from_sample(), &host).unwrap().verdict,
        Verdict::NoDifference
    );
    let mut given = from_sample();
    given.givens.push("n <= 5,000".to_owned());
    assert_eq!(values(shown(&report(given, &host).unwrap())).len(), 3001);
}
