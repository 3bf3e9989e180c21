//! The mass left, without running the commands that cannot matter.
//!
//! On a grid that wraps, N commands take any fireball a multiple of N cells along each axis: back
//! to where it was. So once N commands in a row have brought no collision, the next N are the same
//! again, and so on for ever. The mass is final, however large K is. And that moment always comes,
//! because every collision loses mass.
//!
//! A crowded run has two phases. First each collision makes four, until nearly every cell has one
//! at every command. Then the masses reach 0, and a few survivors fly on. The first is most of the
//! work, and is done cell by cell: in a [`DenseGrid`] on a small grid, and in [`Tiles`] on a large
//! one. The rest is done fireball by fireball in a [`BallList`].

mod cell_sums;
mod dense_grid;
mod flight;
mod form;
mod list;
mod stepper;
mod tiles;

use self::cell_sums::{LONGEST_SIDE, MASS_LIMIT};
use self::dense_grid::DenseGrid;
use self::flight::Ball;
use self::form::Form;
use self::list::BallList;
use self::stepper::StepCounts;
use self::tiles::Tiles;
use super::input::Case;
use crate::engine::{Collisions, Engine, SolveError};

pub(super) fn solve(case: &Case, engine: &Engine) -> Result<u64, SolveError> {
    let mut run = Solve {
        case,
        engine,
        command: 0,
    };
    let mut list = BallList::new(case.side, case.fireballs.len());
    for ball in &case.fireballs {
        list.push(Ball {
            place: [ball.row as u16 - 1, ball.column as u16 - 1],
            mass: ball.mass.into(),
            speed: ball.speed,
            direction: ball.direction as usize,
        });
    }
    while let Some(counts) = run.step_sparse(&mut list)? {
        let outcome = if DenseGrid::is_quicker(case.side, counts, engine) {
            run.step_dense::<DenseGrid>(list)
        } else {
            run.step_dense::<Tiles>(list)
        };
        match outcome {
            DenseEnd::Out(false_kills) => list = false_kills,
            DenseEnd::ToTheEnd { mass } => return Ok(mass),
        }
    }
    Ok(list.mass())
}

struct Solve<'a> {
    case: &'a Case,
    engine: &'a Engine<'a>,
    /// How many have been carried out.
    command: u64,
}

enum DenseEnd {
    Out(BallList),
    ToTheEnd { mass: u64 },
}

impl Solve<'_> {
    /// Carries out commands on the list. Returns `None` once the mass is final, or else the census
    /// for which another form is quicker.
    fn step_sparse(&mut self, list: &mut BallList) -> Result<Option<StepCounts>, SolveError> {
        let Self { case, engine, .. } = *self;
        let cap = engine.thresholds.most_bodies;
        let mut collisions = Collisions::new(engine);
        let mut quiet = 0;
        engine.backend.run(
            #[inline(always)]
            || {
                while self.command < case.commands && quiet < case.side && list.len() > 1 {
                    self.command += 1;
                    let step = self.command;
                    let collided = list
                        .command(&mut collisions, engine)
                        .ok_or(SolveError::TooManyBodies { step, cap })?;
                    quiet = if collided == 0 { quiet + 1 } else { 0 };
                    let balls = list.len();
                    engine.report_step(step, case.commands, balls);
                    let counts = StepCounts { balls, collided };
                    if collided > 0 && self.should_step_dense(list, counts) {
                        return Ok(Some(counts));
                    }
                }
                Ok(None)
            },
        )
    }

    fn should_step_dense(&self, list: &BallList, counts: StepCounts) -> bool {
        let Self { case, engine, .. } = *self;
        let is_quicker = DenseGrid::is_quicker(case.side, counts, engine)
            || Tiles::is_quicker(case.side, counts, engine);
        let least_mass = engine.thresholds.lasting_mass * list.len() as u64;
        is_quicker
            && self.has_room(counts)
            && case.commands - self.command >= engine.thresholds.lasting_commands
            && case.side <= LONGEST_SIDE
            && (least_mass..MASS_LIMIT).contains(&list.mass())
    }

    /// Only the list holds the fireballs to the cap. A command at most doubles them, and a form may
    /// have two to carry out before it can stop.
    fn has_room(&self, counts: StepCounts) -> bool {
        let most = (4 * counts.balls).min(4 * usize::from(self.case.side).pow(2));
        most <= self.engine.thresholds.most_bodies
    }

    /// Carries out one command or more, until collisions become rare or the commands run out.
    fn step_dense<F: Form>(&mut self, list: BallList) -> DenseEnd {
        let Self { case, engine, .. } = *self;
        let mut form = F::new(case.side, list.into_flown_balls(), engine);
        self.command += 1;
        while self.command < case.commands {
            let counts = form.collide_and_fly(engine);
            engine.report_step(self.command, case.commands, counts.balls);
            self.command += 1;
            // Half of what it took to begin will do, or the form might change at every command.
            let doubled = StepCounts {
                balls: counts.balls,
                collided: 2 * counts.collided,
            };
            let rages = F::is_quicker(case.side, doubled, engine) && self.has_room(counts);
            if !rages && self.command < case.commands {
                let mut list = BallList::new(case.side, counts.balls);
                form.collide(|ball| list.push(ball), engine);
                return DenseEnd::Out(list);
            }
        }
        let mut mass = 0;
        form.collide(|ball| mass += ball.mass, engine);
        DenseEnd::ToTheEnd { mass }
    }
}
