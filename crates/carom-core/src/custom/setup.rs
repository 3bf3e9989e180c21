//! Works out a custom problem's inputs from its file, its samples and its generator.

use std::sync::Arc;

use carom_words::grouped;

use super::challenges::Challenges;
use super::definition::Definition;
use super::from_statement::{Inferrer, stated_format};
use super::generator::Generator;
use super::inputs::{Inputs, on_one_line};
use super::messages as say;
use super::samples::single_spaced;
use crate::Error;
use crate::function::Interface;
use crate::generate::Pattern;
use crate::infer::{Guesses, Hints, InferError};
use crate::spec::{Format, MOST_VALUES, Misread, TextError};
use crate::statement::Statement;

/// A generator's format is inferred from its first inputs, as far as they are short.
const LONGEST_GENERATED_SAMPLE: usize = 1 << 20;

/// Picks one of several layouts, each with its limits, by its index.
pub(super) type Choose<'a> = &'a dyn Fn(&[Pattern]) -> Result<usize, Error>;

pub(super) fn inputs(
    definition: &Definition,
    interface: Option<&Interface>,
    generator: Option<Generator>,
    choose: Choose,
) -> Result<Inputs, Error> {
    let generated = generator.iter().flat_map(|it| &it.first_inputs);
    let generated = generated.filter(|text| text.len() <= LONGEST_GENERATED_SAMPLE);
    let samples = definition.samples.iter().map(|sample| &sample.input);
    // The spaces in a JSON string are a part of it.
    let tidy = |text: &String| interface.map_or_else(|| single_spaced(text), |_| text.clone());
    let texts: Vec<_> = samples.chain(generated).map(tidy).collect();
    let texts: Vec<_> = texts
        .iter()
        .map(String::as_str)
        .filter(|it| !it.is_empty())
        .collect();
    let hints = hints(definition);
    let is_stated = definition.format.is_some() && definition.is_stated;
    let inferrer = Inferrer {
        definition,
        interface,
        texts: &texts,
        hints,
    };

    let (mut guesses, mut reading) = match &definition.format {
        Some(_) if is_stated || texts.is_empty() => (None, None),
        Some(format) => (
            Guesses::infer(&format.description.layout, &texts, hints),
            None,
        ),
        None if generator.is_some() => (inferrer.infer(&|_| Ok(0)).ok().map(|it| it.0), None),
        None if texts.is_empty() => {
            let statement = definition.statement.as_ref();
            return Err(statement.map_or_else(
                || Error::new(say::needs_samples()),
                Statement::lacks_samples,
            ));
        }
        None => inferrer
            .infer(choose)
            .map(|(guesses, reading)| (Some(guesses), reading))?,
    };
    let mut written = definition.format.clone();
    // The file's fields may be spelt in another way than the samples suggest.
    guesses.take_if(|guesses| {
        written
            .as_ref()
            .is_some_and(|it| it.fields.len() != guesses.strict.fields.len())
    });
    for given in &definition.givens {
        give(given, written.as_mut(), guesses.as_mut(), definition)?;
    }
    if let Some(format) = &written {
        check_samples_fit(format, definition)?;
        if generator.is_none() && format.fewest_values() > MOST_VALUES as i64 {
            return Err(Error::new(say::too_large_to_make(
                grouped(format.fewest_values()),
                grouped(MOST_VALUES),
            )));
        }
    }
    if let Some((reading, guesses)) = reading.as_mut().zip(guesses.as_ref()) {
        reading.close(guesses);
    }
    let is_read_whole = reading.as_ref().is_some_and(|it| it.doubts.is_empty());
    let read = guesses
        .as_ref()
        .filter(|_| is_read_whole)
        .and_then(stated_format);
    let mut inputs = Inputs {
        is_stated: is_stated || read.is_some(),
        written: read
            .or(written)
            .map(|format| Arc::new(Pattern::new(format, &texts))),
        guessed: guesses.map(|guesses| Challenges::new(guesses, &texts)),
        set_aside: None,
        reading,
        generator,
        is_validated: definition.validator.is_some(),
    };
    inputs.set_aside = inputs.guessed.take_if(|_| inputs.is_stated);
    Ok(inputs)
}

/// A reference that needs 64 bits, or has no limit to its integers, may be for huge values.
fn hints(definition: &Definition) -> Hints {
    const WIDE_TYPES: [&str; 7] = ["long", "Long", "int64", "int64_t", "i64", "u64", "BigInt"];
    let expects_huge_values = definition.references.iter().any(|source| {
        let text = source.text();
        let mut words = text.split(|it: char| !it.is_alphanumeric() && it != '_');
        source.is_python() || words.any(|word| WIDE_TYPES.contains(&word))
    });
    Hints {
        expects_huge_values: expects_huge_values || definition.validator.is_some(),
    }
}

/// Layouts are told apart by inputs whose counts differ from the samples' own.
pub(super) fn for_trial(guesses: &Guesses, texts: &[&str]) -> Pattern {
    let format = guesses.without_mild_guesses();
    Pattern::new(format.unwrap_or_else(|| guesses.strict.clone()), texts)
}

fn give(
    given: &str,
    written: Option<&mut Format>,
    guesses: Option<&mut Guesses>,
    definition: &Definition,
) -> Result<(), Error> {
    let Some(before) = written
        .as_deref()
        .or(guesses.as_deref().map(|it| &it.strict))
        .cloned()
    else {
        return Err(Error::new(say::given_needs_a_format()));
    };
    let layout = say::read_as(on_one_line(&before.description.layout));
    let refusal = |reason| Error::new(say::bad_given(given, reason)).with_help(layout.clone());
    let mut after = before.clone();
    let marked = |TextError { reason, span }| match span {
        Some(span) => Error::at(reason, "--given", given, span).with_help(layout.clone()),
        None => refusal(reason),
    };
    after.add_rule(given).map_err(marked)?;
    for sample in &definition.samples {
        let breaches = |format: &Format| {
            format
                .read(&sample.input)
                .map_or(0, |it| format.breaches(&it).count())
        };
        if breaches(&after) > breaches(&before) {
            return Err(refusal(say::sample_breaks_it(&sample.name)));
        }
    }
    if let Some(written) = written {
        *written = after;
    }
    guesses
        .map_or(Ok(()), |guesses| guesses.give(given))
        .map_err(marked)
}

fn check_samples_fit(format: &Format, definition: &Definition) -> Result<(), Error> {
    for sample in &definition.samples {
        if let Err(Misread { line, reason }) = format.read(&sample.input) {
            return Err(Error::on_line(
                say::sample_misfits(reason),
                &sample.name,
                &sample.input,
                line as usize,
            ));
        }
    }
    Ok(())
}

/// Fails if the problem file's limits leave no input that can be built.
pub(super) fn check_inputs_can_be_made(inputs: &Inputs) -> Result<(), Error> {
    let written = inputs
        .written
        .as_ref()
        .filter(|_| inputs.generator.is_none());
    match written.and_then(|pattern| pattern.obstacle()) {
        Some(obstacle) => {
            Err(Error::new(say::no_input_found(obstacle)).with_help(say::correct_or_generate()))
        }
        None => Ok(()),
    }
}

/// A sample is legal, so stated limits that it breaks are not the statement's.
pub(super) fn check_samples_are_legal(definition: &Definition) -> Result<(), Error> {
    let Some(format) = definition.format.as_ref().filter(|_| definition.is_stated) else {
        return Ok(());
    };
    for sample in &definition.samples {
        let breach = format
            .read(&sample.input)
            .ok()
            .and_then(|parsed| format.breaches(&parsed).next());
        if let Some(Misread { line, reason }) = breach {
            let error = Error::on_line(
                say::sample_breaks_limits(reason),
                &sample.name,
                &sample.input,
                line as usize,
            );
            return Err(error.with_help(say::correct_the_limits()));
        }
    }
    Ok(())
}

pub(super) fn layout_error(definition: &Definition, cause: &InferError) -> Error {
    let mut samples = definition
        .samples
        .iter()
        .filter(|it| !it.input.trim().is_empty());
    let mut error = match samples.nth(cause.sample) {
        Some(sample) => {
            let blank_lines = sample
                .input
                .lines()
                .take_while(|it| it.trim().is_empty())
                .count();
            Error::on_line(
                say::no_layout_fits(),
                &sample.name,
                &sample.input,
                cause.line + blank_lines,
            )
        }
        None => Error::new(say::no_layout_fits()),
    };
    if !cause.layout.is_empty() {
        error = error.with_help(say::read_so_far(on_one_line(&cause.layout)));
    }
    error.with_help(say::write_the_format())
}
