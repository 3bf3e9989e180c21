//! The mass left, without running the commands that cannot matter.
//!
//! On a grid that wraps, N commands take any fireball a multiple of N cells along each axis: back
//! to where it was. So once N commands in a row have brought no collision, the next N are the same
//! again, and so on for ever. The mass is final, however large K is. And that moment always comes,
//! because every collision loses mass.
//!
//! A flight is kept as a stride of 0 to N-1 on each axis, so a command is an addition and a
//! conditional subtraction over columns of 16-bit numbers, which compiles to vector code.
//! [`Crowds`] then finds the fireballs that share a cell. Only those are summed, and their children
//! take over their places in the columns.

use super::input::Case;
use crate::engine::SolveError;
use crate::engine::{Crowds, Engine};
use crate::problems::grid::Modulus;

pub(super) fn solve(case: &Case, engine: &Engine) -> Result<u64, SolveError> {
    engine.backend.run(
        #[inline(always)]
        || {
            let mut sky = Sky::new(case);
            let mut crowds = Crowds::new(engine);
            let mut command = 0;
            let mut quiet = 0;
            while command < case.commands && quiet < case.side && sky.loads.len() > 1 {
                sky.fly();
                command += 1;
                quiet += 1;
                let piles = crowds.find(
                    &sky.places,
                    cell_of(case.side),
                    usize::from(case.side).pow(2),
                );
                if piles > 0 {
                    let cap = engine.thresholds.most_bodies;
                    sky.collide(&crowds, piles, cap)
                        .ok_or(SolveError::TooManyBodies { step: command, cap })?;
                    quiet = 0;
                }
                engine.report_step(command, case.commands, sky.loads.len());
            }
            Ok(sky.loads.iter().map(|load| load.mass).sum())
        },
    )
}

/// A row and a column, or a stride along each.
type Pair = [u16; 2];

#[inline(always)]
fn cell_of(side: u16) -> impl Fn(Pair) -> u32 + Copy {
    move |[row, column]| u32::from(row) * u32::from(side) + u32::from(column)
}

/// What only a collision looks at, in 12 bytes.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
struct Load {
    mass: u64,
    /// Twice the speed, plus 1 if the direction is odd.
    speed_and_parity: u32,
}

impl Load {
    #[inline(always)]
    fn new(mass: u64, speed: u32, direction: usize) -> Self {
        Self {
            mass,
            speed_and_parity: 2 * speed + direction as u32 % 2,
        }
    }
}

/// The sums over one crowded cell.
#[derive(Clone, Copy, Default)]
struct Pile {
    mass: u64,
    speed: u64,
    /// The count of fireballs, with [`Pile::EVEN`] and [`Pile::ODD`] set for the directions seen.
    tally: u32,
    place: Pair,
}

impl Pile {
    const EVEN: u32 = 1 << 30;
    const ODD: u32 = 1 << 31;
}

/// The living fireballs, in no order, one to an index of each column.
struct Sky {
    side: u16,
    modulus: Modulus,
    places: Vec<Pair>,
    strides: Vec<Pair>,
    loads: Vec<Load>,
    piles: Vec<Pile>,
}

/// The strides of `reach` cells in each direction. `reach` is less than `side`.
#[inline(always)]
fn compass(reach: u16, side: u16) -> [Pair; 8] {
    let on = reach;
    let back = if reach == 0 { 0 } else { side - reach };
    [
        [back, 0],
        [back, on],
        [0, on],
        [on, on],
        [on, 0],
        [on, back],
        [0, back],
        [back, back],
    ]
}

impl Sky {
    #[inline(always)]
    fn new(case: &Case) -> Self {
        let side = case.side;
        let modulus = Modulus::new(case.side);
        let balls = || case.fireballs.iter();

        Self {
            side,
            modulus,
            places: balls()
                .map(|ball| [ball.row as u16 - 1, ball.column as u16 - 1])
                .collect(),
            strides: balls()
                .map(|ball| compass(modulus.reduce(ball.speed), side)[ball.direction as usize])
                .collect(),
            loads: balls()
                .map(|it| Load::new(it.mass.into(), it.speed, it.direction as usize))
                .collect(),
            piles: Vec::new(),
        }
    }

    #[inline(always)]
    fn fly(&mut self) {
        let side = self.side;
        for (place, stride) in self
            .places
            .as_flattened_mut()
            .iter_mut()
            .zip(self.strides.as_flattened())
        {
            // Unless it is due, the subtraction wraps round to something huge.
            let onward = *place + stride;
            *place = onward.min(onward.wrapping_sub(side));
        }
    }

    /// `None` if that would leave more than `cap` fireballs.
    #[inline(always)]
    fn collide(&mut self, crowds: &Crowds, piles: usize, cap: usize) -> Option<()> {
        if piles > self.piles.capacity() {
            // Growing in place would move the old pages, and so break up huge ones.
            self.piles = Vec::new();
            self.piles.reserve(2 * piles);
        }
        self.piles.clear();
        self.piles.resize(piles, Pile::default());
        let loads = &self.loads[..];
        let places = &self.places[..];
        crowds.gather(places, cell_of(self.side), &mut self.piles, |pile, ball| {
            let load = loads[ball];
            pile.mass += load.mass;
            pile.speed += u64::from(load.speed_and_parity / 2);
            pile.tally = (pile.tally + 1) | Pile::EVEN << (load.speed_and_parity % 2);
            pile.place = places[ball];
        });

        let splitting = || self.piles.iter().filter(|pile| pile.mass >= 5);
        let before = self.loads.len();
        let vacated = crowds.members.len();
        let children = 4 * splitting().count();
        let after = before - vacated + children;
        if after > cap {
            return None;
        }
        if after > before {
            self.places.resize(after, [0; 2]);
            self.strides.resize(after, [0; 2]);
            self.loads.resize(after, Load::default());
        }
        let mut vacancies = crowds.members.ascending();
        let mut fresh = before..;
        let places = &mut self.places[..];
        let strides = &mut self.strides[..];
        let loads = &mut self.loads[..];
        for pile in splitting() {
            let first_direction = usize::from(pile.tally >= Pile::EVEN | Pile::ODD);
            let speed = (pile.speed / u64::from(pile.tally % Pile::EVEN)) as u32;
            let load = Load::new(pile.mass / 5, speed, first_direction);
            let compass = compass(self.modulus.reduce(speed), self.side);
            for quarter in 0..4 {
                let slot = vacancies.next().or_else(|| fresh.next())?;
                places[slot] = pile.place;
                strides[slot] = compass[first_direction + 2 * quarter];
                loads[slot] = load;
            }
        }
        // From the back, so that the fireball which fills a gap is a living one.
        for slot in crowds
            .members
            .descending()
            .take(vacated.saturating_sub(children))
        {
            self.places.swap_remove(slot);
            self.strides.swap_remove(slot);
            self.loads.swap_remove(slot);
        }
        Some(())
    }
}
