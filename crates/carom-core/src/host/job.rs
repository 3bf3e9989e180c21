//! One run of a program: what is asked for, and what comes back.

use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize, Serializer};

/// The time and the memory that one run may take.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    pub megabytes: u64,
}

impl Serialize for Limits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([
            ("cpu_ms", self.time.as_millis() as u64),
            ("memory_kib", self.megabytes << 10),
        ])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To look for a failure. The host may take a shortcut, such as a runtime that is already up.
    Search,
    /// To be shown, or to blame a program by: it is run as the judge would run it.
    Exact,
    /// The same, and with nothing else running, since its time is the point.
    Alone,
}

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub input: &'a str,
    pub purpose: Purpose,
    /// The run is stopped after this much CPU time, or this much output.
    pub cpu: Duration,
    pub output_bytes: u64,
    /// Whether passing the time limit is a verdict, so that the host must rule out noise and load.
    pub decides_time: bool,
    pub arguments: &'a [String],
    /// Files to put in its folder: each one's name and text.
    pub files: &'a [(&'a str, &'a str)],
    /// A file in its folder whose text is added to its standard error afterwards.
    pub message_file: Option<&'a str>,
    /// One of its input files, which is to be left out.
    pub without: Option<&'a Path>,
}

impl<'a> Job<'a> {
    pub fn new(input: &'a str, purpose: Purpose, cpu: Duration, output_bytes: u64) -> Self {
        Self {
            input,
            purpose,
            cpu,
            output_bytes,
            decides_time: false,
            arguments: &[],
            files: &[],
            message_file: None,
            without: None,
        }
    }
}

/// What one run did.
#[derive(Clone, Debug, Default)]
pub struct Run {
    pub exit: Exit,
    pub stopped: Option<Stop>,
    pub usage: Usage,
    /// Up to just past the cutoff.
    pub output: String,
    /// The start and the end of standard error.
    pub errors: String,
    /// The size that one of its files reached, if that is the most allowed.
    pub full_file: Option<u64>,
    /// Whether the host took a shortcut, so that the run cannot be shown.
    pub is_warm: bool,
    /// Whether it spent much of its time waiting for a core, which inflates its CPU time too.
    pub was_crowded: bool,
}

impl Run {
    /// A run that ended well, and at once.
    pub fn printing(output: String) -> Self {
        Self {
            output,
            ..Self::default()
        }
    }

    pub fn has_ended_well(&self) -> bool {
        self.stopped.is_none() && self.exit == Exit::Status(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Exit {
    Status(i32),
    Signal(Signal),
}

impl Default for Exit {
    fn default() -> Self {
        Self::Status(0)
    }
}

/// A signal or, on Windows, an exception.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Signal {
    pub number: i32,
    pub known_name: Option<&'static str>,
    pub meaning: Option<Meaning>,
}

impl Signal {
    pub fn name(self) -> String {
        match self.known_name {
            Some(name) => name.to_owned(),
            // Windows's codes have their top bit set.
            None if self.number < 0 => format!("{:#X}", self.number),
            None => format!("signal {}", self.number),
        }
    }
}

/// What a signal usually says about a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Meaning {
    BadAddress,
    BadDivision,
    Aborted,
}

/// Why the host stopped a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stop {
    Time,
    /// It slept for longer than it may work.
    Idle,
    /// It was ready to work, and the machine gave it next to no time.
    Starved,
    Memory,
    Output,
}

/// What a program and its children have used.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    pub cpu: Duration,
    pub memory_kib: u64,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self {
            cpu: self.cpu.max(other.cpu),
            memory_kib: self.memory_kib.max(other.memory_kib),
        }
    }
}
