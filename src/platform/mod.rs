//! All that differs between operating systems, one file for each.

#[cfg(target_os = "linux")]
pub(crate) mod pages;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(crate) use unix::*;
#[cfg(windows)]
pub(crate) use windows::*;
