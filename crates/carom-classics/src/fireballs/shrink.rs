//! Simpler cases to try.

use carom_solvers::fireballs::input::{COLUMN, FORMAT, K, MASS, N, ROW, SPEED};
use carom_solvers::input::Table;

use super::SIMULATION;
use super::trace::HEADINGS;
use crate::board::{Board, extent};

/// The same first flights, with no speed above N.
pub(super) fn without_laps(case: &Table) -> Table {
    case.with_rows(|row| row[SPEED] = (row[SPEED] - 1) % case.header[N] + 1)
}

pub(super) fn simpler(case: &Table) -> Vec<Table> {
    let side = case.header[N];
    let commands = case.header[K];
    let mut cases: Vec<_> = [1, 2, 3, commands / 2]
        .map(|fewer| case.with_header(K, fewer))
        .into();
    // An input has one fireball to a cell, so of each four just split only one can go on: the
    // first, or the last.
    for (command, mut balls) in SIMULATION.later_states(case) {
        for _ in 0..2 {
            let mut board = Board::new(side, side);
            for ball in &balls {
                let direction = HEADINGS
                    .iter()
                    .position(|&heading| heading == ball.heading)
                    .unwrap_or_default() as i64;
                board.put(
                    ball.at,
                    [
                        ball.at[0],
                        ball.at[1],
                        ball.values[0].min(FORMAT.row[MASS].judge.highest()),
                        ball.values[1],
                        direction,
                    ],
                );
            }
            cases.push(Table::new(
                FORMAT,
                &[side, 0, commands - command],
                board.bodies.iter().map(|body| body.1),
            ));
            balls.reverse();
        }
    }
    for narrower in [FORMAT.header[N].judge.0, side / 2, side - 1] {
        let wrap = |at: i64| (at - 1) % narrower + 1;
        cases.push(
            case.with_header(N, narrower)
                .with_rows(|row| (row[ROW], row[COLUMN]) = (wrap(row[ROW]), wrap(row[COLUMN]))),
        );
    }
    for field in [ROW, COLUMN] {
        for shift in [extent(case, field).0 - 1, 1, side / 2] {
            cases.push(
                case.with_rows(|row| row[field] = (row[field] - 1 - shift).rem_euclid(side) + 1),
            );
        }
    }
    cases.push(without_laps(case));
    cases.push(case.with_rows(|row| row[SPEED] -= (row[SPEED] - 1) / (10 * side) * 10 * side));
    cases.extend(
        [10, 2].map(|divisor| case.with_rows(|row| row[MASS] = (row[MASS] / divisor).max(1))),
    );
    cases
}
