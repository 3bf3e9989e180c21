//! Tests, and the verdicts on a program's runs. Nothing here knows which problem it judges.

mod batch;
mod certainty;
mod judgement;
mod messages;
mod program;
mod runner;
pub mod suite;
mod test;
mod tried;
mod verdict;

pub use batch::Batch;
pub use certainty::Uncertainty;
pub use judgement::{Judgement, TestSummary, Warning};
pub use program::LoadedProgram;
pub use runner::TestRunner;
pub use test::{MOST_IN_A_SMALL_TEST, Origin, Role, Test};
pub use tried::{Tried, fingerprint};
pub use verdict::{Slip, TestResult, Verdict};
