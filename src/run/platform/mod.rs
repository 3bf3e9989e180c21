//! All that differs between operating systems. Each file offers the same names.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, not(target_os = "linux")))]
mod macos;
#[cfg(target_os = "linux")]
pub(crate) mod pages;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

mod types;

pub(crate) use types::{Confinement, Exit, Glimpse, Meaning, Signal, Usage};
#[cfg(unix)]
pub(crate) use unix::*;
#[cfg(windows)]
pub(crate) use windows::*;

impl Signal {
    pub(crate) fn name(self) -> String {
        let known = SIGNALS.iter().find(|(number, ..)| *number == self.0);
        known.map_or_else(|| unnamed_signal(self.0), |(_, name, _)| (*name).to_owned())
    }

    pub(crate) fn meaning(self) -> Option<Meaning> {
        SIGNALS.iter().find(|(number, ..)| *number == self.0)?.2
    }
}
