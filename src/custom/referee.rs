//! The references as an oracle. An input has an answer only if all of them give the same, and
//! nothing casts doubt on it.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::error::Error;
use super::helper::{self, Helper, PATIENCE};
use super::messages as say;
use super::samples::Sample;
use crate::problem::{Checker, Input, NoAnswer, Oracle};
use crate::run::{self, Run, Start};
use crate::words::{clipped, grouped};

/// A small input gets this long, and three times what the slowest sample took.
const LEAST_TIME: Duration = Duration::from_millis(400);
/// An input longer than this is not small, and its answer is not worth keeping.
const LONGEST_SMALL: usize = 4 << 10;
const MOST_KEPT: usize = 50_000;
/// What programs write for "no answer", where the statement promises that there is one.
const INFINITIES: [f64; 8] = [
    987_654_321.0,
    1e9,
    1_061_109_567.0,
    2e9,
    2_147_483_647.0,
    1e10,
    1e18,
    9_223_372_036_854_775_807.0,
];

/// Why an input was thrown away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Refusal {
    Invalid,
    Crash,
    Slow,
    Disagreement,
    OddAnswer,
}

pub(super) struct Referee {
    pub references: Vec<Reference>,
    pub validator: Option<Helper>,
    pub checker: Checker,
    /// The samples' inputs and answers, if an answer unlike all of those marks an illegal input.
    pub usual: Option<Usual>,
    pub memory: Mutex<Memory>,
}

pub(super) struct Reference {
    helper: Helper,
    start: Start,
    cap: Duration,
    /// What it prints for each sample.
    pub answers: Vec<String>,
}

/// Which kinds of answer the samples have.
#[derive(Clone, Copy)]
pub(super) struct Usual {
    empty: bool,
    negative: bool,
}

#[derive(Default)]
pub(super) struct Memory {
    answers: HashMap<String, Option<String>>,
    asked: usize,
    refused: BTreeMap<Refusal, usize>,
}

impl Reference {
    /// Fails if it cannot answer a sample. Its runs are warm if that gives the same answers.
    pub(super) fn new(helper: Helper, samples: &[Sample]) -> Result<Self, Error> {
        let inputs: Vec<_> = samples
            .iter()
            .map(|sample| (&*sample.input, PATIENCE))
            .collect();
        let runs = helper.run_each(Start::Cold, &inputs)?;
        let mut answers = Vec::new();
        for (sample, run) in samples.iter().zip(&runs) {
            let failure = || {
                Error::quoting(
                    say::reference_fails(helper.name(), &sample.name),
                    &run.errors,
                )
            };
            answers.push(helper::output(run).ok_or_else(failure)?);
        }
        let repeats = |runs: Vec<Run>| {
            runs.iter()
                .map(helper::output)
                .eq(answers.iter().chain(&answers).cloned().map(Some))
        };
        let is_warm = !samples.is_empty()
            && helper.warm_up()
            && helper
                .run_each(Start::Warm, &inputs.repeat(2))
                .is_ok_and(repeats);
        let slowest = runs.iter().map(|run| run.usage.cpu).max();
        Ok(Self {
            helper,
            start: if is_warm { Start::Warm } else { Start::Cold },
            cap: LEAST_TIME + 3 * slowest.unwrap_or(LEAST_TIME),
            answers,
        })
    }

    /// Fails if one of its answers is not the sample's own.
    pub(super) fn check(&self, samples: &[Sample], checker: &Checker) -> Result<(), Error> {
        const LONGEST_SHOWN: usize = 60;
        let brief = |text: &str| clipped(&text.trim().replace('\n', " / "), LONGEST_SHOWN);
        for (sample, output) in samples.iter().zip(&self.answers) {
            if let Some((name, expected)) = &sample.answer
                && !checker.accepts(&sample.input, expected, output)
            {
                let reason = say::reference_is_wrong(
                    self.name(),
                    &sample.name,
                    brief(output),
                    name,
                    brief(expected),
                );
                return Err(Error::new(reason).with_help(say::several_answers()));
            }
        }
        Ok(())
    }

    pub(super) fn name(&self) -> &str {
        self.helper.name()
    }

    pub(super) fn answer(
        &self,
        texts: &[&str],
    ) -> Result<Vec<Result<String, Refusal>>, run::Error> {
        let cap = |text: &str| {
            if text.len() > LONGEST_SMALL {
                PATIENCE
            } else {
                self.cap
            }
        };
        let inputs: Vec<_> = texts.iter().map(|&text| (text, cap(text))).collect();
        let outcome = |run: &Run| {
            helper::output(run).ok_or(if run.stopped.is_some() {
                Refusal::Slow
            } else {
                Refusal::Crash
            })
        };
        Ok(self
            .helper
            .run_each(self.start, &inputs)?
            .iter()
            .map(outcome)
            .collect())
    }

    /// With all the time that it wants.
    pub(super) fn run(&self, text: &str) -> Result<Run, run::Error> {
        self.helper.run(text, &[])
    }
}

impl Usual {
    pub(super) fn of(samples: &[Sample], answers: &[String]) -> Self {
        let mut texts = samples.iter().map(|sample| &sample.input).chain(answers);
        Self {
            empty: answers.iter().any(|answer| answer.trim().is_empty()),
            negative: texts.any(|text| numbers(text).any(|number| number < 0.0)),
        }
    }

    fn covers(self, answer: &str) -> bool {
        const NEAR: f64 = 1e-6;
        let is_infinite = |number: f64| {
            !number.is_finite()
                || INFINITIES
                    .iter()
                    .any(|it| (number.abs() / it - 1.0).abs() < NEAR)
        };
        (self.empty || !answer.trim().is_empty())
            && numbers(answer)
                .all(|number| (self.negative || number >= 0.0) && !is_infinite(number))
    }
}

fn numbers(text: &str) -> impl Iterator<Item = f64> {
    // A long run of digits is a row of a map, or a huge number, and no infinity.
    const LONGEST: usize = 24;
    text.split_whitespace()
        .filter(|word| word.len() <= LONGEST)
        .filter_map(|word| word.parse().ok())
}

impl Refusal {
    pub(super) fn text(self) -> String {
        match self {
            Self::Invalid => say::refused_as_invalid(),
            Self::Crash => say::refused_for_a_crash(),
            Self::Slow => say::refused_as_slow(),
            Self::Disagreement => say::refused_for_disagreement(),
            Self::OddAnswer => say::refused_as_odd(),
        }
    }
}

impl Referee {
    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What the validator says against each text, if anything.
    pub(super) fn objections(&self, texts: &[&str]) -> Result<Vec<Option<String>>, run::Error> {
        match &self.validator {
            Some(validator) => objections(validator, texts),
            None => Ok(vec![None; texts.len()]),
        }
    }

    /// Each program sees only the texts that those before it have let through.
    pub(super) fn rulings(
        &self,
        texts: &[&str],
    ) -> Result<Vec<Result<String, Refusal>>, run::Error> {
        let objections = self.objections(texts)?.into_iter();
        let mut rulings: Vec<Result<Option<String>, _>> = objections
            .map(|it| it.map_or(Ok(None), |_| Err(Refusal::Invalid)))
            .collect();
        for reference in &self.references {
            let open: Vec<_> = (0..texts.len())
                .filter(|&index| rulings[index].is_ok())
                .collect();
            let open_texts: Vec<_> = open.iter().map(|&index| texts[index]).collect();
            for (index, answer) in open.into_iter().zip(reference.answer(&open_texts)?) {
                rulings[index] = match (&rulings[index], answer) {
                    (Ok(Some(first)), Ok(own))
                        if self.checker.accepts(texts[index], first, &own) =>
                    {
                        continue;
                    }
                    (Ok(Some(_)), Ok(_)) => Err(Refusal::Disagreement),
                    (_, answer) => answer.map(Some),
                };
            }
        }
        Ok(rulings
            .into_iter()
            .map(|ruling| ruling.map(Option::unwrap_or_default))
            .collect())
    }
}

pub(super) fn objections(
    validator: &Helper,
    texts: &[&str],
) -> Result<Vec<Option<String>>, run::Error> {
    let inputs: Vec<_> = texts.iter().map(|&text| (text, PATIENCE)).collect();
    let objection = |run: Run| {
        let said = || run.errors.clone() + &String::from_utf8_lossy(&run.output);
        helper::output(&run).is_none().then(said)
    };
    Ok(validator
        .run_each(Start::Cold, &inputs)?
        .into_iter()
        .map(objection)
        .collect())
}

impl Oracle for Referee {
    fn answers(&self, inputs: &[Input]) -> Result<Vec<Option<String>>, NoAnswer> {
        let mut memory = self.memory();
        let texts = inputs.iter().map(|input| &*input.text);
        let mut new: Vec<_> = texts
            .clone()
            .filter(|&it| !memory.answers.contains_key(it))
            .collect();
        new.sort_unstable();
        new.dedup();
        let rulings = self
            .rulings(&new)
            .map_err(|error| NoAnswer(error.to_string()))?;
        for (text, ruling) in new.into_iter().zip(rulings) {
            let is_odd = |answer: &str| self.usual.is_some_and(|usual| !usual.covers(answer));
            let ruling = ruling.and_then(|it| {
                if is_odd(&it) {
                    Err(Refusal::OddAnswer)
                } else {
                    Ok(it)
                }
            });
            memory.asked += 1;
            if let Err(refusal) = ruling {
                *memory.refused.entry(refusal).or_default() += 1;
            }
            memory.answers.insert(text.to_owned(), ruling.ok());
        }
        let answers = texts
            .clone()
            .map(|text| memory.answers[text].clone())
            .collect();
        for text in texts {
            if memory.answers.len() > MOST_KEPT
                || memory.answers.get(text).is_some_and(|answer| {
                    text.len() + answer.as_ref().map_or(0, String::len) > LONGEST_SMALL
                })
            {
                memory.answers.remove(text);
            }
        }
        Ok(answers)
    }

    fn misgivings(&self) -> Vec<String> {
        let Memory { asked, refused, .. } = &*self.memory();
        let total = refused.values().sum::<usize>();
        let commonest = refused
            .iter()
            .max_by_key(|(_, count)| **count)
            .filter(|_| 2 * total > *asked);
        let sentence = |(refusal, _): (&Refusal, _)| {
            say::mostly_refused(grouped(total), grouped(*asked), refusal.text())
        };
        commonest.map(sentence).into_iter().collect()
    }
}
