//! The whole explanation, in process, with functions standing in for programs.

mod checkup;
mod mistakes;
mod outputs;
mod slowness;

use std::cell::RefCell;
use std::time::Duration;

use carom_core::Error;
use carom_core::explain::{ExplainRequest, Explanation, Shrinking};
use carom_core::host::{FakeHost, Job, Program, Purpose, Run, Source};
use carom_core::judge::{LoadedProgram, Test, Verdict, suite};
use carom_core::problem::{Problem, Variant};
use carom_solvers::engine::Engine;
use carom_solvers::input::{self, Tables};

use crate::BuiltIn;
use crate::testing::built_in;

type Behaviour<'a> = &'a (dyn Fn(Purpose, &Tables) -> Run + Sync);

struct FakeProgram<'a>(&'a BuiltIn, Behaviour<'a>);

impl Program for FakeProgram<'_> {
    fn run_until(
        &self,
        jobs: &[Job],
        _: &(dyn Fn(usize, &Run) -> bool + Sync),
    ) -> Result<Vec<Run>, Error> {
        let run = |job: &Job| {
            let text = &mut input::Source::text(job.input.as_bytes());
            let reading = (self.0.solvers.read)(text, &Engine::default()).unwrap();
            let mut run = self.1(job.purpose, &reading.entries[0].input);
            run.is_warm = job.purpose == Purpose::Search;
            run
        };
        Ok(jobs.iter().map(run).collect())
    }
}

/// Judges a program on the suite, and explains its first failure. Only the budgets in runs can run
/// out.
fn explain_runs(problem: &Problem, suite: &[Test], behaviour: Behaviour) -> Explanation {
    let program = LoadedProgram {
        program: &FakeProgram(built_in(problem.address.unwrap()), behaviour),
        source: &Source::default(),
        limits: problem.limits,
    };
    let result = |test: &Test| {
        let job = test.job(Purpose::Exact, problem.limits.time);
        program.try_one(test, job).unwrap()
    };
    let failed = suite
        .iter()
        .position(|test| result(test).verdict != Verdict::Accepted)
        .expect("the suite lets it pass");
    let shown_early = RefCell::new(Vec::new());
    let request = ExplainRequest {
        host: &FakeHost::default(),
        problem,
        program,
        passed: &suite[..failed],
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
fn explain(built_in: &BuiltIn, program: &(dyn Fn(&Tables) -> String + Sync)) -> Explanation {
    let behaviour = |_, input: &Tables| Run::printing(program(input));
    explain_runs(&built_in.problem(), &fixed(built_in), &behaviour)
}

fn fixed(built_in: &BuiltIn) -> Vec<Test> {
    suite::fixed(&built_in.problem()).unwrap().tests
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
