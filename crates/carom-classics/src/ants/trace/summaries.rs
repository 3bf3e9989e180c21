//! The two tables that close an ants run.

use std::ops::Range;

use carom_words::grouped;

use super::file::{Fall, tie};
use super::words;
use crate::messages;
use crate::timeline::Summary;

/// A longer table shows this many rows, around the answer.
const MOST_ROWS: usize = 40;

pub(super) fn end(way: i64) -> String {
    if way < 0 {
        words::left()
    } else {
        words::right()
    }
}

pub(super) fn tables(falls: &[Fall], kth: usize, length: i64) -> Vec<Summary> {
    vec![ghosts(falls, kth, length), order(falls, kth)]
}

fn ghosts(falls: &[Fall], kth: usize, length: i64) -> Summary {
    let mut from_the_left: Vec<_> = falls.iter().collect();
    from_the_left.sort_unstable_by_key(|fall| fall.ant.position);
    let answer = from_the_left.partition_point(|fall| fall.ant.position < falls[kth].ant.position);
    let (shown, mut notes) = around(answer, falls.len());
    notes.push(words::ghost_note());
    let row = |fall: &&Fall| {
        let Fall { ant, second, way } = fall;
        let ghost = words::when_and_where(
            if ant.id < 0 {
                ant.position
            } else {
                length - ant.position
            },
            end(ant.id),
        );
        vec![
            format!("A{}", ant.number),
            ant.id.to_string(),
            ant.position.to_string(),
            ghost,
            words::when_and_where(second, end(*way)),
        ]
    };
    Summary {
        id: "ghosts",
        title: words::ghost_title(),
        header: vec![
            words::ant_heading(),
            "id".into(),
            messages::position(),
            words::ghost_falls(),
            words::it_falls(),
        ],
        marked: None,
        rows: from_the_left[shown].iter().map(row).collect(),
        notes,
    }
}

fn order(falls: &[Fall], kth: usize) -> Summary {
    let (shown, mut notes) = around(kth, falls.len());
    for place in shown.clone().filter(|&place| {
        falls
            .get(place + 1)
            .is_some_and(|next| next.second == falls[place].second)
    }) {
        notes.push(words::tie_note(
            falls[place].second,
            falls[place].ant.id,
            falls[place + 1].ant.id,
        ));
    }
    let row = |place: usize| {
        let Fall { ant, second, way } = &falls[place];
        let when = words::when_and_where(second, end(*way));
        let remarks = [
            tie(falls, place).map(|_| words::tie()),
            (place == kth).then(|| format!("k = {}", kth + 1)),
        ];
        let remarks: Vec<_> = remarks.into_iter().flatten().collect();
        vec![
            (place + 1).to_string(),
            format!("A{}", ant.number),
            ant.id.to_string(),
            when,
            remarks.join(", "),
        ]
    };
    Summary {
        id: "order",
        title: words::order_title(),
        header: vec![
            "#".into(),
            words::ant_heading(),
            "id".into(),
            words::it_falls(),
            String::new(),
        ],
        marked: Some(kth - shown.start),
        rows: shown.map(row).collect(),
        notes,
    }
}

/// The rows to show, and a note if they are not all.
fn around(row: usize, rows: usize) -> (Range<usize>, Vec<String>) {
    let start = row
        .saturating_sub(MOST_ROWS / 2)
        .min(rows.saturating_sub(MOST_ROWS));
    let shown = start..rows.min(start + MOST_ROWS);
    let note = (rows > MOST_ROWS)
        .then(|| words::some_rows(grouped(shown.start + 1), grouped(shown.end), grouped(rows)));
    (shown, Vec::from_iter(note))
}
