//! A timeline as text for a terminal: for each frame a title, the stage, and what happened.

mod board;
pub mod comparison;
mod rod;

use std::io::{self, Write};

use carom_core::style::{ACCENT, FAINT, GOOD, STRONG, paint, table, wrap};

use super::messages as say;
use super::printer::{FollowedScene, Printer};
use crate::timeline::{Body, Frame, Halves, Setting, Stage, Summary, arrow, cell};

/// On a line every body moves all the time, so past this many only those that something happened to
/// are listed.
const MOST_LISTED_ON_A_LINE: usize = 24;

/// An opening frame is listed this many bodies at a time, which is more than any board that is
/// drawn has cells.
pub const PIECE: usize = 20_000;

pub struct Trace<W> {
    out: W,
    setting: Setting,
    columns: usize,
    followed: FollowedScene,
    /// Whether the last frame is continued.
    is_midway: bool,
}

impl<W: Write> Trace<W> {
    pub fn open(
        mut out: W,
        heading: &str,
        setting: Setting,
        focus: Option<u64>,
        columns: usize,
    ) -> io::Result<Self> {
        let value = (setting.values[0].name)();
        let legend = match setting.stage {
            Stage::Grid { .. } => say::grid_legend(setting.letter, (setting.noun)(), value),
            Stage::Line { .. } => say::line_legend(setting.letter, (setting.noun)(), value),
        };
        writeln!(
            out,
            "{}\n{}",
            paint(STRONG, heading),
            paint(FAINT, wrap(&legend, "", columns).trim_end())
        )?;
        Ok(Self {
            out,
            setting,
            columns,
            followed: FollowedScene::new(focus),
            is_midway: false,
        })
    }

    fn stage(&self, frame: &Frame) -> String {
        let FollowedScene { scene, focus, .. } = &self.followed;
        let drawn = match self.setting.stage {
            Stage::Grid { rows, columns, .. } => board::draw(
                &self.setting,
                [rows, columns],
                scene,
                frame.pointer,
                *focus,
                self.columns,
            ),
            Stage::Line { length } => rod::draw(length, scene, self.columns),
        };
        drawn.unwrap_or_else(|| {
            let crowded = frame.time.is_some() && scene.len() > MOST_LISTED_ON_A_LINE;
            let bodies = if crowded {
                frame.changed.clone()
            } else {
                self.followed.bodies()
            };
            self.list(&bodies, scene.len().saturating_sub(bodies.len()))
        })
    }

    fn list(&self, bodies: &[Body], others: usize) -> String {
        let names: Vec<_> = self
            .setting
            .values
            .iter()
            .map(|quantity| (quantity.name)())
            .collect();
        let row = |body: &Body| {
            let place = match self.setting.stage {
                Stage::Grid { .. } => cell(body.at),
                Stage::Line { .. } => Halves(body.at[1]).to_string(),
            };
            let values = names
                .iter()
                .zip(body.values)
                .map(|(name, value)| format!("{name} {value}"));
            [
                self.setting.name(body.number),
                place,
                arrow(body.heading).into(),
            ]
            .into_iter()
            .chain(values)
            .collect()
        };
        let remark = match (bodies.len(), others) {
            (0, 0) => format!("    {}\n", say::nobody()),
            (_, 0) => String::new(),
            _ => format!("    {}\n", say::others(carom_words::grouped(others))),
        };
        table("    ", &bodies.iter().map(row).collect::<Vec<_>>()) + &remark
    }
}

impl<W: Write> Printer for Trace<W> {
    fn frame(&mut self, frame: &Frame) -> io::Result<()> {
        let Some(events) = self.followed.advance(frame) else {
            return Ok(());
        };
        let was_midway = std::mem::replace(&mut self.is_midway, frame.is_continued);
        if !was_midway {
            let tally = format!("[{} {}]", (self.setting.tally.name)(), frame.tally);
            writeln!(
                self.out,
                "\n{}  {}",
                paint(ACCENT, &frame.title),
                paint(FAINT, tally)
            )?;
        }
        let stage = if was_midway || frame.is_continued {
            self.list(&frame.changed, 0)
        } else {
            self.stage(frame)
        };
        self.out.write_all(stage.as_bytes())?;
        for event in events {
            let lines = wrap(
                &event.text,
                if event.notable { "  * " } else { "  - " },
                self.columns,
            );
            writeln!(
                self.out,
                "{}",
                if event.notable {
                    paint(STRONG, lines.trim_end())
                } else {
                    lines.trim_end().into()
                }
            )?;
        }
        self.out.flush()
    }

    fn end(&mut self, summaries: &[Summary], answer: &str) -> io::Result<()> {
        for summary in summaries {
            let mark = |index| {
                if summary.marked == Some(index) {
                    paint(GOOD, ">")
                } else {
                    " ".into()
                }
            };
            let rows = summary
                .rows
                .iter()
                .enumerate()
                .map(|(index, row)| [&[mark(index)], &row[..]].concat());
            let header = [&[String::new()], &summary.header[..]].concat();
            let notes: String = summary
                .notes
                .iter()
                .map(|note| wrap(note, "    ", self.columns))
                .collect();
            let rows: Vec<_> = [header].into_iter().chain(rows).collect();
            write!(
                self.out,
                "\n{}\n{}{notes}",
                paint(ACCENT, &summary.title),
                table(" ", &rows)
            )?;
        }
        writeln!(
            self.out,
            "\n{}",
            paint(GOOD, say::answer(answer.trim_end()))
        )?;
        self.out.flush()
    }
}
