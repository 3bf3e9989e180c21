//! Measures what a program does with a check that it failed.

use std::cmp::Reverse;

use carom_solvers::fishing::input::{C, COLUMN, DIRECTION, R, ROW, SIZE, SPEED};
use carom_solvers::input::Table;
use carom_words::Phrase;

use super::probes::probe;
use super::setups::{DOWN, LEFT, SharkRow, UP, board, duels, still, swum};
use crate::problem::{Ask, Measured, Reply, crash_threshold};
use crate::timeline::{Point, cell};

/// The most rows or columns in which a shark is looked for.
const MOST_CELLS: i64 = 12;

pub(super) fn catch(case: &Table, ask: Ask) -> Option<Measured> {
    Some(Measured::Outcome(probe(case, ask)?.text))
}

/// Follows the case's first shark, without the others.
pub(super) fn swimming(case: &Table, ask: Ask) -> Option<Measured> {
    let shark: SharkRow = case.rows().next()?.try_into().ok()?;
    let sides = [case.header[R], case.header[C]];
    if let Some(speed) = crash_threshold(&board(sides, &[shark]), SPEED, ask) {
        return Some(Measured::Behaviour(crashes_from(
            pose(shark),
            speed - 1,
            speed,
        )));
    }
    let followed = match shark[DIRECTION] {
        _ if sides.iter().any(|&side| side > MOST_CELLS) => None,
        UP | DOWN => in_its_column(sides, shark, ask),
        _ => in_its_row(sides, shark, ask),
    };
    followed
        .map(Measured::Behaviour)
        .or_else(|| catch(case, ask))
}

fn pose(shark: SharkRow) -> String {
    let heading = match shark[DIRECTION] {
        UP => up(),
        DOWN => down(),
        LEFT => left(),
        _ => right(),
    };
    shark_at(cell([shark[ROW], shark[COLUMN]]), heading)
}

fn sized(mut shark: SharkRow, size: i64) -> SharkRow {
    shark[SIZE] = size;
    shark
}

/// Puts a marker in each row of the shark's column, and sees which of the two is caught.
fn in_its_column(sides: Point, shark: SharkRow, ask: Ask) -> Option<String> {
    const SIZE: i64 = 2;
    let shark = sized(shark, SIZE);
    let column = shark[COLUMN];
    let seconds = column - 1;
    let after = |second| {
        swum(
            shark[ROW],
            shark[DIRECTION],
            shark[SPEED] * second,
            sides[0],
        )
    };
    // A marker where it starts, or stops on the way, would be met too soon.
    let is_on_its_way = |row| (0..seconds).any(|second| after(second) == row);
    if ask(&[board(sides, &[shark])])?[0].number()? != SIZE {
        return None;
    }
    // The shark is caught in all three if it is above the marker, and in none if below. On the
    // marker's own cell it wins some and loses some, whether fights go by size or by order.
    let mut wins = Vec::new();
    for row in (1..=sides[0]).filter(|&row| !is_on_its_way(row)) {
        let orders = [
            [shark, still(row, column, 1)],
            [still(row, column, 1), shark],
            [shark, still(row, column, 4)],
        ];
        let totals = Reply::numbers(&ask(&orders.map(|sharks| board(sides, &sharks)))?)?;
        if totals.iter().any(|total| ![1, SIZE, 4].contains(total)) {
            return None;
        }
        wins.push((row, totals.iter().filter(|&&total| total == SIZE).count()));
    }
    let fits = |&landing: &i64| {
        wins.iter().all(|&(row, won)| match won {
            0 => row < landing,
            3 => row > landing,
            _ => row == landing,
        })
    };
    let [landing] = (1..=sides[0]).filter(fits).collect::<Vec<_>>()[..] else {
        return None;
    };

    let right = after(seconds);
    let [actual, expected] = [landing, right].map(|row| cell([row, column]));
    match seconds {
        _ if landing == right => None,
        1 => Some(lands(pose(shark), shark[SPEED], actual, expected)),
        _ => Some(is_later_at(
            pose(shark),
            shark[SPEED],
            seconds,
            actual,
            expected,
        )),
    }
}

/// Puts a marker under the shark in every column. The one that is spared is where the shark was
/// caught.
fn in_its_row(sides: Point, shark: SharkRow, ask: Ask) -> Option<String> {
    let marker = |column| {
        // In column 1 it lies above, or a shark that starts there would never swim.
        let row = if column == 1 {
            shark[ROW] - 1
        } else {
            shark[ROW] + 1
        };
        still(row, column, 1 << column)
    };
    let mut sharks = vec![sized(shark, 1)];
    sharks.extend((1..=sides[1]).map(marker));
    let all_markers: i64 = sharks[1..].iter().map(|marker| marker[SIZE]).sum();
    let caught_in =
        |total: i64| (2..=sides[1]).find(|column| total == all_markers - (1 << column) + 1);

    let reply = ask(&[board(sides, &sharks)])?[0];
    let expected = caught_in(reply.right)?;
    let total = reply.number().filter(|_| !reply.is_right())?;
    if total == all_markers {
        return Some(never_caught(pose(shark), shark[SPEED], expected));
    }
    Some(caught_elsewhere(
        pose(shark),
        shark[SPEED],
        caught_in(total)?,
        expected,
    ))
}

/// Stages a fight in every arrangement, and looks for what the winners have in common.
pub(super) fn eating(case: &Table, ask: Ask) -> Option<Measured> {
    type Winner = fn(&Table) -> Option<&[i64]>;
    let habits: [(Winner, Phrase); 7] = [
        (|duel| duel.rows().next(), the_earlier),
        (|duel| duel.rows().next_back(), the_later),
        (
            |duel| duel.rows().min_by_key(|shark| shark[SIZE]),
            the_smaller,
        ),
        (|duel| duel.rows().min_by_key(|shark| shark[ROW]), the_upper),
        (
            |duel| duel.rows().min_by_key(|shark| Reverse(shark[ROW])),
            the_lower,
        ),
        (
            |duel| duel.rows().min_by_key(|shark| shark[SPEED]),
            the_slower,
        ),
        (
            |duel| duel.rows().min_by_key(|shark| Reverse(shark[SPEED])),
            the_faster,
        ),
    ];
    let duels = duels();
    let replies = ask(&duels)?;
    let always = |winner: Winner| {
        duels
            .iter()
            .zip(&replies)
            .all(|(duel, reply)| reply.number() == winner(duel).map(|shark| shark[SIZE]))
    };
    match habits.into_iter().find(|&(winner, _)| always(winner)) {
        Some((_, which)) => Some(Measured::Behaviour(stays(which()))),
        None => catch(case, ask),
    }
}

carom_words::messages! {
    up() "up" "위";
    down() "down" "아래";
    left() "left" "왼쪽";
    right() "right" "오른쪽";
    shark_at(cell, heading)
        "A shark at {cell} heading {heading}"
        "{cell}에서 {heading} 방향으로 가는 상어";
    lands(shark, speed, actual, expected)
        "{shark} with speed {speed} lands on {actual}; it should land on {expected}."
        "{shark}(속력 {speed})가 {actual}에 도착합니다. {expected}에 도착해야 합니다.";
    is_later_at(shark, speed, seconds, actual, expected)
        "{shark} with speed {speed} is at {actual} after {seconds} seconds; it should be at \
         {expected}."
        "{shark}(속력 {speed})가 {seconds}초 뒤 {actual}에 있습니다. {expected}에 있어야 합니다.";
    caught_elsewhere(shark, speed, actual, expected)
        "{shark} with speed {speed} is caught in column {actual}; it should be caught in column \
         {expected}."
        "{shark}(속력 {speed})가 {actual}열에서 잡힙니다. {expected}열에서 잡혀야 합니다.";
    never_caught(shark, speed, expected)
        "{shark} with speed {speed} is never caught; it should be caught in column {expected}."
        "{shark}(속력 {speed})가 끝까지 잡히지 않습니다. {expected}열에서 잡혀야 합니다.";
    crashes_from(shark, safe, fatal)
        "{shark} crashes the program at speed {fatal}. At {safe} it does not, though a lower speed may."
        "{shark}의 속력이 {safe}일 때는 런타임 에러가 없지만 {fatal}일 때는 납니다. 더 낮은 속력에서도 날 수 있습니다.";
    stays(which)
        "Of two sharks in one cell, {which} is left to be caught; the larger should be."
        "한 칸에 모인 두 상어 중 {which} 상어가 남아서 잡힙니다. 더 큰 상어가 남아야 합니다.";
    the_earlier() "the earlier in the input" "먼저 입력된";
    the_later() "the later in the input" "나중에 입력된";
    the_smaller() "the smaller" "더 작은";
    the_upper() "the one that came from above" "위에서 온";
    the_lower() "the one that came from below" "아래에서 온";
    the_slower() "the slower" "더 느린";
    the_faster() "the faster" "더 빠른";
}
