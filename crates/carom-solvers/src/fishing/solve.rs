//! From text to a case, and from a case to its answer.

use super::input::{Case, Fishing};
use super::{fast, plain};
use crate::engine::{Budget, Engine, SolveError};
use crate::input::{Parsed, ReadError};
use crate::solver;
use crate::solver::Solver;

/// Reads every input in `text`, which may be clean or pasted.
///
/// # Errors
///
/// If the text is not one or more inputs within carom's limits.
///
/// ```
/// # use carom_solvers as carom;
/// let error = carom::fishing::parse("2 2 2\n1 1 0 1 5\n1 1 0 1 6\n").unwrap_err();
/// assert_eq!(error.to_string(), "line 3: two sharks start in one cell (lines 2 and 3)");
/// ```
pub fn parse(text: impl AsRef<[u8]>) -> Result<Parsed<Case>, ReadError> {
    solver::parse::<Fishing>(text.as_ref())
}

impl Case {
    /// The total size caught. Each second costs time linear in the sharks still alive, whatever
    /// their speeds.
    ///
    /// ```
    /// # use carom_solvers as carom;
    /// use carom::fishing::{Case, Heading, Shark};
    ///
    /// let shark = Shark { row: 1, column: 3, speed: 1, heading: Heading::Left, size: 7 };
    /// assert_eq!(Case::new(2, 3, &[shark])?.solve(), 7);
    /// # Ok::<(), carom::CaseError>(())
    /// ```
    pub fn solve(&self) -> u64 {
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
    /// let parsed = carom::fishing::parse("2 3 1\n1 3 1 4 7\n")?;
    /// assert_eq!(parsed.cases[0].simulate()?, 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn simulate(&self) -> Result<u64, SolveError> {
        Fishing::plain(self, &mut Budget::new(Engine::default()))
    }
}

impl Solver for Fishing {
    type Answer = u64;

    #[inline(always)]
    fn fast(case: &Case, engine: &Engine) -> Result<u64, SolveError> {
        Ok(fast::solve(case, engine))
    }

    fn plain(case: &Case, budget: &mut Budget) -> Result<u64, SolveError> {
        plain::solve(case, budget)
    }
}
