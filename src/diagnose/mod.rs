//! Explains a failure from the program's behaviour alone. Nothing here knows which problem it explains.

mod excerpt;
mod lab;
pub(crate) mod messages;
mod naming;
mod passes;
mod sanitizer;
mod shrink;
mod situations;
mod slowness;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

pub(crate) use excerpt::{Excerpt, failing_case, frames};
pub(crate) use lab::{Activity, Suspect};
pub(crate) use naming::{Naming, ids};
pub(crate) use sanitizer::Blame;
pub(crate) use situations::Separation;
pub(crate) use slowness::{Slowness, Timing};

use self::lab::Lab;
use crate::judge::{Role, Test, Trial, Verdict};
use crate::toolkit::{AnyProblem, Difference, Reply};

/// A failure, made as small and as clear as the time allowed.
pub(crate) struct Explanation {
    /// The smallest input found to fail in the same way, and that run.
    pub test: Test,
    pub trial: Trial,
    /// Whether the time or the user stopped the shrinking early.
    pub cut_short: bool,
    /// The different outputs that one input gave, if the program's output varies.
    pub varying: Vec<String>,
    /// `None` if no name was looked for. With no fits, none was found.
    pub naming: Option<Naming>,
    pub situations: Vec<Separation>,
    pub difference: Option<Difference>,
    pub blame: Option<Blame>,
    pub slowness: Option<Slowness>,
    pub excerpt: Option<Excerpt>,
}

pub(crate) struct Inquiry<'a> {
    pub problem: &'a dyn AnyProblem,
    pub suspect: &'a dyn Suspect,
    pub passed: &'a [Test],
    /// For shrinking, and as much again for the rest.
    pub budget: Duration,
    pub listener: &'a dyn Fn(Activity),
}

impl Inquiry<'_> {
    pub(crate) fn explain(&self, test: &Test, trial: &Trial) -> Explanation {
        let mut found = Explanation {
            test: test.clone(),
            trial: trial.clone(),
            cut_short: false,
            varying: Vec::new(),
            naming: None,
            situations: Vec::new(),
            difference: None,
            blame: None,
            slowness: None,
            excerpt: None,
        };
        let mut lab = Lab::new(self, test, trial);
        match trial.verdict {
            Verdict::TimeLimit if test.role != Role::Small => {
                {
                    // Slow programs take long to question.
                    lab.deadline += 2 * self.budget;
                    found.slowness = slowness::investigate(&lab, test, trial);
                }
            }
            Verdict::WrongAnswer | Verdict::RuntimeError => {
                self.explain_fault(&mut lab, &mut found)
            }
            _ => {}
        }
        found
    }

    fn explain_fault(&self, lab: &mut Lab, found: &mut Explanation) {
        found.varying = lab.varying(&found.test, &found.trial);
        let is_logic = found.trial.verdict == Verdict::WrongAnswer && found.trial.slip.is_none();
        if found.varying.is_empty() {
            let original = found.test.clone();
            found.naming = is_logic.then(|| naming::identify(lab)).flatten();
            let model = found
                .naming
                .as_ref()
                .and_then(|naming| naming.fits.first().cloned());

            lab.deadline = Instant::now() + self.budget;
            (found.test, found.trial) =
                shrink::shrink(lab, &found.test, &found.trial, model.as_deref());
            found.cut_short = lab.is_over();

            lab.deadline = Instant::now() + self.budget / 2;
            found.varying = lab.varying(&found.test, &found.trial);
            if is_logic && found.varying.is_empty() {
                found.difference = self.probe(lab, &found.test);
            }
            // The runs since the name was chosen are evidence too.
            found
                .naming
                .iter_mut()
                .for_each(|naming| naming.recheck(lab));
            if found.trial.slip.is_none()
                && found.varying.is_empty()
                && found.naming.as_ref().is_none_or(|it| it.fits.is_empty())
            {
                found.situations = situations::separate(lab, &original, &found.trial);
            }
        }
        if found.trial.slip.is_none() {
            (self.listener)(Activity::Sanitizing);
            found.blame = self.suspect.blame(&found.test);
            let model = found.naming.as_ref().and_then(|naming| naming.fits.first());
            found.excerpt = excerpt::choose(
                self.problem,
                &found.test,
                &found.trial,
                model,
                found.difference.as_ref(),
            );
        }
    }

    fn probe(&self, lab: &mut Lab, test: &Test) -> Option<Difference> {
        let [case] = &test.input.cases[..] else {
            return None;
        };
        self.problem.probe(case, &mut |cases| {
            let tests: Vec<_> = cases
                .iter()
                .map(|case| Test::of(self.problem, case.clone().into()))
                .collect();
            let number = |output: &str| output.trim().parse().ok();
            let reply = |(test, trial): (&Test, Trial)| {
                Some(Reply {
                    right: number(&test.expected)?,
                    given: number(&trial.output).filter(|_| trial.answered())?,
                })
            };
            tests
                .iter()
                .zip(lab.run(&tests, Activity::Probing)?)
                .map(reply)
                .collect()
        })
    }
}
