//! Servers that run a program many times in one runtime, so that each run does not pay for starting
//! it.
//!
//! A server is started as a program in its own language is, with two more arguments: the source's
//! copy, and its entry. It prints a line when it is ready. For each line that it then reads, it
//! runs the program on the files that `CAROM_INPUT`, `CAROM_OUTPUT` and `CAROM_ERRORS` name, and
//! prints the exit status, or a signal's number negated. If it ends instead, that is how the run
//! ended.
//!
//! A warm run never rejects a program. Failures, and the inputs that a report shows, come from cold
//! runs.

#[derive(Debug)]
pub(crate) struct Server {
    pub file_name: &'static str,
    pub source: &'static str,
    /// A source with one of these in it does what only a process of its own can.
    pub unsupported: &'static [&'static str],
}

pub(crate) const PYTHON: Server = Server {
    file_name: "server.py",
    source: include_str!("../../../../runtime/warm/server.py"),
    unsupported: &["__del__"],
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
};

pub(crate) const NODE: Server = Server {
    file_name: "server.cjs",
    source: include_str!("../../../../runtime/warm/server.cjs"),
    unsupported: &["import "],
};
