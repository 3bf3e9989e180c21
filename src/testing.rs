//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

use crate::engine::{Budget, Engine};
use crate::input::{self, Input, Source, Streamed};
use crate::problem::Problem;

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3163), failure_persistence: None, ..Config::default() }
}

pub(crate) fn literal_answer<P: Problem>(input: &Input) -> String {
    let mut output = String::new();
    for table in &input.cases {
        P::plain(&table.to_case::<P>(&Engine::default()).0, &mut Budget::default(), &mut output).unwrap();
    }
    output
}

/// Takes the input from text to answer on the tuned path, with every back end, thread count and threshold.
pub(crate) fn assert_tuned_answer<P: Problem>(input: &Input, expected: &str) {
    let text = input.text(P::FORMAT);
    for engine in Engine::every() {
        match input::stream::<P>(&mut Source::text(text.as_bytes()), &engine) {
            Ok(Streamed::Solved { output, .. }) => {
                assert_eq!(output.unwrap(), expected, "{:?} with {:?} on\n{text}", engine.backend, engine.thresholds);
            }
            Ok(Streamed::Held(_)) => panic!("clean input left the tuned path:\n{text}"),
            Err(error) => panic!("{error} in\n{text}"),
        }
    }
}
