//! Ctrl-C, and the signals that ask a process to end, as a flag. Work then unwinds, and cleans up
//! as it goes.

use std::sync::atomic::{AtomicBool, Ordering};

use super::platform;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn listen() {
    // Without a handler the launchers still stop their programs, when they find carom gone.
    platform::respecting_nohup(|| {
        let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
    });
}

pub fn happened() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}
