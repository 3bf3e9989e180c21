//! The narrated simulation: a command is a flight and a merge.

mod ball;
mod merge;
#[cfg(test)]
mod tests;
mod words;

use std::collections::HashSet;

use self::ball::Ball;
pub(super) use self::ball::HEADINGS;
use self::merge::Merge;
use super::input::{COLUMN, DIRECTION, FORMAT, K, MASS, N, ROW, SPEED};
use super::messages;
use super::quirks::Quirk;
use crate::input::Table;
use crate::problems::grid;
use crate::timeline::{Ending, Event, Frame, Narrator, Quantity, Setting, Situation, Stage};

const FORWARD_WRAP: Situation = Situation {
    id: "forward-wrap",
    text: words::a_forward_wrap,
};
const BACKWARD_WRAP: Situation = Situation {
    id: "backward-wrap",
    text: words::a_backward_wrap,
};
const WHOLE_LAP: Situation = Situation {
    id: "whole-lap",
    text: words::a_whole_lap,
};
const MEETING: Situation = Situation {
    id: "meeting",
    text: words::a_meeting,
};
const PILE_UP: Situation = Situation {
    id: "three-or-more",
    text: words::a_pile_up,
};
const MIXED: Situation = Situation {
    id: "mixed-parity",
    text: words::mixed_parity,
};
const VANISHING: Situation = Situation {
    id: "vanishing-mass",
    text: words::a_vanishing,
};
const REMERGE: Situation = Situation {
    id: "merges-again",
    text: words::a_remerge,
};

pub(super) fn setting(case: &Table) -> Setting {
    Setting {
        stage: Stage::Grid {
            rows: case.header[N],
            columns: case.header[N],
            wraps: true,
        },
        letter: 'F',
        values: &[
            Quantity {
                id: "mass",
                name: messages::mass,
            },
            Quantity {
                id: "speed",
                name: grid::speed,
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
    // A run that the judge could ask for is told in full. A longer one stops once it has settled, unless asked not to.
    let open_ended = narrator.window.last == u64::MAX
        && !FORMAT.header[K]
            .judge
            .range(&case.header)
            .contains(&case.header[K]);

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
            let changed = story
                .balls
                .iter()
                .map(|ball| ball.body(Vec::new()))
                .collect();
            let title = if story.command == 0 {
                grid::start()
            } else {
                words::after(story.command)
            };
            story.emit(
                "start",
                title,
                Frame {
                    changed,
                    ..Frame::default()
                },
            );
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
        exhibits: Vec::new(),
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

    fn fly(&mut self) {
        let mut frame = Frame::default();
        let telling = self.telling();
        self.balls.retain_mut(|ball| {
            let unwrapped = ball.toward(ball.speed);
            self.narrator
                .notice(FORWARD_WRAP, unwrapped.iter().any(|&at| at > self.side));
            self.narrator
                .notice(BACKWARD_WRAP, unwrapped.iter().any(|&at| at < 1));
            self.narrator.notice(WHOLE_LAP, ball.speed >= self.side);
            let landed = ball.flown(self.side, self.quirks);
            if telling {
                frame.events.push(Event::routine(
                    "fly",
                    vec![ball.number],
                    ball.flight_text(landed, self.side),
                ));
                let beyond = ball.toward(ball.speed % self.side);
                let wrapped =
                    |at| at != beyond && at == beyond.map(|it| (it - 1).rem_euclid(self.side) + 1);
                frame.changed.extend(
                    landed.map(|it| it.body(Vec::from_iter(wrapped(it.at).then_some(beyond)))),
                );
                frame.gone.extend(landed.is_none().then_some(ball.number));
            }
            landed.map(|landed| *ball = landed).is_some()
        });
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
                self.balls.push(together[0]);
                continue;
            }
            let merge = Merge::new(together, self.made + 1, self.side, self.quirks);
            self.narrator.notice(MEETING, true);
            self.narrator.notice(PILE_UP, together.len() > 2);
            self.narrator.notice(MIXED, merge.is_mixed());
            self.narrator.notice(VANISHING, merge.children.is_empty());
            self.narrator.notice(
                REMERGE,
                together.iter().any(|ball| ball.number > self.originals),
            );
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
            frame
                .events
                .extend((!collided).then(|| Event::routine("apart", Vec::new(), words::apart())));
            self.emit("merge", words::title_merge(self.command), frame);
        }
    }
}
