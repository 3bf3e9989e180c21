//! A custom problem with its programs built, and checked against its samples.

use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use carom_words::clipped;

use super::checks::{
    add_checker, check_answer_conditions, check_it_prints, check_references, check_validator,
    detach_answer, examples, own_checker,
};
use super::definition::Definition;
use super::generator::Generator;
use super::helper::{self, Helper};
use super::inputs::Inputs;
use super::oracle::ReferenceOracle;
use super::peers::{self, Peers};
use super::reference::Reference;
use super::samples::Sample;
use super::{interface, layout_choice, messages as say, probing, setup};
use crate::Error;
use crate::function::{self, Interface};
use crate::host::{Host, Limits, Source};
use crate::judge::{Origin, Test, suite};
use crate::problem::{Domain, Problem, Rng};
use crate::spec::Format;

/// Where none is stated. These stop a program that would never end, and judge no speed.
const UNSTATED: Limits = Limits {
    time: Duration::from_secs(10),
    megabytes: 1024,
};

const RECIPES_AT_A_TIME: usize = 16;

pub struct Custom {
    pub definition: Definition,
    interface: Option<Interface>,
    inputs: Inputs,
    oracle: ReferenceOracle,
    /// The names of the solutions that look as if they were for another problem.
    pub strangers: Vec<String>,
    /// Whether its checker accepts output that is plainly wrong.
    has_a_blind_checker: bool,
}

/// What a new problem file is to say of the input.
pub struct Draft {
    pub format: Format,
    /// Whether its limits are all the statement's.
    pub is_stated: bool,
    /// Each field's name or rule, with a sentence of the statement that it came from.
    pub sources: Vec<(String, String)>,
    pub doubts: Vec<String>,
}

impl Custom {
    pub fn build(mut definition: Definition, host: &dyn Host) -> Result<Self, Error> {
        let interface = interface::find(&mut definition)?;
        let bind = |source: &Source| {
            interface
                .as_ref()
                .map_or_else(|| Ok(source.clone()), |it| it.bind(source))
        };
        let references: Vec<_> = definition
            .references
            .iter()
            .map(bind)
            .collect::<Result<_, _>>()?;
        let helpers = [
            &definition.generator,
            &definition.validator,
            &definition.checker,
        ];
        let mut built =
            Helper::load_all(host, references.iter().chain(helpers.into_iter().flatten()))?
                .into_iter();
        let peers = match definition.has_peers {
            true => peers::sort_out(&definition, interface.as_ref(), host)?,
            false => Peers::default(),
        };
        let is_by_vote = !peers.voters.is_empty();
        let references: Vec<_> = built
            .by_ref()
            .take(references.len())
            .chain(peers.voters)
            .collect();
        let [generator, validator, checker] =
            helpers.map(|path| path.as_ref().and_then(|_| built.next()));
        if let Some(first) = references.first() {
            definition
                .samples
                .iter_mut()
                .try_for_each(|sample| detach_answer(sample, first))?;
        }
        let samples = &definition.samples;
        let reference = |helper| {
            let reference = Reference::new(helper, samples, definition.time);
            reference.map(|it| if is_by_vote { it.impatient() } else { it })
        };
        let references: Vec<_> = references
            .into_iter()
            .map(reference)
            .collect::<Result<_, _>>()?;
        let generator = generator
            .map(|it| Generator::new(it, &definition.generator_arguments))
            .transpose()?;
        let first = references.first();
        first
            .map(|first| check_it_prints(first, samples))
            .transpose()?;

        let inputs = setup::inputs(&definition, interface.as_ref(), generator, &|readings| {
            first.map_or(Ok(0), |first| {
                layout_choice::choose(readings, first, samples)
            })
        });
        let mut oracle = ReferenceOracle {
            checker: own_checker(&definition, interface.is_some(), first),
            references,
            disputes: is_by_vote.then(Default::default),
            validator,
            answer_conditions: Vec::new(),
            external_checker: None,
            cache: Mutex::default(),
            watches_limits: false,
            doubt_about_limits: OnceLock::new(),
            own_fault: OnceLock::new(),
        };
        // A reference that fails a sample is the likelier cause of a lost format, so it comes
        // first.
        if checker.is_none() {
            check_references(&oracle, samples)?;
        }
        let inputs = inputs?;
        check_validator(&oracle, samples)?;
        oracle.answer_conditions = inputs.answer_conditions();
        check_answer_conditions(&oracle, samples)?;
        let examples = examples(&oracle, &inputs, samples)?;
        let has_a_blind_checker = match checker {
            Some(program) => add_checker(&mut oracle, program, &examples)?,
            None => false,
        };
        check_references(&oracle, samples)?;
        let mut custom = Self {
            definition,
            interface,
            inputs,
            oracle,
            strangers: peers.strangers,
            has_a_blind_checker,
        };
        custom.try_the_statement()?;
        probing::drop_broken_guesses(&mut custom.inputs, &custom.oracle, &mut Rng::new(1, 0))?;
        Ok(custom)
    }

    /// A right program answers every legal input. So limits that were read are given up if the
    /// reference fails on a small input that they allow, or reads past its end.
    fn try_the_statement(&mut self) -> Result<(), Error> {
        let Some(pattern) = self.inputs.widest().filter(|_| self.inputs.is_read_whole()) else {
            return Ok(());
        };
        let first = self
            .oracle
            .references
            .first()
            .filter(|_| self.interface.is_none());
        let doubt = if let Some(obstacle) = pattern.obstacle() {
            Some(say::limits_clash(obstacle))
        } else if self.inputs.is_validated {
            None
        } else if first
            .map(|it| layout_choice::reads_past(&pattern, it, &self.definition.samples))
            .transpose()?
            == Some(true)
        {
            Some(say::reference_reads_past())
        } else {
            self.oracle.watches_limits = true;
            // These are the suite's own small tests, whose answers are kept.
            let mut recipes = suite::fixed_recipes(&self.problem());
            recipes.retain(|recipe| recipe.size < self.inputs.sizes().full);
            for some in recipes.chunks(RECIPES_AT_A_TIME) {
                if self.oracle.doubt_about_limits.get().is_none() {
                    Test::from_recipes(&self.problem(), some.iter().copied())?;
                }
            }
            self.oracle.doubt_about_limits.take()
        };
        if let Some(doubt) = doubt {
            self.oracle.watches_limits = false;
            self.inputs.doubt_the_statement(doubt);
        }
        Ok(())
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
            interface: self.interface.as_ref(),
        }
    }

    /// Each with its answer: its own, or else the reference's.
    pub fn samples(&self) -> impl Iterator<Item = (&Sample, Option<&str>)> {
        let samples = self.definition.samples.iter().enumerate();
        samples.map(|(index, sample)| {
            let own = sample.answer.as_ref().map(|(_, own)| own);
            (
                sample,
                own.or(self.oracle.sample_answers().get(index))
                    .map(String::as_str),
            )
        })
    }

    pub fn sample_tests(&self) -> Vec<Test> {
        let test =
            |(sample, answer): (&Sample, _)| self.test_of(sample.name.clone(), sample, answer);
        self.samples().map(test).collect()
    }

    fn test_of(&self, name: String, sample: &Sample, answer: Option<&str>) -> Test {
        let input = self.inputs.known_input(sample.input.clone());
        let expected = answer.unwrap_or_default().to_owned();
        Test {
            has_answer: answer.is_some(),
            ..Test::own(&self.problem(), name, input, expected, true)
        }
    }

    fn normalized(&self, sample: Sample) -> Result<Sample, Error> {
        match &self.interface {
            Some(interface) => function::normalized(&sample, interface),
            None => Ok(sample),
        }
    }

    /// The user knows the statement, so limits that are only guessed do not rule their test out.
    pub fn own_test(&self, name: String, own: Sample) -> Result<Test, Error> {
        let own = self.normalized(own)?;
        if self.oracle.references.is_empty() || self.oracle.disputes.is_some() {
            return Ok(self.test_of(name, &own, own.answer.as_ref().map(|it| &*it.1)));
        }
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

    /// A counterexample from an earlier run, unless the limits now rule it out. It is no surer to be
    /// legal than it was then.
    pub fn earlier_test(&self, name: &str, text: String) -> Result<Option<Test>, Error> {
        let input = Some(self.inputs.input(text)).filter(|it| self.inputs.is_legal(it));
        let test = Test::derive(&self.problem(), input.into_iter().collect())?.pop();
        Ok(test.map(|test| Test {
            origin: Origin::Own(name.to_owned()),
            ..test
        }))
    }

    /// `None` with a generator whose inputs show no format.
    pub fn draft(&self) -> Option<Draft> {
        let reading = self.inputs.reading.clone().unwrap_or_default();
        Some(Draft {
            format: self.inputs.draft()?,
            is_stated: self.inputs.is_read_whole(),
            sources: reading.sources,
            doubts: reading.doubts,
        })
    }

    /// What was read from the statement, if there is one: a heading, and the lines under it.
    pub fn summary(&self) -> Option<(String, Vec<String>)> {
        let (heading, mut lines) = super::summary::of(
            &self.definition,
            self.definition.statement.as_ref()?,
            &self.inputs,
        );
        lines.extend(
            self.oracle
                .disputes
                .as_ref()
                .map(|_| say::voters(self.oracle.references.len())),
        );
        Some((heading, lines))
    }

    /// What the first reference prints, for an input that need not be legal.
    pub fn solve(&self, name: &str, text: &str) -> Result<String, Error> {
        let reference = self
            .oracle
            .references
            .first()
            .ok_or_else(|| Error::new(say::no_reference()))?;
        let run = reference.run(&self.normalized(Sample::new(name, text))?.input)?;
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
