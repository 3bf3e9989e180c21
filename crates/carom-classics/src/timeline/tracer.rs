//! Passes a trace's frames to the caller, so that nothing is put into words that will not be
//! shown.

use std::ops::ControlFlow;

use carom_core::explain::Parts;

use super::frame::{Body, Frame};

/// The part of a run to tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// At least 1. The window opens with a frame of all the bodies just before this step.
    pub first: u64,
    pub last: u64,
    /// The one body that the caller cares about. A trace may leave out the others.
    pub focus: Option<u64>,
}

impl Window {
    pub const WHOLE: Self = Self {
        first: 1,
        last: u64::MAX,
        focus: None,
    };
}

pub struct Tracer<'a> {
    pub window: Window,
    on_frame: Option<&'a mut dyn FnMut(Frame) -> ControlFlow<()>>,
    is_stopped: bool,
    /// The most bodies in one piece of an opening frame.
    piece: usize,
    /// The parts of the rules that the run has used so far, if anyone wants to know.
    noticed: Option<Parts>,
}

impl<'a> Tracer<'a> {
    pub fn new(window: Window, on_frame: &'a mut dyn FnMut(Frame) -> ControlFlow<()>) -> Self {
        Self {
            window,
            on_frame: Some(on_frame),
            ..Self::silent()
        }
    }

    /// For a caller that shows the first bodies before it has seen the last.
    pub fn in_pieces(self, piece: usize) -> Self {
        Self { piece, ..self }
    }

    /// Tells nothing, so the trace just runs to its answer.
    pub fn silent() -> Self {
        Self {
            window: Window::WHOLE,
            on_frame: None,
            is_stopped: false,
            piece: usize::MAX,
            noticed: None,
        }
    }

    /// Tells nothing either, but notes which parts of the rules the run uses.
    pub fn noticing() -> Self {
        Self {
            noticed: Some(Parts::NONE),
            ..Self::silent()
        }
    }

    pub fn is_silent(&self) -> bool {
        self.on_frame.is_none()
    }

    pub fn tells(&self, step: u64) -> bool {
        !self.is_silent() && !self.is_past(step) && step >= self.window.first
    }

    /// Whether the window's opening frame shows the state after `step`.
    pub fn opens_after(&self, step: u64) -> bool {
        !self.is_silent() && step + 1 == self.window.first
    }

    /// Whether nothing from `step` on is wanted.
    pub fn is_past(&self, step: u64) -> bool {
        self.is_stopped || step > self.window.last
    }

    pub fn tell(&mut self, frame: Frame) {
        if let (Some(on_frame), false) = (&mut self.on_frame, self.is_stopped) {
            self.is_stopped = on_frame(frame).is_break();
        }
    }

    /// Tells a window's opening frame, with these bodies.
    pub fn open(&mut self, frame: Frame, bodies: impl Iterator<Item = Body>) {
        let mut bodies = bodies.peekable();
        loop {
            let changed = bodies.by_ref().take(self.piece).collect();
            let is_continued = bodies.peek().is_some();
            self.tell(Frame {
                changed,
                is_continued,
                ..frame.clone()
            });
            if !is_continued || self.is_stopped {
                return;
            }
        }
    }

    /// `used` is called only if someone wants to know.
    pub fn notice(&mut self, used: impl FnOnce() -> Parts) {
        self.noticed = self.noticed.map(|noticed| noticed.and(used()));
    }

    pub fn noticed(&self) -> Parts {
        self.noticed.unwrap_or_default()
    }
}
