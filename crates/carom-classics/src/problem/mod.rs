//! What the three problems have in common, beyond what every problem has.

mod distinct;
mod passes;
mod probe;
mod rule_checks;
mod simulation;
mod tabular;

pub use distinct::Distinct;
pub use probe::{Ask, Experiment, Given, Probe, Reply, crash_threshold, listed};
pub use rule_checks::{FailingShare, LIMITS, Measured, RuleCheck, RuleChecks};
pub use simulation::{Lesson, Lessons, Simulation};
pub use tabular::{Tabular, TabularShape, only_case};
