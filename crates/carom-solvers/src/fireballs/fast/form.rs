//! What the forms for a crowded grid have in common.

use super::flight::Ball;
use super::stepper::StepCounts;
use crate::engine::Engine;

/// Holds the fireballs in the middle of a command: they have flown, but not yet collided.
pub(super) trait Form: Sized {
    /// Whether it beats the list, for a command like that of this census.
    fn is_quicker(side: u16, counts: StepCounts, engine: &Engine) -> bool;

    fn new(side: u16, balls: impl Iterator<Item = Ball>, engine: &Engine) -> Self;

    /// Ends one command, and begins the next.
    fn collide_and_fly(&mut self, engine: &Engine) -> StepCounts;

    /// Ends the command, and gives `take` each fireball that is left.
    fn collide(self, take: impl FnMut(Ball), engine: &Engine);
}
