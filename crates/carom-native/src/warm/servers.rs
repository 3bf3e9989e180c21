//! Servers that run a program many times in one runtime, so that each run does not pay for starting
//! it.
//!
//! A server is started as a program in its own language is, with two more arguments: the source's
//! copy, and its entry. It prints a line whenever it is ready for a batch, and starts on one when it
//! reads a line. Variables name the batch's files:
//!
//! | Variable | Holds |
//! |---|---|
//! | `CAROM_INPUT` | For each run, a line with its input's length in bytes, and then the input |
//! | `CAROM_OUTPUT`, `CAROM_ERRORS` | What all the runs print, one after another |
//! | `CAROM_ENDS` | A line after each run: its exit status or its signal's number negated, its microseconds, and the lengths that those two files have reached |
//!
//! It leaves the rest of a batch after a tenth of a second. If it ends instead, that is how the
//! run under way ended.
//!
//! A warm run never rejects a program. Failures, and the inputs that a report shows, come from cold
//! runs.

#[derive(Debug)]
pub(crate) struct Server {
    pub file_name: &'static str,
    pub source: &'static str,
    /// A source with one of these in it does what only a process of its own can.
    pub unsupported: &'static [&'static str],
    /// Whether it is linked into a second build of the program.
    pub is_linked: bool,
}

pub(crate) const PYTHON: Server = Server {
    file_name: "server.py",
    source: include_str!("../../../../runtime/warm/server.py"),
    unsupported: &["__del__"],
    is_linked: false,
};

pub(crate) const JAVA: Server = Server {
    file_name: "Server.java",
    source: include_str!("../../../../runtime/warm/Server.java"),
    unsupported: &[
        "FileDescriptor",
        "addShutdownHook",
        "/dev/std",
        "System.console",
        "inheritedChannel",
    ],
    is_linked: false,
};

pub(crate) const NODE: Server = Server {
    file_name: "server.cjs",
    source: include_str!("../../../../runtime/warm/server.cjs"),
    unsupported: &["import "],
    is_linked: false,
};

/// A process forks twice as fast if it is linked statically, which only Linux allows.
pub(crate) const C: Option<Server> = match cfg!(target_os = "linux") {
    true => Some(Server {
        file_name: "carom_server.c",
        source: include_str!("../../../../runtime/warm/server.c"),
        unsupported: &["thread"],
        is_linked: true,
    }),
    false => None,
};
