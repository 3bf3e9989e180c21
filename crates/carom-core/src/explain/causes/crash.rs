//! Recursion that goes too deep, and an index out of range, as a runtime or a sanitizer reports them.

use std::time::Duration;

use carom_words::{clipped, grouped};
use serde::Deserialize;

use super::{Cause, CauseKind, RunCache, observe, say};
use crate::explain::{Explanation, Finding};
use crate::judge::Verdict;
use crate::regex::regex;

/// The time that a Python program gets to crash again while it is observed.
const OBSERVING: Duration = Duration::from_secs(1);

#[derive(Deserialize)]
struct Depth {
    depth: usize,
    /// Whether it ran into the raised limit too.
    is_endless: bool,
    output: Option<String>,
}

#[derive(Deserialize)]
struct Index {
    line: usize,
    expression: String,
    index: i64,
    length: usize,
}

/// The line of the user's own that a runtime's report has innermost.
fn crashed_at(cache: &RunCache, errors: &str) -> Option<usize> {
    let source = cache.request.program.source;
    let number = |after: &str| {
        regex!(r#"^(?:", line |:)(\d+)"#).captures(after)?[1]
            .parse()
            .ok()
    };
    let mut lines = errors.split(&source.name).skip(1).filter_map(number);
    if source.is_python() {
        lines.last()
    } else {
        lines.next()
    }
}

/// What the runtime said as the program crashed. The program may have printed anything before.
fn last_words(found: &Explanation) -> &str {
    let result = &found.counterexample.result;
    match result.verdict {
        Verdict::RuntimeError => &result.errors,
        _ => "",
    }
}

pub(in crate::explain) fn depth(cache: &mut RunCache, found: &Explanation) -> Option<Finding> {
    let errors = last_words(found);
    let overflowed = regex!(
        r"(?m)^RecursionError|java\.lang\.StackOverflowError|Maximum call stack size exceeded|has overflowed its stack"
    );
    let blame = found
        .blame
        .as_ref()
        .filter(|it| it.fault == "stack-overflow" && it.is_recursive);
    if !overflowed.is_match(errors) && blame.is_none() {
        return None;
    }
    let test = &found.counterexample.test;
    let text = match observe::<Option<Depth>>(cache, "depth", test, OBSERVING).flatten() {
        Some(Depth {
            depth,
            is_endless: true,
            ..
        }) => say::still_deeper(grouped(depth)),
        Some(Depth {
            depth,
            output: Some(output),
            ..
        }) if test.has_answer && test.accepts(&output) => {
            format!(
                "{} {}",
                say::needs_depth(grouped(depth)),
                say::right_with_room()
            )
        }
        Some(Depth {
            depth,
            output: Some(_),
            ..
        }) => say::needs_depth(grouped(depth)),
        _ => say::too_deep(),
    };
    let line = blame
        .map(|it| it.line)
        .or_else(|| crashed_at(cache, errors));
    Cause::new(CauseKind::Depth, text)
        .on_lines(cache, line)
        .found()
}

pub(in crate::explain) fn bounds(cache: &mut RunCache, found: &Explanation) -> Option<Finding> {
    let (line, text) = by_sanitizer(found).or_else(|| by_runtime(cache, found))?;
    Cause::new(CauseKind::Bounds, text)
        .on_lines(cache, [line])
        .found()
}

fn by_sanitizer(found: &Explanation) -> Option<(usize, String)> {
    let blame = found.blame.as_ref()?;
    let text =
        match regex!(r"index (-?\d+) out of bounds for type '([^']+)'").captures(&blame.fault) {
            Some(parts) => say::index_outside(blame.line, &parts[1], &parts[2]),
            None if regex!(r"buffer-(over|under)flow|< this->size").is_match(&blame.fault) => {
                say::outside_an_array(blame.line)
            }
            None => return None,
        };
    Some((blame.line, text))
}

fn by_runtime(cache: &RunCache, found: &Explanation) -> Option<(usize, String)> {
    const LONGEST_QUOTED: usize = 60;
    let errors = last_words(found);
    let line = crashed_at(cache, errors)?;
    let on_the_jvm = regex!(
        r"IndexOutOfBoundsException: [Ii]ndex:? (-?\d+)(?: out of bounds for length|, ?length|, Size:) (\d+)"
    );
    let text = if let Some(parts) = on_the_jvm.captures(errors) {
        say::past_the_end(line, &parts[1], &parts[2])
    } else if let Some(parts) =
        regex!(r"properties of undefined \((?:reading|setting) '(-?\d+)'\)").captures(errors)
    {
        say::index_of_nothing(line, &parts[1])
    } else if regex!(r"(?m)^IndexError: .*index out of range|IndexOutOfBoundsException")
        .is_match(errors)
    {
        let test = &found.counterexample.test;
        let seen = observe::<Option<Index>>(cache, "index", test, OBSERVING).flatten();
        match seen.filter(|it| it.line == line) {
            Some(it) => say::past_the_end_of(
                line,
                clipped(&it.expression, LONGEST_QUOTED),
                it.index,
                it.length,
            ),
            None => say::bad_index(line),
        }
    } else {
        return None;
    };
    Some((line, text))
}
