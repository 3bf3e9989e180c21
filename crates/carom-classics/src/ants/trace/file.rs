//! Ants in single file, worked out from their ghosts.
//!
//! At any moment the ghosts, in order from the left, are the ants in order from the left. So an ant
//! is always riding some ghost, and at a meeting it changes to the next ghost coming the other way.
//! Counting the ghosts on its left is enough to know which that is, so each ant's path can be
//! followed alone, from any moment, at no cost for the rest.

use carom_solvers::ants::input::{ID, POSITION};
use carom_solvers::input::Table;

use super::words;

#[derive(Clone, Copy)]
pub(super) struct Ant {
    pub number: u64,
    pub position: i64,
    pub id: i64,
}

impl Ant {
    /// `row` is counted from 0.
    pub(super) fn in_row(case: &Table, row: u32) -> Self {
        let values = case.row(row as usize);
        Self {
            number: u64::from(row) + 1,
            position: values[POSITION],
            id: values[ID],
        }
    }

    pub(super) fn label(&self) -> String {
        words::ant(self.number, self.id)
    }
}

pub(super) struct Fall {
    pub ant: Ant,
    pub second: i64,
    /// -1 off the left end, 1 off the right.
    pub way: i64,
}

/// The other ant that falls at the same moment as the one in this place of the order.
pub(super) fn tie(falls: &[Fall], place: usize) -> Option<&Fall> {
    [place.wrapping_sub(1), place + 1]
        .iter()
        .filter_map(|&other| falls.get(other))
        .find(|it| it.second == falls[place].second)
}

pub(super) struct File<'a> {
    case: &'a Table,
    /// Its ants' rows, from the left.
    rows: &'a [u32],
    length: i64,
    /// Where the ghosts that head each way started, from the left.
    leftward: Vec<i64>,
    rightward: Vec<i64>,
}

impl<'a> File<'a> {
    pub(super) fn new(case: &'a Table, rows: &'a [u32], length: i64) -> Self {
        let mut starts = [(); 2].map(|()| Vec::with_capacity(rows.len()));
        for &row in rows {
            let values = case.row(row as usize);
            starts[usize::from(values[ID] > 0)].push(values[POSITION]);
        }
        let [leftward, rightward] = starts;
        Self {
            case,
            rows,
            length,
            leftward,
            rightward,
        }
    }

    /// Counted from the left, from 0.
    fn ant(&self, place: usize) -> Ant {
        Ant::in_row(self.case, self.rows[place])
    }

    /// As many ants fall off the left as there are ghosts heading left, and they are the leftmost.
    pub(super) fn falls(&self) -> impl Iterator<Item = Fall> {
        let left = self.leftward.iter().map(|&start| (start, -1));
        let right = self.rightward.iter().map(|&start| (self.length - start, 1));
        let fall = |(place, (second, way))| Fall {
            ant: self.ant(place),
            second,
            way,
        };
        left.chain(right).enumerate().map(fall)
    }

    pub(super) fn len(&self) -> usize {
        self.rows.len()
    }

    /// How many have fallen by `time`, which is in half seconds.
    pub(super) fn fallen(&self, time: i64) -> usize {
        let on_the_left = self.leftward.partition_point(|start| 2 * start <= time);
        let still_walking = |start: &i64| 2 * (self.length - start) > time;
        on_the_left + self.rightward.len() - self.rightward.partition_point(still_walking)
    }

    /// Whether two ghosts meet whose starting gap passes `test`, which may look only at the gap's
    /// parity.
    pub(super) fn has_meeting(&self, test: impl Fn(i64) -> bool) -> bool {
        let first_of = |parity| self.rightward.iter().find(|&start| start % 2 == parity);
        let meets = |start: &i64| {
            self.leftward
                .iter()
                .any(|other| other > start && test(other - start))
        };
        (0..2).filter_map(first_of).any(meets)
    }

    /// The ants still on the rod just after `time`, which is in half seconds.
    pub(super) fn walkers(&'a self, time: i64) -> impl Iterator<Item = Walker<'a>> {
        let mut leftward = 0;
        let mut rightward = 0;
        let everyone = (0..self.rows.len()).map(move |_| {
            let heads_left = match (self.leftward.get(leftward), self.rightward.get(rightward)) {
                (Some(left), Some(right)) => left - right <= time,
                (left, _) => left.is_some(),
            };
            let walker = Walker {
                file: self,
                leftward,
                rightward,
                way: if heads_left { -1 } else { 1 },
            };
            *(if heads_left {
                &mut leftward
            } else {
                &mut rightward
            }) += 1;
            walker
        });
        everyone.filter(move |walker| (1..2 * self.length).contains(&walker.place(time)))
    }
}

/// An ant on its way.
pub(super) struct Walker<'a> {
    file: &'a File<'a>,
    /// How many ghosts of each kind are on its left.
    leftward: usize,
    rightward: usize,
    pub way: i64,
}

pub(super) enum Next {
    Meets(Ant),
    Falls,
}

impl Walker<'_> {
    pub(super) fn ant(&self) -> Ant {
        self.file.ant(self.leftward + self.rightward)
    }

    /// Where the ghost that it rides started.
    fn ghost(&self) -> i64 {
        if self.way > 0 {
            self.file.rightward[self.rightward]
        } else {
            self.file.leftward[self.leftward]
        }
    }

    /// In halves, as `time` is.
    pub(super) fn place(&self, time: i64) -> i64 {
        2 * self.ghost() + self.way * time
    }

    /// When, in half seconds, something next happens to it, and what.
    pub(super) fn next(&self) -> (i64, Next) {
        let File {
            length,
            leftward,
            rightward,
            ..
        } = self.file;
        let oncoming = if self.way > 0 {
            leftward.get(self.leftward)
        } else {
            rightward.get(self.rightward.wrapping_sub(1))
        };
        match oncoming {
            Some(start) => {
                let place = self.leftward + self.rightward;
                let neighbour = self.file.ant(place.wrapping_add_signed(self.way as isize));
                ((start - self.ghost()).abs(), Next::Meets(neighbour))
            }
            None if self.way > 0 => (2 * (length - self.ghost()), Next::Falls),
            None => (2 * self.ghost(), Next::Falls),
        }
    }

    /// Changes ghosts at a meeting. The one that it leaves heading left goes on to be on its left.
    pub(super) fn turn(&mut self) {
        if self.way < 0 {
            self.leftward += 1;
            self.rightward -= 1;
        }
        self.way = -self.way;
    }
}
