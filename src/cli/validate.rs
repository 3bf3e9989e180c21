//! `carom validate`

use std::fmt::Write;

use super::console::{self, Failure, Status};
use super::input_file::Subject;
use super::messages as say;
use crate::engine::Engine;
use crate::words::grouped;
use crate::words::style::{BAD, GOOD, paint};

const MOST_LISTED: usize = 20;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    subject: Subject,
}

pub(super) fn run(Arguments { subject }: &Arguments) -> Result<Status, Failure> {
    let mut file = subject.open()?;
    let reading = file.read(&Engine::default())?;
    let mut report = String::new();
    let mut all_valid = true;
    for (entry, number) in reading.entries.iter().zip(1..) {
        let name = match reading.entries.len() {
            1 => file.name.clone(),
            _ => say::numbered_input(&file.name, number, entry.lines[0]),
        };
        let mut breaches = entry.input.breaches(subject.built_in.problem.format);
        let listed: Vec<_> = breaches.by_ref().take(MOST_LISTED).collect();
        let unlisted = breaches.count();
        all_valid &= listed.is_empty();
        let verdict = match listed.len() + unlisted {
            0 => paint(GOOD, say::valid()),
            count => paint(BAD, say::invalid(say::places(count))),
        };
        let _ = writeln!(report, "{name}: {verdict}");
        report.extend(
            listed
                .iter()
                .map(|breach| format!("  {}\n", breach.text(&entry.lines))),
        );
        if unlisted > 0 {
            let _ = writeln!(report, "  {}", say::and_more(grouped(unlisted)));
        }
    }
    if !all_valid {
        let _ = writeln!(report, "{}", say::could_never_occur());
        file.other_problem().into_iter().for_each(console::note);
    }
    console::unless_closed(console::print(&report))?;
    Ok(Status::of(all_valid))
}
