//! One program's report as a line of JSON. `docs/report.md` lists the fields, which are a promise.

use std::collections::BTreeMap;

use serde::Serialize;

use super::entry::Entry;
use crate::explain::{self, Blame, Excerpt, Naming, Note, Status};
use crate::judge::{self, Role, Slip, Trial, Verdict};
use crate::pipeline::{self, Mode};
use crate::problem::{self, Basis, Difference, DiscardReason, Match, ids};
use crate::run::Exit;

/// A flood of output is no use to a script either.
const MOST_OUTPUT: usize = 1 << 16;

#[derive(Serialize)]
struct Report<'a> {
    problem: &'a str,
    source: &'a str,
    member: Option<&'a str>,
    language: &'a str,
    verdict: Verdict,
    doubts: Vec<String>,
    flags: Vec<String>,
    tried: Tried<'a>,
    must_change: Vec<String>,
    tests: Vec<Test<'a>>,
    counterexample: Option<Counterexample>,
    assumed: Option<Basis>,
    mistakes: Vec<Mistake>,
    warnings: Vec<String>,
    limits: Limits,
    seed: Option<u64>,
    compiler_message: Option<&'a str>,
    hint: Option<&'a str>,
    failure: Option<Failure>,
    explanation: Option<Explanation<'a>>,
    saved: Vec<String>,
}

#[derive(Serialize)]
struct Tried<'a> {
    inputs: usize,
    discarded: &'a BTreeMap<DiscardReason, usize>,
    untried: Vec<&'a str>,
}

#[derive(Serialize)]
struct Test<'a> {
    name: &'a str,
    verdict: Verdict,
    cpu_ms: u128,
    memory_kib: u64,
    decides: bool,
}

#[derive(Serialize)]
struct Counterexample {
    input: String,
    expected: String,
    actual: String,
    slip: Option<Slip>,
    exit_status: Option<i32>,
    signal: Option<String>,
    stderr: String,
    checker_message: Option<String>,
}

#[derive(Serialize)]
struct Mistake {
    id: &'static str,
    does: String,
    rule: String,
    fix: String,
    matched: usize,
    held_out: usize,
}

#[derive(Serialize)]
struct Limits {
    cpu_ms: u128,
    memory_kib: u64,
}

#[derive(Serialize)]
struct Failure {
    test: String,
    bodies: usize,
    command: Option<String>,
}

#[derive(Serialize)]
struct Explanation<'a> {
    cut_short: bool,
    varying_outputs: &'a [String],
    alternatives: Vec<Vec<&'static str>>,
    /// Always empty. It is kept for the scripts that read it.
    situations: [(); 0],
    checkup: Option<Vec<Check<'a>>>,
    first_difference: Option<&'a Difference>,
    sanitizer: Option<&'a Blame>,
    slowness: Option<Slowness<'a>>,
    trace: Option<Trace<'a>>,
    own_board: Option<OwnBoard<'a>>,
    fix: Option<Fix<'a>>,
    /// Why `--fix` offers nothing.
    no_fix: Option<&'a str>,
    notes: &'a [Note],
}

#[derive(Serialize)]
struct OwnBoard<'a> {
    step: u64,
    variable: &'a str,
    text: &'a str,
    /// Empty: no wrong value is followed back to the lines that made it.
    lines: [usize; 0],
}

#[derive(Serialize)]
struct Fix<'a> {
    lines: &'a [usize],
    diff: &'a str,
}

#[derive(Serialize)]
struct Check<'a> {
    rule: &'a str,
    #[serde(flatten)]
    outcome: Outcome<'a>,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
enum Outcome<'a> {
    Holds,
    Untested,
    Fails {
        input: &'a str,
        expected: &'a str,
        actual: String,
        verdict: Verdict,
        finding: &'a str,
    },
}

#[derive(Serialize)]
struct Slowness<'a> {
    grows_with: &'a str,
    text: &'a str,
    runs: [Timing<'a>; 2],
}

#[derive(Serialize)]
struct Timing<'a> {
    input: &'a str,
    cpu_ms: u128,
    finished: bool,
}

#[derive(Serialize)]
struct Trace<'a> {
    parts_at: Option<&'a str>,
    right: Vec<String>,
    mistaken: &'a [String],
}

/// A source that was found in a folder and could not be judged.
#[derive(Serialize)]
struct Unjudged<'a> {
    problem: &'a str,
    source: &'a str,
    member: Option<&'a str>,
    verdict: Option<Verdict>,
    reason: &'a str,
}

pub(crate) fn json(report: &pipeline::Report) -> String {
    line(&object(report))
}

pub(crate) fn json_entry(entry: &Entry) -> String {
    let member = entry.member.as_deref();
    match &entry.report {
        Ok(report) => line(&Report {
            member,
            ..object(report)
        }),
        Err(reason) => line(&Unjudged {
            problem: &entry.problem,
            source: &entry.source,
            member,
            verdict: None,
            reason,
        }),
    }
}

fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string") + "\n"
}

fn object<'a>(report: &'a pipeline::Report) -> Report<'a> {
    // A large input that is merely slow is no counterexample. `failure` says how to make it.
    let shown = report
        .counterexample()
        .filter(|it| it.trial.verdict != Verdict::TimeLimit || it.test.role == Role::Small);
    let mistakes = report
        .naming()
        .into_iter()
        .flat_map(|naming| naming.certain().into_iter().map(|it| mistake(it, naming)));
    let failure = |(test, _): &(judge::Test, Trial)| Failure {
        test: test.name(),
        bodies: test.input.bodies,
        command: test.command(report.problem),
    };
    let questions = report
        .counterexample()
        .map(|it| report.questions(&it))
        .unwrap_or_default();
    let tried = &report.judgement.tried;
    Report {
        doubts: questions.iter().flat_map(|it| it.doubts.clone()).collect(),
        flags: questions.into_iter().flat_map(|it| it.flags).collect(),
        tried: Tried {
            inputs: tried.inputs(),
            discarded: &tried.discarded,
            untried: tried.untried.iter().map(|it| it.id).collect(),
        },
        must_change: report.changes_needed(),
        problem: report.problem.name,
        source: &report.source,
        member: None,
        language: report.language.map_or("command", |language| language.id),
        verdict: report.verdict(),
        tests: report.judgement.rows.iter().map(test).collect(),
        assumed: report.basis(shown.as_ref().map(|it| &it.test)),
        counterexample: shown.map(counterexample),
        mistakes: mistakes.collect(),
        warnings: report.warnings(),
        limits: Limits {
            cpu_ms: report.limits.time.as_millis(),
            memory_kib: report.limits.megabytes << 10,
        },
        seed: match report.mode {
            Mode::Stress { seed, .. } => Some(seed),
            Mode::Suite { .. } | Mode::Search { .. } => None,
        },
        compiler_message: report.compiler.as_deref(),
        hint: report.hint.as_deref(),
        failure: report.judgement.failure.as_ref().map(failure),
        explanation: report.explanation.as_ref().map(explanation),
        saved: report
            .saved
            .iter()
            .flatten()
            .map(|path| path.to_string_lossy().into())
            .collect(),
    }
}

fn test(row: &judge::Row) -> Test<'_> {
    Test {
        name: &row.name,
        verdict: row.verdict,
        cpu_ms: row.usage.cpu.as_millis(),
        memory_kib: row.usage.memory_kib,
        decides: row.decides,
    }
}

fn actual(test: &judge::Test, trial: &Trial) -> String {
    trial
        .output
        .chars()
        .take(MOST_OUTPUT + test.expected.len())
        .collect()
}

fn counterexample(failure: explain::Counterexample) -> Counterexample {
    let explain::Counterexample {
        test, trial, past, ..
    } = failure;
    let (exit_status, signal) = match trial.exit {
        Exit::Status(status) => (Some(status), None),
        Exit::Signal(signal) => (None, Some(signal.name())),
    };
    Counterexample {
        actual: actual(&test, &trial),
        input: test.input.text.clone(),
        expected: test.expected,
        slip: trial.slip.or(past),
        exit_status,
        signal,
        stderr: trial.errors,
        checker_message: match trial.matched {
            Match::Wrong(message) if !message.is_empty() => Some(message),
            _ => None,
        },
    }
}

fn mistake(mistake: &problem::Mistake, naming: &Naming) -> Mistake {
    Mistake {
        id: mistake.id,
        does: (mistake.does)(),
        rule: (mistake.topic.rule)(),
        fix: (mistake.fix)(),
        matched: naming.matched,
        held_out: naming.held_out,
    }
}

fn explanation(found: &explain::Explanation) -> Explanation<'_> {
    let fits = found
        .naming
        .iter()
        .filter(|naming| naming.fits.len() > 1)
        .flat_map(|naming| &naming.fits);
    let (fix, no_fix) = match &found.fix {
        Some(explain::Fix::Found { lines, diff, .. }) => (Some(Fix { lines, diff }), None),
        Some(explain::Fix::None(reason)) => (None, Some(&**reason)),
        None => (None, None),
    };
    Explanation {
        cut_short: found.counterexample.is_cut_short(),
        varying_outputs: &found.varying,
        alternatives: fits.map(|fit| ids(fit)).collect(),
        situations: [],
        checkup: found
            .checkup
            .as_ref()
            .map(|checks| checks.iter().map(check).collect()),
        first_difference: found.difference.as_ref(),
        sanitizer: found.blame.as_ref(),
        slowness: found.slowness.as_ref().map(slowness),
        trace: found.excerpt.as_ref().map(trace),
        own_board: found.own_board.as_ref().map(|it| OwnBoard {
            step: it.step,
            variable: &it.run.variable,
            text: &it.text,
            lines: [],
        }),
        fix,
        no_fix,
        notes: &found.notes,
    }
}

fn check(check: &explain::Check) -> Check<'_> {
    let outcome = match &check.status {
        Status::Holds => Outcome::Holds,
        Status::Untested(_) => Outcome::Untested,
        Status::Fails(it) => Outcome::Fails {
            input: &it.test.input.text,
            expected: &it.test.expected,
            actual: actual(&it.test, &it.trial),
            verdict: it.trial.verdict,
            finding: &it.finding,
        },
    };
    Check {
        rule: check.rule,
        outcome,
    }
}

fn slowness(found: &explain::Slowness) -> Slowness<'_> {
    let runs = found.runs.each_ref().map(|run| Timing {
        input: &run.description,
        cpu_ms: run.cpu.as_millis(),
        finished: run.finished,
    });
    Slowness {
        grows_with: found.cause,
        text: &found.lesson,
        runs,
    }
}

fn trace(excerpt: &Excerpt) -> Trace<'_> {
    match excerpt {
        Excerpt::Parting {
            title,
            right,
            mistaken,
        } => Trace {
            parts_at: Some(title),
            right: right.clone(),
            mistaken,
        },
        Excerpt::Right(lines) => Trace {
            parts_at: None,
            right: lines
                .iter()
                .map(|(title, text)| format!("{title}: {text}"))
                .collect(),
            mistaken: &[],
        },
    }
}
