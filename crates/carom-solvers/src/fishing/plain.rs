//! The statement, one cell at a time. This is the oracle: it knows nothing of laps.

use std::collections::HashMap;

use super::input::{Case, Heading, Shark};
use crate::engine::{Budget, SolveError};

pub struct Sea {
    rows: u32,
    columns: u32,
    /// In the input's order.
    pub sharks: Vec<Shark>,
    pub caught: u64,
}

pub(super) fn solve(case: &Case, budget: &mut Budget) -> Result<u64, SolveError> {
    let mut sea = Sea::new(case);
    for angler in 1..=sea.columns {
        let moves = sea
            .sharks
            .iter()
            .map(|shark| u128::from(shark.speed) + Budget::FILING)
            .sum();
        budget.spend(
            moves,
            u64::from(angler) - 1,
            sea.columns.into(),
            sea.sharks.len(),
        )?;
        sea.second(angler);
    }
    Ok(sea.caught)
}

impl Sea {
    pub fn new(case: &Case) -> Self {
        Self {
            rows: case.rows.into(),
            columns: case.columns.into(),
            sharks: case.sharks().collect(),
            caught: 0,
        }
    }

    pub fn second(&mut self, angler: u32) {
        let in_reach = (0..self.sharks.len()).filter(|&index| self.sharks[index].column == angler);
        if let Some(nearest) = in_reach.min_by_key(|&index| self.sharks[index].row) {
            self.caught += u64::from(self.sharks.remove(nearest).size);
        }

        for shark in &mut self.sharks {
            for _ in 0..shark.speed {
                swim_one_cell(shark, self.rows, self.columns);
            }
        }

        let mut largest = HashMap::new();
        for (index, shark) in self.sharks.iter().enumerate() {
            let holder = largest.entry((shark.row, shark.column)).or_insert(index);
            if shark.size > self.sharks[*holder].size {
                *holder = index;
            }
        }
        let stays = |(index, shark): &(usize, Shark)| largest[&(shark.row, shark.column)] == *index;
        self.sharks = self
            .sharks
            .drain(..)
            .enumerate()
            .filter(stays)
            .map(|(_, shark)| shark)
            .collect();
    }
}

fn swim_one_cell(shark: &mut Shark, rows: u32, columns: u32) {
    shark.heading = match shark.heading {
        Heading::Up if shark.row == 1 => Heading::Down,
        Heading::Down if shark.row == rows => Heading::Up,
        Heading::Right if shark.column == columns => Heading::Left,
        Heading::Left if shark.column == 1 => Heading::Right,
        onward => onward,
    };
    match shark.heading {
        Heading::Up if shark.row > 1 => shark.row -= 1,
        Heading::Down if shark.row < rows => shark.row += 1,
        Heading::Right if shark.column < columns => shark.column += 1,
        Heading::Left if shark.column > 1 => shark.column -= 1,
        // An axis of one cell has a wall on both sides.
        _ => {}
    }
}
