//! Shrinks with a model of the named mistakes in place of the program, which then only has to
//! agree.

use carom_core::explain::shrink::Shrinker;
use carom_core::explain::{Explanation, RunCache, Shrinking};
use carom_core::judge::Test;
use carom_core::problem::Input;

use crate::BuiltIn;

/// A model is thousands of times cheaper to run than a program.
const FRESH_FOR_A_MODEL: usize = 4000;

pub(super) fn shrink(
    built_in: &BuiltIn,
    cache: &mut RunCache,
    found: &Explanation,
) -> Option<(Test, Shrinking)> {
    let (failure, model, simulation) = (&found.counterexample, found.model()?, built_in.simulation);
    let differs = |tables: &_| simulation.predict(tables, model) != simulation.predict(tables, &[]);
    let is_wrong = |input: &Input| input.parsed().is_some_and(differs);
    let mut first_wrong = |inputs: &[Input]| {
        cache.check_budget()?;
        Ok(inputs.iter().position(is_wrong))
    };
    let (small, shrinking) = Shrinker::new(cache.problem, &failure.test.input, &mut first_wrong)
        .finish(FRESH_FOR_A_MODEL);
    let (test, result) = cache.run(vec![small]).ok()?.pop()?;
    result
        .fails_like(&failure.result)
        .then_some((test, shrinking))
}
