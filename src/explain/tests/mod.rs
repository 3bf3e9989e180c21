//! The whole explanation, in process, with functions standing in for programs.

mod checkup;
mod mistakes;
mod outputs;
mod slowness;

use std::cell::RefCell;
use std::time::Duration;

use super::findings::Shrinking;
use super::suspect::Suspect;
use super::{Explanation, Inquiry};
use crate::engine::Engine;
use crate::input::Tables;
use crate::judge::{Test, Trial, Verdict, suite};
use crate::problem::{Input, Problem, Variant};
use crate::problems::BuiltIn;
use crate::run::Start;

struct Pretend<'a>(&'a dyn Fn(Start, &Test) -> Trial);

impl Suspect for Pretend<'_> {
    fn run(&self, start: Start, tests: &[Test], _: Duration) -> Option<Vec<Trial>> {
        Some(tests.iter().map(|test| self.0(start, test)).collect())
    }

    fn warm_up(&self) -> bool {
        true
    }
}

/// Judges a program on the suite, and explains its first failure. Only the budgets in runs can run
/// out.
fn explain_runs(
    problem: &Problem,
    suite: &[Test],
    program: &dyn Fn(Start, &Test) -> Trial,
) -> Explanation {
    let trial = |test: &Test| program(Start::Cold, test);
    let failed = suite
        .iter()
        .position(|test| trial(test).verdict != Verdict::Accepted)
        .expect("the suite lets it pass");
    let shown_early = RefCell::new(Vec::new());
    let inquiry = Inquiry {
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
    let found = super::explain(&inquiry, &suite[failed], &trial(&suite[failed]));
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
    input.tables.as_ref().unwrap()
}

fn fits(found: &Explanation) -> Vec<Vec<&'static str>> {
    found
        .naming
        .iter()
        .flat_map(|naming| &naming.fits)
        .map(|fit| crate::problem::ids(fit))
        .collect()
}

fn broken(found: &Explanation) -> Vec<&'static str> {
    found.breakages().map(|(rule, _)| rule).collect()
}
