//! Takes a program through tests, and decides its verdict.

use std::time::Duration;

use super::{Error, Program, Role, Test, Trial, Verdict, say};
use crate::platform::Usage;

/// After this many typical tests have run out of time, the rest would only say the same, slowly.
const MOST_TIMEOUTS: usize = 2;

/// Passed tests are evidence for an explanation, but a long stress run need not keep them all.
const MOST_KEPT: usize = 150;

/// One test's line in the report.
pub(crate) struct Row {
    pub name: String,
    pub verdict: Verdict,
    pub usage: Usage,
    /// Whether it counts towards the verdict.
    pub decides: bool,
}

pub(crate) enum Warning {
    ReadsInputFile,
    OddEntry(String),
    IllegalTest { name: String, verdict: Verdict },
    SlowOnWorstCase { name: String },
}

impl Warning {
    pub(crate) fn text(&self) -> String {
        match self {
            Self::ReadsInputFile => say::reads_input_file(),
            Self::OddEntry(entry) => say::odd_entry(entry),
            Self::IllegalTest { name, verdict } => say::illegal_test(name, verdict.text()),
            Self::SlowOnWorstCase { name } => say::slow_on_worst_case(name),
        }
    }
}

#[derive(Default)]
pub(crate) struct Judgement {
    pub rows: Vec<Row>,
    /// The test that decides a rejection.
    pub failure: Option<(Test, Trial)>,
    pub passed: Vec<Test>,
    pub warnings: Vec<Warning>,
}

impl Judgement {
    pub(crate) fn verdict(&self) -> Verdict {
        self.failure
            .as_ref()
            .map_or(Verdict::Accepted, |(_, trial)| trial.verdict)
    }

    pub(crate) fn too_slow(&self) -> impl Iterator<Item = &Row> {
        self.rows
            .iter()
            .filter(|row| row.decides && row.verdict == Verdict::TimeLimit)
    }
}

/// Hears the name of each test as it is reached.
type Listener<'a> = &'a (dyn Fn(&Test) + Sync);

pub(crate) struct Court<'a> {
    program: &'a Program<'a>,
    /// Whether a worst case may decide `time_limit`.
    strict: bool,
    listener: Listener<'a>,
    pub judgement: Judgement,
}

impl<'a> Court<'a> {
    pub(crate) fn new(program: &'a Program, strict: bool, listener: Listener<'a>) -> Self {
        let warnings = Vec::from_iter(program.odd_entry.clone().map(Warning::OddEntry));
        Self {
            program,
            strict,
            listener,
            judgement: Judgement {
                warnings,
                ..Judgement::default()
            },
        }
    }

    /// Whether more tests could still change the verdict.
    fn is_open(&self) -> bool {
        // A program that is too slow on a large test may yet prove wrong, which matters more.
        self.judgement.failure.as_ref().is_none_or(|(test, trial)| {
            trial.verdict == Verdict::TimeLimit
                && test.role != Role::Small
                && self.judgement.too_slow().count() < MOST_TIMEOUTS
        })
    }

    /// Runs the tests in order, for as long as the verdict is open.
    pub(crate) fn hear(&mut self, mut tests: &[Test]) -> Result<(), Error> {
        while let Some(first) = tests.first().filter(|_| self.is_open()) {
            let trials = if first.role == Role::Small {
                let listener = self.listener;
                let small = tests
                    .iter()
                    .take_while(|test| test.role == Role::Small)
                    .count();
                self.program
                    .try_each(&tests[..small], self.cap(first), |test, trial| {
                        listener(test);
                        test.legal && trial.verdict != Verdict::Accepted
                    })?
            } else if first.role == Role::Worst && self.judgement.failure.is_some() {
                return Ok(());
            } else {
                (self.listener)(first);
                vec![self.program.try_alone(first, self.cap(first))?]
            };
            let heard;
            (heard, tests) = tests.split_at(trials.len());
            heard
                .iter()
                .zip(trials)
                .try_for_each(|(test, trial)| self.record(test, trial))?;
        }
        Ok(())
    }

    fn decides_time(&self, test: &Test) -> bool {
        test.legal && (test.role != Role::Worst || self.strict)
    }

    /// A run that decides may go on a little past the limit, to show whether it is a near miss.
    fn cap(&self, test: &Test) -> Duration {
        self.program.limits.time
            * if test.role != Role::Worst || self.strict {
                13
            } else {
                10
            }
            / 10
    }

    fn record(&mut self, test: &Test, mut trial: Trial) -> Result<(), Error> {
        if trial.is_near_miss() && self.decides_time(test) {
            trial = std::cmp::min_by_key(
                trial,
                self.program.try_alone(test, self.cap(test))?,
                Trial::cpu,
            );
        }
        if self.judgement.rows.is_empty() && self.program.may_name("input.txt") && trial.answered()
        {
            let without = self.program.try_without_file(test, self.cap(test))?;
            let depends = !without.answered()
                || trial.verdict == Verdict::Accepted && without.verdict != Verdict::Accepted;
            self.judgement
                .warnings
                .extend(depends.then_some(Warning::ReadsInputFile));
        }

        let name = test.name.clone();
        let verdict = trial.verdict;
        let decides = if verdict == Verdict::TimeLimit {
            self.decides_time(test)
        } else {
            test.legal
        };
        let Judgement {
            rows,
            failure,
            passed,
            warnings,
        } = &mut self.judgement;
        rows.push(Row {
            name: name.clone(),
            verdict,
            usage: trial.usage,
            decides,
        });
        match verdict {
            _ if !test.legal => warnings.push(Warning::IllegalTest { name, verdict }),
            _ if !decides => warnings.push(Warning::SlowOnWorstCase { name }),
            Verdict::Accepted => passed.extend((passed.len() < MOST_KEPT).then(|| test.clone())),
            Verdict::TimeLimit if failure.is_some() => {}
            _ => *failure = Some((test.clone(), trial)),
        }
        Ok(())
    }
}
