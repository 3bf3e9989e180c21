//! The bodies on the board, kept up to date from frames that hold only the changes.

use std::collections::BTreeMap;

use super::frame::{Body, Frame};

#[derive(Default)]
pub struct Scene {
    /// Each body, with the time at which it was where it says.
    bodies: BTreeMap<u64, (Body, i64)>,
    now: i64,
}

impl Scene {
    pub fn apply(&mut self, frame: &Frame) {
        self.now = frame.time.map_or(0, |time| time.0);
        for body in &frame.changed {
            self.bodies.insert(
                body.number,
                (
                    Body {
                        via: Vec::new(),
                        ..*body
                    },
                    self.now,
                ),
            );
        }
        for number in &frame.gone {
            self.bodies.remove(number);
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.bodies.len()
    }

    pub fn body(&self, number: u64) -> Option<Body> {
        self.bodies.get(&number).map(|entry| self.present(entry))
    }

    /// By number.
    pub fn bodies(&self) -> impl Iterator<Item = Body> {
        self.bodies.values().map(|entry| self.present(entry))
    }

    fn present(&self, (body, since): &(Body, i64)) -> Body {
        Body {
            at: [
                body.at[0],
                body.at[1] + i64::from(body.heading[1]) * (self.now - since),
            ],
            ..body.clone()
        }
    }
}
