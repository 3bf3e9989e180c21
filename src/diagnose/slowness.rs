//! Finds out by experiment what a slow program's time grows with.
//!
//! Two runs that are compared are made side by side, so that a busy machine slows both alike.

use std::time::Duration;

use super::lab::{Activity, Lab};
use super::messages as say;
use crate::input::Input;
use crate::judge::{Stop, Test, Trial, suite};
use crate::toolkit::Reach;

/// The longest that an experiment runs.
const CAP: Duration = Duration::from_secs(2);

/// Less than this, after starting up, is mostly noise.
const MEASURABLE: Duration = Duration::from_millis(150);

pub(crate) struct Slowness {
    /// What the time grows with: an experiment's id, or `pairs`, `bodies` or `steps`.
    pub cause: &'static str,
    pub lesson: String,
    /// The run that the other is compared with, and then that other.
    pub runs: [Timing; 2],
}

pub(crate) struct Timing {
    pub description: String,
    pub cpu: Duration,
    /// If not, it would have taken longer.
    pub finished: bool,
}

fn timing(description: String, trial: &Trial) -> Timing {
    Timing {
        description,
        cpu: trial.cpu(),
        finished: trial.answered(),
    }
}

struct Stopwatch<'a> {
    lab: &'a Lab<'a>,
    start_up: Duration,
}

/// `trial` is the run that was too slow.
pub(super) fn investigate(lab: &Lab, test: &Test, trial: &Trial) -> Option<Slowness> {
    let smallest = lab
        .evidence
        .iter()
        .map(|(test, _)| test)
        .min_by_key(|test| test.text.len())?;
    let start_up = lab.time(std::slice::from_ref(smallest), CAP, Activity::Timing)?[0].cpu();
    let watch = Stopwatch { lab, start_up };
    watch
        .experiment(test, trial)
        .or_else(|| watch.halve(trial.cpu()))
}

impl Stopwatch<'_> {
    fn net(&self, trial: &Trial) -> Duration {
        trial
            .cpu()
            .saturating_sub(self.start_up)
            .max(Duration::from_millis(1))
    }

    /// Every `nth` body of each case, as long as that is a legal input.
    fn thinned(&self, test: &Test, nth: usize) -> Option<Test> {
        let problem = self.lab.problem;
        let cases = test.input.cases.iter().filter_map(|case| {
            problem
                .thinned(case, &|row| row.is_multiple_of(nth))
                .into_iter()
                .next()
        });
        let input = Some(Input {
            cases: cases.collect(),
        })
        .filter(|input| problem.is_legal(input))?;
        Some(Test {
            name: say::bodies_of(&test.name, say::bodies(input.bodies())),
            ..Test::of(problem, input)
        })
    }

    /// Tries the problem's own changes. If even those do not finish, it tries again with fewer bodies.
    fn experiment(&self, test: &Test, trial: &Trial) -> Option<Slowness> {
        let problem = self.lab.problem;
        let experiments = self.lab.problem.about().experiments;
        for nth in [1, 8, 64, 512] {
            let base = self.thinned(test, nth)?;
            let changed = experiments.iter().map(|it| {
                Test::of(
                    problem,
                    Input {
                        cases: base.input.cases.iter().map(it.change).collect(),
                    },
                )
            });
            let mut trials = self.lab.time(
                &changed
                    .chain((nth > 1).then(|| base.clone()))
                    .collect::<Vec<_>>(),
                CAP,
                Activity::Timing,
            )?;
            let before = if nth > 1 {
                trials.pop()?
            } else {
                trial.clone()
            };
            for (experiment, after) in experiments.iter().zip(&trials) {
                if after.answered()
                    && self.net(&before) > MEASURABLE
                    && 2 * self.net(&before) > 5 * self.net(after)
                {
                    let runs = [
                        timing(base.name, &before),
                        timing((experiment.description)(), after),
                    ];
                    return Some(Slowness {
                        cause: experiment.id,
                        lesson: (experiment.lesson)(),
                        runs,
                    });
                }
            }
            if before.answered() {
                break;
            }
        }
        None
    }

    /// Compares some bodies with half as many, at about the size where the program gets slow.
    ///
    /// It uses the worst case, in which no body is lost or made. Elsewhere, half the bodies are not half the work.
    fn halve(&self, too_slow: Duration) -> Option<Slowness> {
        let problem = self.lab.problem;
        let cap = too_slow.max(2 * CAP);
        let full = problem.about().sizes.full;
        let steady = Test::from_recipe(
            problem,
            suite::recipes(problem, &[Reach::Worst], 0, |_| full).next()?,
        );
        let fewest = (steady.input.cases[0].rows().len() / 16).next_power_of_two();
        let mut nth = fewest;
        loop {
            let pair = [self.thinned(&steady, nth)?, self.thinned(&steady, 2 * nth)?];
            let [more, fewer] = &self.lab.time(&pair, cap, Activity::Timing)?[..] else {
                return None;
            };
            if nth > 1
                && more.answered()
                && self.net(more) < cap / 3
                && self.net(fewer) < too_slow / 2
            {
                nth = (nth / if self.net(more) < cap / 20 { 4 } else { 2 }).max(1);
                continue;
            }
            let (cause, lesson) = match self.net(more).div_duration_f64(self.net(fewer)) {
                // If even a handful of bodies take this long, it is not the bodies.
                _ if nth == fewest && fewer.stopped == Some(Stop::Time) => {
                    ("steps", say::grows_with_steps())
                }
                _ if !fewer.answered() || self.net(more) < MEASURABLE => return None,
                2.8.. => (
                    "pairs",
                    say::grows_with_pairs((problem.about().instead_of_pairs)()),
                ),
                _ if !more.answered() => return None,
                1.45.. => ("bodies", say::grows_with_bodies()),
                _ => ("steps", say::grows_with_steps()),
            };
            return Some(Slowness {
                cause,
                lesson,
                runs: [
                    timing(pair[0].name.clone(), more),
                    timing(say::half_as_many(), fewer),
                ],
            });
        }
    }
}
