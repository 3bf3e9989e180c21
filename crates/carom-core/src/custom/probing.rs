//! Asks the reference which patterns of the samples are promises.
//!
//! A right program does not crash on a legal input. So where it often crashes or hangs on inputs
//! that break a guess, and seldom on others, the statement most likely promises that pattern.

use super::inputs::Inputs;
use super::oracle::ReferenceOracle;
use crate::Error;
use crate::generate::Style;
use crate::problem::Rng;
use crate::spec::ParsedInput;

const INPUTS_FOR_A_GUESS: usize = 6;
const SIZE: i64 = 5;
/// By how much the share of failures must rise.
const CLEAR_RISE: f64 = 0.3;

pub(super) fn drop_broken_guesses(
    inputs: &mut Inputs,
    oracle: &ReferenceOracle,
    rng: &mut Rng,
) -> Result<(), Error> {
    let is_asked_for = inputs.is_guessed()
        && inputs.generator.is_none()
        && inputs.written.is_none()
        && !oracle.references.is_empty();
    let Some(guessed) = inputs.guessed.as_mut().filter(|_| is_asked_for) else {
        return Ok(());
    };
    let strict = guessed.without(Vec::new());
    let ordinary = (0..2 * INPUTS_FOR_A_GUESS)
        .filter_map(|_| strict.as_ref()?.generate(Style::Random, SIZE, rng));
    let usual = failing_share(oracle, ordinary.collect())?;
    for index in 0..guessed.guesses.all.len() {
        let breaking =
            (0..INPUTS_FOR_A_GUESS).filter_map(|_| guessed.breaking(vec![index], SIZE, rng));
        if failing_share(oracle, breaking.collect())? > usual + CLEAR_RISE {
            tracing::debug!(pattern = ?guessed.guesses.all[index].condition, "the reference fails without a pattern, so it is kept");
            guessed.keep(index);
        }
    }
    Ok(())
}

fn failing_share(oracle: &ReferenceOracle, inputs: Vec<ParsedInput>) -> Result<f64, Error> {
    let texts: Vec<_> = inputs.iter().map(|parsed| &*parsed.text).collect();
    let answers = oracle.references[0].answer(&texts)?;
    let failures = answers.iter().filter(|answer| answer.is_err()).count();
    Ok(failures as f64 / texts.len().max(1) as f64)
}
