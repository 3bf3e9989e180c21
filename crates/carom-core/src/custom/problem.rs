//! A custom problem with its programs built, and checked against its samples.

use std::sync::Mutex;
use std::time::Duration;

use carom_words::clipped;

use super::checks::{
    add_checker, check_answer_conditions, check_references, check_validator, detach_answer,
    examples, prints_nothing, spaces_differently,
};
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
use crate::problem::{Checker, Domain, Problem, Rng};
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
