//! Finds the known mistakes, if any, that predict everything a program prints.
//!
//! Every single mistake, and every pair from different rules, starts as a candidate. The program is
//! run on inputs on which the candidates disagree, until none is left that does. The survivors with
//! the fewest mistakes must then predict a further round of inputs that played no part in choosing
//! them. A wrong name is worse than none.

use carom_core::explain::{Explanation, Finding, Halted, Naming, RunCache};
use carom_core::judge::{Role, Test, TestResult, Verdict, suite};
use carom_core::problem::{Input, Model, Problem, Variant, ids};

use crate::BuiltIn;
use crate::problem::Simulation;

/// Inputs searched for ones that tell the candidates apart.
const POOL: usize = 700;
/// Held-out inputs: this many on which the model is wrong, and as many again as they come.
const HELD_OUT: usize = 20;

pub(super) fn identify(
    built_in: &BuiltIn,
    cache: &mut RunCache,
    found: &Explanation,
) -> Option<Finding> {
    let simulation = Some(built_in.simulation).filter(|_| found.is_steadily_wrong())?;
    let variants = (simulation.mistakes)();
    let candidates = sift(cache, simulation, singles_and_pairs(&variants)).ok()?;

    let fewest = candidates.iter().map(Vec::len).min();
    let mut fits = Vec::<Model>::new();
    for model in candidates
        .into_iter()
        .filter(|model| Some(model.len()) == fewest)
    {
        if fits.iter().all(|fit| ids(fit) != ids(&model)) {
            fits.push(model);
        }
    }
    let chosen_on = cache.evidence().len();
    if let Some(model) = fits.first()
        && !is_put_to_the_test(cache, simulation, model).ok()?
    {
        fits.clear();
    }
    let mut known = ids(&variants);
    known.dedup();
    let naming = Naming {
        fits,
        matched: 0,
        held_out: 0,
        known: known.len(),
        chosen_on,
    };
    Some(Finding::Naming(against_the_evidence(
        cache, simulation, naming,
    )))
}

/// The runs since the name was chosen are evidence too.
pub(super) fn recheck(
    built_in: &BuiltIn,
    cache: &mut RunCache,
    found: &Explanation,
) -> Option<Finding> {
    let naming = found.naming.clone()?;
    Some(Finding::Naming(against_the_evidence(
        cache,
        built_in.simulation,
        naming,
    )))
}

fn singles_and_pairs(variants: &[Variant]) -> Vec<Model> {
    let mut models: Vec<Model> = variants.iter().map(|&variant| vec![variant]).collect();
    for (index, one) in variants.iter().enumerate() {
        let others = variants[index..]
            .iter()
            .filter(|other| other.mistake.topic.id != one.mistake.topic.id);
        models.extend(others.map(|&other| vec![*one, other]));
    }
    models
}

fn inputs<'a>(problem: &Problem<'a>, seed: u64) -> impl Iterator<Item = Input> + use<'a> {
    let domain = problem.domain;
    suite::small(problem, seed).map_while(move |recipe| domain.make(&recipe).ok()?)
}

fn prediction(simulation: &Simulation, input: &Input, model: &[Variant]) -> Option<String> {
    Some(simulation.predict(input.parsed()?, model))
}

/// A run that ran out of time says nothing either way. A crash is not what any model predicts.
fn agrees(
    simulation: &Simulation,
    model: &[Variant],
    (test, result): (&Test, &TestResult),
) -> bool {
    if result.answered() {
        prediction(simulation, &test.input, model).is_some_and(|output| result.printed(&output))
    } else {
        result.verdict == Verdict::TimeLimit
    }
}

/// The candidates that predict every run, once no input is known to tell them apart.
fn sift(
    cache: &mut RunCache,
    simulation: &Simulation,
    mut candidates: Vec<Model>,
) -> Result<Vec<Model>, Halted> {
    cache.sample()?;
    // Small inputs first: they are quick to model, and leave few candidates for the large ones.
    let mut small: Vec<_> = cache
        .evidence()
        .filter(|(test, _)| test.role == Role::Small)
        .collect();
    small.sort_by_key(|(test, _)| test.input.text.len());
    for run in small {
        candidates.retain(|model| agrees(simulation, model, run));
    }

    for input in inputs(cache.problem, 2).take(POOL) {
        let Some((first, rest)) = candidates
            .split_first()
            .filter(|(_, rest)| !rest.is_empty())
        else {
            break;
        };
        let predicted = prediction(simulation, &input, first);
        if rest
            .iter()
            .any(|model| prediction(simulation, &input, model) != predicted)
        {
            let (test, result) = &cache.run(vec![input])?[0];
            candidates.retain(|model| agrees(simulation, model, (test, result)));
        }
    }
    for run in cache
        .evidence()
        .filter(|(test, _)| test.role != Role::Small)
    {
        candidates.retain(|model| agrees(simulation, model, run));
    }
    Ok(candidates)
}

/// Runs the held-out inputs. A model that is hardly ever seen to be wrong has not been put to the
/// test.
fn is_put_to_the_test(
    cache: &mut RunCache,
    simulation: &Simulation,
    model: &[Variant],
) -> Result<bool, Halted> {
    let unseen = |seed| {
        inputs(cache.problem, seed)
            .take(4 * POOL)
            .filter(|input| !cache.has_seen(input))
    };
    let telling = unseen(3)
        .filter(|input| prediction(simulation, input, model) != prediction(simulation, input, &[]));
    let held_out = telling
        .take(HELD_OUT)
        .chain(unseen(4).take(HELD_OUT))
        .collect();
    let runs = cache.run(held_out)?;
    Ok(runs
        .iter()
        .filter(|(_, result)| result.verdict == Verdict::WrongAnswer)
        .count()
        >= HELD_OUT / 2)
}

/// Drops any fit that the runs since it was chosen contradict, and brings the counts up to date.
fn against_the_evidence(cache: &RunCache, simulation: &Simulation, mut naming: Naming) -> Naming {
    let since = |start| cache.evidence().skip(start);
    let outputs = |start| since(start).filter(|(_, result)| result.answered()).count();
    let chosen_on = naming.chosen_on;
    naming
        .fits
        .retain(|model| since(chosen_on).all(|run| agrees(simulation, model, run)));
    naming.matched = outputs(0);
    naming.held_out = outputs(chosen_on);
    naming
}
