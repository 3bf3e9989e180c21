//! Tries a custom problem's reference, validator and checker on its samples, before any is relied on.

use std::sync::Arc;

use carom_words::in_brief;

use super::checker::ExternalChecker;
use super::definition::Definition;
use super::helper::{self, Helper};
use super::inputs::Inputs;
use super::messages as say;
use super::oracle::ReferenceOracle;
use super::reference::Reference;
use super::samples::Sample;
use crate::Error;
use crate::problem::{Answers, Checker, Domain, Match, Recipe, same_words};

/// Takes off a sample's last paragraph, if that is the reference's answer to the rest.
pub(super) fn detach_answer(sample: &mut Sample, reference: &Helper) -> Result<(), Error> {
    let Some((input, last)) = sample
        .input
        .trim_end()
        .rsplit_once("\n\n")
        .filter(|_| sample.answer.is_none())
    else {
        return Ok(());
    };
    let input = input.trim_end_matches('\n').to_owned() + "\n";
    if helper::output(&reference.run(&input)?).is_some_and(|output| same_words(&output, last)) {
        sample.answer = Some((sample.name.clone(), format!("{last}\n")));
        sample.input = input;
    }
    Ok(())
}

pub(super) fn check_it_prints(reference: &Reference, samples: &[Sample]) -> Result<(), Error> {
    let is_silent = |(sample, output): (&Sample, &String)| {
        let wants_an_answer = sample
            .answer
            .as_ref()
            .is_none_or(|(_, it)| !it.trim().is_empty());
        output.trim().is_empty() && wants_an_answer
    };
    match !samples.is_empty() && samples.iter().zip(&reference.answers).all(is_silent) {
        true => Err(prints_nothing(reference)),
        false => Ok(()),
    }
}

/// How outputs are compared where the problem has no checker of its own.
pub(super) fn own_checker(
    definition: &Definition,
    is_a_function: bool,
    reference: Option<&Reference>,
) -> Checker {
    let tolerance = definition.tolerance;
    let answers = definition.answers.unwrap_or(Answers::Exact);
    let is_unordered = is_a_function && answers == Answers::AnyOrder;
    let spacing_is_free = reference.is_some_and(|it| spaces_differently(it, &definition.samples));
    let plain = match is_a_function {
        true => Checker::Values {
            tolerance,
            is_unordered,
        },
        false => Checker::Text {
            tolerance,
            is_spacing_judged: definition
                .is_spacing_judged
                .or(spacing_is_free.then_some(false)),
        },
    };
    match answers == Answers::Exact || is_unordered {
        true => plain,
        false => Checker::Lenient(Box::new(plain), answers),
    }
}

fn prints_nothing(reference: &Reference) -> Error {
    Error::new(say::reference_prints_nothing(reference.name()))
        .with_help(say::needs_whole_programs())
}

/// If a right program's spacing is not a sample's, the judge does not count spacing.
fn spaces_differently(reference: &Reference, samples: &[Sample]) -> bool {
    let checker = Checker::Text {
        tolerance: None,
        is_spacing_judged: None,
    };
    samples
        .iter()
        .zip(&reference.answers)
        .any(|(sample, output)| {
            sample
                .answer
                .as_ref()
                .is_some_and(|(_, answer)| checker.compare("", answer, output) == Match::Spacing)
        })
}

/// Inputs with their right answers: the samples or, without any, a few made ones.
pub(super) fn examples(
    oracle: &ReferenceOracle,
    inputs: &Inputs,
    samples: &[Sample],
) -> Result<Vec<Example>, Error> {
    const MADE: u64 = 12;
    let Some(reference) = oracle.references.first() else {
        let example = |it: &Sample| Some((it.name.clone(), it.input.clone(), it.answer.clone()?.1));
        return Ok(samples.iter().filter_map(example).collect());
    };
    if !samples.is_empty() {
        let example = |(sample, output): (&Sample, &String)| {
            (sample.name.clone(), sample.input.clone(), output.clone())
        };
        return Ok(samples
            .iter()
            .zip(&reference.answers)
            .map(example)
            .collect());
    }
    let mut examples = Vec::new();
    for seed in 1..=MADE {
        let recipe = Recipe {
            shape: inputs.shapes()[0],
            size: inputs.sizes().small,
            seed,
        };
        if let Some(input) = inputs.make(&recipe)?
            && let Some(Ok(answer)) = oracle.work_out(&[&input.text])?.pop()
        {
            let has_an_answer = !answer.trim().is_empty();
            examples.push((recipe.name(), input.text, answer));
            if has_an_answer {
                return Ok(examples.split_off(examples.len() - 1));
            }
        }
    }
    if examples.is_empty() {
        Ok(examples)
    } else {
        Err(prints_nothing(reference))
    }
}

/// A name, an input and its right answer.
pub(super) type Example = (String, String, String);

/// A checker must accept each right answer. Returns whether it accepts nonsense too.
pub(super) fn add_checker(
    oracle: &mut ReferenceOracle,
    program: Helper,
    examples: &[Example],
) -> Result<bool, Error> {
    let telling = examples
        .iter()
        .find(|(_, _, answer)| !answer.trim().is_empty());
    let checker = Arc::new(ExternalChecker::new(
        program,
        telling.map(|(_, input, answer)| (&**input, &**answer)),
    )?);
    for (name, input, answer) in examples {
        match checker.ask(input, answer, answer) {
            Match::Wrong(said) => {
                return Err(Error::new(say::checker_refuses(checker.name(), name)).quoting(&said));
            }
            Match::CheckerFailed(error) => return Err(error),
            _ => {}
        }
    }
    let is_blind = telling.is_some_and(|(_, input, answer)| {
        ["", "nonsense\n", "-987654321\n"]
            .iter()
            .all(|output| checker.ask(input, answer, output) == Match::Right)
    });
    oracle.external_checker = Some(checker.clone());
    oracle.checker = Checker::Program(Arc::new(move |input, answer, output| {
        checker.ask(input, answer, output)
    }));
    Ok(is_blind)
}

/// Each reference must give each sample's own answer, and the first reference's.
pub(super) fn check_references(oracle: &ReferenceOracle, samples: &[Sample]) -> Result<(), Error> {
    const LONGEST_SHOWN: usize = 60;
    let brief = |text: &str| in_brief(text, LONGEST_SHOWN);
    for reference in &oracle.references {
        let first = &oracle.references[0];
        for (index, sample) in samples.iter().enumerate() {
            let output = &reference.answers[index];
            let reason = match &sample.answer {
                Some((file, answer)) if !oracle.agree(&sample.input, answer, output) => {
                    say::reference_is_wrong(
                        reference.name(),
                        &sample.name,
                        brief(output),
                        file,
                        brief(answer),
                    )
                }
                _ if !oracle.agree(&sample.input, &first.answers[index], output) => {
                    say::references_differ(first.name(), reference.name(), &sample.name)
                }
                _ => continue,
            };
            return Err(Error::new(reason).with_help(say::several_answers()));
        }
    }
    Ok(())
}

pub(super) fn check_answer_conditions(
    oracle: &ReferenceOracle,
    samples: &[Sample],
) -> Result<(), Error> {
    for (sample, answer) in samples.iter().zip(oracle.sample_answers()) {
        if let Some(condition) = oracle.broken_by(answer) {
            return Err(Error::new(say::answer_breaks(&sample.name, condition)));
        }
    }
    Ok(())
}

pub(super) fn check_validator(oracle: &ReferenceOracle, samples: &[Sample]) -> Result<(), Error> {
    let texts: Vec<_> = samples.iter().map(|sample| &*sample.input).collect();
    let mut validator_errors = samples.iter().zip(oracle.validator_errors(&texts)?);
    match (
        &oracle.validator,
        validator_errors.find_map(|(sample, objection)| Some((sample, objection?))),
    ) {
        (Some(validator), Some((sample, said))) => {
            Err(Error::new(say::validator_refuses(validator.name(), &sample.name)).quoting(&said))
        }
        _ => Ok(()),
    }
}
