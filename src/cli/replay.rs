//! `carom replay`

use std::io::Read;
use std::path::{Path, PathBuf};

use carom_classics::render::page::{Page, ROOM, Recording, Run};
use carom_classics::timeline::{Ending, Tracer};
use carom_words::printable;

use super::console::{self, Failure, STANDARD_STREAM, Status};
use super::selection::Selection;
use super::{help, messages as say};
use crate::files;

/// Enough of a file to tell whether it is a page of carom's.
const OPENING_BYTES: u64 = 1024;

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
    let built_in = subject.built_in()?;
    let output = &arguments.output;
    if arguments.open && output == Path::new(STANDARD_STREAM) {
        return Err(Failure::new(help::conflict("--open", "--output -")));
    }
    if would_cost_work(output, subject.file.as_deref()) {
        return Err(Failure::new(say::would_overwrite(files::shown(output))));
    }

    let chosen = arguments.selection.choose(false)?.remove(0);
    let mut ending = Ending::default();
    let mut record = |window| {
        let mut recording = Recording::new(window, ROOM);
        let mut on_frame = |frame| recording.record(&frame);
        ending =
            (built_in.simulation.trace)(&chosen.case, &[], &mut Tracer::new(window, &mut on_frame));
        recording
    };
    let recording = if arguments.selection.asks_for_the_answer() {
        Recording::around(chosen.window.first, record)
    } else {
        record(chosen.window)
    };
    if recording.is_useless() {
        return Err(Failure::new(say::too_big_for_a_page()).with_help(say::trace_instead()));
    }
    if recording.is_empty() {
        return Err(Failure::new(say::over_by_then(recording.window.first)));
    }
    let file_name = subject
        .file
        .as_ref()
        .and_then(|file| file.file_name())
        .filter(|&name| name != STANDARD_STREAM);
    let page = Page {
        title: arguments
            .title
            .clone()
            .unwrap_or_else(built_in.simulation.title),
        subtitle: file_name.map_or_else(String::new, |name| {
            format!("{} · ", printable(&name.to_string_lossy()))
        }) + &chosen.description(),
        setting: chosen.setting,
        runs: vec![Run {
            label: String::new(),
            recording,
            answer: chosen.answer(ending.answer)?,
            summaries: ending.summaries,
        }],
        divergence: None,
    };
    if let Some(note) = page.window_note() {
        console::note(note);
    }
    if output == Path::new(STANDARD_STREAM) {
        console::print_plain(&page.html())?;
        return Ok(Status::Yes);
    }
    files::write(output, page.html().as_bytes()).map_err(Failure::new)?;
    console::print_plain(&(say::wrote(files::shown(output)) + "\n"))?;
    if arguments.open {
        std::path::absolute(output)
            .and_then(open::that_detached)
            .map_err(|error| Failure::new(say::cannot_open(files::shown(output), error)))?;
    }
    Ok(Status::Yes)
}

/// Only an earlier page may be replaced. A slip such as `-o main.py`, or a link to it, must not
/// cost anyone their work.
fn would_cost_work(output: &Path, input: Option<&Path>) -> bool {
    let is_a_page = || {
        let mut start = Vec::new();
        let read =
            files::open(output).and_then(|file| file.take(OPENING_BYTES).read_to_end(&mut start));
        read.is_ok() && Page::is_opened_by(&String::from_utf8_lossy(&start))
    };
    let is_the_input =
        input.is_some_and(|file| file.canonicalize().ok() == output.canonicalize().ok());
    let is_a_stream = output == Path::new(STANDARD_STREAM) || output == Path::new("/dev/stdout");
    !is_a_stream && output.is_file() && (!is_a_page() || is_the_input || output.is_symlink())
}
