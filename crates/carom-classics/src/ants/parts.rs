//! The parts of the rules, as the trace notices them and the checks test them.

use carom_core::explain::Parts;

pub(super) const FIRST: Parts = Parts::numbered(0);
pub(super) const MIDDLE: Parts = Parts::numbered(1);
pub(super) const LAST: Parts = Parts::numbered(2);
/// The answer is an ant that sets off to the left.
pub(super) const LEFTWARD: Parts = Parts::numbered(3);
pub(super) const RIGHTWARD: Parts = Parts::numbered(4);
pub(super) const BOTH_ENDS: Parts = Parts::numbered(5);
/// Falls at opposite ends, one second apart.
pub(super) const CLOSE: Parts = Parts::numbered(6);
pub(super) const MEETING: Parts = Parts::numbered(7);
/// A meeting between whole units.
pub(super) const HALF_SECOND: Parts = Parts::numbered(8);
/// Two fall together, no later than the k-th.
pub(super) const TIE: Parts = Parts::numbered(9);
pub(super) const LARGE: Parts = Parts::numbered(10);
