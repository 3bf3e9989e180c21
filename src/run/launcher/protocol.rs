//! What carom and its helper say to each other, as lines of JSON.

use std::ffi::OsString;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::run::platform::{Confinement, Exit, Usage};

/// One run. Paths are `OsString`s, because JSON holds only those paths that are Unicode.
#[derive(Serialize, Deserialize)]
pub(in crate::run) struct Request {
    pub command: Vec<OsString>,
    /// Whether the command is a server, to be kept for the next request.
    pub is_warm: bool,
    pub folder: OsString,
    pub input: OsString,
    pub output: OsString,
    pub cutoffs: Cutoffs,
}

/// The points at which a run is stopped.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::run) struct Cutoffs {
    pub cpu: Duration,
    pub memory_kib: u64,
    pub output_bytes: u64,
    pub confinement: Confinement,
}

impl Cutoffs {
    /// For compilers, and for a runtime that is starting.
    pub(in crate::run) const ROOMY: Self = Self {
        cpu: Duration::from_secs(60),
        memory_kib: 4 << 20,
        output_bytes: 1 << 20,
        confinement: Confinement {
            stack_bytes: None,
            file_bytes: None,
        },
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Stop {
    Time,
    /// It slept for longer than it may work.
    Idle,
    /// It was ready to work, and the machine gave it next to no time.
    Starved,
    Memory,
    Output,
}

#[derive(Serialize, Deserialize)]
pub(in crate::run) struct Finish {
    pub exit: Exit,
    pub stopped: Option<Stop>,
    pub usage: Usage,
    pub crowded: bool,
    pub errors: String,
}
