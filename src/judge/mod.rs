//! Tests, and the verdicts on a program's runs. Nothing here knows which problem it judges.

mod certainty;
mod error;
mod hearing;
mod judgement;
mod messages;
mod program;
pub(crate) mod suite;
mod test;
mod tried;
mod verdict;

pub(crate) use certainty::Uncertainty;
pub(crate) use error::Error;
pub(crate) use hearing::{COLD_AT_FIRST, Hearing};
pub(crate) use judgement::{Judgement, Row, Warning};
pub(crate) use program::Program;
#[cfg(test)]
pub(crate) use test::Origin;
pub(crate) use test::{Batch, Role, Test};
pub(crate) use tried::fingerprint;
pub(crate) use verdict::{Slip, Trial, Verdict};
