//! `carom validate`

use std::path::Path;

use carom_classics::BuiltIn;
use carom_core::style::{BAD, GOOD, paint};
use carom_solvers::engine::Engine;
use carom_solvers::input::Breaches;
use carom_words::{Phrase, grouped, printable};

use super::console::{self, Failure, Status};
use super::input_file::InputArguments;
use super::lookup::Named;
use super::{custom_problem, messages as say};
use crate::problem_files;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    subject: InputArguments,
}

pub(super) fn run(Arguments { subject }: &Arguments) -> Result<Status, Failure> {
    let mut findings = Findings::default();
    match &subject.problem {
        Named::BuiltIn(built_in) => check_built_in(built_in, subject, &mut findings)?,
        Named::Custom(folder) => check_custom(folder, subject, &mut findings)?,
    }
    console::unless_closed(console::print(&findings.text))?;
    Ok(Status::of(findings.breaches == 0))
}

fn check_built_in(
    built_in: &BuiltIn,
    subject: &InputArguments,
    findings: &mut Findings,
) -> Result<(), Failure> {
    let mut file = subject.open()?;
    let validated = (built_in.solvers.validate)(&mut file.source, &Engine::default());
    let (inputs, notes) = validated.map_err(|error| file.failure(&error))?;
    file.tell(&notes);
    for (breaches, number) in inputs.iter().zip(1..) {
        let name = match inputs.len() {
            1 => file.name.clone(),
            _ => say::numbered_input(&file.name, number, breaches.line),
        };
        findings.add(&name, breaches, say::valid, say::invalid);
    }
    if findings.breaches > 0 {
        findings.text += &(say::could_never_occur() + "\n");
        file.other_problem().into_iter().for_each(console::note);
    }
    Ok(())
}

fn check_custom(
    folder: &Path,
    subject: &InputArguments,
    findings: &mut Findings,
) -> Result<(), Failure> {
    let definition = problem_files::open(folder)?;
    if definition.layout().is_none() && definition.validator.is_none() {
        return Err(Failure::new(say::nothing_to_validate_by()));
    }
    let (name, text) = subject.text(&definition.name)?;
    let problem = custom_problem::build(definition)?;
    let all = problem.breaches(&text)?;
    let listed = all
        .iter()
        .take(Breaches::MOST_LISTED)
        .map(|it| printable(it));
    let breaches = Breaches {
        line: 1,
        listed: listed.collect(),
        count: all.len(),
    };
    findings.add(&name, &breaches, say::valid_by_file, say::invalid_by_file);
    if problem.is_guessed() {
        console::note(say::limits_are_guessed());
    }
    Ok(())
}

#[derive(Default)]
struct Findings {
    text: String,
    breaches: usize,
}

impl Findings {
    /// `valid` and `invalid` say whose limits they are.
    fn add(
        &mut self,
        name: &str,
        breaches: &Breaches,
        valid: Phrase,
        invalid: fn(String) -> String,
    ) {
        let (listed, count) = (&breaches.listed, breaches.count);
        let unlisted = count - listed.len();
        let verdict = match count {
            0 => paint(GOOD, valid()),
            _ => paint(BAD, invalid(say::places(count))),
        };
        self.breaches += count;
        self.text += &format!("{name}: {verdict}\n");
        self.text
            .extend(listed.iter().map(|breach| format!("  {breach}\n")));
        if unlisted > 0 {
            self.text += &format!("  {}\n", say::and_more(grouped(unlisted)));
        }
    }
}
