//! The statement, one cell and one command at a time. This is the oracle: it takes no remainder and
//! never stops early.

use std::collections::BTreeMap;

use super::input::Case;
use crate::engine::{Budget, SolveError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ball {
    pub row: u32,
    pub column: u32,
    pub mass: u64,
    pub speed: u64,
    pub direction: u8,
}

pub struct Grid {
    side: u32,
    pub balls: Vec<Ball>,
}

pub(super) fn solve(case: &Case, budget: &mut Budget) -> Result<u64, SolveError> {
    let mut grid = Grid::new(case);
    for command in 0..case.commands {
        let moves: u128 = grid
            .balls
            .iter()
            .map(|ball| u128::from(ball.speed) + Budget::FILING)
            .sum();
        budget.spend(moves + 10, command, case.commands, grid.balls.len())?;
        grid.command();
    }
    Ok(grid.balls.iter().map(|ball| ball.mass).sum())
}

impl Grid {
    pub fn new(case: &Case) -> Self {
        let balls = case.fireballs.iter().map(|ball| Ball {
            row: ball.row,
            column: ball.column,
            mass: ball.mass.into(),
            speed: ball.speed.into(),
            direction: ball.direction as u8,
        });
        Self {
            side: case.side.into(),
            balls: balls.collect(),
        }
    }

    pub fn command(&mut self) {
        let mut cells = BTreeMap::<_, Vec<Ball>>::new();
        for mut ball in self.balls.drain(..) {
            for _ in 0..ball.speed {
                fly_one_cell(&mut ball, self.side);
            }
            cells.entry((ball.row, ball.column)).or_default().push(ball);
        }

        for ((row, column), together) in cells {
            if let [alone] = together[..] {
                self.balls.push(alone);
                continue;
            }
            let mass = together.iter().map(|ball| ball.mass).sum::<u64>() / 5;
            let speed = together.iter().map(|ball| ball.speed).sum::<u64>() / together.len() as u64;
            let all_even = together.iter().all(|ball| ball.direction % 2 == 0);
            let all_odd = together.iter().all(|ball| ball.direction % 2 == 1);
            let directions = if all_even || all_odd {
                [0, 2, 4, 6]
            } else {
                [1, 3, 5, 7]
            };
            if mass > 0 {
                self.balls.extend(directions.map(|direction| Ball {
                    row,
                    column,
                    mass,
                    speed,
                    direction,
                }));
            }
        }
    }
}

fn fly_one_cell(ball: &mut Ball, side: u32) {
    let previous = |at| if at == 1 { side } else { at - 1 };
    let next = |at| if at == side { 1 } else { at + 1 };
    match ball.direction {
        7 | 0 | 1 => ball.row = previous(ball.row),
        3..=5 => ball.row = next(ball.row),
        _ => {}
    }
    match ball.direction {
        1..=3 => ball.column = next(ball.column),
        5..=7 => ball.column = previous(ball.column),
        _ => {}
    }
}
