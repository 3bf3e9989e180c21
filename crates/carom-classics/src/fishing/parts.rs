//! The parts of the rules, as the trace notices them and the checks test them.

use carom_core::explain::Parts;

pub(super) const CATCH: Parts = Parts::numbered(0);
pub(super) const STILL: Parts = Parts::numbered(1);
/// A catch in the first or the last row.
pub(super) const OUTER_ROW: Parts = Parts::numbered(2);
pub(super) const LAST_COLUMN: Parts = Parts::numbered(3);
pub(super) const SECOND_CATCH: Parts = Parts::numbered(4);
/// A catch from among several in the column.
pub(super) const NEAREST: Parts = Parts::numbered(5);
/// The catch of a shark that swims along a row, and so could come into reach again.
pub(super) const REMOVAL: Parts = Parts::numbered(6);
pub(super) const UP: Parts = Parts::numbered(7);
pub(super) const DOWN: Parts = Parts::numbered(8);
pub(super) const RIGHT: Parts = Parts::numbered(9);
pub(super) const LEFT: Parts = Parts::numbered(10);
/// A move that ends at the wall ahead.
pub(super) const AT_WALL: Parts = Parts::numbered(11);
pub(super) const TURN: Parts = Parts::numbered(12);
/// Two turns or more in one move, or a whole lap.
pub(super) const LAPS: Parts = Parts::numbered(13);
/// A landing on a cell that another shark leaves in the same second.
pub(super) const TOGETHER: Parts = Parts::numbered(14);
pub(super) const EAT: Parts = Parts::numbered(15);
pub(super) const LARGE: Parts = Parts::numbered(16);
