//! The fireballs' types, format and limits.

use super::messages as say;
use crate::engine::Engine;
use crate::grid;
use crate::input::format::{
    Bound, Clash, Constraint, E9, E18, Field, Format, Relation, Span, Tolerance,
};
use crate::input::{Blank, CaseError, Readable, build, make_room};

pub const N: usize = 0;
pub const M: usize = 1;
pub const K: usize = 2;
pub const ROW: usize = 0;
pub const COLUMN: usize = 1;
pub const MASS: usize = 2;
pub const SPEED: usize = 3;
pub const DIRECTION: usize = 4;

pub const FORMAT: &Format = &Format {
    cases: &[],
    header: &[
        Field::amount("N", || "N".into(), Span::fixed(4, 50), grid::SIDE),
        Field::amount(
            "M",
            || "M".into(),
            Span(0, Bound::Product(N, N)),
            grid::BODIES,
        ),
        Field::fixed("K", || "K".into(), 1..=1000, 0..=E18),
    ],
    count: M,
    row: &[
        Field::place("row", grid::row, Bound::Header(N)),
        Field::place("column", grid::column, Bound::Header(N)),
        Field::fixed("mass", say::mass, 1..=1000, 1..=E9),
        Field::fixed("speed", grid::speed, 1..=1000, 0..=E9),
        Field::fixed("direction", grid::direction, 0..=7, 0..=7),
    ],
    constraints: &[Constraint {
        fields: &[ROW, COLUMN],
        relation: Relation::Distinct,
        text: say::same_cell,
        carom: Tolerance::Allow,
    }],
};

/// Where a fireball flies, clockwise from up. The values are the input's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards row 1.
    Up = 0,
    /// Between up and right.
    UpRight,
    /// Away from column 1.
    Right,
    /// Between down and right.
    DownRight,
    /// Away from row 1.
    Down,
    /// Between down and left.
    DownLeft,
    /// Towards column 1.
    Left,
    /// Between up and left.
    UpLeft,
}

impl Direction {
    pub(super) const ALL: [Self; 8] = [
        Self::Up,
        Self::UpRight,
        Self::Right,
        Self::DownRight,
        Self::Down,
        Self::DownLeft,
        Self::Left,
        Self::UpLeft,
    ];
}

/// A fireball at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fireball {
    /// Counted from 1.
    pub row: u32,
    /// Counted from 1.
    pub column: u32,
    /// From 1 to 10^9.
    pub mass: u32,
    /// Cells a command, up to 10^9.
    pub speed: u32,
    /// Where it flies.
    pub direction: Direction,
}

/// A grid, its fireballs, and the number of commands.
#[derive(Clone, Debug)]
pub struct Case {
    pub(super) side: u16,
    pub(super) commands: u64,
    pub(super) fireballs: Vec<Fireball>,
}

impl Case {
    /// A grid of `side` by `side`. Fireballs may share a cell; they collide only after flying.
    ///
    /// # Errors
    ///
    /// Unless the side is from 1 to 30,000, with at most 2×10^7 fireballs on the grid and at most
    /// 10^18 commands.
    ///
    /// ```
    /// # use carom_solvers as carom;
    /// use carom::fireballs::{Case, Direction, Fireball};
    ///
    /// let direction = Direction::Up;
    /// let weightless = Fireball { row: 1, column: 1, mass: 0, speed: 1, direction };
    /// let error = Case::new(4, 1, &[weightless]).unwrap_err();
    /// assert_eq!(error.to_string(), "body 0: mass is 0, but must be from 1 to 10^9");
    /// ```
    pub fn new(side: u32, commands: u64, fireballs: &[Fireball]) -> Result<Self, CaseError> {
        let values = |it: &Fireball| {
            [it.row, it.column, it.mass, it.speed, it.direction as u32].map(i128::from)
        };
        build::<Fireballs, 5>(
            &[side.into(), fireballs.len() as i128, commands.into()],
            fireballs.iter().map(values),
        )
    }
}

impl Blank for Case {
    fn blank() -> Self {
        Self {
            side: 0,
            commands: 0,
            fireballs: Vec::new(),
        }
    }
}

pub struct Fireballs;

impl Readable for Fireballs {
    const FORMAT: &'static Format = FORMAT;

    type Case = Case;

    fn begin(case: &mut Case, header: &[i64]) {
        case.side = header[N] as u16;
        case.commands = header[K] as u64;
        make_room(&mut case.fireballs, header[M]);
    }

    #[inline(always)]
    fn extend(case: &mut Case, rows: &[i64]) {
        case.fireballs
            .extend(rows.as_chunks::<5>().0.iter().map(|row| Fireball {
                row: row[ROW] as u32,
                column: row[COLUMN] as u32,
                mass: row[MASS] as u32,
                speed: row[SPEED] as u32,
                direction: Direction::ALL[row[DIRECTION] as usize],
            }));
    }

    fn seal(_: &mut Case, _: &Engine) -> Option<Clash> {
        None
    }
}
