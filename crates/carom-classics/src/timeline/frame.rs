//! The stage, the bodies and the frames.

use std::fmt;

use carom_core::explain::Parts;
use carom_words::Phrase;

/// What holds for a whole run.
#[derive(Clone, Copy)]
pub struct Setting {
    pub stage: Stage,
    /// A body's name is this letter and its number.
    pub letter: char,
    /// What one body is called: `shark`.
    pub noun: Phrase,
    /// What each of a body's values is. The first is the one to show where there is room for one.
    pub values: &'static [Quantity],
    pub tally: Quantity,
    /// The label of a button that goes to a key event: `Next catch`.
    pub key_moment: Phrase,
    /// The last step that the run could reach.
    pub steps: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Cells count from 1. Bodies move only in the frames that say so.
    Grid {
        rows: i64,
        columns: i64,
        wraps: bool,
    },
    /// Places count in halves, from 0. Between frames, every body moves a half in each half second.
    Line { length: i64 },
}

#[derive(Clone, Copy)]
pub struct Quantity {
    pub id: &'static str,
    pub name: Phrase,
}

/// A row and a column. On a line, the row is 0.
pub type Point = [i64; 2];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Body {
    /// Its row of the input, counted from 1. Bodies made later carry on from the last.
    pub number: u64,
    pub at: Point,
    /// -1, 0 or 1 along each axis.
    pub heading: [i8; 2],
    pub values: [i64; 2],
    /// Where it turned on the way here or, on a stage that wraps, where it would be without
    /// wrapping.
    pub via: Vec<Point>,
}

#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub step: u64,
    /// An id, such as `swim`.
    pub phase: &'static str,
    /// Only on a line.
    pub time: Option<Halves>,
    pub title: String,
    /// The bodies that are new or different. A window's first frame has them all.
    pub changed: Vec<Body>,
    /// Whether the next frame is more of this one. Only a long opening frame comes in pieces, and
    /// only if the caller asks.
    pub is_continued: bool,
    pub gone: Vec<u64>,
    pub events: Vec<Event>,
    /// A column to point at.
    pub pointer: Option<i64>,
    /// The running answer.
    pub tally: i64,
}

#[derive(Clone, Debug)]
pub struct Event {
    pub kind: &'static str,
    pub bodies: Vec<u64>,
    /// Whether it is more than a body going on its way.
    pub notable: bool,
    /// Whether the answer turns on it.
    pub is_key: bool,
    /// The parts of the rules that it shows at work.
    pub parts: Parts,
    pub text: String,
}

/// How a run ends.
#[derive(Debug, Default)]
pub struct Ending {
    /// `None` if the trace stopped short because nobody was listening any more.
    pub answer: Option<String>,
    pub summaries: Vec<Summary>,
}

/// A table about the whole run.
#[derive(Debug, serde::Serialize)]
pub struct Summary {
    pub id: &'static str,
    pub title: String,
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
    pub marked: Option<usize>,
    pub notes: Vec<String>,
}

/// A time or a place on a line, in halves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Halves(pub i64);

impl fmt::Display for Halves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            self.0 / 2,
            if self.0 % 2 == 0 { "" } else { ".5" }
        )
    }
}

impl Setting {
    pub fn name(&self, number: u64) -> String {
        format!("{}{number}", self.letter)
    }
}

impl Event {
    pub fn routine(kind: &'static str, bodies: Vec<u64>, text: String) -> Self {
        Self {
            kind,
            bodies,
            notable: false,
            is_key: false,
            parts: Parts::NONE,
            text,
        }
    }

    pub fn notable(kind: &'static str, bodies: Vec<u64>, text: String) -> Self {
        Self {
            notable: true,
            ..Self::routine(kind, bodies, text)
        }
    }

    pub fn key(kind: &'static str, bodies: Vec<u64>, text: String) -> Self {
        Self {
            is_key: true,
            ..Self::notable(kind, bodies, text)
        }
    }

    pub fn showing(self, parts: Parts) -> Self {
        Self { parts, ..self }
    }
}

pub fn arrow([down, across]: [i8; 2]) -> char {
    [['↖', '↑', '↗'], ['←', '•', '→'], ['↙', '↓', '↘']][(down + 1) as usize][(across + 1) as usize]
}

pub fn cell([row, column]: Point) -> String {
    format!("({row}, {column})")
}
