//! The statement, half a second at a time. This is the oracle: it knows nothing of ghosts.

use super::input::Case;
use crate::engine::{Budget, SolveError};

/// Places count in half units, because two ants an odd distance apart meet between whole ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walker {
    pub id: i64,
    pub place: i64,
    pub heading: i64,
}

pub struct Rod {
    end: i64,
    /// From the left.
    pub walkers: Vec<Walker>,
    pub fallen: Vec<i64>,
}

pub(super) fn solve(case: &Case, budget: &mut Budget) -> Result<i64, SolveError> {
    let mut rod = Rod::new(case);
    let mut tick = 0;
    while rod.fallen.len() < case.k {
        budget.spend(
            2 * rod.walkers.len() as u128 + 4,
            tick,
            rod.end as u64,
            rod.walkers.len(),
        )?;
        rod.half_second();
        tick += 1;
    }
    Ok(rod.fallen[case.k - 1])
}

impl Rod {
    pub fn new(case: &Case) -> Self {
        let walkers = case.ants().map(|ant| Walker {
            id: ant.id,
            place: 2 * ant.position as i64,
            heading: ant.id.signum(),
        });
        Self {
            end: 2 * case.length,
            walkers: walkers.collect(),
            fallen: Vec::new(),
        }
    }

    pub fn half_second(&mut self) {
        for walker in &mut self.walkers {
            walker.place += walker.heading;
        }
        for right in 1..self.walkers.len() {
            if self.walkers[right - 1].place == self.walkers[right].place {
                self.walkers[right - 1].heading *= -1;
                self.walkers[right].heading *= -1;
            }
        }
        let at_an_end = |walker: &mut Walker| walker.place == 0 || walker.place == self.end;
        let mut falling: Vec<i64> = self
            .walkers
            .extract_if(.., at_an_end)
            .map(|walker| walker.id)
            .collect();
        falling.sort_unstable();
        self.fallen.extend(falling);
    }
}
