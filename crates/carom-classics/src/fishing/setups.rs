//! Tiny boards on which the total caught tells where one shark went.
//!
//! The shark under test is always the first row. A marker is a still shark that is caught in its
//! place.

use carom_solvers::fishing::input::{FORMAT, Heading};
use carom_solvers::input::Table;

use crate::timeline::Point;

pub(super) const UP: i64 = Heading::Up as i64;
pub(super) const DOWN: i64 = Heading::Down as i64;
pub(super) const RIGHT: i64 = Heading::Right as i64;
pub(super) const LEFT: i64 = Heading::Left as i64;

/// Row, column, speed, direction and size, as in the input.
pub(super) type SharkRow = [i64; 5];

pub(super) fn board([rows, columns]: Point, sharks: &[SharkRow]) -> Table {
    Table::new(FORMAT, &[rows, columns, 0], sharks)
}

pub(super) fn still(row: i64, column: i64, size: i64) -> SharkRow {
    [row, column, 0, DOWN, size]
}

/// Where a shark at `start` is after swimming `cells` along an axis of `side` cells.
pub(super) fn swum(start: i64, direction: i64, cells: i64, side: i64) -> i64 {
    let lap = 2 * (side - 1);
    let onward = if direction == DOWN || direction == RIGHT {
        cells
    } else {
        -cells
    };
    let phase = (start - 1 + onward).rem_euclid(lap);
    phase.min(lap - phase) + 1
}

/// The sharks with a marker just below `at`, and then with one just above it.
///
/// Only a shark of size 2 to 7 that is in that very row when the angler comes gets both right.
pub(super) fn marked(sides: Point, sharks: &[SharkRow], [row, column]: Point) -> Vec<Table> {
    let is_free = |marker: &SharkRow| {
        (1..=sides[0]).contains(&marker[0]) && sharks.iter().all(|shark| shark[..2] != marker[..2])
    };
    let markers = [still(row + 1, column, 8), still(row - 1, column, 1)]
        .into_iter()
        .filter(is_free);
    markers
        .map(|marker| board(sides, &[sharks, &[marker]].concat()))
        .collect()
}

/// A shark that swims up or down for `seconds` before the angler reaches its column.
pub(super) fn vertical(
    sides: Point,
    row: i64,
    direction: i64,
    speed: i64,
    seconds: i64,
) -> Vec<Table> {
    let column = seconds + 1;
    let landing = swum(row, direction, speed * seconds, sides[0]);
    marked(
        sides,
        &[[row, column, speed, direction, 2]],
        [landing, column],
    )
}

/// Each shark that swims left or right into the angler's reach after `seconds`: alone, and then
/// above a marker that is caught if it is not there.
pub(super) fn horizontal(sides: Point, direction: i64, speed: i64, seconds: i64) -> Vec<Table> {
    const ROW: i64 = 3;
    let is_hooked = |start, second| swum(start, direction, speed * second, sides[1]) == second + 1;
    let mut boards = Vec::new();
    for start in 1..=sides[1] {
        if is_hooked(start, seconds) && !(1..seconds).any(|second| is_hooked(start, second)) {
            let mut sharks = vec![[ROW, start, speed, direction, 2]];
            if start == 1 {
                // This one takes the first catch, so that the other gets to swim.
                sharks.push(still(ROW - 1, 1, 1));
            }
            boards.push(board(sides, &sharks));
            sharks.push(still(ROW + 1, seconds + 1, 4));
            boards.push(board(sides, &sharks));
        }
    }
    boards
}

/// Two sharks with sizes 1 and 2 either way round, in either order in the input.
pub(super) fn pairings(sides: Point, one: [i64; 4], other: [i64; 4]) -> Vec<Table> {
    let sized =
        |[row, column, speed, direction]: [i64; 4], size| [row, column, speed, direction, size];
    let orders = [(one, other), (other, one)];
    let both_ways = |(first, second)| {
        [1, 2].map(|size| board(sides, &[sized(first, size), sized(second, 3 - size)]))
    };
    orders.into_iter().flat_map(both_ways).collect()
}

/// Two sharks that meet in column 2 and are then in the angler's reach, in every arrangement of
/// size, speed, place and order.
pub(super) fn duels() -> Vec<Table> {
    let duel = |(down, up)| pairings([7, 4], [4 - down, 2, down, DOWN], [4 + up, 2, up, UP]);
    [(1, 2), (2, 1)].into_iter().flat_map(duel).collect()
}
