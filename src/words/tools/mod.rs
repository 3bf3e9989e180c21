//! What only the command needs: a choice of language, and a terminal.

pub(crate) mod style;

use std::sync::atomic::Ordering;

use super::locale::{KOREAN, Locale};

impl Locale {
    pub(crate) fn make_current(self) {
        KOREAN.store(self == Self::Korean, Ordering::Relaxed);
    }

    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }
}
