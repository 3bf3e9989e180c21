//! The narrated simulation: a step is a second, and a frame is a moment at which ants meet or fall.

mod exhibits;
mod file;
#[cfg(test)]
mod tests;
mod words;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use self::file::{Ant, Fall, File, Next, Walker};
use super::input::{ID, K, L, POSITION};
use super::quirks::Quirk;
use crate::input::Table;
use crate::timeline::{
    Body, Ending, Event, Frame, Halves, Narrator, Quantity, Setting, Situation, Stage,
};

const MEETING: Situation = Situation {
    id: "meeting",
    text: words::a_meeting,
};
const HALF_SECOND: Situation = Situation {
    id: "half-second-meeting",
    text: words::a_half_second,
};
const TIE: Situation = Situation {
    id: "tie",
    text: words::a_tie,
};
const FIRST: Situation = Situation {
    id: "first-fall",
    text: words::the_first,
};
const LAST: Situation = Situation {
    id: "last-fall",
    text: words::the_last,
};
const ONE_WAY: Situation = Situation {
    id: "one-way",
    text: words::one_way,
};
const NEGATIVE: Situation = Situation {
    id: "negative-answer",
    text: words::a_negative,
};

pub(super) fn setting(case: &Table) -> Setting {
    let seconds = |row: &[i64]| {
        if row[ID] < 0 {
            row[POSITION]
        } else {
            case.header[L] - row[POSITION]
        }
    };
    Setting {
        stage: Stage::Line {
            length: case.header[L],
        },
        letter: 'A',
        values: &[Quantity {
            id: "id",
            name: || "id".into(),
        }],
        tally: Quantity {
            id: "fallen",
            name: words::fallen,
        },
        steps: case.rows().map(seconds).max().unwrap_or(0) as u64,
    }
}

pub(super) fn tell(case: &Table, quirks: &[Quirk], narrator: &mut Narrator) -> Ending {
    let has = |quirk| quirks.contains(&quirk);
    let length = case.header[L] + i64::from(has(Quirk::RodOneTooLong));
    // By the rules all ants are in one file. A quirk that lets some pass each other puts those in different files.
    let file_of = |ant: &Ant| match () {
        () if has(Quirk::IdsPassThrough) => ant.position,
        () if has(Quirk::OddGapsMiss) => ant.position % 2,
        () => 0,
    };
    let mut ants: Vec<_> = case
        .rows()
        .zip(1..)
        .map(|(row, number)| Ant {
            number,
            position: row[POSITION],
            id: row[ID],
        })
        .collect();
    ants.sort_unstable_by_key(|ant| (file_of(ant), ant.position));
    let files: Vec<_> = ants
        .chunk_by(|one, other| file_of(one) == file_of(other))
        .map(|ants| File::new(ants, length))
        .collect();

    let mut falls: Vec<_> = files.iter().flat_map(File::falls).collect();
    falls.sort_by_key(|fall| {
        let precedence = match () {
            () if has(Quirk::TieLeftFirst) => fall.way,
            () if has(Quirk::TieRightFirst) => -fall.way,
            () if has(Quirk::TieIgnoresSign) => fall.ant.id.abs(),
            () if has(Quirk::TieLargerFirst) => -fall.ant.id,
            () => fall.ant.id,
        };
        (fall.second, precedence)
    });
    let kth = if has(Quirk::LastNotKth) {
        falls.len()
    } else {
        case.header[K] as usize
    } - 1;

    narrator.notice(MEETING, files.iter().any(|file| file.has_meeting(|_| true)));
    narrator.notice(
        HALF_SECOND,
        files
            .iter()
            .any(|file| file.has_meeting(|gap| gap % 2 == 1)),
    );
    narrator.notice(TIE, tie(&falls, kth).is_some());
    narrator.notice(FIRST, kth == 0);
    narrator.notice(LAST, kth + 1 == falls.len());
    narrator.notice(
        ONE_WAY,
        ants.iter()
            .all(|ant| ant.id.signum() == ants[0].id.signum()),
    );
    narrator.notice(NEGATIVE, falls[kth].ant.id < 0);

    let mut ending = Ending {
        answer: Some(format!("{}\n", falls[kth].ant.id)),
        exhibits: Vec::new(),
    };
    if !narrator.is_silent() {
        narrate(&files, &falls, kth, narrator);
        ending.exhibits = exhibits::tables(&falls, kth, length);
    }
    ending
}

/// The other ant that falls at the same moment as the one in this place of the order.
fn tie(falls: &[Fall], place: usize) -> Option<&Fall> {
    [place.wrapping_sub(1), place + 1]
        .iter()
        .filter_map(|&other| falls.get(other))
        .find(|it| it.second == falls[place].second)
}

/// Only meetings that are told are ever worked out: the window's first moment comes straight from the ghosts.
fn narrate(files: &[File], falls: &[Fall], kth: usize, narrator: &mut Narrator) {
    let opening = narrator.window.first - 1;
    if opening >= falls[falls.len() - 1].second as u64 {
        return;
    }
    let start = 2 * opening as i64;
    let focus = narrator.window.focus;
    let everyone = files.iter().flat_map(|file| file.walkers(start));
    let mut walkers: Vec<_> = everyone
        .filter(|walker| focus.is_none_or(|number| number == walker.ant().number))
        .collect();
    let frame = |time: i64, phase, title| Frame {
        step: (time as u64).div_ceil(2),
        phase,
        time: Some(Halves(time)),
        title,
        tally: falls.partition_point(|fall| 2 * fall.second <= time) as i64,
        ..Frame::default()
    };
    let changed = walkers.iter().map(|walker| body(walker, start)).collect();
    narrator.tell(Frame {
        changed,
        ..frame(start, "start", words::at(Halves(start)))
    });

    let mut coming: BinaryHeap<_> = walkers
        .iter()
        .enumerate()
        .map(|(index, walker)| Reverse((walker.next().0, index)))
        .collect();
    while let Some(&Reverse((time, _))) = coming
        .peek()
        .filter(|next| narrator.tells((next.0.0 as u64).div_ceil(2)))
    {
        let mut now = frame(time, "event", words::at(Halves(time)));
        let mut falling = Vec::new();
        while let Some(&Reverse((_, index))) = coming.peek().filter(|next| next.0.0 == time) {
            coming.pop();
            let walker = &mut walkers[index];
            if let Next::Meets(other) = walker.next().1 {
                if walker.way > 0 || focus.is_some() {
                    let (left, right) = if walker.way > 0 {
                        (walker.ant(), other)
                    } else {
                        (other, walker.ant())
                    };
                    let text = words::meet(left.label(), right.label(), Halves(walker.place(time)));
                    now.events.push(Event::routine(
                        "meet",
                        vec![left.number, right.number],
                        text,
                    ));
                }
                walker.turn();
                coming.push(Reverse((walker.next().0, index)));
            } else {
                falling.push(walker.ant().number);
            }
            now.changed.push(body(walker, time));
        }
        let places = (0..now.tally as usize)
            .rev()
            .take_while(|&place| 2 * falls[place].second == time);
        for place in places
            .filter(|&place| falling.contains(&falls[place].ant.number))
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
        {
            now.gone.push(falls[place].ant.number);
            now.events.push(fall_event(falls, place, kth));
        }
        narrator.tell(now);
    }
}

fn body(walker: &Walker, time: i64) -> Body {
    let Ant { number, id, .. } = walker.ant();
    Body {
        number,
        at: [0, walker.place(time)],
        heading: [0, walker.way as i8],
        values: [id, 0],
        via: Vec::new(),
    }
}

fn fall_event(falls: &[Fall], place: usize, kth: usize) -> Event {
    let fall = &falls[place];
    let mut text = words::falls(fall.ant.label(), exhibits::end(fall.way), place + 1);
    if let Some(other) = tie(falls, place) {
        text = words::tied_with(text, other.ant.label());
    }
    Event::notable(
        "fall",
        vec![fall.ant.number],
        if place == kth {
            words::is_kth(text)
        } else {
            text
        },
    )
}
