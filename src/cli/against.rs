//! `carom trace --against`

use std::path::Path;

use super::console::{self, Failure, Status};
use super::messages as say;
use super::selection::Chosen;
use crate::input::Tables;
use crate::pipeline::{self, Followed};
use crate::problems::BuiltIn;
use crate::render::text::comparison;
use crate::run::{Submission, interrupt};
use crate::timeline::OwnRun;
use crate::words::clipped;
use crate::words::style::{FAINT, STRONG, paint, wrap};

const LONGEST_OUTPUT: usize = 30;

pub(super) fn run(built_in: &BuiltIn, chosen: &Chosen, source: &Path) -> Result<Status, Failure> {
    let problem = &built_in.problem;
    let submission = Submission::open(source).map_err(Failure::new)?;
    if !Tables::from(chosen.case.clone()).is_legal(built_in.tabular.format) {
        return Err(Failure::new(say::beyond_a_program()));
    }
    let limits = submission
        .language
        .map_or(problem.limits, |language| language.allow(problem.limits));
    interrupt::listen();
    match pipeline::follow(problem, &submission, limits, &chosen.case)? {
        Followed::Run(own) => print(built_in, chosen, &own),
        Followed::Refused(message) => {
            Err(Failure::new(say::does_not_compile(&submission.name)).quoting(&message))
        }
        Followed::Unread(unread) => Err(Failure::new(format!(
            "{}: {}",
            submission.name,
            unread.text()
        ))),
    }
}

fn print(built_in: &BuiltIn, chosen: &Chosen, own: &OwnRun) -> Result<Status, Failure> {
    let columns = console::columns();
    let heading = paint(
        STRONG,
        format!("{}: {}", built_in.problem.name, chosen.description()),
    );
    let legend = wrap(
        &comparison::legend(&(chosen.setting.values[0].name)()),
        "",
        columns,
    );
    console::print(&format!("{heading}\n{}\n", paint(FAINT, legend.trim_end())))?;

    let right = built_in.simulation.boards(&chosen.case);
    let steps = right.iter().zip(&own.boards).zip(0..);
    for ((right, board), step) in
        steps.filter(|(_, step)| (chosen.window.first - 1..=chosen.window.last).contains(step))
    {
        let title = match &built_in.simulation.lessons {
            Some(lessons) if step > 0 => (lessons.after)(step),
            _ => say::at_the_start(),
        };
        console::print(&comparison::step(
            &title,
            chosen.setting.stage,
            &own.variable,
            [right, board],
            columns,
        ))?;
    }

    let answer = chosen.answer(None)?;
    let last_line = own
        .output
        .as_deref()
        .map(|output| output.trim_end().lines().last().unwrap_or_default());
    let ending = match last_line {
        Some(line) => say::both_answers(answer.trim_end(), clipped(line, LONGEST_OUTPUT)),
        None => say::no_answer(answer.trim_end()),
    };
    console::print(&format!("\n{ending}\n"))?;
    Ok(Status::Yes)
}
