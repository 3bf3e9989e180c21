//! A program's runs, in terms of cases.

use carom_core::explain::{Counterexample, Halted, RunCache};
use carom_core::judge::{Test, TestResult, Verdict};
use carom_solvers::input::{Table, Tables};

use crate::problem::{Given, Reply, Tabular};

/// Runs inputs that are rows of numbers.
pub(super) fn run_tables(
    tabular: &Tabular,
    cache: &mut RunCache,
    inputs: Vec<Tables>,
) -> Result<Vec<(Test, TestResult)>, Halted> {
    cache.run(
        inputs
            .into_iter()
            .map(|tables| tabular.input(tables))
            .collect(),
    )
}

/// What the program makes of cases whose answer is one number.
pub(super) fn ask(tabular: &Tabular, cache: &mut RunCache, cases: &[Table]) -> Option<Vec<Reply>> {
    let inputs: Vec<Tables> = cases.iter().cloned().map(Tables::from).collect();
    let format = tabular.format;
    if !inputs.iter().all(|input| input.is_legal(format)) {
        return None;
    }
    let reply = |(test, result): (Test, TestResult)| {
        let given = match result.answer().trim().parse() {
            _ if result.verdict == Verdict::RuntimeError => Given::Crash,
            Ok(number) if result.answered() => Given::Number(number),
            _ => Given::Other,
        };
        Some(Reply {
            right: test.expected.trim().parse().ok()?,
            given,
        })
    };
    run_tables(tabular, cache, inputs)
        .ok()?
        .into_iter()
        .map(reply)
        .collect()
}

/// The first case with a wrong answer.
pub(crate) fn failing_case(failure: &Counterexample) -> Option<&Table> {
    let pairs = failure
        .test
        .expected
        .split_whitespace()
        .zip(failure.result.answer().split_whitespace());
    let agreed = pairs.take_while(|(right, given)| right == given).count();
    let cases = &failure.test.input.parsed::<Tables>()?.cases;
    cases.get(agreed).or(cases.last())
}
