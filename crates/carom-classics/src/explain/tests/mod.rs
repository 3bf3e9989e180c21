//! The whole explanation, in process, with functions standing in for programs.

mod checkup;
mod mistakes;
mod outputs;
mod slowness;

use std::cell::RefCell;
use std::time::Duration;

use carom_core::explain::{ExplainRequest, Explanation, ProgramUnderTest, Shrinking};
use carom_core::host::{FakeHost, Purpose};
use carom_core::judge::{Test, TestResult, Verdict, suite};
use carom_core::problem::{Input, Problem, Variant};
use carom_solvers::engine::Engine;
use carom_solvers::input::Tables;

use crate::BuiltIn;

struct FakeProgram<'a>(&'a dyn Fn(Purpose, &Test) -> TestResult);

impl ProgramUnderTest for FakeProgram<'_> {
    fn run(&self, purpose: Purpose, tests: &[Test], _: Duration) -> Option<Vec<TestResult>> {
        let result = |test| TestResult {
            is_warm: purpose == Purpose::Search,
            ..self.0(purpose, test)
        };
        Some(tests.iter().map(result).collect())
    }
}

/// Judges a program on the suite, and explains its first failure. Only the budgets in runs can run
/// out.
fn explain_runs(
    problem: &Problem,
    suite: &[Test],
    program: &dyn Fn(Purpose, &Test) -> TestResult,
) -> Explanation {
    let result = |test: &Test| program(Purpose::Exact, test);
    let failed = suite
        .iter()
        .position(|test| result(test).verdict != Verdict::Accepted)
        .expect("the suite lets it pass");
    let shown_early = RefCell::new(Vec::new());
    let request = ExplainRequest {
        host: &FakeHost::default(),
        problem,
        program: &FakeProgram(program),
        passed: &suite[..failed],
        time_limit: Duration::from_secs(1),
        start_up: Duration::ZERO,
        time: Duration::from_secs(1 << 20),
        fix: None,
        on_activity: &|_| {},
        on_counterexample: &|shrunk| shown_early.borrow_mut().push(shrunk.test.input.clone()),
    };
    let found = carom_core::explain::explain(&request, &suite[failed], &result(&suite[failed]));
    // A terminal shows it at once, so it must be the final one.
    let is_shrunk = found.counterexample.shrinking != Shrinking::NotTried;
    let expected = is_shrunk.then_some(found.counterexample.test.input.clone());
    assert_eq!(shown_early.take(), Vec::from_iter(expected));
    let broken = found
        .rule_failures()
        .map(|(_, rule_failure)| &rule_failure.test);
    for shown in broken.chain([&found.counterexample.test]) {
        assert!(
            problem.domain.is_legal(&shown.input) && result(shown).verdict != Verdict::Accepted,
            "{}",
            shown.input.text
        );
    }
    found
}

/// For a program that only ever prints.
fn explain(problem: &Problem, suite: &[Test], program: &dyn Fn(&Tables) -> String) -> Explanation {
    explain_runs(problem, suite, &|_, test| {
        TestResult::of_output(test, program(tables(&test.input)))
    })
}

fn fixed(built_in: &BuiltIn) -> Vec<Test> {
    suite::fixed(&built_in.problem).unwrap().tests
}

fn variant(built_in: &BuiltIn, id: &str) -> Variant {
    (built_in.simulation.mistakes)()
        .into_iter()
        .find(|variant| variant.mistake.id == id)
        .unwrap()
}

fn answer(built_in: &BuiltIn, input: &Tables) -> String {
    (built_in.solvers.fast)(input, &Engine::default()).unwrap()
}

fn tables(input: &Input) -> &Tables {
    input.parsed().unwrap()
}

fn fits(found: &Explanation) -> Vec<Vec<&'static str>> {
    found
        .naming
        .iter()
        .flat_map(|naming| &naming.fits)
        .map(|fit| carom_core::problem::ids(fit))
        .collect()
}

fn broken(found: &Explanation) -> Vec<&'static str> {
    found.rule_failures().map(|(rule, _)| rule).collect()
}
