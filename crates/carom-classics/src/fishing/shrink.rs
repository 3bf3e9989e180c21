//! Simpler cases to try.

use carom_solvers::fishing::input::{C, COLUMN, DIRECTION, FORMAT, R, ROW, SIZE, SPEED};
use carom_solvers::input::Table;

use super::SIMULATION;
use crate::board::extent;
use crate::timeline::Body;

/// The same moves, with no speed as long as its lap.
pub(super) fn without_laps(case: &Table) -> Table {
    case.with_rows(|row| {
        row[SPEED] %= 2 * (case.header[if row[DIRECTION] <= 2 { R } else { C }] - 1)
    })
}

pub(super) fn simpler(case: &Table) -> Vec<Table> {
    let mut cases = Vec::new();
    // The angler always starts at column 1, so skipping ahead also crops the columns behind him.
    for (second, sharks) in SIMULATION.later_states(case) {
        let ahead = sharks
            .iter()
            .filter(|shark| shark.at[1] >= second)
            .map(|shark| row_of(shark, second - 1));
        cases.push(Table::new(
            FORMAT,
            &[case.header[R], case.header[C] - second + 1, 0],
            ahead,
        ));
        cases.push(Table::new(
            FORMAT,
            &case.header,
            sharks.iter().map(|shark| row_of(shark, 0)),
        ));
    }
    for (side, field) in [(R, ROW), (C, COLUMN)] {
        let cells = case.header[side];
        let (first, last) = extent(case, field);
        let cropped = |before: i64, after: i64| {
            let rows = case
                .rows()
                .filter(|row| row[field] > before && row[field] <= cells - after);
            Table::new(
                FORMAT,
                &case.with_header(side, cells - before - after).header,
                rows,
            )
            .with_rows(|row| row[field] -= before)
        };
        let margins = [
            (first - 1, cells - last),
            (0, cells / 2),
            (cells / 2, 0),
            (first - 1, 0),
            (first - 2, 0),
            (0, cells - last),
            (1, 0),
            (0, 1),
        ];
        cases.extend(margins.map(|(before, after)| cropped(before, after)));
        cases.push(case.with_rows(|row| row[field] -= 1));
    }
    cases.push(without_laps(case));
    cases.push(case.with_rows(|row| row[SPEED] -= i64::from(row[SPEED] > 0)));
    cases.push(case.ranked(SIZE));
    cases
}

fn row_of(shark: &Body, shift: i64) -> [i64; 5] {
    let direction = match shark.heading {
        [-1, _] => 1,
        [1, _] => 2,
        [_, 1] => 3,
        _ => 4,
    };
    [
        shark.at[0],
        shark.at[1] - shift,
        shark.values[1],
        direction,
        shark.values[0],
    ]
}
