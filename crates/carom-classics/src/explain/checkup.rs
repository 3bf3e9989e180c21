//! Tests a program rule by rule, from its outputs alone.
//!
//! It climbs the problem's ladder. When a rung fails, its part of the rules is unsound, and no
//! input that uses that part is run again. So a later rule is tested on whatever inputs work round
//! the fault or, if there are none, is left untested. It is never blamed for a fault below it.

use std::time::Duration;

use carom_core::explain::{
    Activity, Breakage, Check, Explanation, Finding, Halt, Lab, Obstacle, Parts, Shrinking, Status,
    shrink,
};
use carom_core::judge::{Test, Trial, Verdict};
use carom_core::problem::Input;
use carom_solvers::input::Tables;

use super::{messages as say, runs};
use crate::BuiltIn;
use crate::problem::{LIMITS, Measured, Quorum, Rung, Simulation, Tabular, only_case};

/// Inputs run at a time. A rung is left at its first failure.
const BATCH: usize = 4;
/// If fewer than one in this many of a rung's inputs can be run, their passing may be luck.
const LEAST_SHARE: usize = 3;
/// A check that is still running after this long, cold, has failed.
const ENDLESS: Duration = Duration::from_secs(1);

pub(super) fn climb(built_in: &BuiltIn, lab: &mut Lab, found: &Explanation) -> Option<Finding> {
    let failure = &found.counterexample;
    let ladder = &built_in.ladder;
    let simulation = built_in.simulation;
    // A slip spoils every check alike, and says nothing of the rules.
    if !failure.is_a_fault() || failure.trial.slip.is_some() {
        return None;
    }
    let rungs = ladder.climb(simulation);
    let checks = ladder
        .rules
        .iter()
        .map(|&rule| Check {
            rule,
            status: Status::Holds,
        })
        .collect();
    let mut climber = Climber {
        lab,
        tabular: built_in.tabular,
        simulation,
        rungs: &rungs,
        checks,
        unsound: Vec::new(),
    };
    if climber.always_crashes(&failure.trial) {
        for rung in &rungs {
            climber.leave(rung, Obstacle::AlwaysCrashes);
        }
        return Some(Finding::Checkup(climber.checks));
    }
    for rung in &rungs {
        if climber.step(rung).is_err() {
            climber.leave(rung, Obstacle::Unfinished);
        }
    }

    // The ladder has gaps. A shrunk input holds only what its failure needs, so the highest rule
    // that it uses is the suspect.
    let is_clean = climber
        .checks
        .iter()
        .all(|check| matches!(check.status, Status::Holds));
    if is_clean && failure.shrinking == Shrinking::Finished && found.varying.is_empty() {
        climber.blame_the_highest(failure.test.clone(), failure.trial.clone());
    }
    Some(Finding::Checkup(climber.checks))
}

/// The inputs of every check but those of the limits, from the foot of the ladder up.
pub(super) fn inputs(
    BuiltIn {
        ladder, tabular, ..
    }: &BuiltIn,
) -> Vec<Input> {
    let rungs = (ladder.rungs)()
        .into_iter()
        .filter(|rung| rung.rule != LIMITS);
    rungs
        .flat_map(|rung| rung.inputs)
        .map(|tables| tabular.input(tables))
        .collect()
}

struct Climber<'a, 'b> {
    lab: &'a mut Lab<'b>,
    tabular: &'a Tabular,
    simulation: &'a Simulation,
    rungs: &'a [Rung],
    checks: Vec<Check>,
    /// Each part that cannot be relied on, and why not.
    unsound: Vec<(Parts, Obstacle)>,
}

enum Outcome {
    Passed,
    /// With a cold run.
    Failed(Box<(Test, Trial)>),
    Blocked(Obstacle),
}

impl Climber<'_, '_> {
    /// Whether every input, the easiest included, ends as `failure` did. That is a fault of setting
    /// up, and of no rule.
    fn always_crashes(&mut self, failure: &Trial) -> bool {
        let easiest = self
            .rungs
            .iter()
            .flat_map(|rung| rung.inputs.first())
            .take(2 * BATCH);
        failure.verdict == Verdict::RuntimeError
            && runs::run_tables(self.tabular, self.lab, easiest.cloned().collect()).is_ok()
            && self
                .lab
                .evidence()
                .all(|(_, trial)| trial.fails_like(failure))
    }

    fn step(&mut self, rung: &Rung) -> Result<(), Halt> {
        self.lab.activity = Activity::Checking;
        match self.attempt(rung)? {
            Outcome::Passed => {}
            Outcome::Blocked(obstacle) => self.leave(rung, obstacle),
            Outcome::Failed(run) => match self.obstacle(rung.excuse) {
                Some(obstacle) => self.leave(rung, obstacle),
                None if rung.rule == LIMITS => self.shrink_and_blame(rung, &run.0, &run.1)?,
                None => self.blame(rung, run.0, run.1),
            },
        }
        Ok(())
    }

    /// Why an input that uses these parts would prove nothing, if it would not.
    fn obstacle(&self, parts: Parts) -> Option<Obstacle> {
        self.unsound
            .iter()
            .find(|(part, _)| part.overlaps(parts))
            .map(|&(_, obstacle)| obstacle)
    }

    fn attempt(&mut self, rung: &Rung) -> Result<Outcome, Halt> {
        let obstacle = |input: &Tables| self.obstacle(self.simulation.parts(input));
        let inputs: Vec<_> = rung
            .inputs
            .iter()
            .filter(|input| obstacle(input).is_none())
            .cloned()
            .collect();
        let blocked = rung.inputs.iter().find_map(obstacle).map(Outcome::Blocked);
        let is_too_few =
            rung.quorum == Quorum::All && LEAST_SHARE * inputs.len() < rung.inputs.len();
        let unless_failed = blocked
            .filter(|_| inputs.is_empty() || is_too_few)
            .unwrap_or(Outcome::Passed);
        let mut first_failure = None;
        for batch in inputs.chunks(if rung.quorum == Quorum::Any { 1 } else { BATCH }) {
            for (test, trial) in runs::run_tables(self.tabular, self.lab, batch.to_vec())? {
                match (trial.verdict, rung.quorum) {
                    (Verdict::Accepted, Quorum::Any) => return Ok(Outcome::Passed),
                    (Verdict::Accepted, Quorum::All) => {}
                    (Verdict::TimeLimit | Verdict::OutputLimit, _) if rung.rule == LIMITS => {
                        return Ok(Outcome::Blocked(Obstacle::Unfinished));
                    }
                    (_, Quorum::Any) => first_failure = first_failure.or(Some(test)),
                    (_, Quorum::All) => {
                        if let failed @ Outcome::Failed(_) = self.confirm(test)? {
                            return Ok(failed);
                        }
                    }
                }
            }
        }
        first_failure.map_or(Ok(unless_failed), |test| self.confirm(test))
    }

    fn confirm(&mut self, test: Test) -> Result<Outcome, Halt> {
        let trial = self
            .lab
            .confirm(&test, ENDLESS + self.lab.inquiry.start_up)?;
        if self.lab.was_misled {
            return Err(Halt);
        }
        Ok(if trial.verdict == Verdict::Accepted {
            Outcome::Passed
        } else {
            Outcome::Failed(Box::new((test, trial)))
        })
    }

    fn status(&mut self, rule: &str) -> &mut Status {
        let check = self.checks.iter_mut().find(|check| check.rule == rule);
        &mut check.expect("every rung's rule is on its ladder").status
    }

    /// Leaves a rung untested, and with it the rule, unless that is known to fail.
    fn leave(&mut self, rung: &Rung, obstacle: Obstacle) {
        self.unsound.push((rung.part, obstacle));
        let status = self.status(rung.rule);
        if matches!(status, Status::Holds) {
            *status = Status::Untested(obstacle);
        }
    }

    fn blame(&mut self, rung: &Rung, test: Test, trial: Trial) {
        if matches!(self.status(rung.rule), Status::Fails(_)) {
            return self.leave(rung, Obstacle::Needs(rung.rule));
        }
        let measured = match only_case(&test.input) {
            Some(case) if trial.stopped.is_none() => {
                (rung.measure)(case, &mut |cases| runs::ask(self.tabular, self.lab, cases))
            }
            _ => None,
        };
        let in_context = |outcome| format!("{} {outcome}", (rung.about)());
        let (rule, finding) = match measured {
            Some(Measured::Elsewhere { rule, finding }) => (rule, finding),
            Some(Measured::Behaviour(finding)) => (rung.rule, finding),
            Some(Measured::Outcome(outcome)) => (rung.rule, in_context(outcome)),
            None => (
                rung.rule,
                in_context(match trial.verdict {
                    Verdict::RuntimeError => say::it_crashes(),
                    Verdict::WrongAnswer => say::its_answer_is_wrong(),
                    _ => say::it_is_stopped(),
                }),
            ),
        };
        self.leave(rung, Obstacle::Needs(rule));
        self.fail(
            rule,
            Breakage {
                test,
                trial,
                finding,
                part: rung.part,
            },
        );
    }

    /// A large input that fails may do so for any reason. What is left of it after shrinking says
    /// which.
    fn shrink_and_blame(&mut self, rung: &Rung, test: &Test, trial: &Trial) -> Result<(), Halt> {
        let unsound: Parts = self.unsound.iter().map(|&(part, _)| part).collect();
        let admits = |input: &Input| !self.simulation.parts_of(input).overlaps(unsound);
        let (test, shrinking) = shrink::by_runs(self.lab, test, trial, &admits);
        let Outcome::Failed(run) = self.confirm(test)? else {
            return Err(Halt);
        };
        if shrinking != Shrinking::Finished {
            return Err(Halt);
        }
        if let Some(rule) = self.blame_the_highest(run.0, run.1) {
            self.leave(rung, Obstacle::Needs(rule));
        }
        Ok(())
    }

    /// Returns the rule that it blamed.
    fn blame_the_highest(&mut self, test: Test, trial: Trial) -> Option<&'static str> {
        let used = self.simulation.parts_of(&test.input);
        let rung = self.rungs.iter().rfind(|rung| rung.part.overlaps(used))?;
        let finding = if rung.rule == LIMITS {
            say::fails_only_when_large()
        } else {
            say::highest_rule_used()
        };
        self.fail(
            rung.rule,
            Breakage {
                test,
                trial,
                finding,
                part: rung.part,
            },
        );
        Some(rung.rule)
    }

    fn fail(&mut self, rule: &str, breakage: Breakage) {
        let status = self.status(rule);
        if !matches!(status, Status::Fails(_)) {
            *status = Status::Fails(Box::new(breakage));
        }
    }
}
