//! One of several programs, in a few words, and their arrangement as members by problems.

use std::collections::BTreeMap;

use carom_words::clipped;

use super::messages as say;
use super::units::time;
use crate::judge::{Slip, Verdict};
use crate::problem::ids;
use crate::report::Report;

const LONGEST_QUOTED: usize = 60;

pub struct Entry {
    /// Given for a source that was found in a folder.
    pub member: Option<String>,
    pub problem: String,
    pub source: String,
    /// The command that gives its full report.
    pub command: Option<String>,
    /// Or why it could not be judged.
    pub report: Result<Report, String>,
}

impl Entry {
    /// Lets go of the tests that a table does not show, so that memory stays level in a large folder.
    pub fn slim(&mut self) {
        if let Some(report) = self
            .report
            .as_mut()
            .ok()
            .filter(|it| it.failure.is_none() && it.warnings.is_empty())
        {
            let extremes = report
                .extremes()
                .map(|(slowest, memory)| (slowest.cpu, memory));
            report.tests.retain(|row| {
                extremes.is_some_and(|(cpu, memory)| row.cpu == cpu || row.memory_kib == memory)
            });
            report.tests.shrink_to_fit();
        }
    }

    /// Whether it failed nothing, and could be submitted as it is.
    pub(super) fn has_passed(&self) -> bool {
        self.report
            .as_ref()
            .is_ok_and(|report| report.verdict.is_a_pass() && report.must_change.is_empty())
    }

    pub(super) fn verdict(&self) -> String {
        let Ok(report) = &self.report else {
            return say::not_judged();
        };
        match &report.must_change[..] {
            [] => report.verdict.text(),
            changes => say::once(report.verdict.text(), changes.join(", ")),
        }
    }

    /// That of its slowest test. Empty if none was run.
    pub(super) fn time(&self) -> String {
        let extremes = self.report.as_ref().ok().and_then(Report::extremes);
        extremes.map(|(row, _)| time(row.cpu)).unwrap_or_default()
    }

    /// Empty if it was accepted.
    pub(super) fn cause(&self) -> String {
        self.report.as_ref().map_or_else(String::clone, cause)
    }

    pub(super) fn owner(&self) -> &str {
        self.member.as_deref().unwrap_or(&self.source)
    }
}

/// The most telling thing that is known.
fn cause(report: &Report) -> String {
    if let Some(message) = &report.compiler_message {
        let after = |mark| message.lines().find_map(|line| line.split_once(mark));
        let reason = after("rror: ").or_else(|| after(": "));
        return clipped(reason.map_or("", |(_, reason)| reason), LONGEST_QUOTED);
    }
    let (Some(first), Some(shown)) = (&report.failure, &report.counterexample) else {
        let is_whole = report.verdict == Verdict::Accepted;
        return if is_whole {
            String::new()
        } else {
            say::untried_in_brief()
        };
    };
    if report.verdict == Verdict::Differs {
        let doubt = report.doubts.first();
        return doubt
            .map(|it| clipped(it, 2 * LONGEST_QUOTED))
            .unwrap_or_default();
    }
    let fits = report.naming.iter().flat_map(|naming| &naming.fits);
    let fits: Vec<_> = fits.map(|fit| ids(fit).join(" + ")).collect();
    let rule_failures = report
        .explanation
        .iter()
        .flat_map(|found| found.rule_failures());
    let broken: Vec<_> = rule_failures.map(|(rule, _)| rule).collect();
    let result = &shown.failure.result;
    let cause = report.explanation.as_ref().and_then(|it| it.cause.as_ref());
    let why = cause.map_or("", |it| &it.text);
    match (result.slip.or(shown.failure.past), result.exception()) {
        _ if !fits.is_empty() => fits.join(" | "),
        _ if !broken.is_empty() => say::breaks(broken.join(", ")),
        _ if !why.is_empty() => clipped(why, 2 * LONGEST_QUOTED),
        (Some(Slip::NoOutput), _) => say::prints_nothing(),
        (Some(Slip::DebugOutput), _) => say::prints_more(),
        (Some(Slip::DecimalPoint), _) => say::prints_a_point(),
        (_, Some(exception)) if result.verdict == Verdict::RuntimeError => {
            clipped(exception, LONGEST_QUOTED)
        }
        _ => say::on_test(&first.test),
    }
}

/// In the order in which they first come.
pub(super) fn problems(entries: &[Entry]) -> Vec<&str> {
    let mut problems: Vec<_> = entries.iter().map(|entry| &*entry.problem).collect();
    problems.dedup();
    problems
}

/// A line of the table: a member, and a cell for each problem.
pub(super) struct Line<'a> {
    pub owner: &'a str,
    pub cells: Vec<Option<&'a Entry>>,
}

/// A member with several sources for one problem has as many lines.
pub(super) fn lines<'a>(entries: &'a [Entry], problems: &[&str]) -> Vec<Line<'a>> {
    let mut by_owner = BTreeMap::<_, Vec<Line>>::new();
    for entry in entries {
        let Some(column) = problems
            .iter()
            .position(|&problem| problem == entry.problem)
        else {
            continue;
        };
        let owner = entry.owner();
        let lines = by_owner.entry((owner.to_lowercase(), owner)).or_default();
        let filled = lines
            .iter()
            .filter(|line| line.cells[column].is_some())
            .count();
        if filled == lines.len() {
            lines.push(Line {
                owner,
                cells: vec![None; problems.len()],
            });
        }
        lines[filled].cells[column] = Some(entry);
    }
    by_owner.into_values().flatten().collect()
}

/// What is to be said under a table.
pub(super) fn remarks(entries: &[Entry]) -> Vec<String> {
    let reports = entries.iter().flat_map(|entry| &entry.report);
    let saved = reports.filter(|report| !report.saved.is_empty());
    let mut remarks = Vec::new();
    if let count @ 1.. = saved.count() {
        remarks.push(say::saved_apart(count));
    }
    remarks.push(say::only_caroms_tests());
    remarks
}
