use std::fs::File;
use std::io;
use std::os::fd::AsFd;

pub(crate) const END_OF_INPUT_KEY: &str = "Ctrl-D";

/// Standard input without its buffer, and seekable if it is a redirected file.
pub(crate) fn standard_input() -> io::Result<File> {
    io::stdin().as_fd().try_clone_to_owned().map(File::from)
}
