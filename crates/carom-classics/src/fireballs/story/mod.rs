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
use crate::timeline::{Ending, Event, Frame, Narrator, Quantity, Setting, Stage};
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

struct Story<'a, 'b> {
    side: i64,
    quirks: &'a [Quirk],
    narrator: &'a mut Narrator<'b>,
    /// By number.
    balls: Vec<Ball>,
    /// How many fireballs the input had, and how many there have ever been.
    originals: u64,
    made: u64,
    command: u64,
    /// Commands since the last collision.
    quiet: i64,
}

pub(super) fn tell(case: &Table, quirks: &[Quirk], narrator: &mut Narrator) -> Ending {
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
    let open_ended = narrator.window.last == u64::MAX
        && !FORMAT.header[K]
            .judge
            .range(&case.header)
            .contains(&case.header[K]);

    narrator.notice(|| parts::LARGE.when(is_large(case, MASS)));
    let mut story = Story {
        side,
        quirks,
        narrator,
        balls,
        originals: made,
        made,
        command: 0,
        quiet: 0,
    };
    loop {
        let settled = story.balls.is_empty() || story.quiet >= side && quirks.is_empty();
        if settled && (story.narrator.is_silent() || story.narrator.window.first > commands) {
            break;
        }
        if settled {
            // Every N commands leave the grid as it was.
            story.command += story
                .narrator
                .window
                .first
                .saturating_sub(story.command + 1)
                / side as u64
                * side as u64;
        }
        if story.narrator.opens_after(story.command) {
            let frame = board::opening(story.command, words::after, story.mass());
            let balls = story.balls.iter().map(|ball| ball.body(Vec::new()));
            story.narrator.open(frame, balls);
        }
        if story.command == commands {
            break;
        }
        story.command += 1;
        if story.narrator.is_past(story.command) {
            return Ending::default();
        }
        let shown_a_period =
            story.command.saturating_sub(story.narrator.window.first) >= side as u64;
        if story.telling() && (story.balls.is_empty() || settled && open_ended && shown_a_period) {
            let text = if story.balls.is_empty() {
                words::none_left()
            } else {
                words::settled(side)
            };
            let events = vec![Event::routine("settled", Vec::new(), text)];
            story.emit(
                "end",
                words::title_end(story.command),
                Frame {
                    events,
                    ..Frame::default()
                },
            );
            break;
        }
        story.fly();
        story.merge();
    }

    if quirks.contains(&Quirk::OnePerCellSummed) {
        let mut counted = HashSet::new();
        story.balls.retain(|ball| counted.insert(ball.at));
    }
    Ending {
        answer: Some(format!("{}\n", story.mass())),
        summaries: Vec::new(),
    }
}

impl Story<'_, '_> {
    fn telling(&self) -> bool {
        self.narrator.tells(self.command)
    }

    fn mass(&self) -> i64 {
        self.balls.iter().map(|ball| ball.mass).sum()
    }

    fn emit(&mut self, phase: &'static str, title: String, frame: Frame) {
        self.narrator.tell(Frame {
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
        self.narrator.notice(|| flights().collect());
        let has_split = || self.balls.iter().any(|ball| ball.number > self.originals);
        self.narrator.notice(|| parts::SPLIT.when(has_split()));

        let telling = self.narrator.tells(command);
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
                self.narrator.notice(|| parts::ALONE);
                self.balls.push(together[0]);
                continue;
            }
            let merge = Merge::new(together, self.made + 1, self.side, self.quirks);
            self.narrator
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
