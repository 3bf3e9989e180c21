//! Laying bodies out on a grid, and tidying them up, for the generators and the shrinker.

use std::collections::HashSet;

use carom_core::problem::Rng;
use carom_solvers::input::Table;

use crate::problem::Distinct;
use crate::timeline::{Frame, Point};

/// At most one body to a cell, in the order that they were put down.
pub struct Board<T> {
    pub sides: Point,
    pub bodies: Vec<(Point, T)>,
    taken: HashSet<Point>,
}

impl<T> Board<T> {
    pub fn new(rows: i64, columns: i64) -> Self {
        Self {
            sides: [rows, columns],
            bodies: Vec::new(),
            taken: HashSet::new(),
        }
    }

    pub fn area(&self) -> i64 {
        self.sides[0] * self.sides[1]
    }

    /// Does nothing if the cell is taken.
    pub fn put(&mut self, at: Point, body: T) {
        if self.taken.insert(at) {
            self.bodies.push((at, body));
        }
    }

    /// Finishes the board with bodies in up to `count` more cells.
    pub fn scatter(&mut self, rng: &mut Rng, count: i64, body: impl Fn(&mut Rng, Point) -> T) {
        let cells = rng
            .distinct(count, 0..=self.area() - 1)
            .into_iter()
            .map(|cell| [cell / self.sides[1] + 1, cell % self.sides[1] + 1]);
        self.bodies.extend(
            cells
                .filter(|at| !self.taken.contains(at))
                .map(|at| (at, body(rng, at))),
        );
    }
}

/// The lowest and the highest of a field, over a case's rows.
pub fn extent(case: &Table, field: usize) -> (i64, i64) {
    let values = || case.rows().map(|row| row[field]);
    (values().min().unwrap_or(1), values().max().unwrap_or(1))
}

/// The frame with which a trace opens, but for its bodies, when `step` steps have gone by untold.
pub fn opening(step: u64, after: fn(u64) -> String, tally: i64) -> Frame {
    Frame {
        step,
        phase: "start",
        title: if step == 0 { start() } else { after(step) },
        tally,
        ..Frame::default()
    }
}

carom_words::messages! {
    start() "At the start" "처음 상태";
}
