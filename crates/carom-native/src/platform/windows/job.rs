//! A job object holds a program and its children, and accounts for them all.

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::Command;
use std::ptr::{null, null_mut};
use std::sync::OnceLock;
use std::time::{Duration, Instant};
use std::{io, thread};

use windows_sys::Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE};
use windows_sys::Win32::System::Diagnostics::ToolHelp::*;
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::Threading::{
    CREATE_SUSPENDED, GetExitCodeProcess, INFINITE, OpenThread, ResumeThread,
    THREAD_SUSPEND_RESUME, WaitForSingleObject,
};

use crate::platform::types::{Confinement, Exit, Pipes, Usage, UsageSample};

/// How long the processes of a terminated job are given to go.
const DYING: Duration = Duration::from_secs(2);

pub struct Process {
    job: OwnedHandle,
    program: OwnedHandle,
    /// How many processes its runtime is made of. A virtual environment's Python is two.
    runtime: OnceLock<u32>,
}

impl Process {
    /// The stack is set when linking, and the output is watched from outside, so there is nothing
    /// to confine.
    pub fn spawn(command: &mut Command, _: Confinement) -> io::Result<(Self, Pipes)> {
        let job = new_job()?;
        // Suspended, so that it can start no child before it is in the job.
        let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        // SAFETY: both handles are open.
        let joined =
            unsafe { AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) };
        if let Err(error) = check(joined != 0).and_then(|()| resume(child.id())) {
            child.kill()?;
            return Err(error);
        }
        let pipes = Pipes::take(&mut child);
        Ok((
            Self {
                job,
                program: child.into(),
                runtime: OnceLock::new(),
            },
            pipes,
        ))
    }

    pub fn wait(&self) -> io::Result<(Exit, Usage)> {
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
            0xc000_0000..0xd000_0000 => Exit::Signal(status as i32),
            _ => Exit::Status(status as i32),
        };
        Ok((exit, self.usage()))
    }

    /// A job does not say whether its threads are ready, so only its CPU time shows that it is
    /// awake.
    pub fn usage_sample(&self) -> UsageSample {
        UsageSample {
            usage: self.usage(),
            is_ready: false,
        }
    }

    /// Whether it has no more processes than when this was first asked, once it was ready.
    pub fn is_alone(&self) -> bool {
        let processes = self.processes();
        processes <= *self.runtime.get_or_init(|| processes)
    }

    fn processes(&self) -> u32 {
        let counts: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            self.query(JobObjectBasicAccountingInformation);
        counts.ActiveProcesses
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

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
    }

    /// Ends whatever it left behind, and waits, since a process's files cannot be removed until it
    /// has gone.
    pub fn sweep(&self) {
        self.kill();
        let started = Instant::now();
        while self.processes() > 0 && started.elapsed() < DYING {
            thread::sleep(Duration::from_millis(1));
        }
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

/// # Safety
///
/// `handle` is what a call that makes one has just returned.
unsafe fn own(handle: HANDLE) -> io::Result<OwnedHandle> {
    if handle.is_null() || handle == INVALID_HANDLE_VALUE {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the handle is new, and nothing else owns it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn check(succeeded: bool) -> io::Result<()> {
    if succeeded {
        Ok(())
    } else {
        Err(io::Error::last_os_error())
    }
}

/// A job whose processes end when carom's helper does, and crash without a dialog.
fn new_job() -> io::Result<OwnedHandle> {
    // SAFETY: both arguments may be null.
    let job = unsafe { own(CreateJobObjectW(null(), null())) }?;
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let class = JobObjectExtendedLimitInformation;
    let size = size_of_val(&limits) as u32;
    // SAFETY: the handle is open, and the pointer is to a struct of that class and size.
    let status = unsafe {
        SetInformationJobObject(job.as_raw_handle(), class, (&raw const limits).cast(), size)
    };
    check(status != 0)?;
    Ok(job)
}

/// Starts a suspended process. Stable Rust does not hand out its thread, so that is looked up.
fn resume(process: u32) -> io::Result<()> {
    // SAFETY: this takes no pointers.
    let snapshot = unsafe { own(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0)) }?;
    let mut entry = THREADENTRY32 {
        dwSize: size_of::<THREADENTRY32>() as u32,
        ..Default::default()
    };
    // SAFETY: the snapshot is open, and the entry states its own size.
    check(unsafe { Thread32First(snapshot.as_raw_handle(), &mut entry) } != 0)?;
    while entry.th32OwnerProcessID != process {
        // SAFETY: as above.
        check(unsafe { Thread32Next(snapshot.as_raw_handle(), &mut entry) } != 0)?;
    }
    // SAFETY: this takes no pointers.
    let thread = unsafe { own(OpenThread(THREAD_SUSPEND_RESUME, 0, entry.th32ThreadID)) }?;
    // SAFETY: the handle is open.
    check(unsafe { ResumeThread(thread.as_raw_handle()) } != u32::MAX)
}
