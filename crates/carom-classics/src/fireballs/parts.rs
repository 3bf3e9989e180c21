//! The parts of the rules, as the trace notices them and the checks test them.

use carom_core::explain::Parts;

/// A fireball ends a command alone in its cell.
pub(super) const ALONE: Parts = Parts::numbered(0);
pub(super) const SECOND_COMMAND: Parts = Parts::numbered(1);
pub(super) const MEET: Parts = Parts::numbered(2);
/// A speed of 2 or more.
pub(super) const STRIDE: Parts = Parts::numbered(3);
/// A flight from or to the first or last row or column.
pub(super) const EDGE: Parts = Parts::numbered(4);
/// Past row or column N.
pub(super) const WRAP_FORTH: Parts = Parts::numbered(5);
/// Past row or column 1.
pub(super) const WRAP_BACK: Parts = Parts::numbered(6);
/// A speed of N or more.
pub(super) const LAPS: Parts = Parts::numbered(7);
/// A landing on a cell that another fireball leaves at the same command.
pub(super) const TOGETHER: Parts = Parts::numbered(8);
/// Three or more in one cell.
pub(super) const CROWD: Parts = Parts::numbered(9);
/// Merges in two cells at one command.
pub(super) const TWO_CELLS: Parts = Parts::numbered(10);
pub(super) const VANISH: Parts = Parts::numbered(11);
/// The four from a split go on to fly.
pub(super) const SPLIT: Parts = Parts::numbered(12);
pub(super) const LARGE: Parts = Parts::numbered(13);
/// A flight at the second command or later.
pub(super) const ONWARD: Parts = Parts::numbered(14);

/// A merge whose mass depends on the exact formula. A total of up to 3, or of 5 to 7, comes out
/// right under most.
pub(super) const FORMULA: Parts = Parts::numbered(15);

/// A flight in one of the eight directions.
pub(super) const fn direction(direction: usize) -> Parts {
    Parts::numbered(16 + direction)
}
