//! A shark as the trace follows it.

use crate::timeline::{Body, Point};

#[derive(Clone, Copy)]
pub(super) struct Shark {
    pub number: u64,
    pub at: Point,
    /// 0 for up and down, 1 for left and right.
    pub axis: usize,
    /// 1 towards the higher numbers, or -1.
    pub way: i64,
    pub speed: i64,
    pub size: i64,
}

impl Shark {
    pub(super) fn body(&self, via: Vec<Point>) -> Body {
        let mut heading = [0; 2];
        heading[self.axis] = self.way as i8;
        Body {
            number: self.number,
            at: self.at,
            heading,
            values: [self.size, self.speed],
            via,
        }
    }

    pub(super) fn name(&self) -> String {
        format!("S{}", self.number)
    }
}
