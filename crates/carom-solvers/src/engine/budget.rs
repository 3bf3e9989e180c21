//! What a literal simulation may spend before it refuses.

use super::error::SolveError;
use super::settings::{Engine, Progress};

/// Four times the slowest board within the judge's limits, and well under a minute.
const MOST_MOVES: u128 = 12_000_000_000;

/// Counts single moves, not seconds, so that an input is refused on every machine or on none.
#[derive(Default)]
pub struct Budget<'a> {
    engine: Engine<'a>,
    spent: u128,
}

impl<'a> Budget<'a> {
    /// Filing a body under its cell costs about this many moves.
    pub const FILING: u128 = 100;

    pub fn new(engine: Engine<'a>) -> Self {
        Self { engine, spent: 0 }
    }

    /// Pays for step `step` of `steps`, counted from 0. Refuses if the rest, at this price, would
    /// not fit.
    pub fn spend(
        &mut self,
        moves: u128,
        step: u64,
        steps: u64,
        bodies: usize,
    ) -> Result<(), SolveError> {
        let projected = self
            .spent
            .saturating_add(moves.saturating_mul(u128::from(steps - step)));
        if projected > MOST_MOVES {
            return Err(SolveError::TooSlow {
                moves: projected,
                budget: MOST_MOVES,
            });
        }
        if (self.spent ^ (self.spent + moves)) >> 20 != 0 {
            self.engine.report(Progress::Stepping {
                step,
                steps,
                bodies,
            });
        }
        self.spent += moves;
        Ok(())
    }
}
