//! Searches for a small change that makes a Python program pass.
//!
//! `python/repair.py` tries the edits, on tiny tests. One that survives is then judged in earnest.
//! If it fails, that test joins the tiny ones, and the search goes on.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use similar::{ChangeTag, TextDiff};

use super::findings::{Explanation, Finding, Fix};
use super::lab::{Activity, FixOrder, Lab};
use super::suspect::Changed;
use super::{checkup, messages as say, python};
use crate::input::decode;
use crate::judge::{Role, Test, suite};

use crate::run::{Clock, Submission};
use crate::timeline::Parts;
use crate::words::{grouped, printable};

/// Generated inputs for the search, and others that play no part in it.
const SMALL: usize = 60;
const FRESH: usize = 300;
/// Survivors that are judged in earnest, at most.
const ATTEMPTS: usize = 4;
/// A search is stopped from outside if it overruns its time by this much.
const GRACE: Duration = Duration::from_secs(10);

/// An input and its right output.
type Pair = (String, String);

#[derive(Clone, Serialize)]
struct Request {
    source: String,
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

pub(super) fn search(lab: &mut Lab, found: &Explanation) -> Option<Finding> {
    let order = lab.inquiry.fix?;
    let fix = match python::source(lab.inquiry.suspect) {
        None => Fix::None(say::fix_needs_python()),
        Some(_) if !found.counterexample.is_a_fault() => Fix::None(say::fix_needs_a_fault()),
        Some(source) => attempts(lab, order, request(lab, found, source)?)
            .unwrap_or_else(|| Fix::None(say::fix_stopped())),
    };
    Some(Finding::Fix(fix))
}

fn pair(test: &Test) -> Pair {
    (test.input.text.clone(), test.expected.clone())
}

fn request(lab: &Lab, found: &Explanation, source: String) -> Option<Request> {
    let problem = lab.problem;
    let breakages: Vec<_> = found.breakages().map(|(_, breakage)| breakage).collect();
    let mut failing: Vec<_> = breakages
        .iter()
        .map(|it| &it.test)
        .chain([&found.counterexample.test])
        .collect();
    failing.sort_by_key(|test| test.input.text.len());

    let mut others = checkup::inputs(problem);
    others.extend(suite::small_inputs(problem, 8, SMALL));
    let others = Test::derive(problem, others).ok()?;

    let mut first_fault = Vec::new();
    if let ([first, _, ..], Some(simulation)) = (&breakages[..], problem.simulation) {
        // Rungs are in the order of the ladder, so those before the second fault's need only the
        // first to be mended.
        let later: Parts = breakages[1..].iter().map(|it| it.part).collect();
        let clear = others.iter().take_while(|test| {
            breakages[1..]
                .iter()
                .all(|it| it.test.input.text != test.input.text)
        });
        let clear = clear.filter(|test| !simulation.parts_of(&test.input).overlaps(later));
        first_fault = [&first.test].into_iter().chain(clear).map(pair).collect();
    }
    let tests = failing.into_iter().chain(&others).map(pair).collect();
    Some(Request {
        source,
        tests,
        first_fault,
        rejected: Vec::new(),
        share: 0,
        shares: lab.inquiry.suspect.width(),
        seconds: 0.0,
    })
}

/// `None` if it was interrupted, or its tools failed.
fn attempts(lab: &Lab, order: FixOrder, mut request: Request) -> Option<Fix> {
    let suspect = lab.inquiry.suspect;
    let fresh = Test::from_recipes(lab.problem, suite::small(lab.problem, 9).take(FRESH)).ok()?;
    let mut spent = Duration::ZERO;
    while request.rejected.len() < ATTEMPTS {
        let clock = Clock::start();
        let left = order.time.saturating_sub(spent);
        let shares: Vec<_> = (0..request.shares)
            .map(|share| Request {
                share,
                seconds: left.as_secs_f64(),
                ..request.clone()
            })
            .collect();
        let tick = || {
            (lab.inquiry.on_activity)(Activity::Fixing {
                spent: spent + clock.elapsed(),
                time: order.time,
            })
        };
        let replies = python::ask(suspect, &python::REPAIR, &shares, left + GRACE, &tick)?;
        spent += clock.elapsed();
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
        let tick = || (lab.inquiry.on_activity)(Activity::Verifying);
        match suspect.judge_changed(lab.problem, &text, order.suite, &fresh, &tick)? {
            Changed::Passes => {
                return Some(as_diff(
                    suspect.submission()?,
                    &request.source,
                    &text,
                    order.suite.len() + fresh.len(),
                ));
            }
            Changed::FailsOn(test) if test.role == Role::Small => {
                request.tests.insert(1, pair(&test))
            }
            Changed::FailsOn(_) => {}
        }
        request.rejected.push(text);
    }
    Some(Fix::None(say::no_whole_fix()))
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
fn as_diff(submission: &Submission, old: &str, new: &str, tests: usize) -> Fix {
    let saved = submission
        .source
        .as_ref()
        .and_then(|(_, bytes)| str::from_utf8(bytes).ok());
    let mark = if saved.is_some_and(|text| text.starts_with('\u{feff}')) {
        "\u{feff}"
    } else {
        ""
    };
    let [old, new] = [old, new].map(|text| format!("{mark}{text}"));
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
        .header(&submission.name, &submission.name)
        .to_string();
    let is_utf16 = submission.source.as_ref().is_some_and(|(_, bytes)| {
        decode(bytes)
            .1
            .is_some_and(|name| name.starts_with("UTF-16"))
    });
    Fix::Found {
        lines,
        diff,
        tests,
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
