//! Tiny grids on which the mass left tells whether two fireballs met.
//!
//! The masses are 5 and 1: apart they leave 6, and together 4, even under most wrong formulas for a
//! merged mass. So a fault there does not spoil the checks of flight.

use carom_solvers::fireballs::input::{COLUMN, DIRECTION, FORMAT, ROW, SPEED};
use carom_solvers::input::Table;

use super::trace::HEADINGS;
use crate::timeline::Point;

pub(super) const HEAVY: i64 = 5;
pub(super) const LIGHT: i64 = 1;
pub(super) const APART: i64 = HEAVY + LIGHT;
pub(super) const MERGED: i64 = 4;

/// A grid with room for a split and its witnesses, and its middle.
pub(super) const ARENA: i64 = 17;
pub(super) const MIDDLE: Point = [9, 9];

/// Row, column, mass, speed and direction, as in the input.
pub(super) type BallRow = [i64; 5];

pub(super) fn grid(side: i64, commands: i64, balls: &[BallRow]) -> Table {
    Table::new(FORMAT, &[side, 0, commands], balls)
}

/// The cell that lies `cells` away, on a grid without edges.
pub(super) fn beyond(at: Point, direction: i64, cells: i64) -> Point {
    [0, 1].map(|axis| at[axis] + i64::from(HEADINGS[direction as usize][axis]) * cells)
}

fn wrapped(side: i64, at: Point) -> Point {
    at.map(|at| (at - 1).rem_euclid(side) + 1)
}

/// Where a fireball that meets no other is after `commands`.
pub(super) fn place(side: i64, ball: BallRow, commands: i64) -> Point {
    wrapped(
        side,
        beyond(
            [ball[ROW], ball[COLUMN]],
            ball[DIRECTION],
            ball[SPEED] * commands,
        ),
    )
}

/// The fireball that is on `target` after `commands`.
pub(super) fn bound_for(
    side: i64,
    target: Point,
    commands: i64,
    [mass, speed, direction]: [i64; 3],
) -> BallRow {
    let [row, column] = wrapped(side, beyond(target, direction, -speed * commands));
    [row, column, mass, speed, direction]
}

/// Light, slow fireballs that reach `target` after `commands` without wrapping, and without
/// crossing `ball` before. Those that keep off the edges come first.
pub(super) fn detectors(side: i64, ball: BallRow, target: Point, commands: i64) -> Vec<BallRow> {
    let stays_inside = |&direction: &i64| {
        beyond(target, direction, -commands)
            .iter()
            .all(|at| (1..=side).contains(at))
    };
    let keeps_clear = |&other: &BallRow| {
        (0..commands).all(|command| place(side, other, command) != place(side, ball, command))
    };
    let directions = [0, 6, 4, 2, 7, 1, 3, 5].into_iter().filter(stays_inside);
    let mut all: Vec<_> = directions
        .map(|direction| bound_for(side, target, commands, [LIGHT, 1, direction]))
        .filter(keeps_clear)
        .collect();
    all.sort_by_key(|other| other[..2].iter().any(|&at| at == 1 || at == side));
    all
}

/// A heavy fireball, which is the first row, and a detector that meets it at the last command.
pub(super) fn flight(
    side: i64,
    [row, column]: Point,
    direction: i64,
    speed: i64,
    commands: i64,
) -> Option<Table> {
    let ball = [row, column, HEAVY, speed, direction];
    let detector = *detectors(side, ball, place(side, ball, commands), commands).first()?;
    Some(grid(side, commands, &[ball, detector]))
}

/// Fireballs, each a speed and a direction, that merge on `target` at the first command. The four
/// from them have mass 1.
pub(super) fn parents(target: Point, flights: &[(i64, i64)]) -> Vec<BallRow> {
    let masses = std::iter::once(HEAVY).chain(std::iter::repeat(LIGHT));
    let parent =
        |(&(speed, direction), mass)| bound_for(ARENA, target, 1, [mass, speed, direction]);
    flights.iter().zip(masses).map(parent).collect()
}

/// A fireball that comes in from outside, and after the second command is `cells` from `centre` in
/// `direction`.
pub(super) fn witness(centre: Point, direction: i64, cells: i64) -> BallRow {
    bound_for(
        ARENA,
        beyond(centre, direction, cells),
        2,
        [HEAVY, 2, (direction + 4) % 8],
    )
}

/// A merge, and last of all a witness that one of the four should meet at the second command.
pub(super) fn split(flights: &[(i64, i64)], direction: i64, cells: i64) -> Table {
    let mut balls = parents(MIDDLE, flights);
    balls.push(witness(MIDDLE, direction, cells));
    grid(ARENA, 2, &balls)
}
