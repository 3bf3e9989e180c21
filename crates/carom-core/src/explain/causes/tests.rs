//! What is said of slow programs, whose times are made up so that they are exact.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

use crate::custom::{Custom, parse_problem_file};
use crate::host::{FakeHost, Run, Source};
use crate::judge::Verdict;
use crate::pipeline::{Options, PreparedTests, Unobserved, judge};

const A_LIST: &str = r#"input = "n\na[n]"
values = { n = "1..100000", a = "1..1000" }"#;
const TWO_NUMBERS: &str = r#"input = "m t"
values = { m = "1..10^12", t = "50..10^10" }"#;

/// The cause for a program that is right, and takes so many nanoseconds on an input's numbers.
fn said(
    limits: &str,
    nanoseconds: impl Fn(&[u64]) -> u64 + Send + Sync + 'static,
) -> Option<String> {
    let file =
        format!("version = 1\nreferences = ['right.py']\nstated = true\nseconds = 1\n{limits}");
    let definition =
        parse_problem_file("problem.toml", &file, &|_| Ok(Source::new("right.py", ""))).unwrap();
    let host = FakeHost::default()
        .with("right.py", |_| "1".to_owned())
        .with_runs("mine.py", move |job| {
            let numbers: Vec<_> = job.input.split_whitespace().flat_map(str::parse).collect();
            let mut run = Run::printing("1".to_owned());
            run.usage.cpu = Duration::from_nanos(nanoseconds(&numbers));
            run
        });
    let custom = Custom::build(definition, &host).unwrap();
    let options = Options::default();
    let tests = PreparedTests::new(custom.problem(), Vec::new(), &options).unwrap();
    let mine = Source::new("mine.py", "");
    let report = judge(&host, &tests, &mine, &options, &Unobserved).unwrap();
    assert_eq!(report.verdict, Verdict::TimeLimit);
    Some(report.explanation?.cause?.text)
}

#[track_caller]
fn assert_starts(said: Option<String>, start: &str) {
    assert!(
        said.as_ref().is_some_and(|it| it.starts_with(start)),
        "{said:?}"
    );
}

#[test]
fn time_that_grows_with_a_count() {
    assert_starts(
        said(A_LIST, |it| 10 * it[0].pow(2)),
        "Doubling n makes it take about 4 times as long. At that rate, n = 100,000 would take about 100 s.",
    );
}

#[test]
fn time_that_grows_with_a_number_which_is_not_the_largest() {
    assert_starts(
        said(TWO_NUMBERS, |it| 20 * it[1]),
        "Doubling t makes it take about 2 times as long.",
    );
}

#[test]
fn a_disturbed_run_does_not_change_the_rate() {
    let seen = Mutex::new(HashSet::new());
    let slower_at_first = move |it: &[u64]| {
        let is_disturbed = it[1] > 20_000_000 && seen.lock().unwrap().insert(it[1]);
        it[1] * if is_disturbed { 30 } else { 20 }
    };
    assert_starts(
        said(TWO_NUMBERS, slower_at_first),
        "Doubling t makes it take about 2 times as long.",
    );
}

#[test]
fn time_that_grows_unevenly_gets_no_rate() {
    let with_a_jump = |it: &[u64]| it[0] * if it[0] < 8000 { 12_000 } else { 150_000 };
    let said = said(A_LIST, with_a_jump);
    assert_eq!(
        said.unwrap(),
        "Its time grew with n, but too unevenly to give a rate."
    );
}

#[test]
fn a_loop_that_never_ends_past_some_value_is_not_called_slow() {
    let endless = |it: &[u64]| if it[1] > 70_000 { u64::MAX } else { 0 };
    assert_eq!(said(TWO_NUMBERS, endless), None);
}
