//! Many problems' verdicts, as a row for each problem and a mark for each member.

use std::collections::BTreeSet;

use super::entry::{self, Entry};
use super::messages as say;
use crate::judge::Verdict;

/// With more problems than this, a column for each would not fit.
pub(super) const MOST_COLUMNS: usize = 4;

/// The worst comes last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Accepted,
    NoDifference,
    NotJudged,
    ToCheck,
    Rejected,
}

impl Mark {
    pub(super) fn of(entry: &Entry) -> Self {
        match entry.report.as_ref().map(|it| it.verdict) {
            Err(_) => Self::NotJudged,
            Ok(Verdict::Accepted) if entry.has_passed() => Self::Accepted,
            Ok(Verdict::NoDifference) if entry.has_passed() => Self::NoDifference,
            Ok(Verdict::Accepted | Verdict::NoDifference | Verdict::Differs) => Self::ToCheck,
            Ok(_) => Self::Rejected,
        }
    }

    pub(super) fn letter(self) -> &'static str {
        ["O", "o", "-", "?", "X"][self as usize]
    }

    pub(super) fn emoji(self) -> &'static str {
        ["✅", "☑️", "➖", "⚠️", "❌"][self as usize]
    }

    pub(super) fn legend(draw: impl Fn(Self) -> String) -> String {
        let [accepted, no_difference, to_check, rejected, not_judged] = [
            Self::Accepted,
            Self::NoDifference,
            Self::ToCheck,
            Self::Rejected,
            Self::NotJudged,
        ]
        .map(draw);
        say::legend(accepted, no_difference, to_check, rejected, not_judged)
    }
}

pub(super) fn members(entries: &[Entry]) -> Vec<&str> {
    let all: BTreeSet<_> = entries.iter().map(Entry::owner).collect();
    all.into_iter().collect()
}

/// Each problem, with a cell for each of these members. A cell has a mark for each source.
pub(super) fn rows<'a>(
    entries: &'a [Entry],
    members: &[&str],
    draw: impl Fn(Mark) -> String,
) -> Vec<(&'a str, Vec<String>)> {
    let cell = |problem: &str, member: &str| {
        let own = entries
            .iter()
            .filter(|it| it.problem == problem && it.owner() == member);
        own.map(|it| draw(Mark::of(it))).collect()
    };
    let row = |problem| {
        (
            problem,
            members.iter().map(|member| cell(problem, member)).collect(),
        )
    };
    entry::problems(entries).into_iter().map(row).collect()
}
