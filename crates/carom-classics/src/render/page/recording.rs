//! A run's frames as compact JSON, up to a size.
//!
//! Events are most of the bytes, and differ mostly in their numbers. So a sentence is stored once,
//! with `#` for each number, and an event as that sentence's index and its numbers.

use std::collections::HashMap;
use std::ops::ControlFlow;

use crate::timeline::{Frame, Window};

/// JavaScript's numbers are exact to 15 digits. Longer ones travel as text.
const EXACT_DIGITS: usize = 15;

pub struct Recording {
    pub window: Window,
    room: usize,
    json: String,
    templates: HashMap<String, usize>,
    /// The step being recorded, and where in `json` it starts.
    step: (u64, usize),
    /// The first step that did not fit.
    cut: Option<u64>,
}

impl Recording {
    pub fn new(window: Window, room: usize) -> Self {
        Self {
            window,
            room,
            json: String::new(),
            templates: HashMap::new(),
            step: (0, 0),
            cut: None,
        }
    }

    /// Breaks once it is full, having dropped the step that did not fit.
    pub fn record(&mut self, frame: &Frame) -> ControlFlow<()> {
        if frame.step != self.step.0 {
            self.step = (frame.step, self.json.len());
        }
        self.json.push('[');
        self.numbers([
            frame.step as i64,
            frame.time.map_or(0, |time| time.0),
            frame.tally,
            frame.pointer.unwrap_or(0),
        ]);
        self.list(|recording| recording.sentence(&frame.title));
        self.list(|recording| recording.numbers(frame.gone.iter().map(|&number| number as i64)));
        self.list(|recording| {
            for body in &frame.changed {
                let heading = i64::from(3 * (body.heading[0] + 1) + body.heading[1] + 1);
                let fixed = [
                    body.number as i64,
                    body.at[0],
                    body.at[1],
                    heading,
                    body.values[0],
                    body.values[1],
                ];
                recording.list(|recording| {
                    recording.numbers(fixed.into_iter().chain(body.via.iter().flatten().copied()))
                });
            }
        });
        self.list(|recording| {
            for event in &frame.events {
                recording.list(|recording| {
                    let rank = i64::from(event.notable) + i64::from(event.is_key);
                    recording.numbers([rank, event.bodies.len() as i64]);
                    recording.numbers(event.bodies.iter().map(|&number| number as i64));
                    recording.sentence(&event.text);
                });
            }
        });
        self.close();
        if self.json.len() <= self.room {
            return ControlFlow::Continue(());
        }
        self.json.truncate(self.step.1);
        self.cut = Some(frame.step);
        ControlFlow::Break(())
    }

    /// A recording that holds `step`, with as much as it can before and after, or else one that is
    /// useless. `record` tries a window.
    pub fn around(step: u64, mut record: impl FnMut(Window) -> Self) -> Self {
        let mut lead = step - 1;
        loop {
            let first = step - lead;
            let recording = record(Window {
                first,
                ..Window::WHOLE
            });
            match recording.cut {
                Some(cut) if cut <= step && lead > 0 => lead = cut.saturating_sub(first) / 2,
                _ => return recording,
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.json.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.cut.is_some()
    }

    /// Whether even the window's first step was too much.
    pub fn is_useless(&self) -> bool {
        self.cut.is_some_and(|step| step <= self.window.first)
    }

    pub(super) fn last_step(&self, steps: u64) -> u64 {
        self.cut
            .map_or(self.window.last.min(steps), |step| step.saturating_sub(1))
    }

    pub(super) fn json(&self) -> String {
        format!("[{}]", self.json.trim_end_matches(','))
    }

    pub(super) fn templates(&self) -> Vec<&str> {
        let mut all = vec![""; self.templates.len()];
        self.templates
            .iter()
            .for_each(|(template, &index)| all[index] = template);
        all
    }

    fn list(&mut self, items: impl FnOnce(&mut Self)) {
        self.json.push('[');
        items(self);
        self.close();
    }

    /// Every item is written with a comma after it, and the last one's is taken back here.
    fn close(&mut self) {
        if self.json.ends_with(',') {
            self.json.pop();
        }
        self.json.push_str("],");
    }

    fn numbers(&mut self, numbers: impl IntoIterator<Item = i64>) {
        numbers
            .into_iter()
            .for_each(|number| self.digits(itoa::Buffer::new().format(number)));
    }

    fn digits(&mut self, digits: &str) {
        let quote = if digits.len() > EXACT_DIGITS || digits.len() > 1 && digits.starts_with('0') {
            "\""
        } else {
            ""
        };
        self.json.extend([quote, digits, quote, ","]);
    }

    fn sentence(&mut self, text: &str) {
        let is_digit = |character: char| character.is_ascii_digit();
        let mut template = String::new();
        let mut numbers = Vec::new();
        let mut rest = text;
        while let Some(start) = rest.find(is_digit) {
            let end = rest[start..]
                .find(|it| !is_digit(it))
                .map_or(rest.len(), |length| start + length);
            template.extend([&rest[..start], "#"]);
            numbers.push(&rest[start..end]);
            rest = &rest[end..];
        }
        template.push_str(rest);
        let next = self.templates.len();
        let bytes = template.len() + 3;
        let index = *self.templates.entry(template).or_insert(next);
        self.room = self
            .room
            .saturating_sub(if index == next { bytes } else { 0 });
        self.numbers([index as i64]);
        numbers.into_iter().for_each(|digits| self.digits(digits));
    }
}
