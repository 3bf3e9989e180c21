//! The narrated simulation: a second is a catch, a swim and a meal.

mod landing;
mod swim;
#[cfg(test)]
mod tests;
mod words;

use self::landing::{Meal, Outcome};
use super::input::{C, COLUMN, DIRECTION, R, ROW, SIZE, SPEED};
use super::messages;
use super::quirks::Quirk;
use crate::input::Table;
use crate::problems::grid;
use crate::timeline::{
    Body, Ending, Event, Frame, Narrator, Point, Quantity, Setting, Situation, Stage, cell,
};

const BOUNCE: Situation = Situation {
    id: "bounce",
    text: words::a_bounce,
};
const BOUNCES: Situation = Situation {
    id: "several-bounces",
    text: words::several_bounces,
};
const WHOLE_LAP: Situation = Situation {
    id: "whole-lap",
    text: words::a_whole_lap,
};
const STILL: Situation = Situation {
    id: "speed-zero",
    text: words::a_still_shark,
};
const MEETING: Situation = Situation {
    id: "meeting",
    text: words::a_meeting,
};
const PILE_UP: Situation = Situation {
    id: "three-or-more",
    text: words::a_pile_up,
};
const CHOICE: Situation = Situation {
    id: "shared-column",
    text: words::a_choice,
};
const OBLONG: Situation = Situation {
    id: "oblong-board",
    text: words::an_oblong,
};

pub(super) fn setting(case: &Table) -> Setting {
    Setting {
        stage: Stage::Grid {
            rows: case.header[R],
            columns: case.header[C],
            wraps: false,
        },
        letter: 'S',
        values: &[
            Quantity {
                id: "size",
                name: messages::size,
            },
            Quantity {
                id: "speed",
                name: grid::speed,
            },
        ],
        tally: Quantity {
            id: "caught",
            name: words::caught,
        },
        steps: case.header[C] as u64,
    }
}

#[derive(Clone, Copy)]
struct Shark {
    number: u64,
    at: Point,
    /// 0 for up and down, 1 for left and right.
    axis: usize,
    /// 1 towards the higher numbers, or -1.
    way: i64,
    speed: i64,
    size: i64,
}

impl Shark {
    fn body(&self, via: Vec<Point>) -> Body {
        let mut heading = [0; 2];
        heading[self.axis] = self.way as i8;
        Body {
            number: self.number,
            at: self.at,
            heading,
            values: [self.size, self.speed],
            via,
        }
    }

    fn name(&self) -> String {
        format!("S{}", self.number)
    }
}

struct Story<'a, 'b> {
    sides: Point,
    quirks: &'a [Quirk],
    narrator: &'a mut Narrator<'b>,
    /// In the input's order.
    sharks: Vec<Shark>,
    second: i64,
    caught: i64,
}

pub(super) fn tell(case: &Table, quirks: &[Quirk], narrator: &mut Narrator) -> Ending {
    let right = if quirks.contains(&Quirk::LeftRightSwapped) {
        4
    } else {
        3
    };
    let shark = |(row, number): (&[i64], u64)| Shark {
        number,
        at: [row[ROW], row[COLUMN]],
        axis: usize::from(row[DIRECTION] > 2),
        way: if row[DIRECTION] == 2 || row[DIRECTION] == right {
            1
        } else {
            -1
        },
        speed: row[SPEED],
        size: row[SIZE],
    };
    let sides = [case.header[R], case.header[C]];
    let sharks = case.rows().zip(1..).map(shark).collect();
    narrator.notice(OBLONG, sides[0] != sides[1]);
    let mut story = Story {
        sides,
        quirks,
        narrator,
        sharks,
        second: 0,
        caught: 0,
    };
    while story.second < sides[1] {
        if story.narrator.opens_after(story.second as u64) {
            let changed = story
                .sharks
                .iter()
                .map(|shark| shark.body(Vec::new()))
                .collect();
            let title = if story.second == 0 {
                grid::start()
            } else {
                words::after(story.second)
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
        story.second += 1;
        if story.narrator.is_past(story.second as u64) {
            return Ending::default();
        }
        if story.sharks.is_empty() {
            if story.telling() {
                let events = vec![Event::routine("empty", Vec::new(), words::none_left())];
                story.emit(
                    "end",
                    words::title_end(story.second),
                    Frame {
                        events,
                        ..Frame::default()
                    },
                );
            }
            break;
        }
        if quirks.contains(&Quirk::MovesBeforeCatch) {
            story.swim_and_eat();
            story.catch();
        } else {
            story.catch();
            story.swim_and_eat();
        }
    }
    Ending {
        answer: Some(format!("{}\n", story.caught)),
        exhibits: Vec::new(),
    }
}

impl Story<'_, '_> {
    fn telling(&self) -> bool {
        self.narrator.tells(self.second as u64)
    }

    fn emit(&mut self, phase: &'static str, title: String, frame: Frame) {
        let step = self.second as u64;
        let pointer = Some(self.second).filter(|&column| column > 0);
        self.narrator.tell(Frame {
            step,
            phase,
            title,
            pointer,
            tally: self.caught,
            ..frame
        });
    }

    fn catch(&mut self) {
        let idle = self.second == self.sides[1] && self.quirks.contains(&Quirk::LastColumnSkipped);
        let mut hooked: Vec<_> = self
            .sharks
            .iter()
            .filter(|shark| shark.at[1] == self.second && !idle)
            .copied()
            .collect();
        self.narrator.notice(CHOICE, hooked.len() > 1);
        hooked.sort_by_key(|shark| shark.at[0]);
        if !self.quirks.contains(&Quirk::CatchesWholeColumn) {
            hooked.truncate(1);
        }
        let mut frame = Frame::default();
        for shark in &hooked {
            self.caught += shark.size;
            if !self.quirks.contains(&Quirk::CatchNotRemoved) {
                self.sharks.retain(|other| other.number != shark.number);
                frame.gone.push(shark.number);
            }
            if self.telling() {
                let text = words::catch(
                    shark.name(),
                    cell(shark.at),
                    self.caught - shark.size,
                    shark.size,
                    self.caught,
                );
                frame
                    .events
                    .push(Event::notable("catch", vec![shark.number], text));
            }
        }
        if self.telling() {
            frame.events.extend(
                hooked
                    .is_empty()
                    .then(|| Event::routine("miss", Vec::new(), words::miss(self.second))),
            );
            self.emit("catch", words::title_catch(self.second), frame);
        }
    }

    fn swim_and_eat(&mut self) {
        let Outcome { swims, meals } = landing::second(&mut self.sharks, self.sides, self.quirks);
        for swim in &swims {
            let cells = swim.before.speed;
            let lap = 2 * (self.sides[swim.before.axis] - 1);
            self.narrator.notice(STILL, cells == 0);
            self.narrator.notice(BOUNCE, cells > swim.room);
            self.narrator.notice(BOUNCES, cells > swim.room + lap / 2);
            self.narrator.notice(WHOLE_LAP, cells >= lap);
        }
        self.narrator.notice(MEETING, !meals.is_empty());
        self.narrator
            .notice(PILE_UP, meals.iter().any(|meal| meal.losers.len() > 1));
        if !self.telling() {
            return;
        }

        let changed = swims
            .iter()
            .map(|swim| swim.after.body(swim.turns().collect()))
            .collect();
        let events = swims
            .iter()
            .map(|swim| Event::routine("swim", vec![swim.after.number], swim.text()))
            .collect();
        self.emit(
            "swim",
            words::title_swim(self.second),
            Frame {
                changed,
                events,
                ..Frame::default()
            },
        );

        let gone = meals
            .iter()
            .flat_map(|meal| &meal.losers)
            .map(|loser| loser.number)
            .collect();
        let survivor = |meal: &Meal| {
            self.sharks
                .binary_search_by_key(&meal.winner.number, |shark| shark.number)
                .ok()
        };
        let changed = meals
            .iter()
            .filter_map(survivor)
            .map(|index| self.sharks[index].body(Vec::new()))
            .collect();
        let mut events: Vec<_> = meals.iter().map(Meal::event).collect();
        events.extend(
            meals
                .is_empty()
                .then(|| Event::routine("apart", Vec::new(), words::apart())),
        );
        self.emit(
            "eat",
            words::title_eat(self.second),
            Frame {
                changed,
                gone,
                events,
                ..Frame::default()
            },
        );
    }
}
