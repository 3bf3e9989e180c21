//! A program, as the stages can question it.

use std::time::Duration;

use crate::judge::{Program, Test, Trial};
use crate::run::{Start, Submission};

pub(crate) trait Suspect {
    /// Stops each run after `cap` of CPU time. `None` if the runs could not be made, as after
    /// Ctrl-C.
    fn run(&self, start: Start, tests: &[Test], cap: Duration) -> Option<Vec<Trial>>;

    /// Makes ready for warm runs, and says whether there can be any.
    fn warm_up(&self) -> bool;

    /// What the sanitizers say about a test, and the source that they speak of.
    fn sanitize(&self, test: &Test) -> Option<(String, &Submission)>;
}

impl Suspect for Program<'_> {
    fn run(&self, start: Start, tests: &[Test], cap: Duration) -> Option<Vec<Trial>> {
        self.try_each(start, tests, cap, |_, _| false).ok()
    }

    fn warm_up(&self) -> bool {
        self.0.warm_up()
    }

    fn sanitize(&self, test: &Test) -> Option<(String, &Submission)> {
        let report = Program::sanitize(*self, test).ok()??;
        Some((report, self.0.submission))
    }
}
