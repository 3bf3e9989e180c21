//! The narrated simulation: a step is a second, and a frame is a moment at which ants meet or fall.

mod file;
mod summaries;
#[cfg(test)]
mod tests;
mod words;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use carom_core::explain::Parts;
use carom_solvers::ants::input::{ID, K, L, POSITION};
use carom_solvers::input::Table;

use self::file::{Ant, Fall, File, Next, Walker, tie};
use super::parts;
use super::quirks::Quirk;
use crate::is_large;
use crate::timeline::{
    Body, Ending, Event, Frame, Halves, Quantity, Setting, Stage, Tracer, Window,
};

/// When each ant's ghost falls.
fn seconds(case: &Table) -> impl Iterator<Item = i64> {
    case.rows().map(|row| {
        if row[ID] < 0 {
            row[POSITION]
        } else {
            case.header[L] - row[POSITION]
        }
    })
}

pub(super) fn kth_second(case: &Table) -> u64 {
    let mut seconds: Vec<_> = seconds(case).collect();
    *seconds.select_nth_unstable(case.header[K] as usize - 1).1 as u64
}

pub(super) fn setting(case: &Table) -> Setting {
    Setting {
        stage: Stage::Line {
            length: case.header[L],
        },
        letter: 'A',
        noun: words::noun,
        key_moment: words::key_moment,
        values: &[Quantity {
            id: "id",
            name: || "id".into(),
        }],
        tally: Quantity {
            id: "fallen",
            name: words::fallen,
        },
        steps: seconds(case).max().unwrap_or(0) as u64,
    }
}

pub(super) fn tell(case: &Table, quirks: &[Quirk], tracer: &mut Tracer) -> Ending {
    let has = |quirk| quirks.contains(&quirk);
    let length = case.header[L] + i64::from(has(Quirk::RodOneTooLong));
    // By the rules all ants are in one file. A quirk that lets some pass each other puts those in
    // different files.
    let file_of = |ant: &Ant| {
        if has(Quirk::IdsPassThrough) {
            ant.position
        } else if has(Quirk::OddGapsMiss) {
            ant.position % 2
        } else {
            0
        }
    };
    let ant = |row: &u32| Ant::in_row(case, *row);
    let mut rows: Vec<_> = (0..case.rows().len() as u32).collect();
    rows.sort_unstable_by_key(|row| (file_of(&ant(row)), ant(row).position));
    let files = rows.chunk_by(|one, other| file_of(&ant(one)) == file_of(&ant(other)));
    let files: Vec<_> = files.map(|rows| File::new(case, rows, length)).collect();

    // Before the falls are sorted, so that a reader who has had enough never waits for that.
    if !tracer.is_silent() {
        open(&files, tracer);
        if tracer.is_past(tracer.window.first) {
            return Ending::default();
        }
    }

    let mut falls: Vec<_> = files.iter().flat_map(File::falls).collect();
    falls.sort_by_key(|fall| (fall.second, precedence(fall, quirks)));
    let kth = if has(Quirk::LastNotKth) {
        falls.len()
    } else {
        case.header[K] as usize
    } - 1;

    tracer.notice(|| parts_used(case, &files, &falls, kth));

    let mut ending = Ending {
        answer: Some(format!("{}\n", falls[kth].ant.id)),
        summaries: Vec::new(),
    };
    if !tracer.is_silent() {
        let asked = case.header[K] as usize - 1;
        record_event(&files, &falls, asked, tracer);
        // The tables teach the rules, so a mistaken run has none.
        if quirks.is_empty() {
            ending.summaries = summaries::tables(&falls, kth, length);
        }
    }
    ending
}

/// Of two that fall together, the one with less of this counts first.
fn precedence(fall: &Fall, quirks: &[Quirk]) -> i64 {
    let mistaken = |quirk: &Quirk| match quirk {
        Quirk::TieLeftFirst => Some(fall.way),
        Quirk::TieRightFirst => Some(-fall.way),
        Quirk::TieIgnoresSign => Some(fall.ant.id.abs()),
        Quirk::TieLargerFirst => Some(-fall.ant.id),
        _ => None,
    };
    quirks.iter().find_map(mistaken).unwrap_or(fall.ant.id)
}

fn parts_used(case: &Table, files: &[File], falls: &[Fall], kth: usize) -> Parts {
    let place = match kth {
        0 => parts::FIRST,
        _ if kth + 1 == falls.len() => parts::LAST,
        _ => parts::MIDDLE,
    };
    let sign = if falls[kth].ant.id < 0 {
        parts::LEFTWARD
    } else {
        parts::RIGHTWARD
    };
    let meets = |gap: fn(i64) -> bool| files.iter().any(|file| file.has_meeting(gap));
    // Pairs of falls from opposite ends, up to the one that could change places with the k-th.
    let opposite = || {
        falls
            .windows(2)
            .take(kth + 1)
            .filter(|pair| pair[0].way != pair[1].way)
    };
    let are_apart = |seconds| opposite().any(|pair| pair[1].second - pair[0].second == seconds);
    place
        .and(sign)
        .and(parts::BOTH_ENDS.when(falls.iter().any(|fall| fall.way != falls[0].way)))
        .and(parts::CLOSE.when(are_apart(1)))
        .and(parts::MEETING.when(meets(|_| true)))
        .and(parts::HALF_SECOND.when(meets(|gap| gap % 2 == 1)))
        .and(parts::TIE.when(are_apart(0)))
        .and(parts::LARGE.when(is_large(case, ID)))
}

/// The moment before the window's first step, in half seconds.
fn opening_time(window: Window) -> i64 {
    i64::try_from(window.first - 1)
        .unwrap_or(i64::MAX)
        .saturating_mul(2)
}

/// The ants that are on the rod as the window opens, and are to be told of.
fn walkers<'a>(files: &'a [File], window: Window) -> impl Iterator<Item = Walker<'a>> {
    let everyone = files
        .iter()
        .flat_map(move |file| file.walkers(opening_time(window)));
    everyone.filter(move |walker| {
        window
            .focus
            .is_none_or(|number| number == walker.ant().number)
    })
}

fn frame(time: i64, phase: &'static str, fallen: usize) -> Frame {
    Frame {
        step: (time as u64).div_ceil(2),
        phase,
        time: Some(Halves(time)),
        title: words::at(Halves(time)),
        tally: fallen as i64,
        ..Frame::default()
    }
}

/// The window's first moment comes straight from the ghosts.
fn open(files: &[File], tracer: &mut Tracer) {
    let start = opening_time(tracer.window);
    let fallen = files.iter().map(|file| file.fallen(start)).sum();
    if fallen < files.iter().map(File::len).sum() {
        let bodies = walkers(files, tracer.window).map(|walker| body(&walker, start));
        tracer.open(frame(start, "start", fallen), bodies);
    }
}

/// Only meetings that are told are ever worked out.
fn record_event(files: &[File], falls: &[Fall], kth: usize, tracer: &mut Tracer) {
    if tracer.window.first > falls[falls.len() - 1].second as u64 {
        return;
    }
    let focus = tracer.window.focus;
    let mut walkers: Vec<_> = walkers(files, tracer.window).collect();
    let mut coming: BinaryHeap<_> = walkers
        .iter()
        .enumerate()
        .map(|(index, walker)| Reverse((walker.next().0, index)))
        .collect();
    while let Some(&Reverse((time, _))) = coming
        .peek()
        .filter(|next| tracer.tells((next.0.0 as u64).div_ceil(2)))
    {
        let mut now = frame(
            time,
            "event",
            falls.partition_point(|fall| 2 * fall.second <= time),
        );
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
                    now.events.push(
                        Event::routine("meet", vec![left.number, right.number], text)
                            .showing(parts::MEETING),
                    );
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
        tracer.tell(now);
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
    let mut text = words::falls(fall.ant.label(), summaries::end(fall.way), place + 1);
    let mut shown = parts::BOTH_ENDS;
    if let Some(other) = tie(falls, place) {
        text = words::tied_with(text, other.ant.label());
        shown = shown.and(parts::TIE);
    }
    let bodies = vec![fall.ant.number];
    let event = if place == kth {
        Event::key("fall", bodies, words::is_kth(text))
    } else {
        Event::notable("fall", bodies, text)
    };
    event.showing(shown)
}
