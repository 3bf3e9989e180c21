//! Reads a sanitizer's report for the line that it blames.

use crate::input::decode;
use crate::judge::Submission;

#[derive(Debug, serde::Serialize)]
pub(crate) struct Blame {
    /// In the sanitizer's own words.
    pub fault: String,
    pub line: usize,
    pub code: String,
}

pub(super) fn blame(report: &str, submission: &Submission) -> Option<Blame> {
    let (start, fault) = fault(report)?;
    // Of a stack trace, the innermost frame in the user's own file.
    let number = |after: &str| {
        after[..after
            .find(|it: char| !it.is_ascii_digit())
            .unwrap_or(after.len())]
            .parse()
            .ok()
    };
    let line: usize = report[start..]
        .split(&format!("{}:", submission.name))
        .skip(1)
        .find_map(number)?;
    let code = decode(&submission.source.as_ref()?.1)
        .0
        .lines()
        .nth(line.checked_sub(1)?)?
        .trim()
        .to_owned();
    Some(Blame { fault, line, code })
}

/// Where the first finding's line starts, and what it says.
fn fault(report: &str) -> Option<(usize, String)> {
    let markers = ["runtime error: ", "Assertion ", "ERROR: AddressSanitizer: "];
    let (at, marker) = markers
        .iter()
        .filter_map(|marker| Some((report.find(marker)?, marker)))
        .min()?;
    let text = report[at
        + if marker.ends_with(": ") {
            marker.len()
        } else {
            0
        }..]
        .lines()
        .next()?;
    let without_addresses = [" on address", " on unknown address", " 0x"]
        .iter()
        .filter_map(|end| text.find(end))
        .min();
    Some((
        report[..at].rfind('\n').map_or(0, |end| end + 1),
        text[..without_addresses.unwrap_or(text.len())].to_owned(),
    ))
}
