//! The sharks' types, format and limits.

use super::messages as say;
use crate::engine::{Collisions, Engine, ListedPlaces, on_threads};
use crate::grid;
use crate::input::format::{
    Bound, Clash, Constraint, E9, Field, Format, Relation, Span, Tolerance,
};
use crate::input::{Blank, CaseError, Readable, build, make_room};

pub const R: usize = 0;
pub const C: usize = 1;
pub const M: usize = 2;
pub const ROW: usize = 0;
pub const COLUMN: usize = 1;
pub const SPEED: usize = 2;
pub const DIRECTION: usize = 3;
pub const SIZE: usize = 4;

pub const FORMAT: &Format = &Format {
    cases: &[],
    header: &[
        Field::amount("R", || "R".into(), Span::fixed(2, 100), grid::SIDE),
        Field::amount("C", || "C".into(), Span::fixed(2, 100), grid::SIDE),
        Field::amount(
            "M",
            || "M".into(),
            Span(0, Bound::Product(R, C)),
            grid::BODIES,
        ),
    ],
    count: M,
    row: &[
        Field::place("row", grid::row, Bound::Header(R)),
        Field::place("column", grid::column, Bound::Header(C)),
        Field::fixed("speed", grid::speed, 0..=1000, 0..=E9),
        Field::fixed("direction", grid::direction, 1..=4, 1..=4),
        Field::fixed("size", say::size, 1..=10_000, 0..=E9),
    ],
    constraints: &[
        Constraint {
            fields: &[ROW, COLUMN],
            relation: Relation::Distinct,
            text: say::same_cell,
            carom: Tolerance::Refuse,
        },
        Constraint {
            fields: &[SIZE],
            relation: Relation::Distinct,
            text: say::same_size,
            carom: Tolerance::Warn(say::earlier_wins),
        },
    ],
};

/// Where a shark is heading. The values are the input's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// Towards row 1, and the shore.
    Up = 1,
    /// Away from the shore.
    Down = 2,
    /// Away from column 1.
    Right = 3,
    /// Towards column 1.
    Left = 4,
}

impl Heading {
    pub(super) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Right, Self::Left];
}

/// A shark at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shark {
    /// Counted from 1, at the shore.
    pub row: u32,
    /// Counted from 1, where the angler starts.
    pub column: u32,
    /// Cells a second, up to 10^9.
    pub speed: u32,
    /// Where it sets off to.
    pub heading: Heading,
    /// Up to 10^9. Of equal sizes, the earlier shark wins.
    pub size: u32,
}

/// A shark in 12 bytes: a speed needs only 30 bits, which leaves two for the heading.
#[derive(Clone, Copy, Debug)]
pub(super) struct Packed {
    row: u16,
    column: u16,
    speed_and_heading: u32,
    pub size: u32,
}

impl Packed {
    /// The size comes first.
    #[inline(always)]
    pub(super) fn words(self) -> [u32; 3] {
        let place = u32::from(self.column) << 16 | u32::from(self.row);
        [self.size, place, self.speed_and_heading]
    }

    #[inline(always)]
    pub(super) fn from_words([size, place, speed_and_heading]: [u32; 3]) -> Self {
        Self {
            row: place as u16,
            column: (place >> 16) as u16,
            speed_and_heading,
            size,
        }
    }

    #[inline(always)]
    pub(super) fn unpack(self) -> Shark {
        let speed = self.speed_and_heading >> 2;
        let heading = Heading::ALL[self.speed_and_heading as usize & 3];
        Shark {
            row: self.row.into(),
            column: self.column.into(),
            speed,
            heading,
            size: self.size,
        }
    }
}

/// A board and its sharks.
#[derive(Clone, Debug)]
pub struct Case {
    pub(super) rows: u16,
    pub(super) columns: u16,
    pub(super) sharks: Vec<Packed>,
    /// Of their sizes.
    pub(super) largest: u32,
}

impl Case {
    /// A board of `rows` by `columns`.
    ///
    /// # Errors
    ///
    /// Unless each side is from 1 to 30,000, and there are at most 2×10^7 sharks, in distinct cells
    /// of the board.
    ///
    /// ```
    /// # use carom_solvers as carom;
    /// use carom::fishing::{Case, Heading, Shark};
    ///
    /// let shark = Shark { row: 3, column: 1, speed: 0, heading: Heading::Up, size: 5 };
    /// assert!(Case::new(3, 3, &[shark]).is_ok());
    /// assert!(Case::new(2, 3, &[shark]).is_err());
    /// ```
    pub fn new(rows: u32, columns: u32, sharks: &[Shark]) -> Result<Self, CaseError> {
        let values =
            |it: &Shark| [it.row, it.column, it.speed, it.heading as u32, it.size].map(i128::from);
        build::<Fishing, 5>(
            &[rows.into(), columns.into(), sharks.len() as i128],
            sharks.iter().map(values),
        )
    }

    /// In the input's order.
    pub(super) fn sharks(&self) -> impl Iterator<Item = Shark> {
        self.sharks.iter().map(|shark| shark.unpack())
    }

    pub(super) fn area(&self) -> usize {
        usize::from(self.rows) * usize::from(self.columns)
    }
}

impl Blank for Case {
    fn blank() -> Self {
        Self {
            rows: 0,
            columns: 0,
            sharks: Vec::new(),
            largest: 0,
        }
    }
}

pub struct Fishing;

impl Readable for Fishing {
    const FORMAT: &'static Format = FORMAT;

    type Case = Case;

    fn begin(case: &mut Case, header: &[i64]) {
        case.rows = header[R] as u16;
        case.columns = header[C] as u16;
        case.largest = 0;
        make_room(&mut case.sharks, header[M]);
    }

    #[inline(always)]
    fn extend(case: &mut Case, rows: &[i64]) {
        let mut largest = case.largest;
        case.sharks
            .extend(rows.as_chunks::<5>().0.iter().map(|row| {
                largest = largest.max(row[SIZE] as u32);
                Packed {
                    row: row[ROW] as u16,
                    column: row[COLUMN] as u16,
                    speed_and_heading: (row[SPEED] << 2 | (row[DIRECTION] - 1)) as u32,
                    size: row[SIZE] as u32,
                }
            }));
        case.largest = largest;
    }

    fn seal(case: &mut Case, engine: &Engine) -> Option<Clash> {
        let columns = u32::from(case.columns);
        let cell = |shark: Packed| u32::from(shark.row - 1) * columns + u32::from(shark.column - 1);
        let mut repeats = [None; 2];
        let threads = engine.threads_for(case.sharks.len()).min(repeats.len());
        let searches = repeats.iter_mut().zip(FORMAT.constraints);
        on_threads(threads, searches, |(repeat, constraint)| {
            let mut collisions = Collisions::new(engine);
            let pair = engine.backend.run(
                #[inline(always)]
                || {
                    if constraint.fields == [SIZE] {
                        let sizes = ListedPlaces(&case.sharks, |shark: Packed| shark.size);
                        collisions.first_repeat(&sizes, case.largest as usize + 1)
                    } else {
                        collisions.first_repeat(&ListedPlaces(&case.sharks, cell), case.area())
                    }
                },
            );
            *repeat = pair.map(|(first, second)| Clash {
                constraint,
                first,
                second,
            });
        });
        repeats.into_iter().flatten().next()
    }
}
