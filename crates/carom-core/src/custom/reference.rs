//! One right solution: how it is run, and how long it is waited for.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use carom_words::printable;

use super::helper::{self, Helper, PATIENCE};
use super::messages as say;
use super::samples::Sample;
use crate::Error;
use crate::explain::sanitizer_fault;
use crate::host::{Language, Purpose, Run};
use crate::judge::fingerprint;
use crate::problem::{Answer, Discard, DiscardReason};
use crate::regex::regex;

/// A small input first gets this long, and three times what the slowest sample took. An illegal one
/// may never end, and waiting for each of those would leave no time for the rest.
const FIRST_WAIT: Duration = Duration::from_millis(400);
/// If it is still running, it is tried again for this long, or this many times the stated limit.
pub(super) const SECOND_WAIT: Duration = Duration::from_secs(2);
const TIMES_THE_LIMIT: u32 = 3;
/// The second wait is given up after it has been in vain this many times in a row.
const MOST_VAIN_WAITS: usize = 3;
/// After running out of time on this many large inputs, it is not given others of their size.
const MOST_LARGE_TIMEOUTS: usize = 2;
const SHORTEST_NOTED: Duration = Duration::from_millis(10);
/// An input longer than this is not small.
pub(super) const LONGEST_SMALL: usize = 4 << 10;

pub(super) struct Reference {
    helper: Helper,
    second_wait: Duration,
    /// For an input that is not small.
    large_wait: Duration,
    /// What the quickest sample took, which is all start-up.
    start_up: Duration,
    state: Mutex<State>,
    /// What it prints for each sample.
    pub answers: Vec<String>,
}

struct State {
    first_wait: Duration,
    vain_waits: usize,
    /// The length of each large input on which it ran out of time.
    too_long: Vec<usize>,
    /// The time over each input that took any to speak of, by its fingerprint.
    times: HashMap<u64, Duration>,
}

impl Reference {
    /// Fails if it cannot answer a sample.
    pub(super) fn new(
        helper: Helper,
        samples: &[Sample],
        limit: Option<Duration>,
    ) -> Result<Self, Error> {
        let second_wait = limit.map_or(SECOND_WAIT, |it| {
            SECOND_WAIT.max(TIMES_THE_LIMIT * helper.allowed_time(it))
        });
        let inputs: Vec<_> = samples
            .iter()
            .map(|sample| (&*sample.input, PATIENCE))
            .collect();
        let runs = helper.run_each(Purpose::Exact, &inputs)?;
        let answer = |(sample, run): (&Sample, &Run)| {
            helper::output(run).ok_or_else(|| {
                let error = Error::new(say::reference_fails(helper.name(), &sample.name))
                    .quoting(&run.errors);
                match sample
                    .input
                    .lines()
                    .next()
                    .is_some_and(|it| it.trim().is_empty())
                {
                    true => error.with_help(say::starts_blank(&sample.name)),
                    false => error,
                }
            })
        };
        let answers: Vec<_> = samples
            .iter()
            .zip(&runs)
            .map(answer)
            .collect::<Result<_, _>>()?;
        let slowest = runs.iter().map(|run| run.usage.cpu).max();
        let state = State {
            first_wait: FIRST_WAIT + 3 * slowest.unwrap_or(FIRST_WAIT),
            vain_waits: 0,
            too_long: Vec::new(),
            times: HashMap::new(),
        };
        Ok(Self {
            helper,
            second_wait,
            start_up: runs
                .iter()
                .map(|run| run.usage.cpu)
                .min()
                .unwrap_or_default(),
            large_wait: limit.map_or(PATIENCE, |_| second_wait),
            state: Mutex::new(state),
            answers,
        })
    }

    /// For one of several voters, which are not worth a long wait.
    pub(super) fn impatient(self) -> Self {
        Self {
            large_wait: self.second_wait,
            ..self
        }
    }

    pub(super) fn keeps_timing_out(&self) -> bool {
        self.state().vain_waits >= MOST_VAIN_WAITS
    }

    /// Whether it has not already run out of time on an input of this length.
    pub(super) fn may_finish(&self, text: &str) -> bool {
        !self.keeps_timing_out() && !self.state().too_long.contains(&text.len())
    }

    pub(super) fn name(&self) -> &str {
        self.helper.name()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn longest_wait(&self, text: &str) -> Duration {
        match text.len() > LONGEST_SMALL {
            true => self.large_wait,
            false => self.second_wait.max(self.state().first_wait),
        }
    }

    pub(super) fn answer(&self, texts: &[&str]) -> Result<Vec<Answer>, Error> {
        if let [text] = texts
            && self
                .state()
                .too_long
                .iter()
                .filter(|&&it| it <= 2 * text.len() && text.len() > LONGEST_SMALL)
                .count()
                >= MOST_LARGE_TIMEOUTS
        {
            return Ok(vec![Err(DiscardReason::ReferenceTooSlow.into())]);
        }
        let first_wait = self.state().first_wait;
        let wait = |text: &str| {
            if text.len() > LONGEST_SMALL {
                self.longest_wait(text)
            } else {
                first_wait
            }
        };
        let inputs: Vec<_> = texts.iter().map(|&text| (text, wait(text))).collect();
        let runs = self.helper.run_each(Purpose::Search, &inputs)?;
        let mut has_checked_a_crash = false;
        let mut answers = Vec::new();
        for (&(text, waited), mut run) in inputs.iter().zip(runs) {
            if run.stopped.is_some() && waited < self.longest_wait(text) {
                run = self.wait_longer(text)?.unwrap_or(run);
            } else if run.is_warm && !run.has_ended_well() && !has_checked_a_crash {
                // The crash may be the warm server's doing.
                run = self.cold(text, 1)?.remove(0);
                has_checked_a_crash = !run.has_ended_well();
            }
            if run.stopped.is_some() && text.len() > LONGEST_SMALL {
                self.state().too_long.push(text.len());
            }
            let start_up = if run.is_warm {
                Duration::ZERO
            } else {
                self.start_up
            };
            let time = run.usage.cpu.saturating_sub(start_up);
            if time > SHORTEST_NOTED || text.len() > LONGEST_SMALL {
                self.state()
                    .times
                    .insert(fingerprint(text), time.max(SHORTEST_NOTED));
            }
            answers.push(answer_of(&run));
        }
        Ok(answers)
    }

    /// Long, for an input that it did not answer.
    pub(super) fn time_on(&self, text: &str) -> (Duration, &'static Language) {
        let time = self.state().times.get(&fingerprint(text)).copied();
        let unnoted = if text.len() > LONGEST_SMALL || self.keeps_timing_out() {
            PATIENCE
        } else {
            SHORTEST_NOTED
        };
        (time.unwrap_or(unnoted), self.helper.language)
    }

    fn wait_longer(&self, text: &str) -> Result<Option<Run>, Error> {
        if self.state().vain_waits >= MOST_VAIN_WAITS {
            return Ok(None);
        }
        let run = self.cold(text, 1)?.remove(0);
        let mut state = self.state();
        if run.stopped.is_some() {
            state.vain_waits += 1;
        } else {
            state.vain_waits = 0;
            state.first_wait = state
                .first_wait
                .max(self.second_wait.min(2 * run.usage.cpu));
        }
        Ok(Some(run))
    }

    /// Runs one input several times, each in a new process.
    pub(super) fn cold(&self, text: &str, times: usize) -> Result<Vec<Run>, Error> {
        self.helper.run_each(
            Purpose::Exact,
            &vec![(text, self.longest_wait(text)); times],
        )
    }

    /// A sentence, if a build with checks overflows a number or overruns an array.
    pub(super) fn fault_on(&self, text: &str) -> Option<String> {
        let report = self.helper.program.sanitize(helper::job(text))?;
        let (_, fault) = sanitizer_fault(&report)?;
        regex!("integer overflow|buffer-overflow|out of bounds|^Assertion")
            .is_match(&fault)
            .then(|| say::reference_has_a_fault(self.name(), printable(&fault)))
    }

    /// With all the time that it wants.
    pub(super) fn run(&self, text: &str) -> Result<Run, Error> {
        self.helper.run(text)
    }
}

/// A build with checks takes seconds, and a program that a site accepted seldom needs one for small numbers.
pub(super) fn is_worth_an_audit(input: &str, answer: &str) -> bool {
    input.len() > LONGEST_SMALL
        || [input, answer]
            .iter()
            .any(|it| regex!(r"\d{5}").is_match(it))
}

pub(super) fn answer_of(run: &Run) -> Answer {
    helper::output(run).ok_or_else(|| Discard {
        reason: match run.stopped {
            Some(_) => DiscardReason::ReferenceTooSlow,
            None => DiscardReason::ReferenceCrashed,
        },
        message: run.errors.clone(),
    })
}
