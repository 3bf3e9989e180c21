//! Tells apart layouts that all fit the samples, by what a reference makes of inputs in each.
//!
//! Under a wrong layout an input has too few values or too many. With too few, a program crashes,
//! or reads on into whatever is put after the input. With too many, the last of them never matter.

use super::reference::Reference;
use super::samples::Sample;
use crate::Error;
use crate::generate::{Pattern, Style};
use crate::problem::{Rng, same_words};

const INPUTS: usize = 16;
const SIZE: i64 = 6;
/// A likelier layout gives way only to one that does better on more inputs than this.
const NOISE: usize = 1;

/// A crash may come from an illegal value in the right layout, so reading on counts for more.
const READING_ON: usize = 3;

#[derive(Clone, Copy)]
struct Score {
    /// Inputs on which the reference failed, or read past the end.
    faults: usize,
    /// Inputs whose last line was seen to matter.
    read_to_the_end: usize,
}

/// The index of the best. They come with the likeliest first.
pub(super) fn choose(
    readings: &[Pattern],
    reference: &Reference,
    samples: &[Sample],
) -> Result<usize, Error> {
    if readings.len() == 1 {
        return Ok(0);
    }
    let ignores_padding = ignores_padding(reference, samples)?;
    let mut best = (0, score(&readings[0], reference, ignores_padding)?);
    for (index, reading) in readings.iter().enumerate().skip(1) {
        let (_, leader) = best;
        if leader.faults <= NOISE && leader.read_to_the_end > INPUTS / 3 {
            break;
        }
        if !differs_in_shape(reading, &readings[best.0]) {
            continue;
        }
        let own = score(reading, reference, ignores_padding)?;
        let is_sounder = own.faults + NOISE < leader.faults && own.read_to_the_end > 0;
        let is_fuller = own.faults <= leader.faults
            && own.read_to_the_end > 3 * (leader.read_to_the_end + NOISE);
        if is_sounder || is_fuller {
            best = (index, own);
        }
    }
    Ok(best.0)
}

/// One that reads to the end of the file tells nothing by reading on.
fn ignores_padding(reference: &Reference, samples: &[Sample]) -> Result<bool, Error> {
    let padded_samples: Vec<_> = samples.iter().map(|sample| padded(&sample.input)).collect();
    let again = answers(reference, &padded_samples)?;
    Ok(again
        .iter()
        .zip(&reference.answers)
        .all(|(again, first)| is_same(again, first)))
}

/// Whether the reference wants more than some input of this layout has.
pub(super) fn reads_past(
    reading: &Pattern,
    reference: &Reference,
    samples: &[Sample],
) -> Result<bool, Error> {
    if !ignores_padding(reference, samples)? {
        return Ok(false);
    }
    let texts = drawn(reading);
    let longer: Vec<_> = texts.iter().map(|text| padded(text)).collect();
    let mut pairs = answers(reference, &texts)?
        .into_iter()
        .zip(answers(reference, &longer)?);
    Ok(pairs.any(|(plain, longer)| plain.is_some_and(|answer| !is_same(&longer, &answer))))
}

fn drawn(reading: &Pattern) -> Vec<String> {
    let mut rng = Rng::new(1, 0);
    let inputs = (0..INPUTS).filter_map(|_| reading.generate(Style::Random, SIZE, &mut rng));
    inputs.map(|parsed| parsed.text).collect()
}

/// Two layouts may only name the same lines differently, and then no reference can tell them apart.
fn differs_in_shape(one: &Pattern, other: &Pattern) -> bool {
    let misreads = |maker, reader: &Pattern| {
        drawn(maker)
            .iter()
            .any(|text| reader.format.read(text).is_err())
    };
    misreads(one, other) || misreads(other, one)
}

fn score(reading: &Pattern, reference: &Reference, ignores_padding: bool) -> Result<Score, Error> {
    let texts = drawn(reading);
    let varied = |change: fn(&str) -> String| {
        answers(
            reference,
            &texts.iter().map(|text| change(text)).collect::<Vec<_>>(),
        )
    };
    let plain = answers(reference, &texts)?;
    let longer = if ignores_padding {
        varied(padded)?
    } else {
        plain.clone()
    };
    let altered = varied(with_a_wild_last_line)?;

    let mut score = Score {
        faults: INPUTS - texts.len(),
        read_to_the_end: 0,
    };
    for ((plain, longer), altered) in plain.iter().zip(&longer).zip(&altered) {
        match plain {
            None => score.faults += 1,
            Some(answer) if !is_same(longer, answer) => score.faults += READING_ON,
            Some(answer) => score.read_to_the_end += usize::from(!is_same(altered, answer)),
        }
    }
    Ok(score)
}

fn answers(reference: &Reference, texts: &[String]) -> Result<Vec<Option<String>>, Error> {
    let texts: Vec<_> = texts.iter().map(String::as_str).collect();
    Ok(reference
        .answer(&texts)?
        .into_iter()
        .map(Result::ok)
        .collect())
}

fn is_same(output: &Option<String>, answer: &str) -> bool {
    output
        .as_ref()
        .is_some_and(|output| same_words(answer, output))
}

/// With more lines after it, of values wild enough to show in any answer that they reach.
fn padded(text: &str) -> String {
    text.to_owned() + &"99991 -77 65537 1000003 4099 -30011\n".repeat(2 * SIZE as usize)
}

fn with_a_wild_last_line(text: &str) -> String {
    let start = text.trim_end().rfind('\n').map_or(0, |end| end + 1);
    padded(&text[..start])
}
