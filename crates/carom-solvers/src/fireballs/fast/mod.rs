//! The mass left, without running the commands that cannot matter.
//!
//! On a grid that wraps, N commands take any fireball a multiple of N cells along each axis: back
//! to where it was. So once N commands in a row have brought no collision, the next N are the same
//! again, and so on for ever. The mass is final, however large K is. And that moment always comes,
//! because every collision loses mass.
//!
//! A crowded run has two phases. First each collision makes four, until nearly every cell has one
//! at every command. Then the masses reach 0, and a few survivors fly on. The first is most of the
//! work, and is done cell by cell: in a [`Blaze`] on a small grid, and in [`Tiles`] on a large one.
//! The rest is done fireball by fireball in a [`Sky`].

mod blaze;
mod flight;
mod form;
mod pile;
mod sky;
mod tiles;
mod volleys;

use self::blaze::Blaze;
use self::flight::Ball;
use self::form::Form;
use self::pile::{LONGEST_SIDE, MASS_LIMIT};
use self::sky::Sky;
use self::tiles::Tiles;
use self::volleys::Census;
use super::input::Case;
use crate::engine::{Crowds, Engine, SolveError};

pub(super) fn solve(case: &Case, engine: &Engine) -> Result<u64, SolveError> {
    let mut run = Run {
        case,
        engine,
        command: 0,
    };
    let mut sky = Sky::new(case.side, case.fireballs.len());
    for ball in &case.fireballs {
        sky.push(Ball {
            place: [ball.row as u16 - 1, ball.column as u16 - 1],
            mass: ball.mass.into(),
            speed: ball.speed,
            direction: ball.direction as usize,
        });
    }
    while let Some(census) = run.drift(&mut sky)? {
        let outcome = if Blaze::is_quicker(case.side, census, engine) {
            run.burn::<Blaze>(sky)
        } else {
            run.burn::<Tiles>(sky)
        };
        match outcome {
            Burnt::Out(survivors) => sky = survivors,
            Burnt::ToTheEnd { mass } => return Ok(mass),
        }
    }
    Ok(sky.mass())
}

struct Run<'a> {
    case: &'a Case,
    engine: &'a Engine<'a>,
    /// How many have been carried out.
    command: u64,
}

enum Burnt {
    Out(Sky),
    ToTheEnd { mass: u64 },
}

impl Run<'_> {
    /// Carries out commands on the list. Returns `None` once the mass is final, or else the census
    /// for which another form is quicker.
    fn drift(&mut self, sky: &mut Sky) -> Result<Option<Census>, SolveError> {
        let Self { case, engine, .. } = *self;
        let cap = engine.thresholds.most_bodies;
        let mut crowds = Crowds::new(engine);
        let mut quiet = 0;
        engine.backend.run(
            #[inline(always)]
            || {
                while self.command < case.commands && quiet < case.side && sky.len() > 1 {
                    self.command += 1;
                    let step = self.command;
                    let collided = sky
                        .command(&mut crowds, engine)
                        .ok_or(SolveError::TooManyBodies { step, cap })?;
                    quiet = if collided == 0 { quiet + 1 } else { 0 };
                    let balls = sky.len();
                    engine.report_step(step, case.commands, balls);
                    let census = Census { balls, collided };
                    if collided > 0 && self.should_burn(sky, census) {
                        return Ok(Some(census));
                    }
                }
                Ok(None)
            },
        )
    }

    fn should_burn(&self, sky: &Sky, census: Census) -> bool {
        let Self { case, engine, .. } = *self;
        let is_quicker = Blaze::is_quicker(case.side, census, engine)
            || Tiles::is_quicker(case.side, census, engine);
        let least_mass = engine.thresholds.lasting_mass * sky.len() as u64;
        is_quicker
            && self.has_room(census)
            && case.commands - self.command >= engine.thresholds.lasting_commands
            && case.side <= LONGEST_SIDE
            && (least_mass..MASS_LIMIT).contains(&sky.mass())
    }

    /// Only the list holds the fireballs to the cap. A command at most doubles them, and a form may
    /// have two to carry out before it can stop.
    fn has_room(&self, census: Census) -> bool {
        let most = (4 * census.balls).min(4 * usize::from(self.case.side).pow(2));
        most <= self.engine.thresholds.most_bodies
    }

    /// Carries out one command or more, until the fire dies down or the commands run out.
    fn burn<F: Form>(&mut self, sky: Sky) -> Burnt {
        let Self { case, engine, .. } = *self;
        let mut form = F::new(case.side, sky.into_flown_balls(), engine);
        self.command += 1;
        while self.command < case.commands {
            let census = form.collide_and_fly(engine);
            engine.report_step(self.command, case.commands, census.balls);
            self.command += 1;
            // Half of what it took to begin will do, or the form might change at every command.
            let doubled = Census {
                balls: census.balls,
                collided: 2 * census.collided,
            };
            let rages = F::is_quicker(case.side, doubled, engine) && self.has_room(census);
            if !rages && self.command < case.commands {
                let mut sky = Sky::new(case.side, census.balls);
                form.collide(|ball| sky.push(ball), engine);
                return Burnt::Out(sky);
            }
        }
        let mut mass = 0;
        form.collide(|ball| mass += ball.mass, engine);
        Burnt::ToTheEnd { mass }
    }
}
