//! Tests, and the verdicts on a program's runs. Nothing here knows which problem it judges.

mod certainty;
mod hearing;
mod judgement;
mod messages;
mod program;
pub mod suite;
mod test;
mod tried;
mod verdict;

pub use certainty::Uncertainty;
pub use hearing::Hearing;
pub use judgement::{Judgement, Row, Warning};
pub use program::LoadedProgram;
pub use test::{Batch, MOST_IN_A_SMALL_TEST, Origin, Role, Test};
pub use tried::{Tried, fingerprint};
pub use verdict::{Slip, Trial, Verdict};
