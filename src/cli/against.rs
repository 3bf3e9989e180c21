//! `carom trace --against`

use std::path::Path;

use carom_classics::render::text::comparison;
use carom_classics::timeline::OwnRun;
use carom_classics::{BuiltIn, Unread, follow};
use carom_core::host::{Host, LoadError};
use carom_core::judge::LoadedProgram;
use carom_core::pipeline::Options;
use carom_core::style::{FAINT, STRONG, paint, wrap};
use carom_native::{NativeHost, interrupt};
use carom_solvers::input::Tables;
use carom_words::clipped;

use super::console::{self, Failure, Status};
use super::messages as say;
use super::selection::Chosen;
use crate::files;

const LONGEST_OUTPUT: usize = 30;

pub(super) fn run(built_in: &BuiltIn, chosen: &Chosen, path: &Path) -> Result<Status, Failure> {
    let problem = &built_in.problem();
    let source = files::read_source(path).map_err(Failure::new)?;
    if !Tables::from(chosen.case.clone()).is_legal(built_in.tabular.format) {
        return Err(Failure::new(say::beyond_a_program()));
    }
    let unread = |unread: Unread| Failure::new(format!("{}: {}", source.name, unread.text()));
    if !source.is_python() {
        return Err(unread(Unread::NotPython));
    }
    let limits = Options::default().limits(problem, source.language);
    interrupt::listen();
    let program = NativeHost::new(false)
        .load(&source, limits)
        .map_err(|error| match error {
            LoadError::Compile(message) => {
                Failure::new(say::does_not_compile(&source.name)).quoting(&message)
            }
            LoadError::Host(error) => error.into(),
        })?;
    match follow(
        built_in,
        LoadedProgram {
            program: &*program,
            source: &source,
            limits,
        },
        &chosen.case,
    ) {
        Ok(own) => print(built_in, chosen, &own),
        Err(_) if interrupt::happened() => Err(Failure::new(carom_native::Error::Interrupted)),
        Err(reason) => Err(unread(reason)),
    }
}

fn print(built_in: &BuiltIn, chosen: &Chosen, own: &OwnRun) -> Result<Status, Failure> {
    let columns = console::columns();
    let heading = paint(
        STRONG,
        format!("{}: {}", built_in.name, chosen.description()),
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
