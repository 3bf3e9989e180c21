//! A progress bar that costs nothing until it is needed, and shows only on a terminal.

use std::io::IsTerminal;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{HumanBytes, ProgressBar, ProgressStyle};

use super::say;
use crate::catalogue::grouped;
use crate::engine::Progress;

pub(super) struct Meter {
    due: Instant,
    bar: OnceLock<Option<ProgressBar>>,
}

impl Meter {
    /// Work that ends within `delay` shows nothing.
    pub(super) fn after(delay: Duration) -> Self {
        Self { due: Instant::now() + delay, bar: OnceLock::new() }
    }

    /// Without a total, there is only the message.
    pub(super) fn show(&self, done: u64, total: Option<u64>, message: impl FnOnce() -> String) {
        if Instant::now() < self.due {
            return;
        }
        let Some(bar) = self.bar.get_or_init(|| std::io::stderr().is_terminal().then(ProgressBar::no_length)) else {
            return;
        };
        if bar.length() != Some(total.unwrap_or(0)) {
            let template =
                if total.is_some() { "[{bar:24}] {elapsed:>3} {wide_msg}" } else { "{elapsed:>3} {wide_msg}" };
            bar.set_style(ProgressStyle::with_template(template).expect("the template is fixed").progress_chars("=> "));
            bar.set_length(total.unwrap_or(0));
        }
        bar.set_message(message());
        bar.set_position(done);
    }

    pub(super) fn show_solving(&self, progress: Progress) {
        match progress {
            Progress::Reading { bytes } => self.show(bytes, None, || say::reading(HumanBytes(bytes))),
            Progress::Stepping { step, steps, bodies } => {
                self.show(step, Some(steps), || say::stepping(grouped(step), grouped(steps), grouped(bodies)));
            }
        }
    }

    /// Takes the bar off the screen, so that something can be printed.
    pub(super) fn clear(&self) {
        if let Some(Some(bar)) = self.bar.get() {
            bar.finish_and_clear();
            bar.reset();
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if let Some(Some(bar)) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}
