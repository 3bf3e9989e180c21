//! The ants read for `validate`, which keeps their ids itself.

use crate::ants::input::{FORMAT, POSITION, shared_position};
use crate::engine::Engine;
use crate::input::format::{Clash, Format};
use crate::input::{Blank, Column, Readable};

/// Keeps only what it takes to refuse two ants in one place.
#[derive(Clone, Default)]
pub(super) struct Positions {
    all: Column,
    last: i64,
    is_disordered: bool,
}

impl Blank for Positions {
    fn blank() -> Self {
        Self::default()
    }
}

impl Readable for Positions {
    const FORMAT: &'static Format = FORMAT;

    type Case = Self;

    fn begin(case: &mut Self, _: &[i64]) {
        case.all.clear();
        case.last = 0;
        case.is_disordered = false;
    }

    #[inline(always)]
    fn extend(case: &mut Self, rows: &[i64]) {
        let positions = rows.as_chunks::<2>().0.iter().map(|ant| ant[POSITION]);
        for position in positions.clone() {
            case.is_disordered |= position <= case.last;
            case.last = position;
        }
        case.all.extend(positions);
    }

    fn seal(case: &mut Self, _: &Engine) -> Option<Clash> {
        if !case.is_disordered {
            return None;
        }
        shared_position(case.all.values())
    }
}
