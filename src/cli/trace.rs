//! `carom trace`

use std::io::{self, BufWriter};
use std::ops::ControlFlow;
use std::path::PathBuf;

use carom_classics::render::{Printer, json, text};
use carom_classics::timeline::{Frame, Tracer};

use super::console::{self, Failure, Status};
use super::selection::{Chosen, Selection};
use super::{against, help, messages as say};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    selection: Selection,
    #[arg(long, value_name = "NAME", allow_negative_numbers = true, help = help::follow())]
    follow: Option<String>,
    #[arg(long, help = help::trace_json())]
    json: bool,
    #[arg(long, value_name = "SOURCE", conflicts_with_all = ["follow", "json"])]
    #[arg(help = help::against())]
    against: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments) -> Result<Status, Failure> {
    let built_in = arguments.selection.subject.built_in()?;
    if let Some(source) = &arguments.against {
        return against::run(built_in, &arguments.selection.choose(false)?[0], source);
    }
    for chosen in arguments.selection.choose(true)? {
        let Chosen {
            ref case,
            number,
            setting,
            mut window,
            ..
        } = chosen;
        window.focus = arguments
            .follow
            .as_deref()
            .map(|name| chosen.body_called(name))
            .transpose()?;
        let mut printer: Box<dyn Printer> = if arguments.json {
            let out = BufWriter::new(io::stdout().lock());
            Box::new(json::Lines::open(
                out,
                built_in.name,
                number,
                setting,
                window.focus,
            )?)
        } else {
            let out = BufWriter::with_capacity(1 << 16, anstream::stdout().lock());
            let heading = format!("{}: {}", built_in.name, chosen.description());
            Box::new(text::Trace::open(
                out,
                &heading,
                setting,
                window.focus,
                console::columns(),
            )?)
        };

        let mut printed = Ok(());
        let mut focus_seen = window.focus.is_none();
        let mut on_frame = |frame: Frame| {
            focus_seen |= frame
                .changed
                .iter()
                .any(|body| Some(body.number) == window.focus);
            printed = printer.frame(&frame);
            if printed.is_ok() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        let is_listed = !arguments.json && window.focus.is_none();
        let piece = if is_listed { text::PIECE } else { usize::MAX };
        let mut tracer = Tracer::new(window, &mut on_frame).in_pieces(piece);
        let ending = (built_in.simulation.trace)(case, &[], &mut tracer);
        printed?;
        if let (false, Some(number)) = (focus_seen, window.focus) {
            console::warn(say::never_on_stage(setting.name(number)));
        }
        printer.end(&ending.summaries, &chosen.answer(ending.answer)?)?;
    }
    Ok(Status::Yes)
}
