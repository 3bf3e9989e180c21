//! The k-th fall, without simulating a single meeting.
//!
//! Two ants that bounce look just like two that pass through each other and swap names. So these
//! "ghosts" give the time and the end of every fall: one heading left falls after `position`
//! seconds, one heading right after `length - position`. And real ants never change order, so each
//! fall on the left takes the leftmost ant still on the rod, and each fall on the right the
//! rightmost.
//!
//! ```text
//!   0   a>   <b   <c      d>  L        ghosts:  d right, b left, c left, a right
//!   |---1----3----5-------8---|        ants:    d,       a,      b,      c
//! ```
//!
//! Walking inwards from both ends, always on the side nearer its end, meets the falls in order of
//! time. Most of that walk is skipped: while a stride of ants on each side holds too few falls to
//! reach the k-th, the stride that ends sooner is wholly before it, and only its count of signs
//! matters. That count is one vector loop.
//!
//! For a handful of ants the walk's wrong guesses at its branches cost more than its work. So each
//! ant is given its time outright. Along the rod those rise and then fall, so the ants that are
//! left before the k-th fall are neighbours, and the next to go is at one end of them. Of all such
//! runs of neighbours, they are the one whose first fall is latest.

use std::hint::select_unpredictable;

use super::input::{Case, ID, POSITION};
use crate::engine::{Engine, side_by_side};

/// Past this many ants, the walk's skipping saves more than its wrong guesses cost.
pub(super) const HANDFUL: usize = 24;

/// A position or an id, in 32 bits or 64.
trait Value: Copy + Into<i64> + Sync {}
impl Value for i32 {}
impl Value for i64 {}

#[inline(always)]
pub(super) fn solve(case: &Case, engine: &Engine) -> i64 {
    if !case.wide.is_empty() {
        return kth_to_fall(&case.wide, case, engine);
    }
    kth_of_a_handful(case).unwrap_or_else(|| kth_to_fall(&case.narrow, case, engine))
}

/// `None` unless the ants are few, on a rod whose length fits 32 bits.
#[inline(always)]
fn kth_of_a_handful(case: &Case) -> Option<i64> {
    let ants = &case.narrow[..];
    let length = i32::try_from(case.length).ok()?;
    // Each ant's time above its id, so that one comparison also settles a tie.
    let falls = &mut [0; HANDFUL];
    let falls = falls.get_mut(..ants.len())?;
    // As many real ants fall on the left as ghosts do, and they are the leftmost.
    let mut left = 0;
    let mut right = ants.iter().filter(|ant| ant[ID] < 0).count();
    for ghost in ants {
        let is_leftward = ghost[ID] < 0;
        let time = select_unpredictable(is_leftward, ghost[POSITION], length - ghost[POSITION]);
        let real = select_unpredictable(is_leftward, left, right);
        falls[real] = (i64::from(time) << 32) + i64::from(ants[real][ID]);
        left += usize::from(is_leftward);
        right += usize::from(!is_leftward);
    }
    let mut latest = i64::MIN;
    for leftmost in 0..falls.len() {
        // There are only k runs. Taking the last again is quicker than guessing when to stop.
        let leftmost = leftmost.min(case.k - 1);
        let rightmost = leftmost + falls.len() - case.k;
        latest = latest.max(falls[leftmost].min(falls[rightmost]));
    }
    Some(i64::from(latest as i32))
}

/// How far the walk has come from one end.
#[derive(Clone, Copy, Default)]
struct Side {
    passed: usize,
    /// The ghosts, among those passed, that head for this end.
    fallen: usize,
}

impl Side {
    fn pass(&mut self, stride: Stride) {
        self.passed += stride.ants;
        self.fallen += stride.falls;
    }
}

/// Neighbouring ants, as seen from one end.
#[derive(Clone, Copy)]
struct Stride {
    /// When the farthest would get there.
    last_time: i64,
    ants: usize,
    falls: usize,
}

impl Stride {
    /// What follows the last.
    const NONE: Self = Self {
        last_time: i64::MAX,
        ants: 0,
        falls: 0,
    };
}

#[inline(always)]
fn kth_to_fall<T: Value>(ants: &[[T; 2]], case: &Case, engine: &Engine) -> i64 {
    let (mut left, mut right) = match ants.len() > engine.thresholds.ant_stride {
        true => skip_ahead(ants, case, engine),
        false => Default::default(),
    };
    let ant = |index: usize| {
        ants.get(index)
            .map(|ant| (ant[POSITION].into(), ant[ID].into()))
    };
    loop {
        let (left_time, left_id) = ant(left.passed).unwrap_or((i64::MAX, 0));
        let (right_time, right_id) = ant(ants.len().wrapping_sub(right.passed + 1))
            .map_or((i64::MAX, 0), |(at, id)| (case.length - at, id));
        let left_is_next = left_time <= right_time;
        let right_is_next = right_time <= left_time;
        let falls_left = left_is_next & (left_id < 0);
        let falls_right = right_is_next & (right_id > 0);
        let wanted = case.k - left.fallen - right.fallen;
        if wanted <= usize::from(falls_left) + usize::from(falls_right) {
            let leftmost = ants[left.fallen][ID].into();
            let rightmost = ants[ants.len() - 1 - right.fallen][ID].into();
            return match (falls_left, falls_right) {
                (true, true) if wanted == 1 => leftmost.min(rightmost),
                (true, true) => leftmost.max(rightmost),
                (true, false) => leftmost,
                (false, _) => rightmost,
            };
        }
        left = Side {
            passed: left.passed + usize::from(left_is_next),
            fallen: left.fallen + usize::from(falls_left),
        };
        right = Side {
            passed: right.passed + usize::from(right_is_next),
            fallen: right.fallen + usize::from(falls_right),
        };
    }
}

/// Passes whole strides of ants whose ghosts all fall strictly before the k-th.
fn skip_ahead<T: Value>(ants: &[[T; 2]], case: &Case, engine: &Engine) -> (Side, Side) {
    let size = engine.thresholds.ant_stride;
    let leftward = count_leftward(ants, engine);
    let strides = ants.chunks(size).zip(leftward.iter().copied());
    let mut from_left = strides.clone().map(|(ants, leftward)| Stride {
        last_time: ants[ants.len() - 1][POSITION].into(),
        ants: ants.len(),
        falls: leftward,
    });
    let mut from_right = strides.rev().map(|(ants, leftward)| Stride {
        last_time: case.length - ants[0][POSITION].into(),
        ants: ants.len(),
        falls: ants.len() - leftward,
    });
    let mut left = Side::default();
    let mut right = Side::default();
    let mut next_left = from_left.next().unwrap_or(Stride::NONE);
    let mut next_right = from_right.next().unwrap_or(Stride::NONE);
    while left.fallen + right.fallen + next_left.falls + next_right.falls < case.k {
        if next_left.last_time <= next_right.last_time {
            left.pass(next_left);
            next_left = from_left.next().unwrap_or(Stride::NONE);
        } else {
            right.pass(next_right);
            next_right = from_right.next().unwrap_or(Stride::NONE);
        }
    }
    (left, right)
}

/// How many ants of each stride head left.
fn count_leftward<T: Value>(ants: &[[T; 2]], engine: &Engine) -> Vec<usize> {
    let size = engine.thresholds.ant_stride;
    let mut counts = vec![0; ants.len().div_ceil(size)];
    // A whole stride is counted in about the time that other work takes over 16 items.
    let share = counts.len().div_ceil(engine.threads_for(16 * counts.len()));
    let parts = counts.chunks_mut(share).zip(ants.chunks(share * size));
    side_by_side(parts, |(counts, ants)| {
        engine.backend.run(
            #[inline(always)]
            || {
                for (count, stride) in counts.iter_mut().zip(ants.chunks(size)) {
                    // No position is negative, so the ids need not be picked out.
                    let mut negative = 0u32;
                    for &value in stride.as_flattened() {
                        negative += u32::from(value.into() < 0);
                    }
                    *count = negative as usize;
                }
            },
        );
    });
    counts
}
