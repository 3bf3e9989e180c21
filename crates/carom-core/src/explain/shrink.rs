//! The one place that tests smaller candidates, and accepts those that fail in the same way.

use std::collections::HashSet;

use super::cache::{Activity, Halted, RunCache};
use super::findings::{Counterexample, Explanation, Finding, Shrinking};
use crate::judge::{Test, TestResult, suite};
use crate::problem::{Candidates, Complexity, Input, Pass, Problem};

/// How many fresh tiny inputs to try for each count of bodies.
const FRESH_FOR_A_PROGRAM: usize = 40;
/// Fresh inputs have fewer bodies than this.
pub const FRESH_BODIES: usize = 5;
/// Candidates run at a time. It is the same on every machine, and so then is the result.
const WIDTH: usize = 2;
const MOST_REPEATS: usize = 6;
/// A rejected candidate with more bodies than this is unlikely to come up again.
const MOST_REMEMBERED: usize = 100;
/// The passes that take whole bodies away.
const BOLD_PASSES: usize = 3;
/// How many parts of a weight are the size, and how many there are.
const SIZE_PARTS: usize = 2;
const WHOLE_WEIGHT: usize = 4;

pub fn shrink(cache: &mut RunCache, found: &Explanation) -> Option<Finding> {
    let failure = &found.counterexample;
    if !failure.is_a_fault()
        || !found.varying.is_empty()
        || failure.shrinking != Shrinking::NotTried
        || is_better_unshrunk(cache.problem, &failure.test)
    {
        return None;
    }
    let by_model = cache
        .problem
        .plugin
        .and_then(|plugin| plugin.shrink_by_model(cache, found));
    let (mut test, shrinking) =
        by_model.unwrap_or_else(|| by_runs(cache, &failure.test, &failure.result, &|_| true));
    let confirmed = cache
        .confirm(&test, cache.request.program.limits.time)
        .ok()
        .filter(|result| {
            result.fails_like(&failure.result) && has_a_steady_answer(cache.problem, &test)
        });
    let shrinking = if confirmed.is_some() {
        shrinking
    } else {
        Shrinking::CutShort
    };
    if confirmed.is_none() {
        test = failure.test.clone();
    }
    let result = confirmed.unwrap_or_else(|| failure.result.clone());
    Some(Finding::Counterexample(Box::new(Counterexample {
        test,
        result,
        past: failure.past,
        shrinking,
    })))
}

/// A short sample is known to be legal, and what it would shrink to is not.
fn is_better_unshrunk(problem: &Problem, test: &Test) -> bool {
    const SHORT: usize = 60;
    test.is_own() && test.input.bodies <= SHORT && !problem.domain.shrinks_legally()
}

fn has_a_steady_answer(problem: &Problem, test: &Test) -> bool {
    let again = || problem.oracle.confirm(&test.input, &test.expected);
    !test.has_answer
        || again().is_ok_and(|answer| {
            answer.is_ok_and(|answer| test.rival.is_some() || test.accepts(&answer))
        })
}

/// The smallest test found, among those that `admits`, that fails as `result` did.
pub fn by_runs(
    cache: &mut RunCache,
    test: &Test,
    result: &TestResult,
    admits: &dyn Fn(&Input) -> bool,
) -> (Test, Shrinking) {
    let problem = cache.problem;
    let mut best = test.clone();
    let mut first_failure = |inputs: &[Input]| {
        cache.activity = Activity::Shrinking {
            bodies: best.input.bodies,
        };
        let runs = cache.run(inputs.to_vec())?;
        let mut failures = runs
            .into_iter()
            .filter(|(smaller, _)| smaller.answer_doubt.is_none() || test.answer_doubt.is_some())
            .filter(|(smaller, again)| again.fails_like(result) && admits(&smaller.input));
        let Some((test, _)) = failures.next() else {
            return Ok(None);
        };
        best = test;
        Ok(inputs.iter().position(|input| *input == *best.input))
    };
    let (_, shrinking) =
        Shrinker::new(problem, &test.input, &mut first_failure).finish(FRESH_FOR_A_PROGRAM);
    (best, shrinking)
}

/// Says which of some inputs is the first to fail, if any does.
type FirstFailure<'a> = &'a mut dyn FnMut(&[Input]) -> Result<Option<usize>, Halted>;

pub struct Shrinker<'a> {
    problem: &'a Problem<'a>,
    best: Input,
    first_failure: FirstFailure<'a>,
    /// Small candidates already found to pass.
    rejected: HashSet<String>,
}

impl<'a> Shrinker<'a> {
    pub fn new(problem: &'a Problem<'a>, input: &Input, first_failure: FirstFailure<'a>) -> Self {
        Self {
            problem,
            best: input.clone(),
            first_failure,
            rejected: HashSet::new(),
        }
    }

    /// `fresh` is how many new tiny inputs to try for each count of bodies.
    pub fn finish(mut self, fresh: usize) -> (Input, Shrinking) {
        let shrinking = self
            .search(fresh)
            .map_or(Shrinking::CutShort, |()| Shrinking::Finished);
        (self.best, shrinking)
    }

    fn search(&mut self, fresh: usize) -> Result<(), Halted> {
        self.descend(&Pass::ALL[..BOLD_PASSES], SIZE_PARTS)?;
        // Small steps can get stuck among bodies that all depend on each other. A fresh, smaller
        // input may fail too.
        for bodies in 1..self.best.bodies.min(FRESH_BODIES) {
            if self.try_fresh(bodies, fresh)? {
                break;
            }
        }
        loop {
            self.descend(&Pass::ALL, WHOLE_WEIGHT)?;
            if !self.try_fresh(self.best.bodies, fresh)? {
                return Ok(());
            }
        }
    }

    /// Tries tiny inputs of every shape.
    fn try_fresh(&mut self, bodies: usize, count: usize) -> Result<bool, Halted> {
        let problem = self.problem;
        let inputs = problem
            .domain
            .fresh(suite::tiny(problem, 5).take(count).collect(), bodies);
        Ok(self.try_all(inputs)?.is_some())
    }

    fn weight(&self) -> Complexity {
        self.problem.domain.weight(&self.best)
    }

    /// Sweeps with each pass in turn, for as long as that lowers the first `parts` of the weight.
    fn descend(&mut self, passes: &[Pass], parts: usize) -> Result<(), Halted> {
        loop {
            let before = self.weight();
            passes.iter().try_for_each(|&pass| self.sweep(pass))?;
            if self.weight()[..parts] == before[..parts] {
                return Ok(());
            }
        }
    }

    /// Goes through a pass once. After a success it carries on from the same place, with the new
    /// best.
    fn sweep(&mut self, pass: Pass) -> Result<(), Halted> {
        let mut place = 0;
        let mut repeats = 0;
        while let Some(further) = self.try_all(Box::new(
            self.problem
                .domain
                .smaller(pass, &self.best.clone())
                .skip(place),
        ))? {
            // A change that takes off only a little could go on succeeding while better ones wait.
            repeats = if further == 0 { repeats + 1 } else { 0 };
            place += further + usize::from(repeats % MOST_REPEATS == MOST_REPEATS - 1);
        }
        Ok(())
    }

    /// Accepts the first candidate that is lighter, legal and still failing, and returns its place,
    /// if there is one.
    fn try_all(&mut self, candidates: Candidates) -> Result<Option<usize>, Halted> {
        let domain = self.problem.domain;
        let to_beat = self.weight();
        let mut candidates = candidates
            .enumerate()
            .filter(|(_, input)| domain.weight(input) < to_beat && domain.is_legal(input));
        loop {
            let untried = candidates
                .by_ref()
                .filter(|(_, input)| !self.rejected.contains(&input.text));
            let (places, mut batch): (Vec<_>, Vec<_>) = untried.take(WIDTH).unzip();
            if batch.is_empty() {
                return Ok(None);
            }
            if let Some(index) = (self.first_failure)(&batch)? {
                self.best = batch.swap_remove(index);
                return Ok(Some(places[index]));
            }
            self.rejected.extend(
                batch
                    .into_iter()
                    .filter(|input| input.bodies < MOST_REMEMBERED)
                    .map(|input| input.text),
            );
        }
    }
}
