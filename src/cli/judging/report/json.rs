//! One program's report as a line of JSON. `docs/report.md` lists the fields, which are a promise.

use serde_json::{Value, json};

use super::{Mode, Report};
use crate::cli::generate;
use crate::diagnose::{Excerpt, Explanation, Naming, Separation, Timing, ids};
use crate::judge::{Role, Row, Test, Trial, Verdict};
use crate::platform::Exit;
use crate::toolkit::Mistake;

/// A flood of output is no use to a script either.
const MOST_OUTPUT: usize = 1 << 16;

pub(in crate::cli::judging) fn json(report: &Report) -> String {
    let row = |Row {
                   name,
                   verdict,
                   usage,
                   decides,
               }: &Row| json!({"name": name, "verdict": verdict, "cpu_ms": usage.cpu.as_millis() as u64, "memory_kib": usage.memory_kib, "decides": decides});
    // A large input that is merely slow is no counterexample. `failure` says how to make it.
    let counterexample = report
        .counterexample()
        .filter(|(test, trial)| trial.verdict != Verdict::TimeLimit || test.role == Role::Small);
    let mistakes: Vec<_> = report
        .naming()
        .iter()
        .flat_map(|naming| naming.certain().into_iter().map(|it| mistake(it, naming)))
        .collect();
    let line = json!({
        "problem": report.problem.about().name,
        "source": report.source,
        "language": report.language.map_or("command", |language| language.id),
        "verdict": report.verdict(),
        "tests": report.judgement.rows.iter().map(row).collect::<Value>(),
        "counterexample": counterexample.map(|(test, trial)| self::counterexample(test, trial)),
        "mistakes": mistakes,
        "warnings": report.warnings,
        "limits": {"cpu_ms": report.limits.time.as_millis() as u64, "memory_kib": report.limits.megabytes << 10},
        "seed": if let Mode::Stress { seed, .. } = report.mode { Some(seed) } else { None },
        "compiler_message": report.compiler,
        "failure": report.judgement.failure.as_ref().map(|(test, _)| {
            json!({"test": test.name, "bodies": test.input.bodies(), "command": test.recipe.map(|it| generate::command(report.problem, it))})
        }),
        "explanation": report.explanation.as_ref().map(explanation),
        "saved": report.saved.iter().map(|path| path.to_string_lossy()).collect::<Value>(),
    });
    format!("{line}\n")
}

fn counterexample(test: &Test, trial: &Trial) -> Value {
    let (status, signal) = match &trial.exit {
        Exit::Status(status) => (Some(status), None),
        Exit::Signal(name) => (None, Some(name)),
    };
    let actual: String = trial
        .output
        .chars()
        .take(MOST_OUTPUT + test.expected.len())
        .collect();
    json!({
        "input": test.text, "expected": test.expected, "actual": actual,
        "slip": trial.slip, "exit_status": status, "signal": signal, "stderr": trial.errors,
    })
}

fn mistake(mistake: &Mistake, naming: &Naming) -> Value {
    json!({
        "id": mistake.id, "does": (mistake.does)(), "rule": (mistake.topic.rule)(), "fix": (mistake.fix)(),
        "matched": naming.matched, "held_out": naming.held_out,
    })
}

fn explanation(found: &Explanation) -> Value {
    let fits = found.naming.as_ref().map_or(&[][..], |naming| &naming.fits);
    let situation = |it: &Separation| json!({"id": it.situation.id, "text": (it.situation.text)(), "failed": it.failed, "with": it.with, "without": it.without});
    let timing = |it: &Timing| json!({"input": it.description, "cpu_ms": it.cpu.as_millis() as u64, "finished": it.finished});
    json!({
        "cut_short": found.cut_short,
        "varying_outputs": found.varying,
        "alternatives": fits.iter().filter(|_| fits.len() > 1).map(|fit| ids(fit)).collect::<Value>(),
        "situations": found.situations.iter().map(situation).collect::<Value>(),
        "first_difference": found.difference,
        "sanitizer": found.blame,
        "slowness": found.slowness.as_ref().map(|it| json!({"grows_with": it.cause, "text": it.lesson, "runs": it.runs.each_ref().map(timing)})),
        "trace": found.excerpt.as_ref().map(|excerpt| match excerpt {
            Excerpt::Parting { title, right, mistaken } => json!({"parts_at": title, "right": right, "mistaken": mistaken}),
            Excerpt::Right(lines) => {
                json!({"parts_at": null, "right": lines.iter().map(|(title, text)| format!("{title}: {text}")).collect::<Value>(), "mistaken": []})
            }
        }),
    })
}
