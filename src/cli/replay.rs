//! `carom replay`

use std::path::PathBuf;

use super::console::{self, Failure, Status};
use super::selection::Selection;
use super::{files, help, say};
use crate::catalogue::printable;

use crate::render::page::{Page, ROOM, Reel, Run};
use crate::timeline::Narrator;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    selection: Selection,
    #[arg(short, long, value_name = "PAGE.html", help = help::page())]
    output: PathBuf,
    #[arg(long, value_name = "TEXT", help = help::title())]
    title: Option<String>,
    #[arg(long, help = help::open())]
    open: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<Status, Failure> {
    let subject = &arguments.selection.subject;
    let output = &arguments.output;
    // A slip such as `-o main.py` must not cost anyone their work.
    let is_a_page = output.extension().is_some_and(|ending| {
        ["html", "htm"]
            .iter()
            .any(|it| ending.eq_ignore_ascii_case(it))
    });
    let is_the_input = subject
        .file
        .as_ref()
        .is_some_and(|file| file.canonicalize().ok() == output.canonicalize().ok());
    if output.is_file() && (!is_a_page || is_the_input) {
        return Err(Failure::new(say::would_overwrite(files::shown(output))));
    }

    let chosen = arguments.selection.choose(false)?.remove(0);
    let mut reel = Reel::new(chosen.window, ROOM);
    let ending = subject.problem.story(
        &chosen.case,
        &[],
        &mut Narrator::new(chosen.window, &mut |frame| reel.record(&frame)),
    );
    if reel.is_useless() {
        return Err(Failure::new(say::too_big_for_a_page()).with_help(say::trace_instead()));
    }
    let file_name = subject
        .file
        .as_ref()
        .and_then(|file| file.file_name())
        .filter(|&name| name != "-");
    let page = Page {
        title: arguments
            .title
            .clone()
            .unwrap_or_else(subject.problem.about().title),
        subtitle: file_name.map_or_else(String::new, |name| {
            format!("{} · ", printable(&name.to_string_lossy()))
        }) + &chosen.description(),
        setting: chosen.setting,
        runs: vec![Run {
            label: String::new(),
            reel,
            answer: chosen.answer(ending.answer)?,
            exhibits: ending.exhibits,
        }],
        parting: None,
    };
    files::write(output, page.html().as_bytes())?;
    page.window_note().into_iter().for_each(console::note);
    console::print_plain(&(say::wrote(files::shown(output)) + "\n"))?;
    if arguments.open {
        std::path::absolute(output)
            .and_then(open::that_detached)
            .map_err(|error| Failure::new(say::cannot_open(files::shown(output), error)))?;
    }
    Ok(Status::Yes)
}
