//! Linux: live figures from `/proc`, and a way to catch children that leave their process group.
#![allow(unsafe_code)]

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::types::{Toolchains, UsageSample};

pub const TOOLCHAINS: Toolchains = Toolchains {
    c: &["gcc", "clang", "cc", "gcc-*"],
    cpp: &["g++", "clang++", "c++", "g++-*"],
    python: &["python3", "python"],
    absent_statuses: &[],
    c_stack: &[],
    rust_stack: &[],
};

pub(super) const MAXRSS_UNITS_A_KIB: u64 = 1;

/// Makes this process the parent of any descendant whose own parent ends.
pub fn adopt_orphans() {
    // SAFETY: this takes no pointers.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1) };
}

pub(super) fn reap_orphans() {
    // SAFETY: a null status is allowed. It returns -1 once there is no child at all.
    let reap = |options| unsafe { libc::waitpid(-1, std::ptr::null_mut(), options) };
    while reap(libc::WNOHANG) >= 0 {
        for orphan in all_children(std::process::id() as libc::pid_t) {
            // SAFETY: this takes no pointers, and fails harmlessly if the process has gone.
            unsafe { libc::kill(orphan, libc::SIGKILL) };
        }
        std::thread::yield_now();
    }
}

/// Whether this process has just one descendant.
pub(super) fn is_alone() -> bool {
    match listed_children(std::process::id() as libc::pid_t)[..] {
        [child] => listed_children(child).is_empty(),
        ref others => others.is_empty(),
    }
}

/// Summed over the program and its descendants.
pub(super) fn usage_sample(program: libc::pid_t) -> UsageSample {
    // SAFETY: this takes no pointers.
    let setting = |name| unsafe { libc::sysconf(name) }.max(1) as u64;
    let mut total = UsageSample::default();
    let mut pending = vec![program];
    while let Some(process) = pending.pop() {
        let stat = Stat::read(Path::new(&format!("/proc/{process}")));
        let ticks: u64 = Stat::TIMES.map(|field| stat.number(field)).sum();
        total.usage.cpu += Duration::from_millis(ticks * 1000 / setting(libc::_SC_CLK_TCK));
        total.usage.memory_kib +=
            stat.number(Stat::RESIDENT_PAGES) * setting(libc::_SC_PAGESIZE) / 1024;
        total.is_ready =
            total.is_ready || threads(process).any(|thread| Stat::read(&thread).is_ready());
        pending.extend(listed_children(process));
    }
    total
}

/// The fields after the name. They are numbered as in `proc_pid_stat(5)`.
struct Stat(String);

impl Stat {
    const STATE: usize = 3;
    const PARENT: usize = 4;
    /// Its own and its finished children's, as user and as system.
    const TIMES: RangeInclusive<usize> = 14..=17;
    const RESIDENT_PAGES: usize = 24;

    fn read(folder: &Path) -> Self {
        let bytes = fs::read(folder.join("stat")).unwrap_or_default();
        let after_name = bytes
            .rsplit(|&byte| byte == b')')
            .next()
            .unwrap_or_default();
        Self(String::from_utf8_lossy(after_name).into_owned())
    }

    fn field(&self, field: usize) -> &str {
        self.0
            .split_whitespace()
            .nth(field - Self::STATE)
            .unwrap_or_default()
    }

    fn number(&self, field: usize) -> u64 {
        self.field(field).parse().unwrap_or(0)
    }

    fn is_ready(&self) -> bool {
        matches!(self.field(Self::STATE), "R" | "D")
    }
}

fn entries(folder: &str) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

fn threads(process: libc::pid_t) -> impl Iterator<Item = PathBuf> {
    entries(&format!("/proc/{process}/task")).map(|entry| entry.path())
}

/// Quick, but not every kernel keeps the lists. Each thread has its own.
fn listed_children(parent: libc::pid_t) -> Vec<libc::pid_t> {
    let lists: String = threads(parent)
        .filter_map(|thread| fs::read_to_string(thread.join("children")).ok())
        .collect();
    lists
        .split_whitespace()
        .filter_map(|child| child.parse().ok())
        .collect()
}

fn all_children(parent: libc::pid_t) -> Vec<libc::pid_t> {
    let processes = entries("/proc")
        .filter_map(|entry| Some((entry.file_name().to_str()?.parse().ok()?, entry.path())));
    processes
        .filter(|(_, folder)| Stat::read(folder).number(Stat::PARENT) == parent as u64)
        .map(|(process, _)| process)
        .collect()
}
