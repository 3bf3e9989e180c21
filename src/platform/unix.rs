//! What Linux and macOS share: process groups, resource limits and `wait4`.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{ChildStderr, Command};
use std::time::Duration;

#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(not(target_os = "linux"))]
use super::macos as system;
use super::{Confinement, Exit, Usage};

pub(crate) use system::{TOOLCHAINS, adopt_orphans};

pub(crate) const END_OF_INPUT_KEY: &str = "Ctrl-D";
pub(crate) const SHELL: [&str; 2] = ["/bin/sh", "-c"];
pub(crate) const SHELL_SYNTAX: &str = "|&;<>()$`\\*?~=\n";

/// Makes `text` one word to the shell.
pub(crate) fn quote(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

/// Standard input without its buffer, and seekable if it is a redirected file.
pub(crate) fn standard_input() -> io::Result<File> {
    io::stdin().as_fd().try_clone_to_owned().map(File::from)
}

/// Keeps a process out of reach of the terminal's Ctrl-C, so that it is stopped in good order.
pub(crate) fn detach(command: &mut Command) {
    command.process_group(0);
}

/// A program, in a process group of its own.
pub(crate) struct Process(libc::pid_t);

impl Process {
    pub(crate) fn spawn(
        command: &mut Command,
        confinement: Confinement,
    ) -> io::Result<(Self, Option<ChildStderr>)> {
        let limits = [
            (libc::RLIMIT_STACK, confinement.stack_bytes),
            (libc::RLIMIT_FSIZE, confinement.file_bytes),
            (libc::RLIMIT_CORE, Some(0)),
        ];
        let confine = move || {
            for (resource, wanted) in limits {
                let mut limit = libc::rlimit {
                    rlim_cur: 0,
                    rlim_max: 0,
                };
                // SAFETY: both calls get a valid `rlimit`. If either fails, the limit stays as it was.
                unsafe {
                    if let (Some(wanted), 0) = (wanted, libc::getrlimit(resource, &mut limit)) {
                        limit.rlim_cur = limit.rlim_max.min(wanted as libc::rlim_t);
                        libc::setrlimit(resource, &limit);
                    }
                }
            }
            Ok(())
        };
        // SAFETY: between fork and exec, `confine` makes only system calls, and allocates nothing.
        let mut child = unsafe { command.process_group(0).pre_exec(confine) }.spawn()?;
        Ok((Self(child.id() as libc::pid_t), child.stderr.take()))
    }

    pub(crate) fn wait(&self) -> io::Result<(Exit, Usage)> {
        // SAFETY: `rusage` is plain numbers, for which zero is valid.
        let mut status = 0;
        let mut usage = unsafe { std::mem::zeroed::<libc::rusage>() };
        // SAFETY: both pointers are to live values of the right types.
        while unsafe { libc::wait4(self.0, &mut status, 0, &mut usage) } < 0 {
            let error = io::Error::last_os_error();
            if error.kind() != io::ErrorKind::Interrupted {
                return Err(error);
            }
        }
        let duration =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let exit = match libc::WIFSIGNALED(status) {
            true => Exit::Signal(signal_name(libc::WTERMSIG(status))),
            false => Exit::Status(libc::WEXITSTATUS(status)),
        };
        let memory_kib = usage.ru_maxrss as u64 / system::MAXRSS_UNITS_A_KIB;
        Ok((
            exit,
            Usage {
                cpu: duration(usage.ru_utime) + duration(usage.ru_stime),
                memory_kib,
            },
        ))
    }

    /// While it runs.
    pub(crate) fn usage(&self) -> Usage {
        system::usage(self.0)
    }

    pub(crate) fn kill(&self) {
        kill(-self.0);
    }

    /// Ends whatever it left behind. Call it after [`wait`](Self::wait).
    pub(crate) fn sweep(&self) {
        self.kill();
        system::reap_orphans();
    }
}

/// A negative id is a process group.
pub(super) fn kill(id: libc::pid_t) {
    // SAFETY: this takes no pointers, and fails harmlessly if the process has gone.
    unsafe { libc::kill(id, libc::SIGKILL) };
}

fn signal_name(signal: i32) -> String {
    let name = match signal {
        libc::SIGSEGV => "SIGSEGV",
        libc::SIGABRT => "SIGABRT",
        libc::SIGFPE => "SIGFPE",
        libc::SIGBUS => "SIGBUS",
        libc::SIGILL => "SIGILL",
        libc::SIGTRAP => "SIGTRAP",
        libc::SIGKILL => "SIGKILL",
        libc::SIGTERM => "SIGTERM",
        libc::SIGINT => "SIGINT",
        libc::SIGPIPE => "SIGPIPE",
        libc::SIGXFSZ => "SIGXFSZ",
        _ => return signal.to_string(),
    };
    name.to_owned()
}
