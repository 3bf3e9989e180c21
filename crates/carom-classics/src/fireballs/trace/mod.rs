//! The narrated simulation: a command is a flight and a merge.

mod ball;
mod merge;
#[cfg(test)]
mod tests;
mod words;

use std::collections::HashSet;

use carom_core::explain::Parts;
use carom_solvers::fireballs::input::{COLUMN, DIRECTION, FORMAT, K, MASS, N, ROW, SPEED};
use carom_solvers::input::Table;

use self::ball::Ball;
pub(super) use self::ball::HEADINGS;
use self::merge::Merge;
pub(super) use self::words::after;
use super::parts;
use super::quirks::Quirk;
use crate::timeline::{Ending, Event, Frame, Quantity, Setting, Stage, Tracer};
use crate::{board, is_large, messages};

pub(super) fn setting(case: &Table) -> Setting {
    Setting {
        stage: Stage::Grid {
            rows: case.header[N],
            columns: case.header[N],
            wraps: true,
        },
        letter: 'F',
        noun: words::noun,
        key_moment: words::key_moment,
        values: &[
            Quantity {
                id: "mass",
                name: messages::mass,
            },
            Quantity {
                id: "speed",
                name: messages::speed,
            },
        ],
        tally: Quantity {
            id: "mass",
            name: words::total_mass,
        },
        steps: case.header[K] as u64,
    }
}

struct TracedRun<'a, 'b> {
    side: i64,
    quirks: &'a [Quirk],
    tracer: &'a mut Tracer<'b>,
    /// By number.
    balls: Vec<Ball>,
    /// How many fireballs the input had, and how many there have ever been.
    originals: u64,
    made: u64,
    command: u64,
    /// Commands since the last collision.
    quiet: i64,
}

pub(super) fn tell(case: &Table, quirks: &[Quirk], tracer: &mut Tracer) -> Ending {
    let side = case.header[N];
    let ball = |(row, number): (&[i64], u64)| Ball {
        number,
        at: [row[ROW], row[COLUMN]],
        mass: row[MASS],
        speed: if quirks.contains(&Quirk::SpeedReducedEarly) {
            row[SPEED] % side
        } else {
            row[SPEED]
        },
        direction: row[DIRECTION] as usize,
    };
    let balls = case.rows().zip(1..).map(ball).collect();
    let made = case.rows().len() as u64;
    let commands =
        (case.header[K] as u64).saturating_sub(quirks.contains(&Quirk::OneCommandShort).into());
    // A run that the judge could ask for is told in full. A longer one stops once it has settled,
    // unless asked not to.
    let open_ended = tracer.window.last == u64::MAX
        && !FORMAT.header[K]
            .judge
            .range(&case.header)
            .contains(&case.header[K]);

    tracer.notice(|| parts::LARGE.when(is_large(case, MASS)));
    let mut trace = TracedRun {
        side,
        quirks,
        tracer,
        balls,
        originals: made,
        made,
        command: 0,
        quiet: 0,
    };
    loop {
        let settled = trace.balls.is_empty() || trace.quiet >= side && quirks.is_empty();
        if settled && (trace.tracer.is_silent() || trace.tracer.window.first > commands) {
            break;
        }
        if settled {
            // Every N commands leave the grid as it was.
            trace.command += trace.tracer.window.first.saturating_sub(trace.command + 1)
                / side as u64
                * side as u64;
        }
        if trace.tracer.opens_after(trace.command) {
            let frame = board::opening(trace.command, words::after, trace.mass());
            let balls = trace.balls.iter().map(|ball| ball.body(Vec::new()));
            trace.tracer.open(frame, balls);
        }
        if trace.command == commands {
            break;
        }
        trace.command += 1;
        if trace.tracer.is_past(trace.command) {
            return Ending::default();
        }
        let shown_a_period = trace.command.saturating_sub(trace.tracer.window.first) >= side as u64;
        if trace.telling() && (trace.balls.is_empty() || settled && open_ended && shown_a_period) {
            let text = if trace.balls.is_empty() {
                words::none_left()
            } else {
                words::settled(side)
            };
            let events = vec![Event::routine("settled", Vec::new(), text)];
            trace.emit(
                "end",
                words::title_end(trace.command),
                Frame {
                    events,
                    ..Frame::default()
                },
            );
            break;
        }
        trace.fly();
        trace.merge();
    }

    if quirks.contains(&Quirk::OnePerCellSummed) {
        let mut counted = HashSet::new();
        trace.balls.retain(|ball| counted.insert(ball.at));
    }
    Ending {
        answer: Some(format!("{}\n", trace.mass())),
        summaries: Vec::new(),
    }
}

impl TracedRun<'_, '_> {
    fn telling(&self) -> bool {
        self.tracer.tells(self.command)
    }

    fn mass(&self) -> i64 {
        self.balls.iter().map(|ball| ball.mass).sum()
    }

    fn emit(&mut self, phase: &'static str, title: String, frame: Frame) {
        self.tracer.tell(Frame {
            step: self.command,
            phase,
            title,
            tally: self.mass(),
            ..frame
        });
    }

    /// The parts of the rules that each fireball's next flight uses.
    fn parts_of_flights(balls: &[Ball], side: i64, command: u64) -> impl Iterator<Item = Parts> {
        let vacated: HashSet<_> = balls
            .iter()
            .filter(|ball| ball.speed % side != 0)
            .map(|ball| ball.at)
            .collect();
        let later = parts::SECOND_COMMAND.and(parts::ONWARD).when(command > 1);
        balls.iter().map(move |ball| {
            let follows_another = ball
                .flown(side, &[])
                .is_some_and(|landed| vacated.contains(&landed.at));
            ball.parts_of_flight(side)
                .and(later)
                .and(parts::TOGETHER.when(follows_another))
        })
    }

    fn fly(&mut self) {
        let Self { side, command, .. } = *self;
        let flights = || Self::parts_of_flights(&self.balls, side, command);
        self.tracer.notice(|| flights().collect());
        let has_split = || self.balls.iter().any(|ball| ball.number > self.originals);
        self.tracer.notice(|| parts::SPLIT.when(has_split()));

        let telling = self.tracer.tells(command);
        let mut frame = Frame::default();
        if telling {
            for (ball, used) in self.balls.iter().zip(flights()) {
                let landed = ball.flown(side, self.quirks);
                let text = ball.flight_text(landed, side);
                frame
                    .events
                    .push(Event::routine("fly", vec![ball.number], text).showing(used));
                match landed {
                    Some(landed) => frame
                        .changed
                        .push(landed.body(ball.way_round(landed, side))),
                    None => frame.gone.push(ball.number),
                }
            }
        }
        self.balls = self
            .balls
            .iter()
            .filter_map(|ball| ball.flown(side, self.quirks))
            .collect();
        if telling {
            self.emit("fly", words::title_fly(self.command), frame);
        }
    }

    fn merge(&mut self) {
        let mut balls = std::mem::take(&mut self.balls);
        balls.sort_by_key(|ball| ball.at);
        let mut frame = Frame::default();
        let mut collided = false;
        for together in balls.chunk_by(|one, other| one.at == other.at) {
            if together.len() == 1 && !self.quirks.contains(&Quirk::LoneBallSplits) {
                self.tracer.notice(|| parts::ALONE);
                self.balls.push(together[0]);
                continue;
            }
            let merge = Merge::new(together, self.made + 1, self.side, self.quirks);
            self.tracer
                .notice(|| merge.parts().and(parts::TWO_CELLS.when(collided)));
            if self.telling() {
                frame.gone.extend(together.iter().map(|ball| ball.number));
                frame
                    .changed
                    .extend(merge.children.iter().map(|child| child.body(Vec::new())));
                frame.events.push(merge.event());
            }
            self.made = merge
                .children
                .last()
                .map_or(self.made, |child| child.number);
            self.balls.extend(merge.children);
            collided = true;
        }
        self.balls.sort_unstable_by_key(|ball| ball.number);
        self.quiet = if collided { 0 } else { self.quiet + 1 };
        if self.telling() {
            if !collided {
                frame
                    .events
                    .push(Event::routine("apart", Vec::new(), words::apart()));
            }
            self.emit("merge", words::title_merge(self.command), frame);
        }
    }
}
