//! The parts of a report whose JSON is not simply their fields.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::data::{Report, ShownFailure};
use super::entry::Entry;
use crate::explain::{Excerpt, Explanation, Fix, Naming, RuleFailure};
use crate::host::{Exit, Language};
use crate::judge::{Role, Test, TestResult, Verdict};
use crate::problem::{Match, ids};

/// A flood of output is no use to a script either.
const MOST_OUTPUT: usize = 1 << 16;

pub fn json(report: &Report) -> String {
    serde_json::to_string(report).expect("every key is a string") + "\n"
}

/// A source that could not be judged has no verdict, and a reason.
pub fn json_entry(
    Entry {
        problem,
        source,
        member,
        report,
        ..
    }: &Entry,
) -> String {
    match report {
        Ok(report) => json(report),
        Err(reason) => {
            let line = json!({"problem": problem, "source": source, "member": member, "verdict": null, "reason": reason});
            format!("{line}\n")
        }
    }
}

pub(crate) fn milliseconds<S: Serializer>(
    time: &Duration,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    time.as_millis().serialize(serializer)
}

pub(super) fn language<S: Serializer>(
    language: &Option<&Language>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    language
        .map_or("command", |language| language.id)
        .serialize(serializer)
}

pub(super) fn paths<S: Serializer>(paths: &[PathBuf], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(paths.iter().map(|path| path.to_string_lossy()))
}

pub(super) fn certain_mistakes<S: Serializer>(
    naming: &Option<Naming>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(naming.iter().flat_map(|naming| {
        naming.certain().into_iter().map(|mistake| {
            json!({
                "id": mistake.id,
                "does": (mistake.does)(),
                "rule": (mistake.topic.rule)(),
                "fix": (mistake.fix)(),
                "matched": naming.matched,
                "held_out": naming.held_out,
            })
        })
    }))
}

/// A large input that is merely slow is no counterexample. `failure` says how to make it.
pub(super) fn unless_merely_slow<S: Serializer>(
    shown: &Option<ShownFailure>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let failure = shown.as_ref().map(|it| &it.failure);
    let failure =
        failure.filter(|it| it.result.verdict != Verdict::TimeLimit || it.test.role == Role::Small);
    let object = failure.map(|failure| {
        let result = &failure.result;
        let mut object = outputs(&failure.test, result);
        object["slip"] = json!(result.slip.or(failure.past));
        object["stderr"] = json!(result.errors);
        (object["exit_status"], object["signal"]) = match result.exit {
            Exit::Status(status) => (json!(status), Value::Null),
            Exit::Signal(signal) => (Value::Null, json!(signal.name())),
        };
        object["checker_message"] = match &result.matched {
            Match::Wrong(message) if !message.is_empty() => json!(message),
            _ => Value::Null,
        };
        object
    });
    object.serialize(serializer)
}

fn outputs(test: &Test, result: &TestResult) -> Value {
    let actual: String = result
        .output
        .chars()
        .take(MOST_OUTPUT + test.expected.len())
        .collect();
    json!({"input": test.input.text, "expected": test.has_answer.then_some(&test.expected), "actual": actual})
}

impl Serialize for RuleFailure {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = outputs(&self.test, &self.result);
        object["verdict"] = json!(self.result.verdict);
        object["finding"] = json!(self.finding);
        object.serialize(serializer)
    }
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fits = self
            .naming
            .iter()
            .filter(|naming| naming.fits.len() > 1)
            .flat_map(|naming| &naming.fits);
        let (fix, no_fix) = match &self.fix {
            Some(Fix::Found { lines, diff, .. }) => (json!({"lines": lines, "diff": diff}), None),
            Some(Fix::None(reason)) => (Value::Null, Some(reason)),
            None => (Value::Null, None),
        };
        let trace = self.excerpt.as_ref().map(|excerpt| match excerpt {
            Excerpt::Divergence {
                title,
                right,
                mistaken,
            } => json!({"parts_at": title, "right": right, "mistaken": mistaken}),
            Excerpt::Right(lines) => {
                let right: Vec<_> = lines
                    .iter()
                    .map(|(title, text)| format!("{title}: {text}"))
                    .collect();
                json!({"parts_at": null, "right": right, "mistaken": []})
            }
        });
        let object = json!({
            "cut_short": self.counterexample.is_cut_short(),
            "varying_outputs": self.varying,
            "alternatives": fits.map(|fit| ids(fit)).collect::<Vec<_>>(),
            "cause": self.cause,
            "checkup": self.checkup,
            "first_difference": self.difference,
            "sanitizer": self.blame,
            "slowness": self.slowness,
            "trace": trace,
            "own_board": self.own_board,
            "fix": fix,
            "no_fix": no_fix,
            "notes": self.notes,
        });
        object.serialize(serializer)
    }
}
