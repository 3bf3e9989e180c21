//! Reads a sanitizer's report for the line that it blames.

use super::cache::RunCache;
use super::findings::{Blame, Explanation, Finding};
use crate::host::Purpose;
use crate::regex::regex;

const MANY_FRAMES: usize = 20;

pub(super) fn blame(cache: &mut RunCache, found: &Explanation) -> Option<Finding> {
    let failure = &found.counterexample;
    if !failure.is_a_fault() || failure.never_ends() || failure.result.slip.is_some() {
        return None;
    }
    let loaded = cache.request.program;
    let source = loaded.source;
    // Java's checks only arithmetic, and takes seconds to build.
    let texts = [
        &failure.test.input.text,
        &failure.test.expected,
        &failure.result.output,
    ];
    let has_large_numbers = texts.iter().any(|it| regex!(r"\d{5}").is_match(it));
    if source.language.is_some_and(|it| it.id == "java") && !has_large_numbers {
        return None;
    }
    cache.check_budget().ok()?;
    (cache.request.on_activity)(cache.activity);
    let report = loaded
        .program
        .sanitize(failure.test.job(Purpose::Exact, loaded.limits.time))?;
    let (start, fault) = fault(&report)?;
    // Of a stack trace, the innermost frame in the user's own file.
    let number = |after: &str| {
        after
            .split(|it: char| !it.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    };
    let line: usize = report[start..]
        .split(&format!("{}:", source.name))
        .skip(1)
        .find_map(number)?;
    let code = source
        .text()
        .lines()
        .nth(line.checked_sub(1)?)?
        .trim()
        .to_owned();
    let is_recursive = report.matches(&format!("{}:", source.name)).count() > MANY_FRAMES;
    Some(Finding::Blame(Blame {
        fault,
        line,
        code,
        is_recursive,
    }))
}

/// Where the first finding's line starts, and what it says.
pub(crate) fn fault(report: &str) -> Option<(usize, String)> {
    const MARKERS: [&str; 3] = ["runtime error: ", "Assertion ", "ERROR: AddressSanitizer: "];
    const ADDRESSES: [&str; 3] = [" on address", " on unknown address", " 0x"];
    let (at, marker) = MARKERS
        .iter()
        .filter_map(|marker| Some((report.find(marker)?, marker)))
        .min()?;
    let label = if marker.ends_with(": ") {
        marker.len()
    } else {
        0
    };
    let text = report[at + label..].lines().next()?;
    let end = ADDRESSES
        .iter()
        .filter_map(|end| text.find(end))
        .min()
        .unwrap_or(text.len());
    let line_start = report[..at].rfind('\n').map_or(0, |end| end + 1);
    Some((line_start, text[..end].to_owned()))
}

#[test]
fn the_first_fault_is_read_without_its_addresses() {
    let report = "noise\n==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60\n\
                  a.c:3: runtime error: later";
    assert_eq!(fault(report), Some((6, "heap-buffer-overflow".into())));
    assert_eq!(
        fault("v.h:9: Assertion 'n < size' failed."),
        Some((0, "Assertion 'n < size' failed.".into()))
    );
}
