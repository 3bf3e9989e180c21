//! Finds out by experiment what a slow program's time grows with.
//!
//! A run that was stopped has no time to compare, so the input is thinned until some run finishes.

use std::time::Duration;

use super::lab::{Activity, Lab};
use super::messages as say;
use crate::input::Input;
use crate::judge::{Test, Trial};
use crate::timeline::Narrator;
use crate::toolkit::AnyProblem;

const CAP: Duration = Duration::from_millis(2000);

/// Less than this, after starting up, is mostly noise.
const MEASURABLE: Duration = Duration::from_millis(60);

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
    Timing { description, cpu: trial.cpu(), finished: trial.answered() }
}

/// Every `nth` body of each case, as long as that is a legal input.
fn thinned(problem: &dyn AnyProblem, input: &Input, nth: usize) -> Option<Test> {
    let cases = input
        .cases
        .iter()
        .filter_map(|case| problem.thinned(case, &|row| row.is_multiple_of(nth.max(1))).into_iter().next());
    Some(Input { cases: cases.collect() }).filter(|input| problem.is_legal(input)).map(|input| Test::of(problem, input))
}

pub(super) fn investigate(lab: &mut Lab, test: &Test, trial: &Trial) -> Option<Slowness> {
    let (problem, experiments) = (lab.problem, lab.problem.about().experiments);
    let smallest = lab.evidence.iter().map(|(test, _)| test).min_by_key(|test| test.text.len())?.clone();
    let start_up = lab.time(&[smallest], CAP, Activity::Timing)?[0].cpu();
    let net = |trial: &Trial| trial.cpu().saturating_sub(start_up).max(Duration::from_millis(2));

    let describe = |part: &Test| say::bodies_of(&test.name, say::bodies(part.input.bodies()));

    for nth in (0..).map(|power| 4usize.pow(power)).take_while(|&nth| nth <= test.input.bodies()) {
        let base = thinned(problem, &test.input, nth)?;

        let changed = experiments
            .iter()
            .map(|it| Test::of(problem, Input { cases: base.input.cases.iter().map(it.change).collect() }));
        let mut trials =
            lab.time(&changed.chain((nth > 1).then(|| base.clone())).collect::<Vec<_>>(), CAP, Activity::Timing)?;
        let before = if nth > 1 { trials.pop()? } else { trial.clone() };
        for (experiment, after) in experiments.iter().zip(&trials) {
            if after.answered() && net(&before) > MEASURABLE && 2 * net(&before) > 5 * net(after) {
                let runs = [timing(describe(&base), &before), timing((experiment.description)(), after)];
                return Some(Slowness { cause: experiment.id, lesson: (experiment.lesson)(), runs });
            }
        }
        if before.answered() {
            // The longer the run, the less its fixed costs blur the comparison.
            let longer = thinned(problem, &test.input, nth / 2).filter(|_| before.cpu() < CAP / 2).and_then(|longer| {
                let trial =
                    lab.time(std::slice::from_ref(&longer), CAP, Activity::Timing)?.pop().filter(Trial::answered)?;
                Some((longer, trial))
            });
            let (base, before) = longer.unwrap_or((base, before));
            return (net(&before) > MEASURABLE)
                .then(|| with_fewer_bodies(lab, &base, &before, describe(&base), &net))?;
        }
    }
    None
}

/// Compares the time saved with the work saved: bodies that collide or multiply do not simply halve it.
fn with_fewer_bodies(
    lab: &Lab,
    base: &Test,
    before: &Trial,
    described: String,
    net: &dyn Fn(&Trial) -> Duration,
) -> Option<Slowness> {
    let problem = lab.problem;
    let work = |test: &Test| {
        let mut narrator = Narrator::silent();
        test.input.cases.iter().for_each(|case| drop(problem.story(case, &[], &mut narrator)));
        narrator.work
    };
    let all = work(base);
    let halvings = (1..8).map_while(|power| thinned(problem, &base.input, 1 << power));
    let ratios = |fewer: Test| (work(&fewer), fewer);
    let (less, fewer) =
        halvings.map(ratios).find(|(less, _)| all[0] > 1.9 * less[0] && all[1] * less[0] > 1.7 * less[1] * all[0])?;
    let after =
        lab.time(std::slice::from_ref(&fewer), 2 * before.cpu(), Activity::Timing)?.pop().filter(Trial::answered)?;

    // The two inputs were chosen so that the pairs fall far faster than the bodies do.
    let (observed, bodies) = (net(before).div_duration_f64(net(&after)), all[0] / less[0]);
    let (cause, lesson) = match () {
        _ if observed > 1.4 * bodies => ("pairs", say::grows_with_pairs((problem.about().instead_of_pairs)())),
        _ if observed * observed > bodies => ("bodies", say::grows_with_bodies()),
        _ => ("steps", say::grows_with_steps()),
    };
    let runs = [timing(described, before), timing(say::fewer_bodies(say::bodies(fewer.input.bodies())), &after)];
    Some(Slowness { cause, lesson, runs })
}
