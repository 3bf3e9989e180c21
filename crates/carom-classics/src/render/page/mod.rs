//! A timeline as one self-contained web page.
//!
//! The frames go in as JSON, described in `script/data.js`. Everything that came from a user is
//! part of that JSON, and the script only ever sets it as text.

mod recording;
mod words;

use std::cmp::Ordering;

use carom_words::{Locale, grouped};
pub use recording::Recording;
use serde_json::json;
use serde_json::value::RawValue;

use super::messages as say;
use crate::timeline::{Divergence, Setting, Stage, Summary};

/// The bytes that a page's frames may take, which leaves the whole under 10 MB.
pub const ROOM: usize = 9_600_000;

/// In place of a tally or a speed, this shows as `?`.
pub const UNKNOWN: i64 = -1;

const MARKUP: &str = include_str!("page.html");
const STYLE: &str = include_str!("page.css");

/// Modules, so that the checkers see what each one uses. On the page they share one scope, in this
/// order.
const SCRIPTS: [&str; 13] = [
    include_str!("script/data.js"),
    include_str!("script/run.js"),
    include_str!("script/paint.js"),
    include_str!("script/swarm.js"),
    include_str!("script/journeys.js"),
    include_str!("script/grid.js"),
    include_str!("script/line.js"),
    include_str!("script/panel.js"),
    include_str!("script/player.js"),
    include_str!("script/address.js"),
    include_str!("script/playback.js"),
    include_str!("script/controls.js"),
    include_str!("script/main.js"),
];

pub struct Page {
    pub title: String,
    pub subtitle: String,
    pub setting: Setting,
    /// One run, or the right one and then a mistaken one.
    pub runs: Vec<Run>,
    pub divergence: Option<Divergence>,
}

pub struct Run {
    pub label: String,
    pub recording: Recording,
    pub answer: String,
    pub summaries: Vec<Summary>,
}

impl Page {
    /// Whether a file that starts so is a page that some release of carom wrote.
    pub fn is_opened_by(start: &str) -> bool {
        start.contains("default-src 'none'; script-src 'unsafe-inline'")
            && start.contains("<title>carom</title>")
    }

    /// Says which part of the run the page holds, unless that is all of it.
    pub fn window_note(&self) -> Option<String> {
        let recording = &self.runs[0].recording;
        let steps = self.setting.steps;
        let first = recording.window.first;
        let last = recording.last_step(steps);
        let window = match first.cmp(&last) {
            Ordering::Less => say::window(grouped(first), grouped(last), grouped(steps)),
            Ordering::Equal => say::one_step(grouped(first), grouped(steps)),
            Ordering::Greater => say::only_the_start(),
        };
        match recording.is_full() {
            // One who chose the start may have chosen the answer already.
            true if first > 1 => Some(say::window_cut(window, last + 1)),
            true => Some(format!(
                "{} {}",
                say::window_cut(window, last + 1),
                say::answer_is_later()
            )),
            false => (first > 1 || last < steps).then(|| say::window_chosen(window)),
        }
    }

    pub fn html(&self) -> String {
        let is_code = |line: &&str| !line.starts_with("import ");
        let lines = SCRIPTS
            .iter()
            .flat_map(|script| script.lines())
            .filter(is_code);
        let script: Vec<_> = lines
            .map(|line| line.strip_prefix("export ").unwrap_or(line))
            .collect();
        // The data goes in last, so that nothing in it can be taken for a placeholder.
        MARKUP
            .replace("{{locale}}", Locale::current().tag())
            .replace("{{noscript}}", &say::needs_script())
            .replace("/*{{style}}*/", STYLE)
            .replace("/*{{script}}*/", &script.join("\n"))
            .replace("{{data}}", &self.data().replace('<', "\\u003c"))
    }

    fn data(&self) -> String {
        #[derive(serde::Serialize)]
        struct Data {
            about: serde_json::Value,
            frames: Vec<Box<RawValue>>,
        }
        let Setting {
            stage,
            letter,
            values,
            tally,
            ..
        } = self.setting;
        let stage = match stage {
            Stage::Grid {
                rows,
                columns,
                wraps,
            } => {
                json!({"line": false, "rows": rows, "columns": columns, "wraps": wraps})
            }
            Stage::Line { length } => {
                json!({"line": true, "rows": 0, "columns": length, "wraps": false})
            }
        };
        let run = |run: &Run| {
            json!({
            "label": run.label,
            "answer": run.answer.trim_end(),
            "summaries": run.summaries, "templates": run.recording.templates()})
        };
        let about = json!({
            "title": self.title,
            "subtitle": self.subtitle,
            "notice": self.window_note(),
            "words": words::by_key(&self.setting),
            "lastStep": self.runs[0].recording.last_step(self.setting.steps).to_string(),
            "stage": stage,
            "letter": letter,
            "values": values.iter().map(|quantity| (quantity.name)()).collect::<Vec<_>>(),
            "tally": (tally.name)(),
            "runs": self.runs.iter().map(run).collect::<Vec<_>>(),
            "parting": self.divergence.as_ref().map(|divergence| [divergence.run, divergence.frame]),
        });
        let frames = self
            .runs
            .iter()
            .map(|run| RawValue::from_string(run.recording.json()).expect("a recording is JSON"))
            .collect();
        serde_json::to_string(&Data { about, frames }).expect("every key is text")
    }
}
