//! A timeline as JSON Lines. `docs/trace.md` lists the fields.

use std::fmt::Display;
use std::io::{self, Write};

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::json;
use serde_json::value::RawValue;

use super::printer::{FollowedScene, Printer};
use crate::timeline::{Body, Frame, Halves, Point, Setting, Stage, Summary};

pub struct Lines<W> {
    out: W,
    setting: Setting,
    followed: FollowedScene,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Line<'a> {
    Stage {
        problem: &'a str,
        case: usize,
        steps: u64,
        stage: serde_json::Value,
    },
    Frame {
        step: u64,
        phase: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        time: Option<Box<RawValue>>,
        title: &'a str,
        tally: i64,
        bodies: Vec<Shown<'a>>,
        events: Vec<serde_json::Value>,
    },
    Table(&'a Summary),
    Answer {
        answer: &'a str,
    },
}

impl<W: Write> Lines<W> {
    pub fn open(
        out: W,
        problem: &str,
        case: usize,
        setting: Setting,
        focus: Option<u64>,
    ) -> io::Result<Self> {
        let stage = match setting.stage {
            Stage::Grid {
                rows,
                columns,
                wraps,
            } => {
                json!({"kind": "grid", "rows": rows, "columns": columns, "wraps": wraps})
            }
            Stage::Line { length } => json!({"kind": "line", "length": length}),
        };
        let mut lines = Self {
            out,
            setting,
            followed: FollowedScene::new(focus),
        };
        write(
            &mut lines.out,
            &Line::Stage {
                problem,
                case,
                steps: setting.steps,
                stage,
            },
        )?;
        Ok(lines)
    }
}

impl<W: Write> Printer for Lines<W> {
    fn frame(&mut self, frame: &Frame) -> io::Result<()> {
        let Some(events) = self.followed.advance(frame) else {
            return Ok(());
        };
        let setting = &self.setting;
        let names = |numbers: &[u64]| {
            numbers
                .iter()
                .map(|&number| setting.name(number))
                .collect::<Vec<_>>()
        };
        let events = events
            .iter()
            .map(|it| json!({"kind": it.kind, "bodies": names(&it.bodies), "text": it.text}))
            .collect();
        let paths: std::collections::HashMap<_, _> = frame
            .changed
            .iter()
            .map(|body| (body.number, &body.via[..]))
            .collect();
        let shown = |body: Body| Shown {
            via: paths.get(&body.number).copied().unwrap_or_default(),
            body,
            setting,
        };
        let bodies = self.followed.bodies().into_iter().map(shown).collect();
        let Frame {
            step,
            phase,
            tally,
            ref title,
            ..
        } = *frame;
        write(
            &mut self.out,
            &Line::Frame {
                step,
                phase,
                time: frame.time.map(exact),
                title,
                tally,
                bodies,
                events,
            },
        )
    }

    fn end(&mut self, summaries: &[Summary], answer: &str) -> io::Result<()> {
        summaries
            .iter()
            .try_for_each(|summary| write(&mut self.out, &Line::Table(summary)))?;
        write(
            &mut self.out,
            &Line::Answer {
                answer: answer.trim_end(),
            },
        )
    }
}

fn write(out: &mut impl Write, line: &Line) -> io::Result<()> {
    serde_json::to_writer(&mut *out, line)?;
    out.write_all(b"\n")?;
    out.flush()
}

/// A float would round a place on a long rod.
fn exact(number: impl Display) -> Box<RawValue> {
    RawValue::from_string(number.to_string()).expect("a decimal number is JSON")
}

struct Shown<'a> {
    body: Body,
    via: &'a [Point],
    setting: &'a Setting,
}

impl Serialize for Shown<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { body, via, setting } = self;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("name", &setting.name(body.number))?;
        if let Stage::Line { .. } = setting.stage {
            map.serialize_entry("position", &exact(Halves(body.at[1])))?;
            map.serialize_entry("heading", &body.heading[1])?;
        } else {
            map.serialize_entry("row", &body.at[0])?;
            map.serialize_entry("column", &body.at[1])?;
            map.serialize_entry("heading", &body.heading)?;
        }
        setting
            .values
            .iter()
            .zip(&body.values)
            .try_for_each(|(quantity, value)| map.serialize_entry(quantity.id, value))?;
        if !via.is_empty() {
            map.serialize_entry("via", via)?;
        }
        map.end()
    }
}
