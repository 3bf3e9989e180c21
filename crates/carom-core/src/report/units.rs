//! Times, sizes and verdicts, as every report writes them.

use std::time::Duration;

use crate::judge::Verdict;
use crate::style::{ACCENT, BAD, GOOD, WARY, paint};

pub(super) fn time(duration: Duration) -> String {
    if duration < Duration::from_secs(1) {
        return format!("{} ms", duration.as_millis());
    }
    let seconds = format!("{:.2}", duration.as_secs_f64());
    format!("{} s", seconds.trim_end_matches('0').trim_end_matches('.'))
}

pub(super) fn memory(kibibytes: u64) -> String {
    format!("{:.1} MB", kibibytes as f64 / 1024.0)
}

pub(super) fn painted(verdict: Verdict, text: String) -> String {
    let style = match verdict {
        Verdict::Accepted => GOOD,
        Verdict::NoDifference => ACCENT,
        Verdict::Differs => WARY,
        _ => BAD,
    };
    paint(style, text)
}
