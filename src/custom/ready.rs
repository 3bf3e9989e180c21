//! A custom problem with its programs built, and checked against its samples.

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fs, thread};

use super::definition::Definition;
use super::error::Error;

use super::helper::{self, Helper};
use super::inputs::Inputs;
use super::referee::{self, Referee, Reference, Usual};
use super::samples::Sample;
use super::{messages as say, trial};
use crate::problem::{Checker, Limits, Problem};
use crate::run::{self, Exit, Run};

/// Where none is stated. These stop a program that would never end, and judge no speed.
const UNSTATED: Limits = Limits {
    time: Duration::from_secs(10),
    megabytes: 1024,
};
/// Where the samples' answers have decimals, and no tolerance is given.
const USUAL_TOLERANCE: f64 = 1e-6;
/// testlib's statuses for a wrong answer, a wrong form, extra output and output that ends early.
const REJECTIONS: [i32; 4] = [1, 2, 4, 8];

pub(crate) struct Custom {
    pub definition: Definition,
    pub inputs: Inputs,
    pub(super) tolerance: Option<f64>,
    referee: Referee,
    address: Option<String>,
}

impl Custom {
    pub(crate) fn build(definition: Definition) -> Result<Self, Error> {
        let samples = &definition.samples;
        let mut built = build_all(&definition)?.into_iter();
        let references = built.by_ref().take(definition.references.len());
        let references: Vec<_> = references
            .map(|it| Reference::new(it, samples))
            .collect::<Result<_, _>>()?;
        let [generator, validator, checker] = [
            &definition.generator,
            &definition.validator,
            &definition.checker,
        ]
        .map(|path| path.as_ref().and_then(|_| built.next()));
        let Some(first) = references.first() else {
            return Err(Error::new(say::no_reference()));
        };

        let has_decimals = first
            .answers
            .iter()
            .flat_map(|answer| answer.split_whitespace())
            .any(|word| word.contains('.') && word.parse::<f64>().is_ok());
        let tolerance = definition
            .tolerance
            .or(has_decimals.then_some(USUAL_TOLERANCE))
            .filter(|_| checker.is_none());
        let checker = match checker {
            Some(program) => checker_of(program, samples, &first.answers)?,
            None => tolerance.map_or(Checker::Words, Checker::Near),
        };
        for reference in &references {
            reference.check(samples, &checker)?;
            check_agreement(first, reference, samples, &checker)?;
        }
        if let Some(validator) = &validator {
            check_validator(validator, samples)?;
        }

        let is_rolled = generator.is_none();
        let inputs = Inputs::new(&definition, generator, &|readings| {
            trial::choose(readings, first, samples)
        })?;
        let usual = (is_rolled && inputs.is_guessed()).then(|| Usual::of(samples, &first.answers));
        let address = definition.folder.as_deref().map(Path::to_string_lossy);
        Ok(Self {
            address: address.and_then(|folder| Some(shlex::try_quote(&folder).ok()?.into_owned())),
            referee: Referee {
                references,
                validator,
                checker,
                usual,
                memory: Mutex::default(),
            },
            definition,
            inputs,
            tolerance,
        })
    }

    pub(crate) fn problem(&self) -> Problem<'_> {
        let definition = &self.definition;
        Problem {
            name: &definition.name,
            address: self.address.as_deref(),
            limits: Limits {
                time: definition.time.unwrap_or(UNSTATED.time),
                megabytes: definition.megabytes.unwrap_or(UNSTATED.megabytes),
            },
            is_timed: definition.time.is_some(),
            domain: &self.inputs,
            oracle: &self.referee,
            checker: self.referee.checker.clone(),
            tabular: None,
            simulation: None,
            ladder: None,
            probe: None,
            experiments: &[],
            instead_of_pairs: None,
        }
    }

    /// Each with its answer: its own, or else the reference's.
    pub(crate) fn samples(&self) -> impl Iterator<Item = (&Sample, &str)> {
        let samples = self
            .definition
            .samples
            .iter()
            .zip(&self.referee.references[0].answers);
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

    /// What the first reference prints, for an input that need not be legal.
    pub(crate) fn solve(&self, name: &str, text: &str) -> Result<String, Error> {
        let reference = &self.referee.references[0];
        let run = reference.run(text)?;
        helper::output(&run).ok_or_else(|| {
            Error::quoting(say::reference_fails(reference.name(), name), &run.errors)
        })
    }

    /// Each way in which an input breaks the format, and then what the validator says against it.
    pub(crate) fn breaches(&self, text: &str) -> Result<Vec<String>, Error> {
        const LONGEST_SHOWN: usize = 200;
        let is_ours_to_say = self.inputs.is_stated() || self.referee.validator.is_none();
        let mut breaches = if is_ours_to_say {
            self.inputs.breaches(text)
        } else {
            Vec::new()
        };
        let objections = self.referee.objections(&[text])?.into_iter().flatten();
        breaches.extend(objections.map(|said| {
            say::validator_says(crate::words::clipped(
                said.trim().lines().last().unwrap_or_default(),
                LONGEST_SHOWN,
            ))
        }));
        Ok(breaches)
    }

    /// Whether its limits are only what the samples suggest, with nothing to check them.
    pub(crate) fn is_guessed(&self) -> bool {
        self.inputs.is_guessed()
    }
}

/// Side by side, since a program that includes `testlib.h` takes many seconds.
fn build_all(definition: &Definition) -> Result<Vec<Helper>, Error> {
    thread::scope(|scope| {
        let builds: Vec<_> = definition
            .programs()
            .map(|path| scope.spawn(|| Helper::build(path)))
            .collect();
        builds
            .into_iter()
            .map(|build| build.join().expect("a build does not panic"))
            .collect()
    })
}

fn check_agreement(
    first: &Reference,
    other: &Reference,
    samples: &[Sample],
    checker: &Checker,
) -> Result<(), Error> {
    let mut answers = samples.iter().zip(first.answers.iter().zip(&other.answers));
    match answers.find(|(sample, (one, other))| !checker.accepts(&sample.input, one, other)) {
        Some((sample, _)) => Err(Error::new(say::references_differ(
            first.name(),
            other.name(),
            &sample.name,
        ))
        .with_help(say::several_answers())),
        None => Ok(()),
    }
}

fn check_validator(validator: &Helper, samples: &[Sample]) -> Result<(), Error> {
    let texts: Vec<_> = samples.iter().map(|sample| &*sample.input).collect();
    let mut objections = samples.iter().zip(referee::objections(validator, &texts)?);
    match objections.find_map(|(sample, objection)| Some((sample, objection?))) {
        Some((sample, said)) => Err(Error::quoting(
            say::validator_refuses(validator.name(), &sample.name),
            &said,
        )),
        None => Ok(()),
    }
}

/// A checker must accept each sample's answer. One that later breaks down rejects nothing, since
/// that says nothing of the output.
fn checker_of(program: Helper, samples: &[Sample], answers: &[String]) -> Result<Checker, Error> {
    for (sample, answer) in samples.iter().zip(answers) {
        let run = ask(&program, [&sample.input, answer, answer])?;
        if helper::output(&run).is_none() {
            return Err(Error::quoting(
                say::checker_refuses(program.name(), &sample.name),
                &run.errors,
            ));
        }
    }
    let rejects = |run: Run| {
        matches!(run.exit, Exit::Status(status) if REJECTIONS.contains(&status))
            && run.stopped.is_none()
    };
    Ok(Checker::Program(Arc::new(
        move |input, expected, output| !ask(&program, [input, output, expected]).is_ok_and(rejects),
    )))
}

/// The texts are in testlib's order: the input, the output and the right answer.
fn ask(checker: &Helper, texts: [&str; 3]) -> Result<Run, run::Error> {
    let folder = tempfile::Builder::new().prefix("carom-").tempdir()?;
    let mut arguments = Vec::<OsString>::new();
    for (name, text) in ["input", "output", "answer"].into_iter().zip(texts) {
        let path = folder.path().join(name);
        fs::write(&path, text)?;
        arguments.push(path.into());
    }
    checker.run("", &arguments)
}
