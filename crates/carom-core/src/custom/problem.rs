//! A custom problem with its programs built, and checked against its samples.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use carom_words::clipped;

use super::checker::ExternalChecker;
use super::definition::Definition;
use super::generator::Generator;
use super::helper::{self, Helper};
use super::inputs::Inputs;
use super::oracle::ReferenceOracle;
use super::reference::Reference;
use super::samples::Sample;
use super::{layout_choice, messages as say, probing, setup};
use crate::Error;
use crate::host::{Host, Limits};
use crate::judge::Test;
use crate::problem::{Checker, Domain, Match, Problem, Recipe, Rng, same_words};
use crate::spec::Format;

/// Where none is stated. These stop a program that would never end, and judge no speed.
const UNSTATED: Limits = Limits {
    time: Duration::from_secs(10),
    megabytes: 1024,
};

pub struct Custom {
    pub definition: Definition,
    inputs: Inputs,
    oracle: ReferenceOracle,
    /// Whether its checker accepts output that is plainly wrong.
    has_a_blind_checker: bool,
}

impl Custom {
    pub fn build(mut definition: Definition, host: &dyn Host) -> Result<Self, Error> {
        let mut built = Helper::load_all(host, definition.programs())?.into_iter();
        let references: Vec<_> = built.by_ref().take(definition.references.len()).collect();
        let [generator, validator, checker] = [
            &definition.generator,
            &definition.validator,
            &definition.checker,
        ]
        .map(|path| path.as_ref().and_then(|_| built.next()));
        let Some(first) = references.first() else {
            return Err(Error::new(say::no_reference()));
        };
        for sample in &mut definition.samples {
            detach_answer(sample, first)?;
        }
        let samples = &definition.samples;
        let reference = |helper| Reference::new(helper, samples, definition.time);
        let references: Vec<_> = references
            .into_iter()
            .map(reference)
            .collect::<Result<_, _>>()?;
        let generator = generator
            .map(|it| Generator::new(it, &definition.generator_arguments))
            .transpose()?;
        let first = &references[0];
        let is_silent = |(sample, output): (&Sample, &String)| {
            output.trim().is_empty()
                && sample
                    .answer
                    .as_ref()
                    .is_none_or(|(_, it)| !it.trim().is_empty())
        };
        if !samples.is_empty() && samples.iter().zip(&first.answers).all(is_silent) {
            return Err(prints_nothing(first));
        }

        let inputs = setup::inputs(&definition, generator, &|readings| {
            layout_choice::choose(readings, first, samples)
        });
        let text_checker = Checker::Text {
            tolerance: definition.tolerance,
            is_spacing_judged: definition
                .is_spacing_judged
                .or(spaces_differently(first, samples).then_some(false)),
        };
        let mut oracle = ReferenceOracle {
            references,
            validator,
            answer_conditions: Vec::new(),
            checker: text_checker,
            external_checker: None,
            cache: Mutex::default(),
        };
        // A reference that fails a sample is the likelier cause of a lost format, so it comes
        // first.
        if checker.is_none() {
            check_references(&oracle, samples)?;
        }
        let mut inputs = inputs?;
        check_validator(&oracle, samples)?;
        oracle.answer_conditions = inputs.answer_conditions();
        check_answer_conditions(&oracle, samples)?;
        let examples = examples(&oracle, &inputs, samples)?;
        let has_a_blind_checker = match checker {
            Some(program) => add_checker(&mut oracle, program, &examples)?,
            None => false,
        };
        check_references(&oracle, samples)?;
        probing::drop_broken_guesses(&mut inputs, &oracle, &mut Rng::new(1, 0))?;
        Ok(Self {
            definition,
            inputs,
            oracle,
            has_a_blind_checker,
        })
    }

    /// Fails if its limits are not fit to judge by.
    pub fn check_limits(&self) -> Result<(), Error> {
        setup::check_samples_are_legal(&self.definition)?;
        self.check_inputs_can_be_made()
    }

    pub fn check_inputs_can_be_made(&self) -> Result<(), Error> {
        setup::check_inputs_can_be_made(&self.inputs)
    }

    pub fn problem(&self) -> Problem<'_> {
        let definition = &self.definition;
        Problem {
            name: &definition.name,
            address: definition
                .address
                .as_deref()
                .filter(|_| self.inputs.is_repeatable()),
            site: definition.site,
            limits: Limits {
                time: definition.time.unwrap_or(UNSTATED.time),
                megabytes: definition.megabytes.unwrap_or(UNSTATED.megabytes),
            },
            is_timed: definition.time.is_some(),
            checks_answers: !self.has_a_blind_checker,
            domain: &self.inputs,
            oracle: &self.oracle,
            checker: self.oracle.checker.clone(),
            has_fixed_answers: false,
            plugin: None,
        }
    }

    /// Each with its answer: its own, or else the reference's.
    pub fn samples(&self) -> impl Iterator<Item = (&Sample, &str)> {
        let samples = self
            .definition
            .samples
            .iter()
            .zip(&self.oracle.references[0].answers);
        samples.map(|(sample, given)| {
            (
                sample,
                sample
                    .answer
                    .as_ref()
                    .map_or(given, |(_, own)| own)
                    .as_str(),
            )
        })
    }

    pub fn sample_tests(&self) -> Vec<Test> {
        let test = |(sample, answer): (&Sample, &str)| {
            let input = self.inputs.known_input(sample.input.clone());
            Test::own(
                &self.problem(),
                sample.name.clone(),
                input,
                answer.to_owned(),
                true,
            )
        };
        self.samples().map(test).collect()
    }

    /// The user knows the statement, so limits that are only guessed do not rule their test out.
    pub fn own_test(&self, name: String, own: Sample) -> Result<Test, Error> {
        let expected = self.solve(&own.name, &own.input)?;
        let legal = self.is_guessed() || self.breaches(&own.input)?.is_empty();
        let mut test = Test::own(
            &self.problem(),
            name,
            self.inputs.known_input(own.input),
            expected,
            legal,
        );
        let disputed = own.answer.filter(|(_, claimed)| !test.accepts(claimed));
        test.answer_doubt = disputed.map(|(file, _)| say::disputed_answer(file));
        Ok(test)
    }

    /// The format for a new problem file.
    pub fn draft_format(&self) -> Option<Format> {
        self.inputs.draft()
    }

    /// What the first reference prints, for an input that need not be legal.
    pub fn solve(&self, name: &str, text: &str) -> Result<String, Error> {
        let reference = &self.oracle.references[0];
        let run = reference.run(text)?;
        helper::output(&run).ok_or_else(|| {
            Error::new(say::reference_fails(reference.name(), name)).quoting(&run.errors)
        })
    }

    /// Each way in which an input breaks the format, and then what the validator says against it.
    pub fn breaches(&self, text: &str) -> Result<Vec<String>, Error> {
        const LONGEST_SHOWN: usize = 200;
        let is_ours_to_say = self.inputs.knows_limits() || self.oracle.validator.is_none();
        let mut breaches = if is_ours_to_say {
            self.inputs.breaches(text)
        } else {
            Vec::new()
        };
        let validator_errors = self.oracle.validator_errors(&[text])?.into_iter().flatten();
        breaches.extend(validator_errors.map(|said| {
            say::validator_says(clipped(
                said.trim().lines().last().unwrap_or_default(),
                LONGEST_SHOWN,
            ))
        }));
        Ok(breaches)
    }

    /// Whether its limits are only what the samples suggest, with nothing to check them.
    pub fn is_guessed(&self) -> bool {
        self.inputs.is_guessed()
    }
}

/// Takes off a sample's last paragraph, if that is the reference's answer to the rest.
fn detach_answer(sample: &mut Sample, reference: &Helper) -> Result<(), Error> {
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
fn examples(
    oracle: &ReferenceOracle,
    inputs: &Inputs,
    samples: &[Sample],
) -> Result<Vec<Example>, Error> {
    const MADE: u64 = 12;
    let reference = &oracle.references[0];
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
type Example = (String, String, String);

/// A checker must accept each right answer. Returns whether it accepts nonsense too.
fn add_checker(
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
fn check_references(oracle: &ReferenceOracle, samples: &[Sample]) -> Result<(), Error> {
    const LONGEST_SHOWN: usize = 60;
    let brief = |text: &str| clipped(&text.trim().replace('\n', " / "), LONGEST_SHOWN);
    let first = &oracle.references[0];
    for reference in &oracle.references {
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

fn check_answer_conditions(oracle: &ReferenceOracle, samples: &[Sample]) -> Result<(), Error> {
    for (sample, answer) in samples.iter().zip(&oracle.references[0].answers) {
        if let Some(condition) = oracle.broken_by(answer) {
            return Err(Error::new(say::answer_breaks(&sample.name, condition)));
        }
    }
    Ok(())
}

fn check_validator(oracle: &ReferenceOracle, samples: &[Sample]) -> Result<(), Error> {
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
