//! The part of a report that says why.

use carom_words::{clipped, grouped};

use super::screen::{LONGEST_QUOTED, Screen};
use super::units::time;
use super::{checkup, messages as say};
use crate::explain::{Excerpt, Explanation, Fix, Naming, Slowness};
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
    if let Some(blame) = &found.blame {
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
            tests,
            is_utf16,
            ..
        }) => {
            screen.heading(say::a_change());
            screen.diff(diff);
            screen.paragraph("", &say::change_passes(grouped(*tests)));
            if *is_utf16 {
                screen.paragraph("", &say::patch_needs_utf8());
            }
        }
        Some(Fix::None(reason)) => screen.remark(reason),
        None => {}
    }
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
