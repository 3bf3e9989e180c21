//! All that differs between operating systems. Each file offers the same names.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, not(target_os = "linux")))]
mod macos;
#[cfg(target_os = "linux")]
pub mod pages;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

mod types;

use carom_core::host;
pub use carom_core::host::Usage;
pub use types::{Confinement, Exit, UsageSample};
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

impl From<Exit> for host::Exit {
    fn from(exit: Exit) -> Self {
        match exit {
            Exit::Status(status) => Self::Status(status),
            Exit::Signal(number) => {
                let known = SIGNALS.iter().find(|(own, ..)| *own == number);
                Self::Signal(host::Signal {
                    number,
                    known_name: known.map(|(_, name, _)| *name),
                    meaning: known.and_then(|(.., meaning)| *meaning),
                })
            }
        }
    }
}
