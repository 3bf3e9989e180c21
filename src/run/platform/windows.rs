//! Windows: a job object holds a program and its children, and accounts for them all.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::Command;
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, GetExitCodeProcess, INFINITE, WaitForSingleObject,
};

use super::types::{Confinement, Exit, Glimpse, Meaning, Pipes, Signal, Toolchains, Usage};

pub(crate) const TOOLCHAINS: Toolchains = Toolchains {
    c: &["gcc", "clang"],
    cpp: &["g++", "clang++"],
    python: &["py", "python", "python3"],
    c_stack: &["-Wl,--stack,268435456"],
    rust_stack: if cfg!(target_env = "msvc") {
        &["-Clink-arg=/STACK:268435456"]
    } else {
        &["-Clink-arg=-Wl,--stack,268435456"]
    },
};

pub(crate) const END_OF_INPUT_KEY: &str = "Ctrl-Z, Enter";
pub(crate) const SHELL: [&str; 3] = ["powershell", "-NoProfile", "-Command"];
pub(crate) const SHELL_SYNTAX: &str = "|&;<>$\n";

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

pub(super) fn unnamed_signal(number: i32) -> String {
    format!("{number:#x}")
}

/// Makes `path` a command to PowerShell, whatever it holds.
pub(crate) fn as_command(path: &str) -> String {
    format!("& '{}'", path.replace('\'', "''"))
}

/// Keeps a path's separators from being read as escapes.
pub(crate) fn keep_separators(line: &str) -> String {
    line.replace('\\', r"\\")
}

/// There is no hang-up here to ignore.
pub(crate) fn respecting_nohup(install: impl FnOnce()) {
    install();
}

/// Standard input without its buffer, and seekable if it is a redirected file.
pub(crate) fn standard_input() -> io::Result<File> {
    io::stdin().as_handle().try_clone_to_owned().map(File::from)
}

/// Keeps a process out of reach of the console's Ctrl-C, so that it is stopped in good order.
pub(crate) fn detach(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// A job keeps its orphans already.
pub(crate) fn adopt_orphans() {}

pub(crate) struct Process {
    job: OwnedHandle,
    program: OwnedHandle,
}

impl Process {
    /// The stack is set when linking, and the output is watched from outside, so there is nothing
    /// to confine.
    pub(crate) fn spawn(command: &mut Command, _: Confinement) -> io::Result<(Self, Pipes)> {
        // SAFETY: both arguments may be null.
        let job = unsafe { CreateJobObjectW(null(), null()) };
        if job.is_null() {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the handle is new, and nothing else owns it.
        let job = unsafe { OwnedHandle::from_raw_handle(job) };
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;

        let mut child = command.spawn()?;
        let class = JobObjectExtendedLimitInformation;
        let size = size_of_val(&limits) as u32;
        // SAFETY: both handles are open, and the pointer is to a struct of that class and size.
        let joined = unsafe {
            SetInformationJobObject(job.as_raw_handle(), class, (&raw const limits).cast(), size)
                != 0
                && AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) != 0
        };
        let error = io::Error::last_os_error();
        // A program that has already ended cannot join, and need not.
        if !joined && child.try_wait()?.is_none() {
            child.kill()?;
            return Err(error);
        }
        let pipes = Pipes::take(&mut child);
        Ok((
            Self {
                job,
                program: child.into(),
            },
            pipes,
        ))
    }

    pub(crate) fn wait(&self) -> io::Result<(Exit, Usage)> {
        let program = self.program.as_raw_handle();
        let mut status = 0;
        // SAFETY: the handle is open, and the pointer is to a live value.
        if unsafe {
            WaitForSingleObject(program, INFINITE) != 0
                || GetExitCodeProcess(program, &mut status) == 0
        } {
            return Err(io::Error::last_os_error());
        }
        let exit = match status {
            0xc000_0000..0xd000_0000 => Exit::Signal(Signal(status as i32)),
            _ => Exit::Status(status as i32),
        };
        Ok((exit, self.usage()))
    }

    /// A job does not say whether its threads are ready, so only its CPU time shows that it is
    /// awake.
    pub(crate) fn glimpse(&self) -> Glimpse {
        Glimpse {
            usage: self.usage(),
            is_ready: false,
        }
    }

    pub(crate) fn is_alone(&self) -> bool {
        let counts: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            self.query(JobObjectBasicAccountingInformation);
        counts.ActiveProcesses <= 1
    }

    /// Memory here is what was committed, which is more than what was touched.
    fn usage(&self) -> Usage {
        let times: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            self.query(JobObjectBasicAccountingInformation);
        let limits: JOBOBJECT_EXTENDED_LIMIT_INFORMATION =
            self.query(JobObjectExtendedLimitInformation);
        let cpu = Duration::from_nanos(100 * (times.TotalUserTime + times.TotalKernelTime) as u64);
        Usage {
            cpu,
            memory_kib: limits.PeakJobMemoryUsed as u64 / 1024,
        }
    }

    pub(crate) fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
    }

    /// Ends whatever it left behind.
    pub(crate) fn sweep(&self) {
        self.kill();
    }

    fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let mut value = T::default();
        let size = size_of::<T>() as u32;
        // SAFETY: the handle is open, and at most `size` bytes of plain numbers are written.
        unsafe {
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                class,
                (&raw mut value).cast(),
                size,
                null_mut(),
            )
        };
        value
    }
}
