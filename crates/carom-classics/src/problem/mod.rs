//! What the three problems have in common, beyond what every problem has.

mod distinct;
mod ladder;
mod passes;
mod probe;
mod simulation;
mod tabular;

pub use distinct::Distinct;
pub use ladder::{LIMITS, Ladder, Measured, Quorum, Rung};
pub use probe::{Ask, Experiment, Given, Probe, Reply, crash_threshold, listed};
pub use simulation::{Lesson, Lessons, Simulation};
pub use tabular::{Tabular, TabularShape, only_case};
