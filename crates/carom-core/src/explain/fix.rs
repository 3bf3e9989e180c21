//! Searches for a small change that makes a Python or Java program pass.
//!
//! `python/repair.py` or `repair/Repair.java` tries the edits, on tiny tests. One that survives is
//! then judged in earnest. If it fails, that test joins the tiny ones, and the search goes on.

use std::cmp::Reverse;
use std::time::Duration;

use carom_words::{decode, grouped, printable};
use serde::{Deserialize, Serialize};
use similar::{ChangeTag, TextDiff};

use super::cache::{Activity, FixOrder, RunCache};
use super::findings::{Explanation, Finding, Fix};
use super::{messages as say, scripts};
use crate::host::{Call, Script, Source};
use crate::judge::{LoadedProgram, Role, Test, TestRunner, Verdict, suite};

/// Generated inputs for the search, and others that play no part in it.
const SMALL: usize = 60;
const FRESH: usize = 300;
/// A changed program gets this many of the full-size tests, the longest first.
const MOST_LARGE: usize = 3;
/// Survivors that are judged in earnest, at most.
const ATTEMPTS: usize = 6;
/// A search is stopped from outside if it overruns its time by this much.
const GRACE: Duration = Duration::from_secs(10);

/// An input and its right output.
type Pair = (String, String);

#[derive(Clone, Serialize)]
struct Request {
    source: String,
    /// If it is a function, how it is called.
    call: Option<String>,
    tests: Vec<Pair>,
    /// Where there are two faults, the tests that a fix of the first alone would pass.
    first_fault: Vec<Pair>,
    rejected: Vec<String>,
    share: usize,
    shares: usize,
    seconds: f64,
}

#[derive(Deserialize)]
#[serde(tag = "outcome", rename_all = "snake_case")]
enum Reply {
    Refused { line: usize, name: String },
    Nothing { tried: usize, is_cut_short: bool },
    Found { rank: usize, text: String },
}

pub(super) fn search(cache: &mut RunCache, found: &Explanation) -> Option<Finding> {
    let order = cache.request.fix?;
    let fix = match scripts::repair(cache.request.program.source) {
        None => Fix::None(say::fix_needs_python_or_java()),
        Some(_) if !found.counterexample.is_a_fault() => Fix::None(say::fix_needs_a_fault()),
        Some(script) => {
            let request = request(cache, found)?;
            attempts(cache, order, script, request).unwrap_or_else(|| {
                Fix::None(match cache.request.host.cancelled() {
                    true => say::fix_stopped(),
                    false => say::fix_failed(),
                })
            })
        }
    };
    Some(Finding::Fix(fix))
}

fn pair(test: &Test) -> Pair {
    (test.input.text.clone(), test.expected.clone())
}

fn request(cache: &RunCache, found: &Explanation) -> Option<Request> {
    let LoadedProgram {
        program, source, ..
    } = cache.request.program;
    let problem = cache.problem;
    let rule_failures: Vec<_> = found
        .rule_failures()
        .map(|(_, rule_failure)| rule_failure)
        .collect();
    let mut failing: Vec<_> = rule_failures
        .iter()
        .map(|it| &it.test)
        .chain([&found.counterexample.test])
        .collect();
    failing.sort_by_key(|test| test.input.text.len());

    let mut others = problem
        .plugin
        .map(|it| it.easy_inputs())
        .unwrap_or_default();
    others.extend(suite::small_inputs(problem, 8, SMALL));
    let others = Test::derive(problem, others).ok()?;

    let first_fault = problem
        .plugin
        .iter()
        .flat_map(|it| it.tests_of_first_fault(found, &others))
        .map(pair)
        .collect();
    let tests = failing.into_iter().chain(&others).map(pair).collect();
    Some(Request {
        source: source.text(),
        call: source.call.as_ref().map(Call::description),
        tests,
        first_fault,
        rejected: Vec::new(),
        share: 0,
        shares: program.width(),
        seconds: 0.0,
    })
}

/// `None` if it was interrupted, or its tools failed.
fn attempts(
    cache: &RunCache,
    order: FixOrder,
    script: &Script,
    mut request: Request,
) -> Option<Fix> {
    let program = cache.request.program;
    let fresh =
        Test::from_recipes(cache.problem, suite::small(cache.problem, 9).take(FRESH)).ok()?;
    let mut spent = Duration::ZERO;
    while request.rejected.len() < ATTEMPTS {
        let started = cache.request.host.now();
        let elapsed = || cache.request.host.now() - started;
        let left = order.time.saturating_sub(spent);
        let shares: Vec<_> = (0..request.shares)
            .map(|share| Request {
                share,
                seconds: left.as_secs_f64(),
                ..request.clone()
            })
            .collect();
        let tick = || {
            (cache.request.on_activity)(Activity::Fixing {
                spent: spent + elapsed(),
                time: order.time,
            })
        };
        let replies = scripts::ask(program, script, &shares, left + GRACE, &tick)?;
        spent += elapsed();
        let text = match best(replies) {
            Reply::Found { text, .. } => text,
            Reply::Refused { line, name } => {
                return Some(Fix::None(say::fix_refused(line, printable(&name))));
            }
            Reply::Nothing {
                tried,
                is_cut_short: false,
            } => return Some(Fix::None(say::no_fix(grouped(tried)))),
            Reply::Nothing { tried, .. } => {
                return Some(Fix::None(say::no_fix_in_time(grouped(tried))));
            }
        };
        match try_out(cache, &text, [&fresh, order.suite])? {
            Trial::Right { passed, is_slow } => {
                return Some(as_diff(program.source, &text, passed, is_slow));
            }
            Trial::Wrong(test) if test.role == Role::Small => request.tests.insert(1, pair(&test)),
            Trial::Wrong(_) => {}
        }
        request.rejected.push(text);
    }
    Some(Fix::None(say::no_whole_fix()))
}

/// How a changed program does in earnest.
enum Trial {
    /// Every answer that it gave was right. It may have run out of time on a large test.
    Right {
        passed: usize,
        is_slow: bool,
    },
    Wrong(Box<Test>),
}

/// Judges the program with `text` for its source. `None` means that it could not be.
fn try_out(cache: &RunCache, text: &str, groups: [&[Test]; 2]) -> Option<Trial> {
    const TESTS_TO_A_TICK: usize = 64;
    let original = cache.request.program;
    let source = &original.source.with_text(text);
    let program = &*cache.request.host.load(source, original.limits).ok()?;
    let changed = LoadedProgram {
        program,
        source,
        limits: original.limits,
    };
    let mut runner = TestRunner::new(changed, cache.problem, false, &|_| {});
    let (small, mut large): (Vec<_>, Vec<_>) = groups
        .concat()
        .into_iter()
        .partition(|it| it.role == Role::Small);
    large.sort_by_key(|it| Reverse(it.input.text.len()));
    let typical = large
        .iter()
        .filter(|it| it.role == Role::Typical)
        .take(MOST_LARGE);
    for tests in small
        .chunks(TESTS_TO_A_TICK)
        .chain(typical.map(std::slice::from_ref))
    {
        (cache.request.on_activity)(Activity::Verifying);
        runner.run_tests(tests).ok()?;
        if runner.judgement.failure.is_some() || runner.judgement.slow_worst_case.is_some() {
            break;
        }
    }
    let passed = runner
        .judgement
        .rows
        .iter()
        .filter(|it| it.verdict == Verdict::Accepted)
        .count();
    Some(match runner.judgement.failure {
        Some((test, result))
            if test.role == Role::Small || result.verdict != Verdict::TimeLimit =>
        {
            Trial::Wrong(Box::new(test))
        }
        failure => Trial::Right {
            passed,
            is_slow: failure.is_some(),
        },
    })
}

/// What several searches come to together.
fn best(replies: Vec<Reply>) -> Reply {
    let merge = |one, other| match (one, other) {
        (
            Reply::Nothing {
                tried,
                is_cut_short,
            },
            Reply::Nothing {
                tried: more,
                is_cut_short: too,
            },
        ) => Reply::Nothing {
            tried: tried + more,
            is_cut_short: is_cut_short || too,
        },
        (Reply::Found { rank, .. }, earlier @ Reply::Found { rank: other, .. }) if other < rank => {
            earlier
        }
        (Reply::Nothing { .. }, other) => other,
        (one, _) => one,
    };
    replies.into_iter().fold(
        Reply::Nothing {
            tried: 0,
            is_cut_short: false,
        },
        merge,
    )
}

/// A diff of the file as it was saved, with its own line ends and byte order mark.
fn as_diff(source: &Source, new: &str, passed: usize, is_slow: bool) -> Fix {
    let saved = source
        .file
        .as_ref()
        .and_then(|(_, bytes)| str::from_utf8(bytes).ok());
    let mark = if saved.is_some_and(|text| text.starts_with('\u{feff}')) {
        "\u{feff}"
    } else {
        ""
    };
    let [old, new] = [&*source.text(), new].map(|text| format!("{mark}{text}"));
    let diff = TextDiff::from_lines(&old, &new);
    let mut lines = Vec::new();
    let mut line = 0;
    for change in diff.iter_all_changes() {
        line += usize::from(change.tag() != ChangeTag::Insert);
        if change.tag() != ChangeTag::Equal {
            lines.push(line.max(1));
        }
    }
    lines.dedup();
    // A diff is in UTF-8, so in a file that is not, a neighbouring comment would not match.
    let context = if saved.is_some() { 1 } else { 0 };
    let diff = diff
        .unified_diff()
        .context_radius(context)
        .header(&source.name, &source.name)
        .to_string();
    let is_utf16 = source.file.as_ref().is_some_and(|(_, bytes)| {
        decode(bytes)
            .1
            .is_some_and(|name| name.starts_with("UTF-16"))
    });
    let places = match &lines[..] {
        [line] => say::line(line),
        _ => say::lines(
            lines
                .iter()
                .map(usize::to_string)
                .collect::<Vec<_>>()
                .join(", "),
        ),
    };
    let sentence = match is_slow {
        true => say::right_but_slow(places, grouped(passed)),
        false => say::change_passes(places, grouped(passed)),
    };
    Fix::Found {
        lines,
        diff,
        sentence,
        is_utf16,
    }
}

#[test]
fn of_several_searches_the_earliest_edit_wins() {
    let found = |rank| Reply::Found {
        rank,
        text: String::new(),
    };
    let nothing = Reply::Nothing {
        tried: 9,
        is_cut_short: false,
    };
    let chosen = best(vec![found(7), nothing, found(3), found(5)]);
    assert!(matches!(chosen, Reply::Found { rank: 3, .. }));
}
