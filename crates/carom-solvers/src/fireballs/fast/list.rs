//! The fireballs as a list, for a grid that is mostly empty or a run with few collisions.
//!
//! A flight is kept as a stride of 0 to N-1 on each axis, so a command is an addition and a
//! conditional subtraction over columns of 16-bit numbers, which compiles to vector code.
//! [`Collisions`] then finds the fireballs that share a cell. Only those are summed, and their
//! children take over their places in the columns.

use std::hint::select_unpredictable;

use super::flight::{Ball, Pair, compass, onward};
use crate::engine::{Collisions, Engine, ListedPlaces, Places};
use crate::grid::Modulus;

#[inline(always)]
fn cells_of(places: &[Pair], side: u16) -> impl Places {
    let cell = move |[row, column]: Pair| u32::from(row) * u32::from(side) + u32::from(column);
    ListedPlaces(places, cell)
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
struct CollisionSums {
    mass: u64,
    speed: u64,
    /// The count of fireballs, with [`CollisionSums::EVEN`] and [`CollisionSums::ODD`] set for the
    /// directions seen.
    tally: u32,
    place: Pair,
}

impl CollisionSums {
    const EVEN: u32 = 1 << 30;
    const ODD: u32 = 1 << 31;
}

/// The living fireballs, in no order, one to an index of each column.
pub(super) struct BallList {
    side: u16,
    modulus: Modulus,
    places: Vec<Pair>,
    strides: Vec<Pair>,
    loads: Vec<Load>,
    piles: Vec<CollisionSums>,
}

impl BallList {
    pub(super) fn new(side: u16, room: usize) -> Self {
        Self {
            side,
            modulus: Modulus::new(side),
            places: Vec::with_capacity(room),
            strides: Vec::with_capacity(room),
            loads: Vec::with_capacity(room),
            piles: Vec::new(),
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, ball: Ball) {
        self.places.push(ball.place);
        self.strides
            .push(compass(self.modulus.reduce(ball.speed), self.side)[ball.direction]);
        self.loads
            .push(Load::new(ball.mass, ball.speed, ball.direction));
    }

    pub(super) fn len(&self) -> usize {
        self.loads.len()
    }

    pub(super) fn mass(&self) -> u64 {
        self.loads.iter().map(|load| load.mass).sum()
    }

    /// The fireballs after their next flight. Of two directions that fly alike and are both even or
    /// both odd, either may be given.
    pub(super) fn into_flown_balls(mut self) -> impl Iterator<Item = Ball> {
        self.fly();
        let Self {
            side,
            modulus,
            places,
            strides,
            loads,
            ..
        } = self;
        let ball = move |((place, stride), load): ((Pair, Pair), Load)| {
            let speed = load.speed_and_parity / 2;
            let parity = load.speed_and_parity as usize % 2;
            let compass = compass(modulus.reduce(speed), side);
            let mut direction = parity;
            for other in [2, 4, 6].map(|even| even + parity) {
                direction = select_unpredictable(compass[other] == stride, other, direction);
            }
            Ball {
                place,
                mass: load.mass,
                speed,
                direction,
            }
        };
        places.into_iter().zip(strides).zip(loads).map(ball)
    }

    /// Carries out one command, and returns how many fireballs collided. `None` if that would leave
    /// more than the cap.
    #[inline(always)]
    pub(super) fn command(
        &mut self,
        collisions: &mut Collisions,
        engine: &Engine,
    ) -> Option<usize> {
        self.fly();
        let area = usize::from(self.side).pow(2);
        let piles = collisions.find(&cells_of(&self.places, self.side), area);
        if piles == 0 {
            return Some(0);
        }
        self.collide(collisions, piles, engine.thresholds.most_bodies)?;
        Some(collisions.members.len())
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
            *place = onward(*place, *stride, side);
        }
    }

    /// `None` if that would leave more than `cap` fireballs.
    #[inline(always)]
    fn collide(&mut self, collisions: &Collisions, piles: usize, cap: usize) -> Option<()> {
        if piles > self.piles.capacity() {
            // Growing in place would move the old pages, and so break up huge ones.
            self.piles = Vec::new();
            self.piles.reserve(2 * piles);
        }
        self.piles.clear();
        self.piles.resize(piles, CollisionSums::default());
        let loads = &self.loads[..];
        let places = &self.places[..];
        collisions.gather(
            &cells_of(places, self.side),
            &mut self.piles,
            |pile, ball| {
                let load = loads[ball];
                pile.mass += load.mass;
                pile.speed += u64::from(load.speed_and_parity / 2);
                pile.tally = (pile.tally + 1) | CollisionSums::EVEN << (load.speed_and_parity % 2);
                pile.place = places[ball];
            },
        );

        let splitting = || self.piles.iter().filter(|pile| pile.mass >= 5);
        let before = self.loads.len();
        let vacated = collisions.members.len();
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
        let mut vacancies = collisions.members.ascending();
        let mut fresh = before..;
        let places = &mut self.places[..];
        let strides = &mut self.strides[..];
        let loads = &mut self.loads[..];
        for pile in splitting() {
            let first_direction =
                usize::from(pile.tally >= CollisionSums::EVEN | CollisionSums::ODD);
            let speed = (pile.speed / u64::from(pile.tally % CollisionSums::EVEN)) as u32;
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
        for slot in collisions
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
