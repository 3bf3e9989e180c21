//! Where no mistake fits: finds what happens in every failing run, and in too few of the others for that to be chance.

use super::lab::{Activity, Lab};
use super::messages as say;
use crate::judge::{Role, Test, Trial, Verdict, suite};
use crate::timeline::{Narrator, Situation};
use crate::toolkit::AnyProblem;

const SMALL_SAMPLE: usize = 110;
const LARGE_SAMPLE: usize = 16;

/// A situation is reported only if chance would put every failure inside it less often than this.
const CHANCE: f64 = 0.002;

const SECOND_CASE: Situation = Situation {
    id: "second-case",
    text: say::a_second_case,
};
const LARGE_TOTAL: Situation = Situation {
    id: "large-total",
    text: say::a_large_total,
};
const MANY_BODIES: Situation = Situation {
    id: "many-bodies",
    text: say::many_bodies,
};

pub(crate) struct Separation {
    pub situation: Situation,
    /// Of the runs with the situation, how many failed and how many there were.
    pub failed: usize,
    pub with: usize,
    /// The runs without it. They all passed.
    pub without: usize,
}

/// What happens in a run, and whether it failed.
type Run = (Vec<Situation>, bool);

fn has((situations, _): &Run, situation: Situation) -> bool {
    situations.iter().any(|it| it.id == situation.id)
}

fn situations(problem: &dyn AnyProblem, test: &Test) -> Vec<Situation> {
    let mut narrator = Narrator::silent();
    test.input
        .cases
        .iter()
        .for_each(|case| drop(problem.story(case, &[], &mut narrator)));
    let is_large = |word: &str| word.parse::<i16>().is_err();
    narrator.notice(SECOND_CASE, test.input.cases.len() > 1);
    narrator.notice(LARGE_TOTAL, test.expected.split_whitespace().any(is_large));
    narrator.notice(MANY_BODIES, test.input.bodies() > 1000);
    narrator.noticed
}

/// The narrowest first. It counts only generated inputs, because shrunk ones all resemble each other.
pub(super) fn separate(lab: &mut Lab, original: &Test, failure: &Trial) -> Vec<Separation> {
    let problem = lab.problem;
    let large = suite::large(problem, 6, false).take(if original.role == Role::Small {
        0
    } else {
        LARGE_SAMPLE
    });
    let sample: Vec<_> = large
        .chain(suite::small(problem, 6).take(SMALL_SAMPLE))
        .map(|it| Test::from_recipe(problem, it))
        .collect();
    // If the time runs out, the runs made so far still count.
    let _ = lab.run(&sample, Activity::Probing);

    let counts = |(test, trial): &&(Test, Trial)| {
        !test.name.is_empty() && (trial.verdict == Verdict::Accepted || trial.fails_like(failure))
    };
    let runs: Vec<Run> = lab
        .evidence
        .iter()
        .filter(counts)
        .map(|(test, trial)| (situations(problem, test), trial.fails_like(failure)))
        .collect();
    let failed = runs.iter().filter(|(_, failed)| *failed).count();
    let separation = |runs: &[&Run], situation: Situation| {
        let with: Vec<_> = runs.iter().filter(|run| has(run, situation)).collect();
        let chance: f64 = (0..failed)
            .map(|drawn| with.len().saturating_sub(drawn) as f64 / (runs.len() - drawn) as f64)
            .product();
        let in_every_failure = with.iter().filter(|(_, failed)| *failed).count() == failed;
        (in_every_failure && chance < CHANCE).then_some(Separation {
            situation,
            failed,
            with: with.len(),
            without: runs.len() - with.len(),
        })
    };
    // Shrinking strips away what was only along for the ride, so the situation must be in those failures too.
    let shrunk = lab
        .evidence
        .iter()
        .filter(|(_, trial)| trial.fails_like(failure))
        .min_by_key(|(test, _)| super::passes::weight(&test.input));
    let mut among: Vec<_> = runs.iter().collect();
    let mut found: Vec<_> = shrunk
        .iter()
        .flat_map(|(test, _)| situations(problem, test))
        .filter_map(|it| separation(&among, it))
        .collect();
    found.sort_by_key(|it| it.with);
    // A wider situation is worth naming only if it also separates the runs that have the narrower ones.
    found.retain(|it| {
        let adds = separation(&among, it.situation).is_some();
        among.retain(|run| !adds || has(run, it.situation));
        adds
    });
    found
}
