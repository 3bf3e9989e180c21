//! The one place that tests smaller candidates, and accepts those that fail in the same way.

use std::collections::HashSet;

use super::lab::{Activity, Lab};
use super::passes::{Candidates, PASSES, Pass, weight};
use crate::input::Input;
use crate::judge::{Test, Trial, suite};
use crate::toolkit::{AnyProblem, Reach, Variant};

/// How many fresh tiny inputs to try for each count of bodies: a model is thousands of times cheaper than a program.
const FRESH_FOR_A_MODEL: usize = 4000;
const FRESH_FOR_A_PROGRAM: usize = 40;

const MOST_REPEATS: usize = 6;

/// The smallest input found that fails as `trial` did, and that run.
pub(super) fn shrink(
    lab: &mut Lab,
    test: &Test,
    trial: &Trial,
    model: Option<&[Variant]>,
) -> (Test, Trial) {
    let problem = lab.problem;
    let run = |lab: &mut Lab, inputs: &[Input], bodies| {
        let tests: Vec<_> = inputs
            .iter()
            .map(|input| Test::of(problem, input.clone()))
            .collect();
        let trials = lab.run(&tests, Activity::Shrinking { bodies })?;
        Some(
            tests
                .into_iter()
                .zip(trials)
                .enumerate()
                .find(|(_, (_, again))| again.fails_like(trial)),
        )
    };

    // With the mistake known, its model stands in for the program, which then only has to confirm the result.
    if let Some(model) = model {
        let mut is_wrong = |inputs: &[Input], _| {
            let wrong = inputs
                .iter()
                .position(|input| problem.predict(input, model) != problem.predict(input, &[]));
            (!lab.is_over()).then_some(wrong)
        };
        let small = Shrinker::new(problem, &test.input, 1, &mut is_wrong).finish(FRESH_FOR_A_MODEL);
        if let Some(Some((_, confirmed))) = run(lab, std::slice::from_ref(&small), small.bodies()) {
            return confirmed;
        }
    }

    let width = lab.width();
    let mut best = (test.clone(), trial.clone());
    let mut fails = |inputs: &[Input], bodies| {
        Some(run(lab, inputs, bodies)?.map(|(index, found)| {
            best = found;
            index
        }))
    };
    Shrinker::new(problem, &test.input, width, &mut fails).finish(FRESH_FOR_A_PROGRAM);
    best
}

/// Takes some inputs and the best count of bodies so far. Gives the first that fails, or `None` to give up.
type Oracle<'a> = &'a mut dyn FnMut(&[Input], usize) -> Option<Option<usize>>;

struct Shrinker<'a> {
    problem: &'a dyn AnyProblem,
    best: Input,
    /// Candidates tried at a time.
    width: usize,
    oracle: Oracle<'a>,
    /// Small candidates already found to pass.
    rejected: HashSet<Input>,
}

impl<'a> Shrinker<'a> {
    fn new(problem: &'a dyn AnyProblem, input: &Input, width: usize, oracle: Oracle<'a>) -> Self {
        Self {
            problem,
            best: input.clone(),
            width,
            oracle,
            rejected: HashSet::new(),
        }
    }

    fn finish(mut self, fresh: usize) -> Input {
        self.search(fresh);
        self.best
    }

    /// `None` if it had to give up.
    fn search(&mut self, fresh: usize) -> Option<()> {
        self.descend(&PASSES[..3], |input| (input.cases.len(), input.bodies()))?;
        // Small steps can get stuck among bodies that all depend on each other. A fresh, smaller input may fail too.
        for bodies in 1..self.best.bodies().min(5) {
            if self
                .try_all(fresh_inputs(self.problem, bodies, fresh))?
                .is_some()
            {
                break;
            }
        }
        self.descend(&PASSES, weight)?;
        while self.best.bodies() < 5
            && self
                .try_all(fresh_inputs(self.problem, self.best.bodies(), fresh))?
                .is_some()
        {
            self.descend(&PASSES, weight)?;
        }
        Some(())
    }

    /// Sweeps with each pass in turn, for as long as that lowers the `measure`.
    fn descend<M: PartialEq>(&mut self, passes: &[Pass], measure: fn(&Input) -> M) -> Option<()> {
        loop {
            let before = measure(&self.best);
            passes.iter().try_for_each(|&pass| self.sweep(pass))?;
            if measure(&self.best) == before {
                return Some(());
            }
        }
    }

    /// Goes through a pass once. After a success it carries on from the same place, with the new best.
    fn sweep(&mut self, pass: Pass) -> Option<()> {
        let mut place = 0;
        let mut repeats = 0;
        while let Some(further) =
            self.try_all(Box::new(pass(self.problem, &self.best.clone()).skip(place)))?
        {
            // A change that takes off only a little could go on succeeding while better ones wait.
            repeats = if further == 0 { repeats + 1 } else { 0 };
            place += further + usize::from(repeats % MOST_REPEATS == MOST_REPEATS - 1);
        }
        Some(())
    }

    /// Accepts the first candidate that is lighter, legal and still failing, and returns its place, if there is one.
    fn try_all(&mut self, candidates: Candidates) -> Option<Option<usize>> {
        let problem = self.problem;
        let to_beat = weight(&self.best);
        let mut candidates = candidates
            .enumerate()
            .filter(|(_, input)| weight(input) < to_beat && problem.is_legal(input));
        loop {
            let untried = candidates
                .by_ref()
                .filter(|(_, input)| !self.rejected.contains(input));
            let (places, mut batch): (Vec<_>, Vec<_>) = untried.take(self.width).unzip();
            if batch.is_empty() {
                return Some(None);
            }
            if let Some(index) = (self.oracle)(&batch, to_beat.1)? {
                self.best = batch.swap_remove(index);
                return Some(Some(places[index]));
            }
            self.rejected
                .extend(batch.into_iter().filter(|input| input.bodies() < 100));
        }
    }
}

/// Tiny inputs of every shape, cut down to their first few bodies, which are the ones that a shape aims.
fn fresh_inputs(problem: &dyn AnyProblem, bodies: usize, count: usize) -> Candidates<'_> {
    let sizes = &problem.about().sizes;
    let size = |index| {
        if index % 7 < 4 {
            sizes.tiny
        } else {
            sizes.least
        }
    };
    let recipes = suite::recipes(problem, &[Reach::Small, Reach::Any], 5, size).take(count);
    Box::new(
        recipes
            .flat_map(move |recipe| problem.thinned(&recipe.make().cases[0], &|row| row < bodies))
            .map(Input::from),
    )
}
