//! What Linux and macOS share: process groups, resource limits and `wait4`.
#![allow(unsafe_code)]

pub use std::env::temp_dir as temporary_folder;
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

pub use system::{TOOLCHAINS, adopt_orphans};

#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(not(target_os = "linux"))]
use super::macos as system;
use super::types::{Confinement, Exit, Meaning, Pipes, Usage, UsageSample};

pub const END_OF_INPUT_KEY: &str = "Ctrl-D";
pub const SHELL_SYNTAX: &str = "|&;<>()$`\\*?~=\n";

pub(super) const SIGNALS: &[(i32, &str, Option<Meaning>)] = &[
    (libc::SIGSEGV, "SIGSEGV", Some(Meaning::BadAddress)),
    (libc::SIGBUS, "SIGBUS", Some(Meaning::BadAddress)),
    (libc::SIGFPE, "SIGFPE", Some(Meaning::BadDivision)),
    (libc::SIGABRT, "SIGABRT", Some(Meaning::Aborted)),
    (libc::SIGILL, "SIGILL", None),
    (libc::SIGTRAP, "SIGTRAP", None),
    (libc::SIGKILL, "SIGKILL", None),
    (libc::SIGTERM, "SIGTERM", None),
    (libc::SIGINT, "SIGINT", None),
    (libc::SIGPIPE, "SIGPIPE", None),
    (libc::SIGXFSZ, "SIGXFSZ", None),
];

pub fn through_shell(line: &str) -> Vec<OsString> {
    ["/bin/sh", "-c", line].map(Into::into).into()
}

/// Whether this line is the shell's own, saying that it found no such program.
pub fn is_shells_complaint(line: &str) -> bool {
    line.starts_with("/bin/sh:") && line.ends_with("not found")
}

pub fn command(program: &Path, arguments: &[OsString]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments);
    command
}

/// Makes `path` one word to the shell, whatever it holds.
pub fn quoted(path: &str) -> String {
    shlex::try_quote(path).unwrap_or_default().into_owned()
}

/// Keeps a path's separators from being read as escapes. Here they never are.
pub fn keep_separators(line: &str) -> String {
    line.to_owned()
}

/// Calls `install`, which may catch a hang-up, and then ignores hang-ups again if they were ignored
/// before.
pub fn respecting_nohup(install: impl FnOnce()) {
    // SAFETY: zero is a valid `sigaction`, and with no new action the call only fills in the old.
    let was_ignored = unsafe {
        let mut action = std::mem::zeroed::<libc::sigaction>();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    };
    install();
    if was_ignored {
        // SAFETY: ignoring a signal runs no code.
        unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    }
}

/// Standard input without its buffer, and seekable if it is a redirected file.
pub fn standard_input() -> io::Result<File> {
    io::stdin().as_fd().try_clone_to_owned().map(File::from)
}

/// Whether it can be read again.
pub fn is_on_disk(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}

/// Keeps a process out of reach of the terminal's Ctrl-C, so that it is stopped in good order.
pub fn detach(command: &mut Command) {
    command.process_group(0);
}

/// A program, in a process group of its own.
pub struct Process(libc::pid_t);

impl Process {
    pub fn spawn(command: &mut Command, confinement: Confinement) -> io::Result<(Self, Pipes)> {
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
                // SAFETY: both calls get a valid `rlimit`. If either fails, the limit stays as it
                // was.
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
        unsafe { command.process_group(0).pre_exec(confine) };
        // A program from the cache is open for writing in any process that carom forked meanwhile,
        // until that one has started its own.
        let is_busy = |error: &io::Error| error.kind() == io::ErrorKind::ExecutableFileBusy;
        let mut child = command.spawn();
        for _ in 0..100 {
            if child.as_ref().is_err_and(is_busy) {
                std::thread::sleep(Duration::from_millis(10));
                child = command.spawn();
            }
        }
        let mut child = child?;
        Ok((Self(child.id() as libc::pid_t), Pipes::take(&mut child)))
    }

    pub fn wait(&self) -> io::Result<(Exit, Usage)> {
        let mut status = 0;
        // SAFETY: `rusage` is plain numbers, for which zero is valid.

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
            true => Exit::Signal(libc::WTERMSIG(status)),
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
    pub fn usage_sample(&self) -> UsageSample {
        system::usage_sample(self.0)
    }

    /// Whether no other process that it started is known to be running.
    pub fn is_alone(&self) -> bool {
        system::is_alone()
    }

    pub fn kill(&self) {
        // SAFETY: this takes no pointers, and fails harmlessly if the group has gone.
        unsafe { libc::killpg(self.0, libc::SIGKILL) };
    }

    /// Ends whatever it left behind. Call it after [`wait`](Self::wait).
    pub fn sweep(&self) {
        self.kill();
        system::reap_orphans();
    }
}
