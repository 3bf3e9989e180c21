//! The whole explanation, in process, with functions standing in for programs.

mod checkup;
mod mistakes;
mod outputs;
mod slowness;

use std::cell::RefCell;
use std::time::Duration;

use carom_core::explain::{Explanation, Inquiry, Shrinking, Suspect};
use carom_core::host::{FakeHost, Purpose};
use carom_core::judge::{Test, Trial, Verdict, suite};
use carom_core::problem::{Input, Problem, Variant};
use carom_solvers::engine::Engine;
use carom_solvers::input::Tables;

use crate::BuiltIn;

struct Pretend<'a>(&'a dyn Fn(Purpose, &Test) -> Trial);

impl Suspect for Pretend<'_> {
    fn run(&self, purpose: Purpose, tests: &[Test], _: Duration) -> Option<Vec<Trial>> {
        let trial = |test| Trial {
            is_warm: purpose == Purpose::Search,
            ..self.0(purpose, test)
        };
        Some(tests.iter().map(trial).collect())
    }
}

/// Judges a program on the suite, and explains its first failure. Only the budgets in runs can run
/// out.
fn explain_runs(
    problem: &Problem,
    suite: &[Test],
    program: &dyn Fn(Purpose, &Test) -> Trial,
) -> Explanation {
    let trial = |test: &Test| program(Purpose::Exact, test);
    let failed = suite
        .iter()
        .position(|test| trial(test).verdict != Verdict::Accepted)
        .expect("the suite lets it pass");
    let shown_early = RefCell::new(Vec::new());
    let inquiry = Inquiry {
        host: &FakeHost::default(),
        problem,
        suspect: &Pretend(program),
        passed: &suite[..failed],
        time_limit: Duration::from_secs(1),
        start_up: Duration::ZERO,
        time: Duration::from_secs(1 << 20),
        fix: None,
        on_activity: &|_| {},
        on_counterexample: &|shrunk| shown_early.borrow_mut().push(shrunk.test.input.clone()),
    };
    let found = carom_core::explain::explain(&inquiry, &suite[failed], &trial(&suite[failed]));
    // A terminal shows it at once, so it must be the final one.
    let is_shrunk = found.counterexample.shrinking != Shrinking::NotTried;
    let expected = is_shrunk.then_some(found.counterexample.test.input.clone());
    assert_eq!(shown_early.take(), Vec::from_iter(expected));
    let broken = found.breakages().map(|(_, breakage)| &breakage.test);
    for shown in broken.chain([&found.counterexample.test]) {
        assert!(
            problem.domain.is_legal(&shown.input) && trial(shown).verdict != Verdict::Accepted,
            "{}",
            shown.input.text
        );
    }
    found
}

/// For a program that only ever prints.
fn explain(problem: &Problem, suite: &[Test], program: &dyn Fn(&Tables) -> String) -> Explanation {
    explain_runs(problem, suite, &|_, test| {
        Trial::of_output(test, program(tables(&test.input)))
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
    found.breakages().map(|(rule, _)| rule).collect()
}
