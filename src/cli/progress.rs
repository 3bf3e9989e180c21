//! A progress bar that costs nothing until it is needed, and shows only on a terminal.
//!
//! It is drawn here because `indicatif` links the maths library, and loading that slows every small
//! solve.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::messages as say;
use crate::engine::Progress;
use crate::words::grouped;
use crate::words::style;

const BAR: u128 = 20;
const REDRAW: Duration = Duration::from_millis(80);

pub(super) struct Meter {
    started: Instant,
    state: Mutex<State>,
}

struct State {
    due: Instant,
    /// The columns that the line on the screen takes up.
    drawn: usize,
}

impl Meter {
    /// Work that ends within `delay` shows nothing.
    #[inline]
    pub(super) fn after(delay: Duration) -> Self {
        let started = Instant::now();
        Self {
            started,
            state: Mutex::new(State {
                due: started + delay,
                drawn: 0,
            }),
        }
    }

    /// Without a total, there is only the message.
    pub(super) fn show(&self, done: u64, total: Option<u64>, message: impl FnOnce() -> String) {
        let now = Instant::now();
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        if now < state.due {
            return;
        }
        state.due = now + REDRAW;
        if !io::stderr().is_terminal() {
            return;
        }
        let bar = total.map_or_else(String::new, |total| {
            let filled = BAR * u128::from(done.min(total)) / u128::from(total.max(1));
            format!("[{:<1$}] ", "=".repeat(filled as usize), BAR as usize)
        });
        let mut line = format!("{bar}{}s {}", (now - self.started).as_secs(), message());
        let columns = terminal_size::terminal_size_of(io::stderr())
            .map_or(80, |(width, _)| width.0.max(1).into());
        while style::width(&line) >= columns {
            line.pop();
        }
        state.draw(&line);
    }

    /// Lets the next message through, however soon it comes.
    pub(super) fn hurry(&self) {
        self.state
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .due = Instant::now();
    }

    #[inline]
    pub(super) fn show_solving(&self, progress: Progress) {
        match progress {
            Progress::Reading { bytes } => {
                self.show(bytes, None, || say::reading(grouped(bytes >> 20)))
            }
            Progress::Stepping {
                step,
                steps,
                bodies,
            } => {
                self.show(step, Some(steps), || {
                    say::stepping(grouped(step), grouped(steps), grouped(bodies))
                });
            }
        }
    }

    /// Takes the bar off the screen, so that something can be printed.
    #[inline(always)]
    pub(super) fn clear(&self) {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        if state.drawn > 0 {
            state.draw("");
        }
    }
}

impl State {
    fn draw(&mut self, line: &str) {
        let _ = io::stderr().write_all(format!("\r{}\r", style::pad(line, self.drawn)).as_bytes());
        self.drawn = style::width(line);
    }
}

impl Drop for Meter {
    #[inline]
    fn drop(&mut self) {
        self.clear();
    }
}
