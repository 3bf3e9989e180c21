//! A count of inputs, for a problem whose own format has none.

use super::lines::Line;
use crate::input::error::{Cause, ReadError};

#[derive(Clone, Copy)]
pub(super) struct Promise<'a> {
    pub line: &'a Line<'a>,
    pub count: usize,
    /// How many inputs came before it.
    pub before: usize,
}

impl Promise<'_> {
    /// Fails if, with this many inputs in all, too few came after it.
    pub(super) fn check_kept(self, inputs: usize) -> Result<(), ReadError> {
        let promised = self.count as u64;
        let found = (inputs - self.before) as u64;
        if found < promised {
            return Err(self
                .line
                .error(Cause::MissingCases { promised, found }, self.line.body));
        }
        Ok(())
    }

    /// Fails if the input that starts on `next` is one too many.
    pub(super) fn check_room(self, inputs: usize, next: &Line) -> Result<(), ReadError> {
        let promised = self.count as u64;
        if inputs - self.before == self.count {
            return Err(next.error(Cause::SurplusCase { promised }, next.body));
        }
        Ok(())
    }
}
