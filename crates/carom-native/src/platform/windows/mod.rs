//! Windows.
#![allow(unsafe_code)]

mod job;
mod shell;

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::os::windows::io::{AsHandle, AsRawHandle};
use std::os::windows::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

pub use job::Process;
pub use shell::*;
use windows_sys::Win32::Foundation::MAX_PATH;
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_DISK, GetFileType, GetShortPathNameW};
use windows_sys::Win32::System::Threading::CREATE_NEW_PROCESS_GROUP;

use super::types::{Meaning, Toolchains};

pub const TOOLCHAINS: Toolchains = Toolchains {
    c: &["gcc", "clang"],
    cpp: &["g++", "clang++"],
    python: &["py", "python", "python3"],
    // The Store's stand-in for Python, and the `py` launcher with nothing to launch.
    absent_statuses: &[9009, 103],
    // Linked statically, or a program would load whichever `libstdc++-6.dll` is first on the
    // `PATH`.
    c_stack: &["-Wl,--stack,268435456", "-static"],
    rust_stack: if cfg!(target_env = "msvc") {
        &["-Clink-arg=/STACK:268435456"]
    } else {
        &["-Clink-arg=-Wl,--stack,268435456"]
    },
};

pub const END_OF_INPUT_KEY: &str = "Ctrl-Z, Enter";

pub(super) const SIGNALS: &[(i32, &str, Option<Meaning>)] = &[
    (
        0xc000_0005_u32 as i32,
        "ACCESS_VIOLATION",
        Some(Meaning::BadAddress),
    ),
    (
        0xc000_00fd_u32 as i32,
        "STACK_OVERFLOW",
        Some(Meaning::BadAddress),
    ),
    (
        0xc000_0094_u32 as i32,
        "INTEGER_DIVIDE_BY_ZERO",
        Some(Meaning::BadDivision),
    ),
    (0xc000_0409_u32 as i32, "0xc0000409", Some(Meaning::Aborted)),
];

/// There is no hang-up here to ignore.
pub fn respecting_nohup(install: impl FnOnce()) {
    install();
}

/// Standard input without its buffer, and seekable if it is a redirected file.
pub fn standard_input() -> io::Result<File> {
    io::stdin().as_handle().try_clone_to_owned().map(File::from)
}

/// Whether it can be read again. Here a pipe's metadata calls it a file, and seeking it succeeds.
pub fn is_on_disk(file: &File) -> bool {
    // SAFETY: the handle is open.
    unsafe { GetFileType(file.as_raw_handle()) == FILE_TYPE_DISK }
}

/// By its short name, if it has one. It holds the user's name, and GCC opens no path with a letter
/// from outside the system's code page.
pub fn temporary_folder() -> PathBuf {
    let folder = std::env::temp_dir();
    let long: Vec<u16> = folder.as_os_str().encode_wide().chain([0]).collect();
    let mut short = [0; MAX_PATH as usize];
    // SAFETY: the path ends with a null, and the buffer is as long as is stated.
    match unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), MAX_PATH) } {
        length @ 1..MAX_PATH => OsString::from_wide(&short[..length as usize]).into(),
        _ => folder,
    }
}

/// Keeps a process out of reach of the console's Ctrl-C, so that it is stopped in good order.
pub fn detach(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// A job keeps its orphans already.
pub fn adopt_orphans() {}
