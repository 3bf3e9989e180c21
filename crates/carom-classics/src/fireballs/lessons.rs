//! Runs from which to learn where a program keeps its fireballs.

use super::setups::{ARENA, MIDDLE, flight, grid, split, witness};
use super::trace;
use crate::problem::{Lesson, Lessons};

pub(super) const LESSONS: Lessons = Lessons {
    all,
    after: trace::after,
    idle_steps: 0,
};

fn all() -> Vec<Lesson> {
    let varied = [
        [9, 2, 113, 1, 0],
        [8, 4, 127, 2, 1],
        [2, 3, 131, 14, 2],
        [3, 6, 139, 1, 3],
        [4, 10, 149, 2, 4],
        [5, 12, 151, 1, 5],
        [12, 11, 157, 3, 6],
        [11, 8, 163, 1, 7],
    ];
    let slow = [[8, 5, 211, 1, 0], [4, 2, 223, 1, 2]];
    let too_light = [[9, 8, 1, 1, 2], [9, 10, 2, 1, 6], witness(MIDDLE, 0, 1)];
    let lesson = |cases, steps| Lesson { cases, steps };
    let two_flights = |start, direction, speed| {
        lesson(
            flight(7, start, direction, speed, 2).into_iter().collect(),
            1,
        )
    };
    let witnessed = |flights: &[(i64, i64)], first: i64| {
        lesson(
            [0, 2, 4, 6]
                .map(|turn| split(flights, first + turn, 2))
                .into(),
            1,
        )
    };
    vec![
        lesson(vec![grid(13, 3, &varied)], 0),
        lesson(vec![grid(9, 5, &slow)], 0),
        two_flights([3, 3], 3, 1),
        two_flights([2, 3], 7, 2),
        two_flights([5, 3], 4, 9),
        witnessed(&[(1, 2), (3, 6)], 0),
        witnessed(&[(1, 2), (3, 5)], 1),
        lesson(vec![grid(ARENA, 2, &too_light)], 2),
    ]
}
