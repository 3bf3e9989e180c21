//! Finds the known mistakes, if any, that predict everything a program prints.
//!
//! Every single mistake, and every pair from different rules, starts as a candidate. The program is run on inputs on
//! which the candidates disagree, until none is left that does. The survivors with the fewest mistakes must then
//! predict a further round of inputs that played no part in choosing them. A wrong name is worse than none.

use super::lab::{Activity, Lab};
use crate::judge::{Test, Trial, Verdict, suite};
use crate::toolkit::{AnyProblem, Mistake, Variant};

/// Inputs run before any is chosen, since almost every candidate fails on the first few.
const OPENING: usize = 12;
/// Inputs searched for ones that tell the candidates apart.
const POOL: usize = 700;
/// Held-out inputs: this many on which the model is wrong, and as many again as they come.
const HELD_OUT: usize = 20;

pub(crate) type Model = Vec<Variant>;

pub(crate) struct Naming {
    /// The equally good explanations, with distinct sets of mistakes.
    pub fits: Vec<Model>,
    /// How many outputs the fits predicted, and how many of those came after they were chosen.
    pub matched: usize,
    pub held_out: usize,
    /// How many mistakes were tried.
    pub known: usize,
    chosen_on: usize,
}

impl Naming {
    /// The mistakes that every fit has.
    pub(crate) fn certain(&self) -> Vec<&'static Mistake> {
        let in_all = |variant: &&Variant| {
            self.fits
                .iter()
                .all(|fit| ids(fit).contains(&variant.mistake.id))
        };
        self.fits
            .first()
            .into_iter()
            .flatten()
            .filter(in_all)
            .map(|variant| variant.mistake)
            .collect()
    }

    /// Drops any fit that the evidence now contradicts, and brings the counts up to date.
    pub(super) fn recheck(&mut self, lab: &Lab) {
        let unchecked = &lab.evidence[self.chosen_on..];
        self.fits.retain(|model| {
            unchecked
                .iter()
                .all(|(test, trial)| agrees(lab.problem, model, test, trial))
        });
        let outputs = |evidence: &[(Test, Trial)]| {
            evidence
                .iter()
                .filter(|(_, trial)| trial.answered())
                .count()
        };
        self.matched = outputs(&lab.evidence);
        self.held_out = outputs(unchecked);
    }
}

pub(crate) fn ids(model: &[Variant]) -> Vec<&'static str> {
    model.iter().map(|variant| variant.mistake.id).collect()
}

/// A run that ran out of time says nothing either way. A crash is not what any model predicts.
fn agrees(problem: &dyn AnyProblem, model: &[Variant], test: &Test, trial: &Trial) -> bool {
    if trial.answered() {
        trial.printed(&problem.predict(&test.input, model))
    } else {
        trial.verdict == Verdict::TimeLimit
    }
}

/// `None` if the time ran out first.
pub(super) fn identify(lab: &mut Lab) -> Option<Naming> {
    let problem = lab.problem;
    let inputs =
        |seed| suite::small(problem, seed).map(|recipe| Test::from_recipe(problem, recipe));
    lab.run(
        &inputs(1).take(OPENING).collect::<Vec<_>>(),
        Activity::Matching,
    )?;

    let variants = problem.variants();
    let mut candidates: Vec<Model> = variants.iter().map(|&variant| vec![variant]).collect();
    for (index, one) in variants.iter().enumerate() {
        let others = variants[index..]
            .iter()
            .filter(|other| other.mistake.topic.id != one.mistake.topic.id);
        candidates.extend(others.map(|&other| vec![*one, other]));
    }
    // Small inputs first: they are quick to model, and leave few candidates for the large ones.
    let mut evidence = lab.evidence.clone();
    evidence.sort_by_key(|(test, _)| (test.role, test.text.len()));
    let (small, large) = evidence
        .split_at(evidence.partition_point(|(test, _)| test.role == crate::judge::Role::Small));
    let sift = |candidates: &mut Vec<Model>, (test, trial): &(Test, Trial)| {
        candidates.retain(|model| agrees(problem, model, test, trial))
    };
    small.iter().for_each(|seen| sift(&mut candidates, seen));

    for test in inputs(2).take(POOL) {
        let Some((first, rest)) = candidates
            .split_first()
            .filter(|(_, rest)| !rest.is_empty())
        else {
            break;
        };
        let prediction = problem.predict(&test.input, first);
        if rest
            .iter()
            .any(|model| problem.predict(&test.input, model) != prediction)
        {
            let trial = lab
                .run(std::slice::from_ref(&test), Activity::Matching)?
                .remove(0);
            sift(&mut candidates, &(test, trial));
        }
    }
    large.iter().for_each(|seen| sift(&mut candidates, seen));

    let fewest = candidates.iter().map(Vec::len).min();
    let mut fits = Vec::<Model>::new();
    for model in candidates
        .into_iter()
        .filter(|model| Some(model.len()) == fewest)
    {
        fits.extend(
            fits.iter()
                .all(|fit| ids(fit) != ids(&model))
                .then_some(model),
        );
    }
    let mut known = ids(&variants);
    known.dedup();
    let mut naming = Naming {
        fits,
        matched: 0,
        held_out: 0,
        known: known.len(),
        chosen_on: lab.evidence.len(),
    };

    if let Some(model) = naming.fits.first() {
        let unseen = |seed| {
            inputs(seed)
                .take(4 * POOL)
                .filter(|test| !lab.has_seen(test))
        };
        let telling = unseen(3).filter(|test| problem.predict(&test.input, model) != test.expected);
        let held_out: Vec<_> = telling
            .take(HELD_OUT)
            .chain(unseen(4).take(HELD_OUT))
            .collect();
        let trials = lab.run(&held_out, Activity::Matching)?;
        // A model that was hardly ever seen to be wrong has not been put to the test.
        if trials
            .iter()
            .filter(|trial| trial.verdict == Verdict::WrongAnswer)
            .count()
            < HELD_OUT / 2
        {
            naming.fits.clear();
        }
    }
    naming.recheck(lab);
    Some(naming)
}
