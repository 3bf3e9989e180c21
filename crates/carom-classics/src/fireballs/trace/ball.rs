//! One fireball, and its flight.

use carom_core::explain::Parts;

use super::words;
use crate::fireballs::parts;
use crate::fireballs::quirks::Quirk;
use crate::timeline::{Body, Point, arrow, cell};

pub const HEADINGS: [[i8; 2]; 8] = [
    [-1, 0],
    [-1, 1],
    [0, 1],
    [1, 1],
    [1, 0],
    [1, -1],
    [0, -1],
    [-1, -1],
];

#[derive(Clone, Copy)]
pub(super) struct Ball {
    pub number: u64,
    pub at: Point,
    pub mass: i64,
    pub speed: i64,
    pub direction: usize,
}

impl Ball {
    pub(super) fn body(&self, via: Vec<Point>) -> Body {
        Body {
            number: self.number,
            at: self.at,
            heading: HEADINGS[self.direction],
            values: [self.mass, self.speed],
            via,
        }
    }

    pub(super) fn name(&self) -> String {
        format!("F{}", self.number)
    }

    /// Where `cells` would take it on a grid without edges.
    pub(super) fn toward(&self, cells: i64) -> Point {
        [0, 1].map(|axis| self.at[axis] + i64::from(HEADINGS[self.direction][axis]) * cells)
    }

    /// `None` only under a quirk that loses it.
    pub(super) fn flown(&self, side: i64, quirks: &[Quirk]) -> Option<Self> {
        let mirrored = |cells| self.toward(cells).map(|at| (at - 1).abs() % side + 1);
        let wrap = quirks
            .iter()
            .find(|quirk| matches!(quirk, Quirk::NoWrap | Quirk::NegativeMirrored { .. }));
        let at = match wrap {
            Some(Quirk::NoWrap) => Some(self.toward(self.speed))
                .filter(|at| at.iter().all(|it| (1..=side).contains(it)))?,
            Some(Quirk::NegativeMirrored {
                after_reducing: true,
            }) => mirrored(self.speed % side),
            Some(_) => mirrored(self.speed),
            None => self
                .toward(self.speed)
                .map(|at| (at - 1).rem_euclid(side) + 1),
        };
        Some(Self { at, ..*self })
    }

    /// Where it would have been without wrapping, if it wrapped on its way to `landed`.
    pub(super) fn way_round(&self, landed: Self, side: i64) -> Vec<Point> {
        let beyond = self.toward(self.speed % side);
        let wrapped = beyond.map(|at| (at - 1).rem_euclid(side) + 1);
        if landed.at != beyond && landed.at == wrapped {
            vec![beyond]
        } else {
            Vec::new()
        }
    }

    pub(super) fn parts_of_flight(&self, side: i64) -> Parts {
        let beyond = self.toward(self.speed);
        let landing = beyond.map(|at| (at - 1).rem_euclid(side) + 1);
        let is_on_an_edge = [self.at, landing]
            .as_flattened()
            .iter()
            .any(|&at| at == 1 || at == side);
        parts::direction(self.direction)
            .and(parts::STRIDE.when(self.speed > 1))
            .and(parts::EDGE.when(is_on_an_edge))
            .and(parts::WRAP_FORTH.when(beyond.iter().any(|&at| at > side)))
            .and(parts::WRAP_BACK.when(beyond.iter().any(|&at| at < 1)))
            .and(parts::LAPS.when(self.speed >= side))
    }

    pub(super) fn flight_text(&self, landed: Option<Self>, side: i64) -> String {
        let name = self.name();
        let pose = format!("{} {}", cell(self.at), arrow(HEADINGS[self.direction]));
        let cells = self.speed % side;
        let reach = if cells == self.speed {
            words::speed(cells)
        } else {
            words::speed_reduced(self.speed, side, cells)
        };
        match landed {
            None => words::lost(name, pose, words::speed(self.speed)),
            Some(landed) if landed.at == self.toward(cells) => {
                words::flies(name, pose, reach, cell(landed.at))
            }
            Some(landed) => {
                words::wraps(name, pose, reach, cell(self.toward(cells)), cell(landed.at))
            }
        }
    }
}
