//! The sharks as columns of numbers.

use super::board::{Board, Course};
use crate::engine::{Bits, Engine, RUN, descending_columns, on_threads};
use crate::fishing::input::{Case, Packed};

/// Closing the gaps for this many sharks is about one item of other work.
const SHARKS_AN_ITEM: usize = 8;

/// The sharks, largest first, one to an index of each column.
pub(super) struct Sea {
    pub board: Board,
    pub sizes: Vec<u32>,
    /// The two halves of each [`Course`].
    pub phases: Vec<u32>,
    pub strides: Vec<u32>,
}

impl Sea {
    pub(super) fn new(case: &Case, engine: &Engine) -> Self {
        let board = Board::new(case.rows, case.columns);
        let launch = |[sizes, seconds, thirds]: [&mut [u32]; 3]| {
            engine.backend.run_widest(
                #[inline(always)]
                || {
                    for ((size, second), third) in sizes.iter().zip(seconds).zip(thirds) {
                        let shark = Packed::from_words([*size, *second, *third]).unpack();
                        let course = board.launch(shark);
                        *second = course.phase;
                        *third = course.stride;
                    }
                },
            );
        };
        let [sizes, phases, strides] =
            descending_columns(&case.sharks, case.largest, Packed::words, launch, engine);
        Self {
            board,
            sizes,
            phases,
            strides,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.sizes.len()
    }

    pub(super) fn course(&self, shark: usize) -> Course {
        Course {
            phase: self.phases[shark],
            stride: self.strides[shark],
        }
    }

    /// Where a shark is, if it has lived that long.
    pub(super) fn cell(&self, shark: usize, second: u32) -> u32 {
        self.board.cell(self.course(shark), second)
    }

    /// The board's area, plus a spare cell for each shark, where a dead one is put so that it
    /// cannot collide.
    pub(super) fn area_with_spare_cells(&self) -> usize {
        self.board.area() as usize + self.len().next_multiple_of(RUN)
    }

    pub(super) fn remove(&mut self, dead: &Bits, engine: &Engine) {
        let threads = engine.threads_for(self.len() / SHARKS_AN_ITEM);
        let columns = [&mut self.sizes, &mut self.phases, &mut self.strides];
        on_threads(threads.min(columns.len()), columns.into_iter(), |column| {
            engine.backend.run_widest(
                #[inline(always)]
                || dead.remove_from(column, engine.backend),
            );
        });
    }
}
