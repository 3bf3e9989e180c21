//! Stands between a story and its audience, so that nothing is put into words that will not be shown.

use std::ops::ControlFlow;

use super::Frame;
use crate::catalogue::Phrase;

/// The part of a run to tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    /// At least 1. The window opens with a frame of all the bodies just before this step.
    pub first: u64,
    pub last: u64,
    /// The one body that the audience cares about. A story may leave out the others.
    pub focus: Option<u64>,
}

impl Window {
    pub(crate) const WHOLE: Self = Self {
        first: 1,
        last: u64::MAX,
        focus: None,
    };
}

/// Something that can happen in a run, and that some programs get wrong.
#[derive(Clone, Copy)]
pub(crate) struct Situation {
    pub id: &'static str,
    pub text: Phrase,
}

pub(crate) struct Narrator<'a> {
    pub window: Window,
    audience: Option<&'a mut dyn FnMut(Frame) -> ControlFlow<()>>,
    dismissed: bool,
    pub noticed: Vec<Situation>,
}

impl<'a> Narrator<'a> {
    pub(crate) fn new(
        window: Window,
        audience: &'a mut dyn FnMut(Frame) -> ControlFlow<()>,
    ) -> Self {
        Self {
            window,
            audience: Some(audience),
            ..Self::silent()
        }
    }

    /// Tells nothing, so the story just runs to its answer.
    pub(crate) fn silent() -> Self {
        Self {
            window: Window::WHOLE,
            audience: None,
            dismissed: false,
            noticed: Vec::new(),
        }
    }

    pub(crate) fn is_silent(&self) -> bool {
        self.audience.is_none()
    }

    pub(crate) fn tells(&self, step: u64) -> bool {
        !self.is_silent() && !self.is_past(step) && step >= self.window.first
    }

    /// Whether the window's opening frame shows the state after `step`.
    pub(crate) fn opens_after(&self, step: u64) -> bool {
        !self.is_silent() && step + 1 == self.window.first
    }

    /// Whether nothing from `step` on is wanted.
    pub(crate) fn is_past(&self, step: u64) -> bool {
        self.dismissed || step > self.window.last
    }

    pub(crate) fn tell(&mut self, frame: Frame) {
        if let (Some(audience), false) = (&mut self.audience, self.dismissed) {
            self.dismissed = audience(frame).is_break();
        }
    }

    pub(crate) fn notice(&mut self, situation: Situation, happened: bool) {
        if happened && !self.noticed.iter().any(|known| known.id == situation.id) {
            self.noticed.push(situation);
        }
    }
}
