//! What carom and its helper say to each other, as lines of JSON.

use std::ffi::OsString;
use std::time::Duration;

use carom_core::host::Stop;
use serde::{Deserialize, Serialize};

use crate::platform::{Confinement, Exit, Usage};

/// One run. Paths are `OsString`s, because JSON holds only those paths that are Unicode.
#[derive(Serialize, Deserialize)]
pub(crate) struct Request {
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
pub(crate) struct Cutoffs {
    pub cpu: Duration,
    pub memory_kib: u64,
    pub output_bytes: u64,
    pub confinement: Confinement,
}

impl Cutoffs {
    /// For compilers, and for a runtime that is starting.
    pub(crate) const ROOMY: Self = Self {
        cpu: Duration::from_secs(60),
        memory_kib: 4 << 20,
        output_bytes: 1 << 20,
        confinement: Confinement {
            stack_bytes: None,
            file_bytes: None,
        },
    };
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Finish {
    pub exit: Exit,
    pub stopped: Option<Stop>,
    pub usage: Usage,
    pub crowded: bool,
    /// If not, it is a server that is ready for more.
    pub has_ended: bool,
    pub errors: String,
}
