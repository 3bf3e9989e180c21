//! One folder a problem, and the one list of them.

pub mod ants;
pub mod fireballs;
pub mod fishing;
mod grid;

#[cfg(feature = "cli")]
pub(crate) const ALL: [&dyn crate::toolkit::AnyProblem; 3] =
    [&ants::Ants, &fishing::Fishing, &fireballs::Fireballs];
