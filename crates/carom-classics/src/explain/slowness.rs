//! Finds out by experiment what a slow program's time grows with.
//!
//! Two runs that are compared are made side by side, so that a busy machine slows both alike. Each
//! comparison is made twice, and counts only if both times it falls well within the same kind.

use std::time::Duration;

use carom_core::explain::{Explanation, Finding, Halted, RunCache, Slowness, Timing};
use carom_core::host::Stop;
use carom_core::judge::{Role, Test, TestResult, Verdict, suite};
use carom_core::problem::Reach;
use carom_solvers::input::Tables;

use super::messages as say;
use crate::BuiltIn;
use crate::problem::Tabular;

/// The longest that a run of an experiment takes, and one with more bodies than another.
const EXPERIMENT_CAP: Duration = Duration::from_millis(1500);
const GROWTH_CAP: Duration = Duration::from_secs(4);
/// Less than this, after starting up, is mostly noise.
const MEASURABLE: Duration = Duration::from_millis(150);
/// An experiment must make the program this many times as fast. Less than the second is no gain.
const CLEAR_GAIN: f64 = 2.0;
const NO_GAIN: f64 = 1.4;
/// If even a changed input does not finish, it is tried again with one in this many bodies. With
/// too few, the time spent on the empty board hides the gain.
const THINNINGS: [usize; 5] = [1, 8, 24, 64, 512];
/// Growth is measured between some bodies and one in this many of them, starting from about this
/// few.
const SPAN: usize = 4;
const FEWEST: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Growth {
    Pairs,
    Bodies,
    Steps,
}

pub(super) fn investigate(
    built_in: &BuiltIn,
    cache: &mut RunCache,
    found: &Explanation,
) -> Option<Finding> {
    let slow = &found.counterexample;
    if slow.result.verdict != Verdict::TimeLimit
        || slow.test.role == Role::Small
        || slow.result.stopped == Some(Stop::Idle)
    {
        return None;
    }
    let mut watch = Stopwatch {
        cache,
        built_in,
        tabular: built_in.tabular,
    };
    match watch.experiment(&slow.test).ok()? {
        Gain::Clear(slowness) => Some(Finding::Slowness(slowness)),
        // To go on would be to name one cause in this run, and the other in the next.
        Gain::Doubtful => None,
        Gain::None => watch.growth().ok()?.map(Finding::Slowness),
    }
}

/// What an experiment saves.
enum Gain {
    Clear(Slowness),
    Doubtful,
    None,
}

struct Stopwatch<'a, 'b> {
    cache: &'a mut RunCache<'b>,
    built_in: &'a BuiltIn,
    tabular: &'a Tabular,
}

fn timing(description: String, result: &TestResult) -> Timing {
    Timing {
        description,
        cpu: result.cpu(),
        finished: result.answered(),
    }
}

impl Stopwatch<'_, '_> {
    fn net(&self, result: &TestResult) -> Duration {
        result
            .cpu()
            .saturating_sub(self.cache.request.start_up)
            .max(Duration::from_millis(1))
    }

    /// At least how many times as long the first run takes, if that can be told.
    fn ratio(&self, [slower, faster]: &[TestResult; 2]) -> Option<f64> {
        let is_clear = faster.answered() && self.net(slower) > MEASURABLE;
        is_clear.then(|| self.net(slower).div_duration_f64(self.net(faster)))
    }

    fn race(&mut self, pair: &[Tables; 2], cap: Duration) -> Result<[TestResult; 2], Halted> {
        let inputs = pair.iter().map(|tables| self.tabular.input(tables.clone()));
        let tests = Test::derive(self.cache.problem, inputs.collect())?;
        self.cache
            .rerun(&tests, Some(cap))?
            .try_into()
            .map_err(|_| Halted)
    }

    /// Every `nth` body of each case, as long as that is a legal input.
    fn thinned(&self, test: &Test, nth: usize) -> Option<Tables> {
        let thin = |case| {
            self.tabular
                .thinned(case, |row| row.is_multiple_of(nth))
                .into_iter()
                .next()
        };
        let input = Tables {
            cases: test
                .input
                .parsed::<Tables>()?
                .cases
                .iter()
                .filter_map(thin)
                .collect(),
        };
        input.is_legal(self.tabular.format).then_some(input)
    }

    fn describe(&self, test: &Test, input: &Tables) -> String {
        say::bodies_of(test.name(), (self.tabular.bodies)(input.bodies()))
    }

    /// Tries the problem's own changes.
    fn experiment(&mut self, test: &Test) -> Result<Gain, Halted> {
        let mut outcome = Gain::None;
        for experiment in self.built_in.experiments {
            for nth in THINNINGS {
                let Some(base) = self.thinned(test, nth) else {
                    break;
                };
                let changed = Tables {
                    cases: base.cases.iter().map(experiment.change).collect(),
                };
                let pair = [base, changed];
                let runs = self.race(&pair, EXPERIMENT_CAP)?;
                let gain = self.ratio(&runs).unwrap_or(0.0);
                if gain >= CLEAR_GAIN {
                    let again = self.race(&pair, EXPERIMENT_CAP)?;
                    if self.ratio(&again).is_some_and(|gain| gain >= CLEAR_GAIN) {
                        let runs = [
                            timing(self.describe(test, &pair[0]), &runs[0]),
                            timing((experiment.description)(), &runs[1]),
                        ];
                        return Ok(Gain::Clear(Slowness {
                            cause: experiment.id,
                            lesson: (experiment.lesson)(),
                            runs,
                        }));
                    }
                }
                if gain > NO_GAIN {
                    outcome = Gain::Doubtful;
                }
                // A run that was stopped shows only the least that was gained.
                if runs[0].answered() {
                    break;
                }
            }
        }
        Ok(outcome)
    }

    /// Compares some bodies with a quarter as many, at about the size where the program gets slow.
    ///
    /// It uses the worst case, in which no body is lost or made. Elsewhere, fewer bodies are not
    /// less work in proportion.
    fn growth(&mut self) -> Result<Option<Slowness>, Halted> {
        let problem = self.cache.problem;
        let worst = suite::recipes(problem, &[Reach::Worst], 0, vec![self.tabular.sizes.full]);
        let Some(steady) = Test::from_recipes(problem, worst.take(1))?.pop() else {
            return Ok(None);
        };
        let first_case = steady
            .input
            .parsed::<Tables>()
            .into_iter()
            .flat_map(|tables| &tables.cases)
            .next();
        let rows = first_case.map_or(0, |case| case.rows().len());
        let first_nth = (rows / FEWEST).next_power_of_two();
        let mut nth = first_nth;
        loop {
            let (Some(more), Some(fewer)) = (
                self.thinned(&steady, nth),
                self.thinned(&steady, SPAN * nth),
            ) else {
                return Ok(None);
            };
            let pair = [more, fewer];
            let runs = self.race(&pair, GROWTH_CAP)?;
            if nth > 1 && runs[0].answered() && self.net(&runs[0]) < GROWTH_CAP / 4 {
                let is_far_off = self.net(&runs[0]) < GROWTH_CAP / 20;
                nth = (nth / if is_far_off { 4 } else { 2 }).max(1);
                continue;
            }
            let Some(growth) = self.classify(&runs, nth == first_nth) else {
                return Ok(None);
            };
            let again = self.race(&pair, GROWTH_CAP)?;
            if self.classify(&again, nth == first_nth) != Some(growth) {
                return Ok(None);
            }
            let instead = (self.built_in.instead_of_pairs)();
            let (cause, lesson) = match growth {
                Growth::Pairs => ("pairs", say::grows_with_pairs(instead)),
                Growth::Bodies => ("bodies", say::grows_with_bodies()),
                Growth::Steps => ("steps", say::grows_with_steps()),
            };
            let runs =
                [0, 1].map(|index| timing(self.describe(&steady, &pair[index]), &runs[index]));
            return Ok(Some(Slowness {
                cause,
                lesson,
                runs,
            }));
        }
    }

    /// Four times the bodies are 16 times the pairs. A ratio between two kinds says nothing.
    fn classify(&self, runs: &[TestResult; 2], is_a_handful: bool) -> Option<Growth> {
        if is_a_handful && runs[1].stopped == Some(Stop::Time) {
            return Some(Growth::Steps);
        }
        match self.ratio(runs)? {
            8.0.. => Some(Growth::Pairs),
            _ if !runs[0].answered() => None,
            2.5..6.0 => Some(Growth::Bodies),
            ..1.6 => Some(Growth::Steps),
            _ => None,
        }
    }
}
