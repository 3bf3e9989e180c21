//! One shark's move, with the arithmetic that explains it.

use std::collections::HashSet;

use carom_core::explain::Parts;

use super::shark::Shark;
use super::words;
use crate::fishing::parts;
use crate::fishing::quirks::{Distance, Quirk};
use crate::timeline::{Point, arrow, cell};

pub(super) struct Swim {
    pub before: Shark,
    pub after: Shark,
    /// The cells between the shark and the wall that it faced.
    room: i64,
    lap: i64,
    /// The cells that it swam, less whole laps.
    cells: i64,
    /// Less than a lap has room for no more.
    walls: [Option<i64>; 2],
}

pub(super) fn swim(before: Shark, sides: Point, quirks: &[Quirk]) -> Swim {
    let side = sides[before.axis];
    let room_from = |at, way| if way > 0 { side - at } else { at - 1 };
    let mut distance = before.speed;
    let mut toll = 0;
    for quirk in quirks {
        match *quirk {
            Quirk::Distance(how) => distance = mistaken_distance(how, before, sides),
            Quirk::TurnCostsAStep { .. } => toll = 1,
            _ => {}
        }
    }
    if quirks.contains(&Quirk::TurnCostsAStep {
        after_reducing: true,
    }) {
        distance %= (2 * (side - 1)).max(1);
    }

    let lap = 2 * (side - 1 + toll);
    let cells = distance.checked_rem(lap).unwrap_or(0);
    let mut at = before.at[before.axis];
    let mut way = before.way;
    let mut left = cells;
    let mut walls = [None; 2];
    for wall in &mut walls {
        let room = room_from(at, way);
        if left > room {
            at += way * room;
            way = -way;
            left -= room + toll;
            *wall = Some(at);
        }
    }
    at += way * left;
    // Whole laps from a wall end at that wall, and still facing it.
    if cells == 0 && distance > 0 && toll == 0 && room_from(at, -way) == 0 && side > 1 {
        way = -way;
    }

    let mut after = Shark {
        way: if quirks.contains(&Quirk::TurnForgotten) {
            before.way
        } else {
            way
        },
        ..before
    };
    after.at[before.axis] = at;
    Swim {
        before,
        after,
        room: room_from(before.at[before.axis], before.way),
        lap,
        cells,
        walls,
    }
}

fn mistaken_distance(how: Distance, shark: Shark, sides: Point) -> i64 {
    let gaps = |axis: usize| (sides[axis] - 1).max(1);
    match how {
        Distance::LapOfWidth => shark.speed % (2 * gaps(1)),
        Distance::LapOfHeight => shark.speed % (2 * gaps(0)),
        Distance::LapsSwapped => shark.speed % (2 * gaps(1 - shark.axis)),
        Distance::Precedence => shark.speed % gaps(shark.axis) * 2,
        Distance::HalfLap => shark.speed % gaps(shark.axis),
        Distance::LapTooLong => shark.speed % (2 * sides[shark.axis]),
    }
}

impl Swim {
    /// The parts of the rules that each of one second's swims uses.
    pub(super) fn parts(swims: &[Self]) -> impl Iterator<Item = Parts> {
        let moved = |swim: &Self| swim.before.at != swim.after.at;
        let vacated: HashSet<_> = swims
            .iter()
            .filter(|swim| moved(swim))
            .map(|swim| swim.before.at)
            .collect();
        swims.iter().map(move |swim| {
            swim.own_parts()
                .and(parts::TOGETHER.when(vacated.contains(&swim.after.at)))
        })
    }

    fn own_parts(&self) -> Parts {
        let Shark {
            axis, way, speed, ..
        } = self.before;
        if speed == 0 {
            return parts::STILL;
        }
        let [backward, forward] = [[parts::UP, parts::DOWN], [parts::LEFT, parts::RIGHT]][axis];
        let turns = speed > self.room;
        let direction = backward
            .when(way < 0 || turns)
            .and(forward.when(way > 0 || turns));
        let turns_twice = speed > self.room + self.lap / 2;
        direction
            .and(parts::AT_WALL.when(speed == self.room))
            .and(parts::TURN.when(turns))
            .and(parts::LAPS.when(turns_twice || speed >= self.lap))
    }

    pub(super) fn turns(&self) -> impl Iterator<Item = Point> {
        self.walls.iter().flatten().map(|&wall| {
            let mut point = self.before.at;
            point[self.before.axis] = wall;
            point
        })
    }

    pub(super) fn text(&self) -> String {
        let Self {
            before,
            after,
            lap,
            cells,
            ..
        } = *self;
        let pose = |shark: Shark| {
            format!(
                "{} {}",
                cell(shark.at),
                arrow(shark.body(Vec::new()).heading)
            )
        };
        let reach = match before.speed {
            speed if speed == cells => words::speed(speed),
            speed if lap == 0 => words::speed_no_room(speed),
            speed if speed % lap == cells => words::speed_reduced(speed, lap, cells),
            speed => words::speed_mistaken(speed, cells),
        };
        let turns: Vec<_> = self.turns().map(cell).collect();
        match &turns[..] {
            [] if cells == 0 => words::stays(before.name(), pose(after), reach),
            [] => words::swims(before.name(), pose(before), reach, pose(after)),
            _ => words::swims_and_turns(
                before.name(),
                pose(before),
                reach,
                turns.join(", "),
                pose(after),
            ),
        }
    }
}
