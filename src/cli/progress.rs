//! A progress bar that costs nothing until it is needed, and shows only on a terminal.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use carom_solvers::engine::Progress;
use carom_words::grouped;
use indicatif::{ProgressBar, ProgressStyle};

use super::messages as say;

const REDRAW: Duration = Duration::from_millis(80);

pub(super) struct ProgressLine {
    started: Instant,
    state: Mutex<State>,
}

struct State {
    due: Instant,
    /// Made when there is first something to show, so that a small `solve` pays nothing for it.
    bar: Option<ProgressBar>,
}

impl ProgressLine {
    /// Work that ends within `delay` shows nothing.
    #[inline]
    pub(super) fn after(delay: Duration) -> Self {
        let started = Instant::now();
        Self {
            started,
            state: Mutex::new(State {
                due: started + delay,
                bar: None,
            }),
        }
    }

    /// Without a total, there is only the message.
    pub(super) fn show(&self, done: u64, total: Option<u64>, message: impl FnOnce() -> String) {
        let now = Instant::now();
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        if now >= state.due {
            state.due = now + REDRAW;
            state.draw(done, total, message(), now - self.started);
        }
    }

    /// Lets the next message through, however soon it comes.
    pub(super) fn redraw_next(&self) {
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
        if let Some(bar) = self
            .state
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .bar
            .take()
        {
            bar.finish_and_clear();
        }
    }
}

impl State {
    #[inline(never)]
    fn draw(&mut self, done: u64, total: Option<u64>, message: String, elapsed: Duration) {
        let template = if total.is_some() {
            "[{bar:20}] {wide_msg}"
        } else {
            "{wide_msg}"
        };
        let style = ProgressStyle::with_template(template).expect("the template is fixed");
        let bar = self.bar.get_or_insert_with(ProgressBar::no_length);
        bar.set_style(style.progress_chars("= "));
        bar.update(|state| {
            state.set_len(total.unwrap_or(0));
            state.set_pos(done);
        });
        bar.set_message(format!("{}s {message}", elapsed.as_secs()));
    }
}

impl Drop for ProgressLine {
    #[inline]
    fn drop(&mut self) {
        self.clear();
    }
}
