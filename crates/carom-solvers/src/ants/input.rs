//! The ants' types, format and limits.

use super::messages as say;
use crate::engine::Engine;
use crate::input::format::{
    Bound, Clash, Constraint, E9, E18, Field, Format, Kind, Relation, Span, Tolerance,
};
use crate::input::{Blank, CaseError, Readable, build, make_room};

pub const N: usize = 0;
pub const L: usize = 1;
pub const K: usize = 2;
pub const POSITION: usize = 0;
pub const ID: usize = 1;

pub const FORMAT: &Format = &Format {
    cases: &[Field::fixed(
        "T",
        || "T".into(),
        1..=i64::MAX,
        1..=10_000_000,
    )],
    header: &[
        Field::fixed("N", || "N".into(), 3..=100_000, 1..=100_000_000),
        Field::fixed("L", || "L".into(), 10..=5_000_000, 2..=E18),
        Field::amount(
            "k",
            || "k".into(),
            Span(1, Bound::Header(N)),
            Span(1, Bound::Header(N)),
        ),
    ],
    count: N,
    row: &[
        Field::place("position", say::position, Bound::Below(L)),
        Field {
            id: "id",
            name: || "id".into(),
            kind: Kind::Signed,
            judge: Span::fixed(-E9, E9),
            carom: Span::fixed(-E18, E18),
        },
    ],
    constraints: &[
        Constraint {
            fields: &[POSITION],
            relation: Relation::Distinct,
            text: say::same_position,
            carom: Tolerance::Refuse,
        },
        Constraint {
            fields: &[POSITION],
            relation: Relation::Ascending,
            text: say::descending,
            carom: Tolerance::Allow,
        },
        Constraint {
            fields: &[ID],
            relation: Relation::Distinct,
            text: say::same_id,
            carom: Tolerance::Allow,
        },
    ],
};

/// An ant at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ant {
    /// From 1 to the rod's length less 1.
    pub position: u64,
    /// Positive if the ant sets off to the right, negative if to the left. At most 10^18 either
    /// way.
    pub id: i64,
}

/// A rod, its ants, and which fall is asked for.
#[derive(Clone, Debug)]
pub struct Case {
    pub(super) length: i64,
    pub(super) k: usize,
    /// Each ant's position and id, from the left. They are all in `narrow`, at half the memory, for
    /// as long as they fit.
    pub(super) narrow: Vec<[i32; 2]>,
    pub(super) wide: Vec<[i64; 2]>,
    last_position: i64,
    ascending: bool,
}

impl Case {
    /// Asks for the `k`-th fall, counted from 1, on a rod of `length`. The ants may come in any
    /// order.
    ///
    /// # Errors
    ///
    /// Unless there are from `k` to 10^8 ants, in distinct positions, on a rod of 2 to 10^18, and
    /// no id is 0.
    ///
    /// ```
    /// # use carom_solvers as carom;
    /// use carom::CaseError;
    /// use carom::ants::{Ant, Case};
    ///
    /// let ants = [Ant { position: 3, id: 1 }, Ant { position: 3, id: -2 }];
    /// let error = Case::new(10, 1, &ants).unwrap_err();
    /// assert_eq!(error, CaseError::SamePlace { first: 0, second: 1 });
    /// ```
    pub fn new(length: u64, k: usize, ants: &[Ant]) -> Result<Self, CaseError> {
        let header = [ants.len() as i128, length.into(), k as i128];
        build::<Ants, 2>(
            &header,
            ants.iter().map(|ant| [ant.position.into(), ant.id.into()]),
        )
    }

    /// From the left.
    pub(super) fn ants(&self) -> impl Iterator<Item = Ant> + Clone {
        let all = self
            .narrow
            .iter()
            .map(|ant| ant.map(i64::from))
            .chain(self.wide.iter().copied());
        all.map(|[position, id]| Ant {
            position: position as u64,
            id,
        })
    }

    /// Widens the ants so far, too.
    #[inline(never)]
    fn extend_wide(&mut self, ants: &[[i64; 2]]) {
        let narrow = std::mem::take(&mut self.narrow);
        // The room for the whole case moves too. Growing by steps would leave old copies behind.
        let _ = self.wide.try_reserve(narrow.capacity());
        self.wide
            .extend(narrow.iter().map(|ant| ant.map(i64::from)));
        self.wide.extend_from_slice(ants);
        for &[position, _] in ants {
            self.ascending &= position > self.last_position;
            self.last_position = position;
        }
    }
}

impl Blank for Case {
    fn blank() -> Self {
        Self {
            length: 0,
            k: 0,
            narrow: Vec::new(),
            wide: Vec::new(),
            last_position: 0,
            ascending: true,
        }
    }
}

pub struct Ants;

impl Readable for Ants {
    const FORMAT: &'static Format = FORMAT;

    type Case = Case;

    #[inline(always)]
    fn begin(case: &mut Case, header: &[i64]) {
        case.length = header[L];
        case.k = header[K] as usize;
        case.last_position = 0;
        case.ascending = true;
        make_room(&mut case.narrow, header[N]);
        case.wide.clear();
    }

    #[inline(always)]
    fn extend(case: &mut Case, rows: &[i64]) {
        let (ants, _) = rows.as_chunks::<2>();
        if !case.wide.is_empty() {
            return case.extend_wide(ants);
        }
        // Negative once a position is out of order.
        let mut gaps = 0;
        // Past 32 bits once a value is.
        let mut record = 0;
        let mut last_position = case.last_position;
        let held = case.narrow.len();
        case.narrow.extend(ants.iter().map(|&[position, id]| {
            gaps |= position - std::mem::replace(&mut last_position, position) - 1;
            record |= (2 * position) | (id - i64::from(i32::MIN));
            [position as i32, id as i32]
        }));
        if record >> 32 != 0 {
            case.narrow.truncate(held);
            return case.extend_wide(ants);
        }
        case.ascending &= gaps >= 0;
        case.last_position = last_position;
    }

    #[inline(always)]
    fn seal(case: &mut Case, _: &Engine) -> Option<Clash> {
        if case.ascending || sort(&mut case.narrow) && sort(&mut case.wide) {
            return None;
        }
        shared_position(case.ants().map(|ant| ant.position as i64))
    }
}

/// Sorts by position, unless two ants share one. Returns whether it did.
#[inline(never)]
fn sort<T: Copy + Ord>(ants: &mut Vec<[T; 2]>) -> bool {
    let mut sorted = ants.clone();
    sorted.sort_unstable_by_key(|ant| ant[POSITION]);
    let are_apart = sorted.is_sorted_by(|left, right| left[POSITION] < right[POSITION]);
    if are_apart {
        *ants = sorted;
    }
    are_apart
}

/// The first two ants in the leftmost position that is shared.
#[cold]
pub fn shared_position(positions: impl Iterator<Item = i64> + Clone) -> Option<Clash> {
    let mut sorted: Vec<_> = positions.clone().collect();
    sorted.sort_unstable();
    let shared = sorted.windows(2).find(|pair| pair[0] == pair[1])?[0];
    let mut there = positions.enumerate().filter(|ant| ant.1 == shared);
    Some(Clash {
        constraint: &FORMAT.constraints[0],
        first: there.next()?.0,
        second: there.next()?.0,
    })
}
