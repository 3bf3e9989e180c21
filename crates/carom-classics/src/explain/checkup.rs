//! Tests a program rule by rule, from its outputs alone.
//!
//! It runs the problem's checks in order. When a check fails, its part of the rules is unsound, and
//! no input that uses that part is run again. So a later rule is tested on whatever inputs work
//! round the fault or, if there are none, is left untested. It is never blamed for a fault below
//! it.

use std::time::Duration;

use carom_core::explain::{
    Activity, Check, Explanation, Finding, Halted, Note, Parts, RuleFailure, RunCache, Shrinking,
    SkipReason, Status, shrink,
};
use carom_core::judge::{Test, TestResult, Verdict};
use carom_core::problem::Input;
use carom_solvers::input::Tables;
use carom_words::{clipped, single_spaced};

use super::{messages as say, runs};
use crate::BuiltIn;
use crate::problem::{FailingShare, LIMITS, Measured, RuleCheck, Simulation, Tabular, only_case};

const LONGEST_QUOTED: usize = 30;
/// Inputs run at a time. A check is left at its first failure.
const BATCH: usize = 4;
/// If fewer than one in this many of a check's inputs can be run, their passing may be luck.
const LEAST_SHARE: usize = 3;
/// A check that is still running after this long, cold, has failed.
const ENDLESS: Duration = Duration::from_secs(1);

pub(super) fn run_checks(
    built_in: &BuiltIn,
    cache: &mut RunCache,
    found: &Explanation,
) -> Option<Finding> {
    let failure = &found.counterexample;
    let rule_checks = &built_in.rule_checks;
    let simulation = built_in.simulation;
    // A slip spoils every check alike, and says nothing of the rules.
    if !failure.is_a_fault() || failure.result.slip.is_some() {
        return None;
    }
    let answer = failure.result.answer();
    let has_no_answer = answer
        .split_whitespace()
        .any(|it| it.parse::<f64>().is_err());
    if failure.result.verdict == Verdict::WrongAnswer && has_no_answer {
        let text = say::not_an_answer(clipped(answer.trim(), LONGEST_QUOTED));
        return Some(Finding::Note(Note {
            id: "no_answer",
            text,
        }));
    }
    let ordered = rule_checks.in_order(simulation);
    let checks = rule_checks
        .rules
        .iter()
        .map(|&rule| Check {
            rule,
            status: Status::Holds,
        })
        .collect();
    let mut runner = CheckRunner {
        cache,
        tabular: built_in.tabular,
        simulation,
        ordered: &ordered,
        checks,
        unsound: Vec::new(),
        share_a_board: rule_checks.share_a_board,
    };
    if runner.always_crashes(&failure.result) {
        for check in &ordered {
            runner.leave(check, SkipReason::AlwaysCrashes);
        }
        return Some(Finding::Checkup(runner.checks));
    }
    for check in &ordered {
        if runner.step(check).is_err() {
            runner.leave(check, SkipReason::Unfinished);
        }
    }

    // The checks have gaps. A shrunk input holds only what its failure needs, so the highest rule
    // that it uses is the likely cause.
    let is_clean = runner
        .checks
        .iter()
        .all(|check| matches!(check.status, Status::Holds));
    if is_clean && failure.shrinking == Shrinking::Finished && found.varying.is_empty() {
        runner.blame_the_highest(failure.test.clone(), failure.result.clone());
    }
    Some(Finding::Checkup(runner.checks))
}

/// The inputs of every check but those of the limits, easiest first.
pub(super) fn inputs(
    BuiltIn {
        rule_checks,
        tabular,
        ..
    }: &BuiltIn,
) -> Vec<Input> {
    let checks = (rule_checks.checks)()
        .into_iter()
        .filter(|check| check.rule != LIMITS);
    checks
        .flat_map(|check| check.inputs)
        .map(|tables| tabular.input(tables))
        .collect()
}

struct CheckRunner<'a, 'b> {
    cache: &'a mut RunCache<'b>,
    tabular: &'a Tabular,
    simulation: &'a Simulation,
    ordered: &'a [RuleCheck],
    checks: Vec<Check>,
    /// Each part that cannot be relied on, and why not.
    unsound: Vec<(Parts, SkipReason)>,
    share_a_board: bool,
}

enum CheckResult {
    Passed,
    /// With a cold run.
    Failed(Box<(Test, TestResult)>),
    Blocked(SkipReason),
}

impl CheckRunner<'_, '_> {
    /// Whether every input, the easiest included, ends as `failure` did. That is a fault of setting
    /// up, and of no rule.
    fn always_crashes(&mut self, failure: &TestResult) -> bool {
        let easiest = self
            .ordered
            .iter()
            .flat_map(|check| check.inputs.first())
            .take(2 * BATCH);
        failure.verdict == Verdict::RuntimeError
            && runs::run_tables(self.tabular, self.cache, easiest.cloned().collect()).is_ok()
            && self
                .cache
                .evidence()
                .all(|(_, result)| result.fails_like(failure))
    }

    fn step(&mut self, check: &RuleCheck) -> Result<(), Halted> {
        self.cache.activity = Activity::Checking;
        match self.attempt(check)? {
            CheckResult::Passed => {}
            CheckResult::Blocked(skip_reason) => self.leave(check, skip_reason),
            CheckResult::Failed(run) => match self.skip_reason(check.excuse) {
                Some(skip_reason) => self.leave(check, skip_reason),
                None if check.rule == LIMITS => self.shrink_and_blame(check, &run.0, &run.1)?,
                None => self.blame(check, run.0, run.1),
            },
        }
        Ok(())
    }

    /// Why an input that uses these parts would prove nothing, if it would not.
    fn skip_reason(&self, parts: Parts) -> Option<SkipReason> {
        self.unsound
            .iter()
            .find(|(part, _)| part.overlaps(parts))
            .map(|&(_, skip_reason)| skip_reason)
    }

    fn attempt(&mut self, check: &RuleCheck) -> Result<CheckResult, Halted> {
        let skip_reason = |input: &Tables| self.skip_reason(self.simulation.parts(input));
        let inputs: Vec<_> = check
            .inputs
            .iter()
            .filter(|input| skip_reason(input).is_none())
            .cloned()
            .collect();
        let blocked = check
            .inputs
            .iter()
            .find_map(skip_reason)
            .map(CheckResult::Blocked);
        let is_too_few = check.share_needed == FailingShare::All
            && LEAST_SHARE * inputs.len() < check.inputs.len();
        let unless_failed = blocked
            .filter(|_| inputs.is_empty() || is_too_few)
            .unwrap_or(CheckResult::Passed);
        let mut first_failure = None;
        for batch in inputs.chunks(if check.share_needed == FailingShare::Any {
            1
        } else {
            BATCH
        }) {
            for (test, result) in runs::run_tables(self.tabular, self.cache, batch.to_vec())? {
                match (result.verdict, check.share_needed) {
                    (Verdict::Accepted, FailingShare::Any) => return Ok(CheckResult::Passed),
                    (Verdict::Accepted, FailingShare::All) => {}
                    (Verdict::TimeLimit | Verdict::OutputLimit, _) if check.rule == LIMITS => {
                        return Ok(CheckResult::Blocked(SkipReason::Unfinished));
                    }
                    (_, FailingShare::Any) => first_failure = first_failure.or(Some(test)),
                    (_, FailingShare::All) => {
                        if let failed @ CheckResult::Failed(_) = self.confirm(test)? {
                            return Ok(failed);
                        }
                    }
                }
            }
        }
        first_failure.map_or(Ok(unless_failed), |test| self.confirm(test))
    }

    fn confirm(&mut self, test: Test) -> Result<CheckResult, Halted> {
        let result = self
            .cache
            .confirm(&test, ENDLESS + self.cache.request.start_up)?;
        if self.cache.was_misled {
            return Err(Halted);
        }
        Ok(if result.verdict == Verdict::Accepted {
            CheckResult::Passed
        } else {
            CheckResult::Failed(Box::new((test, result)))
        })
    }

    fn status(&mut self, rule: &str) -> &mut Status {
        let check = self.checks.iter_mut().find(|check| check.rule == rule);
        &mut check.expect("every check's rule is listed").status
    }

    /// Leaves a check untested, and with it the rule, unless that is known to fail.
    fn leave(&mut self, check: &RuleCheck, skip_reason: SkipReason) {
        self.unsound.push((check.part, skip_reason));
        let status = self.status(check.rule);
        if matches!(status, Status::Holds) {
            *status = Status::Untested(skip_reason);
        }
    }

    fn blame(&mut self, check: &RuleCheck, test: Test, result: TestResult) {
        if matches!(self.status(check.rule), Status::Fails(_)) {
            return self.leave(check, SkipReason::Needs(check.rule));
        }
        let measured = match only_case(&test.input) {
            Some(case) if result.stopped.is_none() => (check.measure)(case, &mut |cases| {
                runs::ask(self.tabular, self.cache, cases)
            }),
            _ => None,
        };
        // A fault that has been found may reach further than its own checks show. So a second rule
        // is blamed only for something that the program was measured to do.
        let earlier = self
            .checks
            .iter()
            .find(|it| matches!(it.status, Status::Fails(_)));
        let is_measured = matches!(
            measured,
            Some(Measured::Behaviour(_) | Measured::Elsewhere { .. })
        );
        if let Some(earlier) = earlier.filter(|_| self.share_a_board && !is_measured) {
            return self.leave(check, SkipReason::Needs(earlier.rule));
        }
        let brief = |text: &str| clipped(&single_spaced(text), LONGEST_QUOTED);
        let in_context = |outcome| format!("{} {outcome}", (check.about)());
        let (rule, finding) = match measured {
            Some(Measured::Elsewhere { rule, finding }) => (rule, finding),
            Some(Measured::Behaviour(finding)) => (check.rule, finding),
            Some(Measured::Outcome(outcome)) => (check.rule, in_context(outcome)),
            None => (
                check.rule,
                in_context(match result.verdict {
                    Verdict::RuntimeError => say::it_crashes(),
                    Verdict::WrongAnswer => {
                        say::answers(brief(result.answer()), brief(&test.expected))
                    }
                    _ => say::it_is_stopped(),
                }),
            ),
        };
        self.leave(check, SkipReason::Needs(rule));
        self.fail(
            rule,
            RuleFailure {
                test,
                result,
                finding,
                part: check.part,
            },
        );
    }

    /// A large input that fails may do so for any reason. What is left of it after shrinking says
    /// which.
    fn shrink_and_blame(
        &mut self,
        check: &RuleCheck,
        test: &Test,
        result: &TestResult,
    ) -> Result<(), Halted> {
        let unsound: Parts = self.unsound.iter().map(|&(part, _)| part).collect();
        let admits = |input: &Input| !self.simulation.parts_of(input).overlaps(unsound);
        let (test, shrinking) = shrink::by_runs(self.cache, test, result, &admits);
        let CheckResult::Failed(run) = self.confirm(test)? else {
            return Err(Halted);
        };
        if shrinking != Shrinking::Finished {
            return Err(Halted);
        }
        if let Some(rule) = self.blame_the_highest(run.0, run.1) {
            self.leave(check, SkipReason::Needs(rule));
        }
        Ok(())
    }

    /// Returns the rule that it blamed.
    fn blame_the_highest(&mut self, test: Test, result: TestResult) -> Option<&'static str> {
        let used = self.simulation.parts_of(&test.input);
        let check = self
            .ordered
            .iter()
            .rfind(|check| check.part.overlaps(used))?;
        let finding = if check.rule == LIMITS {
            say::fails_only_when_large()
        } else {
            say::highest_rule_used()
        };
        self.fail(
            check.rule,
            RuleFailure {
                test,
                result,
                finding,
                part: check.part,
            },
        );
        Some(check.rule)
    }

    fn fail(&mut self, rule: &str, rule_failure: RuleFailure) {
        let status = self.status(rule);
        if !matches!(status, Status::Fails(_)) {
            *status = Status::Fails(Box::new(rule_failure));
        }
    }
}
