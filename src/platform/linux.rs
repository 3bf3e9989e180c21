//! Linux: live figures from `/proc`, and a way to catch children that leave their process group.
#![allow(unsafe_code)]

use std::fs;
use std::time::Duration;

use super::{Toolchains, Usage};

pub(crate) const TOOLCHAINS: Toolchains = Toolchains {
    c: &["gcc", "clang", "cc"],
    cpp: &["g++", "clang++", "c++"],
    python: &["python3", "python"],
    c_stack: &[],
    rust_stack: &[],
};

pub(super) const MAXRSS_UNITS_A_KIB: u64 = 1;

/// Makes this process the parent of any descendant whose own parent ends.
pub(crate) fn adopt_orphans() {
    // SAFETY: this takes no pointers.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1) };
}

pub(super) fn reap_orphans() {
    // SAFETY: a null status is allowed. It returns -1 once there is no child at all.
    let reap = |options| unsafe { libc::waitpid(-1, std::ptr::null_mut(), options) };
    while reap(libc::WNOHANG) >= 0 {
        children(std::process::id() as libc::pid_t)
            .into_iter()
            .for_each(super::unix::kill);
        std::thread::yield_now();
    }
}

/// Summed over the program and its descendants.
pub(super) fn usage(program: libc::pid_t) -> Usage {
    // SAFETY: this takes no pointers.
    let [ticks, page] = [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE]
        .map(|name| unsafe { libc::sysconf(name) }.max(1) as u64);
    let mut total = Usage::default();
    let mut pending = vec![program];
    while let Some(process) = pending.pop() {
        let fields = stat(process);
        let field = |number: usize| fields.get(number - FIRST_FIELD).copied().unwrap_or(0);
        total.cpu += Duration::from_millis((14..=17).map(field).sum::<u64>() * 1000 / ticks);
        total.memory_kib += field(24) * page / 1024;
        pending.extend(listed_children(process).unwrap_or_default());
    }
    total
}

/// `proc_pid_stat(5)` numbers the fields from 1, and the two before this are the id and the name.
const FIRST_FIELD: usize = 3;

fn stat(process: libc::pid_t) -> Vec<u64> {
    let text =
        String::from_utf8_lossy(&fs::read(format!("/proc/{process}/stat")).unwrap_or_default())
            .into_owned();
    text.rsplit(')')
        .next()
        .unwrap_or_default()
        .split_whitespace()
        .map(|field| field.parse().unwrap_or(0))
        .collect()
}

/// Quick, but not every kernel keeps the list.
fn listed_children(parent: libc::pid_t) -> Option<Vec<libc::pid_t>> {
    let text = fs::read_to_string(format!("/proc/{parent}/task/{parent}/children")).ok()?;
    Some(
        text.split_whitespace()
            .filter_map(|child| child.parse().ok())
            .collect(),
    )
}

fn children(parent: libc::pid_t) -> Vec<libc::pid_t> {
    let all = fs::read_dir("/proc")
        .into_iter()
        .flatten()
        .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
    all.filter(|&process| stat(process).get(4 - FIRST_FIELD) == Some(&(parent as u64)))
        .collect()
}
