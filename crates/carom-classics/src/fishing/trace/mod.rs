//! The narrated simulation: a second is a catch, a swim and a meal.

mod landing;
mod shark;
mod swim;
#[cfg(test)]
mod tests;
mod words;

use carom_core::explain::Parts;
use carom_solvers::fishing::input::{C, COLUMN, DIRECTION, R, ROW, SIZE, SPEED};
use carom_solvers::input::Table;

use self::landing::{LandingResult, Meal};
use self::shark::Shark;
use self::swim::Swim;
pub(super) use self::words::after;
use super::parts;
use super::quirks::Quirk;
use crate::timeline::{Ending, Event, Frame, Point, Quantity, Setting, Stage, Tracer, cell};
use crate::{board, is_large, messages};

pub(super) fn setting(case: &Table) -> Setting {
    Setting {
        stage: Stage::Grid {
            rows: case.header[R],
            columns: case.header[C],
            wraps: false,
        },
        letter: 'S',
        noun: words::noun,
        key_moment: words::key_moment,
        values: &[
            Quantity {
                id: "size",
                name: messages::size,
            },
            Quantity {
                id: "speed",
                name: messages::speed,
            },
        ],
        tally: Quantity {
            id: "caught",
            name: words::caught,
        },
        steps: case.header[C] as u64,
    }
}

struct TracedRun<'a, 'b> {
    sides: Point,
    quirks: &'a [Quirk],
    tracer: &'a mut Tracer<'b>,
    /// In the input's order.
    sharks: Vec<Shark>,
    second: i64,
    caught: i64,
}

pub(super) fn tell(case: &Table, quirks: &[Quirk], tracer: &mut Tracer) -> Ending {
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
    tracer.notice(|| parts::LARGE.when(is_large(case, SIZE)));
    let mut trace = TracedRun {
        sides,
        quirks,
        tracer,
        sharks,
        second: 0,
        caught: 0,
    };
    while trace.second < sides[1] {
        if trace.tracer.opens_after(trace.second as u64) {
            let frame = Frame {
                pointer: trace.angler(),
                ..board::opening(trace.second as u64, words::after, trace.caught)
            };
            let sharks = trace.sharks.iter().map(|shark| shark.body(Vec::new()));
            trace.tracer.open(frame, sharks);
        }
        trace.second += 1;
        if trace.tracer.is_past(trace.second as u64) {
            return Ending::default();
        }
        if trace.sharks.is_empty() {
            if trace.telling() {
                let events = vec![Event::routine("empty", Vec::new(), words::none_left())];
                trace.emit(
                    "end",
                    words::title_end(trace.second),
                    Frame {
                        events,
                        ..Frame::default()
                    },
                );
            }
            break;
        }
        if quirks.contains(&Quirk::MovesBeforeCatch) {
            trace.swim_and_eat();
            trace.catch();
        } else {
            trace.catch();
            trace.swim_and_eat();
        }
    }
    Ending {
        answer: Some(format!("{}\n", trace.caught)),
        summaries: Vec::new(),
    }
}

impl TracedRun<'_, '_> {
    fn telling(&self) -> bool {
        self.tracer.tells(self.second as u64)
    }

    /// His column, once he is on the board.
    fn angler(&self) -> Option<i64> {
        Some(self.second).filter(|&column| column > 0)
    }

    fn emit(&mut self, phase: &'static str, title: String, frame: Frame) {
        let step = self.second as u64;
        let pointer = self.angler();
        self.tracer.tell(Frame {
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
        let has_choice = hooked.len() > 1;
        hooked.sort_by_key(|shark| shark.at[0]);
        if !self.quirks.contains(&Quirk::CatchesWholeColumn) {
            hooked.truncate(1);
        }
        let mut frame = Frame::default();
        for (depth, shark) in hooked.iter().enumerate() {
            let before = self.caught;
            let used = self
                .parts_of_catch(shark)
                .and(parts::NEAREST.when(has_choice));
            self.tracer.notice(|| used);
            self.caught += shark.size;
            if !self.quirks.contains(&Quirk::CatchNotRemoved) {
                self.sharks.retain(|other| other.number != shark.number);
                frame.gone.push(shark.number);
            }
            if self.telling() {
                let sum = format!("{before} + {} = {}", shark.size, self.caught);
                let text = match depth {
                    0 => words::catch(shark.name(), cell(shark.at), sum),
                    _ => words::catch_too(shark.name(), cell(shark.at), sum),
                };
                frame
                    .events
                    .push(Event::key("catch", vec![shark.number], text).showing(used));
            }
        }
        if self.telling() {
            if hooked.is_empty() {
                let text = if idle {
                    words::idle(self.second)
                } else {
                    words::miss(self.second)
                };
                frame.events.push(Event::routine("miss", Vec::new(), text));
            }
            self.emit("catch", words::title_catch(self.second), frame);
        }
    }

    fn parts_of_catch(&self, shark: &Shark) -> Parts {
        let [row, column] = shark.at;
        parts::CATCH
            .and(parts::OUTER_ROW.when(row == 1 || row == self.sides[0]))
            .and(parts::LAST_COLUMN.when(column == self.sides[1]))
            .and(parts::SECOND_CATCH.when(self.caught > 0))
            .and(parts::REMOVAL.when(shark.axis == 1 && shark.speed > 0))
    }

    fn swim_and_eat(&mut self) {
        let LandingResult { swims, meals } =
            landing::second(&mut self.sharks, self.sides, self.quirks);
        self.tracer.notice(|| Swim::parts(&swims).collect());
        self.tracer.notice(|| parts::EAT.when(!meals.is_empty()));
        if !self.telling() {
            return;
        }

        let changed = swims
            .iter()
            .map(|swim| swim.after.body(swim.turns().collect()))
            .collect();
        let event = |(swim, used): (&Swim, Parts)| {
            Event::routine("swim", vec![swim.after.number], swim.text()).showing(used)
        };
        let events = swims.iter().zip(Swim::parts(&swims)).map(event).collect();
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
        if meals.is_empty() {
            events.push(Event::routine("apart", Vec::new(), words::apart()));
        }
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
