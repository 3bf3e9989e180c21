//! The checkup, as a few lines: the rules that hold, each that fails, and those that could not be
//! tested.

use carom_words::{clipped, grouped, single_spaced};

use super::messages as say;
use super::screen::Screen;
use crate::explain::{Check, RuleFailure, SkipReason, Status};
use crate::judge::Verdict;
use crate::style::{BAD, FAINT, GOOD, STRONG, WARY, pad, paint, width};

/// An input with more lines than this is not put on one.
const MOST_LINES: usize = 10;
const LONGEST_OUTPUT: usize = 30;

pub(super) fn add(screen: &mut Screen, checks: &[Check]) {
    let marks = [
        paint(GOOD, say::holds()),
        paint(BAD, say::fails()),
        paint(WARY, "?"),
    ];
    let room = marks.iter().map(|mark| width(mark)).max().unwrap_or(0);
    let [holds, fails, untested] = marks.map(|mark| format!("  {}  ", pad(&mark, room)));
    let rules = |wanted: &dyn Fn(&Status) -> bool| -> Vec<_> {
        checks
            .iter()
            .filter(|check| wanted(&check.status))
            .map(|check| check.rule)
            .collect()
    };
    screen.heading(say::checkup());

    let sound = rules(&|status| matches!(status, Status::Holds));
    if !sound.is_empty() {
        screen.paragraph(&holds, &sound.join(", "));
    }
    let mut obstacles = Vec::new();
    for check in checks {
        match &check.status {
            Status::Fails(rule_failure) => {
                let lead = format!("{fails}{}  ", paint(STRONG, check.rule));
                screen.paragraph(&lead, &rule_failure.finding);
                screen.paragraph(
                    &" ".repeat(width(&lead)),
                    &paint(FAINT, evidence(rule_failure)),
                );
            }
            Status::Untested(skip_reason) if !obstacles.contains(skip_reason) => {
                obstacles.push(*skip_reason)
            }
            Status::Untested(_) | Status::Holds => {}
        }
    }
    for skip_reason in obstacles {
        let left = rules(&|status| matches!(status, Status::Untested(it) if *it == skip_reason))
            .join(", ");
        screen.paragraph(
            &untested,
            &match skip_reason {
                SkipReason::Needs(rule) => say::needs(left, rule),
                SkipReason::Unfinished => say::unfinished(left),
                SkipReason::AlwaysCrashes => say::always_crashes(),
            },
        );
    }
}

/// The input on one line, and both outputs.
fn evidence(RuleFailure { test, result, .. }: &RuleFailure) -> String {
    let brief = |output: &str| clipped(&single_spaced(output), LONGEST_OUTPUT);
    let lines: Vec<_> = test.input.text.lines().collect();
    let input = if lines.len() <= MOST_LINES {
        lines.join(" / ")
    } else {
        say::long_input(lines[0], grouped(lines.len()))
    };
    let yours = match result.verdict {
        Verdict::WrongAnswer if result.answer().trim().is_empty() => say::nothing(),
        Verdict::WrongAnswer => brief(result.answer()),
        Verdict::TimeLimit => say::still_running(),
        verdict => result.exception().map_or_else(|| verdict.text(), brief),
    };
    say::evidence(input, brief(&test.expected), yours)
}
