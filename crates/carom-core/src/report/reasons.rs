//! The part of a report that says why.

use carom_words::{clipped, printable};

use super::screen::{LONGEST_QUOTED, Screen};
use super::units::time;
use super::{checkup, messages as say};
use crate::explain::{Cause, CauseKind, Excerpt, Explanation, Fix, Naming, Slowness};
use crate::problem::ids;

const LONGEST_OUTPUT: usize = 30;

pub(super) fn add(screen: &mut Screen, found: &Explanation) {
    for note in &found.notes {
        screen.remark(&note.text);
    }
    if !found.varying.is_empty() {
        screen.heading(say::varies());
        let outputs: Vec<_> = found
            .varying
            .iter()
            .map(|output| clipped(output, LONGEST_OUTPUT))
            .collect();
        screen.paragraph("  ", &say::varies_because(outputs.join(" / ")));
    }
    // A repair comes last, with its diff.
    let cause = found
        .cause
        .as_ref()
        .filter(|it| it.kind != CauseKind::Repair);
    if let Some(cause) = cause {
        why(screen, cause);
    }
    let is_told = |line: &usize| cause.is_some_and(|it| it.lines.contains(line));
    if let Some(blame) = found.blame.as_ref().filter(|it| !is_told(&it.line)) {
        screen.heading(say::blamed(blame.line));
        screen.labelled(&[
            (
                format!("{} |", blame.line),
                clipped(&blame.code, LONGEST_QUOTED),
            ),
            (String::new(), clipped(&blame.fault, LONGEST_QUOTED)),
        ]);
    }
    match &found.naming {
        Some(naming) if !naming.fits.is_empty() => named(screen, naming),
        Some(naming) if found.rule_failures().next().is_none() => {
            screen.heading(say::no_mistake());
            screen.paragraph("  ", &say::no_mistake_because(naming.known));
        }
        _ => {}
    }
    if let Some(checks) = &found.checkup {
        checkup::add(screen, checks);
    }
    if let Some(slowness) = &found.slowness {
        slow(screen, slowness);
    }
    divergence(screen, found);
    if let Some(board) = &found.own_board {
        screen.remark(&board.text);
    }
    match &found.fix {
        Some(Fix::Found {
            diff,
            sentence,
            is_utf16,
            ..
        }) => {
            screen.heading(say::a_change());
            screen.diff(diff);
            screen.paragraph("", sentence);
            if *is_utf16 {
                screen.paragraph("", &say::patch_needs_utf8());
            }
        }
        Some(Fix::None(reason)) => screen.remark(reason),
        None => {}
    }
}

fn why(screen: &mut Screen, cause: &Cause) {
    const WIDEST_BAR: f64 = 30.0;
    screen.heading(say::why());
    let longest = cause
        .timings
        .iter()
        .map(|it| it.cpu)
        .max()
        .unwrap_or_default();
    let bar = |timing: &crate::explain::SizeTiming| {
        let length = (WIDEST_BAR * timing.cpu.div_duration_f64(longest)).ceil() as usize;
        let reference = timing
            .reference_ms
            .map(say::reference_timed)
            .unwrap_or_default();
        vec![
            timing.label.clone(),
            format!("{} {}", "█".repeat(length), time(timing.cpu)),
            reference,
        ]
    };
    screen.text += &crate::style::table("  ", &cause.timings.iter().map(bar).collect::<Vec<_>>());
    screen.paragraph("  ", &printable(&cause.text));
    let code = cause.lines.iter().zip(&cause.code);
    let code = code.map(|(line, code)| (format!("{line} |"), clipped(code, LONGEST_QUOTED)));
    screen.labelled(&code.collect::<Vec<_>>());
}

fn named(screen: &mut Screen, naming: &Naming) {
    let certain = naming.certain();
    let mut mistakes: Vec<_> = naming
        .fits
        .iter()
        .flatten()
        .map(|variant| variant.mistake)
        .collect();
    mistakes.sort_by_key(|mistake| (certain.iter().all(|it| it.id != mistake.id), mistake.id));
    mistakes.dedup_by_key(|mistake| mistake.id);
    for mistake in mistakes {
        let is_certain = certain.iter().any(|it| it.id == mistake.id);
        screen.heading(if is_certain {
            say::mistake(mistake.id)
        } else {
            say::possible_mistake(mistake.id)
        });
        screen.labelled(&[
            (say::does(), (mistake.does)()),
            (say::rule(), (mistake.topic.rule)()),
            (say::fix(), (mistake.fix)()),
        ]);
    }
    screen.paragraph("  ", &say::matched(naming.matched, naming.held_out));
    if naming.fits.len() > 1 {
        let alternatives: Vec<_> = naming.fits.iter().map(|fit| ids(fit).join(" + ")).collect();
        screen.paragraph("  ", &say::alternatives(alternatives.join(" | ")));
    }
}

fn slow(screen: &mut Screen, slowness: &Slowness) {
    screen.heading(say::why_slow());
    let rows = slowness.runs.each_ref().map(|run| {
        (
            if run.finished {
                time(run.cpu)
            } else {
                say::over(time(run.cpu))
            },
            run.description.clone(),
        )
    });
    screen.labelled(&rows);
    screen.paragraph("  ", &slowness.lesson);
}

fn divergence(screen: &mut Screen, found: &Explanation) {
    match &found.excerpt {
        Some(Excerpt::Divergence {
            title,
            right,
            mistaken,
        }) => {
            screen.heading(say::parts_at(title));
            let side = |label: String, lines: &[String]| -> Vec<_> {
                let lines = if lines.is_empty() {
                    vec![say::no_such_event()]
                } else {
                    lines.to_vec()
                };
                [label]
                    .into_iter()
                    .chain(std::iter::repeat(String::new()))
                    .zip(lines)
                    .collect()
            };
            screen.labelled(
                &[
                    side(say::by_the_rules(), right),
                    side(say::with_the_mistake(), mistaken),
                ]
                .concat(),
            );
        }
        Some(Excerpt::Right(lines)) => {
            screen.heading(say::right_run());
            screen.labelled(lines);
        }
        None if found.difference.is_some() => screen.heading(say::first_difference()),
        None => {}
    }
    let is_told = |text: &String| {
        found
            .rule_failures()
            .any(|(_, rule_failure)| rule_failure.finding.ends_with(text))
    };
    if let Some(difference) = found.difference.as_ref().filter(|it| !is_told(&it.text)) {
        screen.paragraph("  ", &difference.text);
    }
}
