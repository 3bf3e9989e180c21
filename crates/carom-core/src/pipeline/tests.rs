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
