//! What the views that stream have in common.

use std::io;

use crate::timeline::{Body, Event, Frame, Scene, Summary};

/// A view that is written as the run is told.
pub trait Printer {
    fn frame(&mut self, frame: &Frame) -> io::Result<()>;
    fn end(&mut self, summaries: &[Summary], answer: &str) -> io::Result<()>;
}

/// The scene so far, and what of it concerns the body being followed, if one is.
pub(super) struct FollowedScene {
    pub scene: Scene,
    pub focus: Option<u64>,
    opened: bool,
}

impl FollowedScene {
    pub(super) fn new(focus: Option<u64>) -> Self {
        Self {
            scene: Scene::default(),
            focus,
            opened: false,
        }
    }

    /// Moves on to `frame`, and returns its events if it is to be shown.
    pub(super) fn advance<'a>(&mut self, frame: &'a Frame) -> Option<Vec<&'a Event>> {
        self.scene.apply(frame);
        let is_first = !std::mem::replace(&mut self.opened, true);
        let Some(focus) = self.focus else {
            return Some(frame.events.iter().collect());
        };
        let events: Vec<_> = frame
            .events
            .iter()
            .filter(|event| event.bodies.contains(&focus))
            .collect();
        (!events.is_empty() || is_first && self.scene.body(focus).is_some()).then_some(events)
    }

    pub(super) fn bodies(&self) -> Vec<Body> {
        match self.focus {
            Some(focus) => Vec::from_iter(self.scene.body(focus)),
            None => self.scene.bodies().collect(),
        }
    }
}
