//! From text to a case, and from a case to its answer.

use super::input::{Ants, Case};
use super::{fast, plain};
use crate::engine::{Budget, Engine, SolveError};
use crate::input::{Parsed, ReadError};
use crate::solver;
use crate::solver::Solver;

/// Reads every case in `text`, which may be clean or pasted.
///
/// # Errors
///
/// If the text is not one or more inputs within carom's limits.
///
/// ```
/// # use carom_solvers as carom;
/// let parsed = carom::ants::parse("2\n1 5 1\n2 7\n1 5 1\n2 -8\n")?;
/// let answers: Vec<i64> = parsed.cases.iter().map(|case| case.solve()).collect();
/// assert_eq!(answers, [7, -8]);
/// # Ok::<(), carom::ReadError>(())
/// ```
pub fn parse(text: impl AsRef<[u8]>) -> Result<Parsed<Case>, ReadError> {
    solver::parse::<Ants>(text.as_ref())
}

impl Case {
    /// The id of the k-th ant to fall, in time linear in the number of ants.
    ///
    /// ```
    /// # use carom_solvers as carom;
    /// use carom::ants::{Ant, Case};
    ///
    /// let ants = [Ant { position: 1, id: 5 }, Ant { position: 2, id: -6 }];
    /// assert_eq!(Case::new(10u64.pow(18), 1, &ants)?.solve(), 5);
    /// # Ok::<(), carom::CaseError>(())
    /// ```
    pub fn solve(&self) -> i64 {
        fast::solve(self, &Engine::default())
    }

    /// The same answer from the literal simulation, which makes every single move.
    ///
    /// # Errors
    ///
    /// [`SolveError::TooSlow`], if that would take minutes.
    ///
    /// ```
    /// # use carom_solvers as carom;
    /// let parsed = carom::ants::parse("1\n3 10 1\n1 1\n2 -2\n3 -3\n")?;
    /// assert_eq!(parsed.cases[0].simulate()?, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn simulate(&self) -> Result<i64, SolveError> {
        Ants::plain(self, &mut Budget::new(Engine::default()))
    }
}

impl Solver for Ants {
    type Answer = i64;

    #[inline(always)]
    fn fast(case: &Case, engine: &Engine) -> Result<i64, SolveError> {
        Ok(fast::solve(case, engine))
    }

    fn plain(case: &Case, budget: &mut Budget) -> Result<i64, SolveError> {
        plain::solve(case, budget)
    }
}
