//! Runs from which to learn where a program keeps its sharks.

use super::setups::{DOWN, LEFT, RIGHT, UP, board, duels, horizontal, marked, still, vertical};
use super::trace;
use crate::problem::{Lesson, Lessons};

pub(super) const LESSONS: Lessons = Lessons {
    all,
    after: trace::after,
    idle_steps: 1,
};

fn all() -> Vec<Lesson> {
    let varied = [
        [7, 3, 1, UP, 113],
        [2, 5, 2, DOWN, 127],
        [4, 2, 1, RIGHT, 131],
        [8, 6, 2, LEFT, 139],
        [3, 4, 0, UP, 149],
        [5, 6, 1, DOWN, 151],
    ];
    let resting = [still(2, 2, 211), still(4, 2, 223), still(3, 4, 227)];
    // The loser would be the nearest, if it swam on.
    let fight = [[6, 3, 1, UP, 2], [4, 3, 1, DOWN, 4]];
    let lesson = |cases, steps| Lesson { cases, steps };
    // One case can come out right by luck, so each move is tried both ways, and at several speeds.
    let both_ways = |rows, [near, far]: [i64; 2], speeds: &[i64], seconds| {
        let sides = [rows, seconds + 2];
        let at_speed = |&speed| {
            [
                vertical(sides, near, UP, speed, seconds),
                vertical(sides, far, DOWN, speed, seconds),
            ]
            .concat()
        };
        lesson(speeds.iter().flat_map(at_speed).collect(), seconds as usize)
    };
    let sideways = [
        horizontal([5, 4], LEFT, 2, 1),
        horizontal([5, 4], LEFT, 1, 1),
        horizontal([5, 4], RIGHT, 1, 1),
    ];
    let fights = [
        marked([9, 4], &fight, [6, 3]),
        vec![board([9, 4], &fight)],
        duels(),
    ];
    vec![
        lesson(vec![board([11, 7], &varied)], 0),
        lesson(vec![board([9, 5], &resting)], 4),
        both_ways(9, [8, 2], &[2, 1], 1),
        lesson(sideways.concat(), 1),
        both_ways(7, [2, 6], &[2, 3, 4], 2),
        both_ways(5, [4, 2], &[17, 10, 13], 1),
        lesson(fights.concat(), 2),
    ]
}
