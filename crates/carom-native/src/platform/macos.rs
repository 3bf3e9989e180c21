//! macOS. A child that leaves its process group is out of reach here.
#![allow(unsafe_code)]

use std::time::Duration;

use super::types::{Toolchains, Usage, UsageSample};

pub const TOOLCHAINS: Toolchains = Toolchains {
    // The judge's compiler is GCC, so Homebrew's comes first. The `gcc` here is Apple's clang.
    c: &["gcc-*", "clang", "cc"],
    cpp: &["g++-*", "clang++", "c++"],
    python: &["python3", "python"],
    absent_statuses: &[],
    c_stack: &["-Wl,-stack_size,0x10000000"],
    rust_stack: &["-Clink-arg=-Wl,-stack_size,0x10000000"],
};

pub(super) const MAXRSS_UNITS_A_KIB: u64 = 1024;

pub fn adopt_orphans() {}

pub(super) fn reap_orphans() {}

/// What a warm run leaves behind is not seen here, and ends with its server.
pub(super) fn is_alone() -> bool {
    true
}

pub(super) fn usage_sample(program: libc::pid_t) -> UsageSample {
    unsafe extern "C" {
        /// Fills in the numerator and the denominator that turn ticks into nanoseconds.
        fn mach_timebase_info(ratio: *mut [u32; 2]) -> libc::c_int;
    }
    let mut ratio = [1, 1];
    let size = size_of::<libc::proc_taskinfo>() as libc::c_int;
    // SAFETY: the struct is plain numbers, which stay zero on failure, and each call gets room for
    // what it writes.
    let task = unsafe {
        let mut task = std::mem::zeroed::<libc::proc_taskinfo>();
        libc::proc_pidinfo(
            program,
            libc::PROC_PIDTASKINFO,
            0,
            (&raw mut task).cast(),
            size,
        );
        mach_timebase_info(&mut ratio);
        task
    };
    let nanoseconds =
        (task.pti_total_user + task.pti_total_system) * u64::from(ratio[0]) / u64::from(ratio[1]);
    let usage = Usage {
        cpu: Duration::from_nanos(nanoseconds),
        memory_kib: task.pti_resident_size / 1024,
    };
    UsageSample {
        usage,
        is_ready: task.pti_numrunning > 0,
    }
}
