//! From text to a case, and from a case to its answer.

use super::input::{Case, Fireballs};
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
/// let parsed = carom::fireballs::parse("# 4 1 1\n# 1 1 5 1 0\n\n# 4 0 1\n")?;
/// assert_eq!(parsed.cases.len(), 2);
/// # Ok::<(), carom::ReadError>(())
/// ```
pub fn parse(text: impl AsRef<[u8]>) -> Result<Parsed<Case>, ReadError> {
    solver::parse::<Fireballs>(text.as_ref())
}

impl Case {
    /// The total mass left. Each command costs time linear in the fireballs alive, until no
    /// collision can come.
    ///
    /// # Errors
    ///
    /// [`SolveError::TooManyBodies`], if more than 80 million fireballs would be alive at once.
    ///
    /// ```
    /// # use carom_solvers as carom;
    /// use carom::fireballs::{Case, Direction, Fireball};
    ///
    /// let direction = Direction::Right;
    /// let ball = |row| Fireball { row, column: 1, mass: 9, speed: 3, direction };
    /// assert_eq!(Case::new(50, 10u64.pow(18), &[ball(1), ball(2)])?.solve()?, 18);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self) -> Result<u64, SolveError> {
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
    /// let parsed = carom::fireballs::parse("6 2 1\n3 1 14 2 2\n3 5 13 2 6\n")?;
    /// assert_eq!(parsed.cases[0].simulate()?, 20);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn simulate(&self) -> Result<u64, SolveError> {
        Fireballs::plain(self, &mut Budget::new(Engine::default()))
    }
}

impl Solver for Fireballs {
    type Answer = u64;

    #[inline(always)]
    fn fast(case: &Case, engine: &Engine) -> Result<u64, SolveError> {
        fast::solve(case, engine)
    }

    fn plain(case: &Case, budget: &mut Budget) -> Result<u64, SolveError> {
        plain::solve(case, budget)
    }
}
