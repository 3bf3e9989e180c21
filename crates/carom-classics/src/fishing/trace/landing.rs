//! Moves every shark, and settles who keeps each cell.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Unbounded};

use super::shark::Shark;
use super::swim::{Swim, swim};
use super::words;
use crate::fishing::parts;
use crate::fishing::quirks::{Landing, Order, Quirk};
use crate::timeline::{Event, Point, cell};

#[derive(Default)]
pub(super) struct LandingResult {
    pub swims: Vec<Swim>,
    pub meals: Vec<Meal>,
}

pub(super) struct Meal {
    pub winner: Shark,
    pub losers: Vec<Shark>,
    /// The winner's size as it arrived. Only a mistake changes it.
    size_before: i64,
}

impl Meal {
    /// `together` holds the winner as it arrived, and the others.
    fn new(winner: Shark, together: &[Shark]) -> Self {
        let (same, losers): (Vec<Shark>, _) = together
            .iter()
            .partition(|shark| shark.number == winner.number);
        Self {
            winner,
            losers,
            size_before: same[0].size,
        }
    }

    pub(super) fn event(&self) -> Event {
        let Self {
            winner,
            losers,
            size_before,
        } = self;
        let eaten: Vec<_> = losers
            .iter()
            .map(|loser| words::sized(loser.name(), loser.size))
            .collect();
        let eater = words::sized(winner.name(), size_before);
        let mut text = words::eats(cell(winner.at), eater, eaten.join(", "));
        if winner.size != *size_before {
            text = words::takes_size(text, winner.size);
        } else if losers
            .iter()
            .any(|loser| loser.size == winner.size && loser.number > winner.number)
        {
            text = words::by_earlier_row(text);
        }
        let bodies = [winner]
            .into_iter()
            .chain(losers)
            .map(|shark| shark.number)
            .collect();
        Event::notable("eat", bodies, text).showing(parts::EAT)
    }
}

/// Leaves the survivors in `sharks`, in the input's order.
pub(super) fn second(sharks: &mut Vec<Shark>, sides: Point, quirks: &[Quirk]) -> LandingResult {
    let chosen = quirks.iter().find_map(|quirk| {
        if let Quirk::Landing(how, order) = *quirk {
            Some((how, order))
        } else {
            None
        }
    });
    let (landing, order) = chosen.unwrap_or((Landing::LargestStays, Order::Input));
    match order {
        Order::Rows => sharks.sort_by_key(|shark| shark.at),
        Order::Columns => sharks.sort_by_key(|shark| [shark.at[1], shark.at[0]]),
        Order::Input => {}
    }
    let mut outcome = LandingResult::default();
    let movement = |shark| swim(shark, sides, quirks);
    *sharks = match landing {
        Landing::FightsUnmoved | Landing::MovedTwice { .. } => {
            on_one_board(sharks, landing, movement, &mut outcome)
        }
        _ => on_a_new_board(sharks, landing, movement, &mut outcome),
    };
    sharks.sort_by_key(|shark| shark.number);
    outcome
}

fn on_a_new_board(
    sharks: &[Shark],
    landing: Landing,
    swim: impl Fn(Shark) -> Swim,
    outcome: &mut LandingResult,
) -> Vec<Shark> {
    outcome.swims = sharks.iter().copied().map(swim).collect();
    let mut arrivals: Vec<_> = outcome.swims.iter().map(|swim| swim.after).collect();
    arrivals.sort_by_key(|shark| shark.at);
    let survivor = |together: &[Shark]| {
        let winner = together[1..]
            .iter()
            .fold(together[0], |holder, &comer| fight(holder, comer, landing));
        if together.len() > 1 {
            outcome.meals.push(Meal::new(winner, together));
        }
        winner
    };
    arrivals
        .chunk_by(|one, other| one.at == other.at)
        .map(survivor)
        .collect()
}

/// The mistake of moving sharks about on the board that they started on.
fn on_one_board(
    sharks: &[Shark],
    landing: Landing,
    swim: impl Fn(Shark) -> Swim,
    outcome: &mut LandingResult,
) -> Vec<Shark> {
    let mut board: BTreeMap<Point, Shark> = sharks.iter().map(|&shark| (shark.at, shark)).collect();
    let mut waiting = sharks.iter();
    let mut scanned = [0, 0];
    loop {
        let next = match landing {
            Landing::FightsUnmoved => waiting.find(|shark| {
                board
                    .get(&shark.at)
                    .is_some_and(|it| it.number == shark.number)
            }),
            _ => board
                .range((Excluded(scanned), Unbounded))
                .next()
                .map(|(_, shark)| shark),
        };
        let Some(&shark) = next else {
            return board.into_values().collect();
        };
        scanned = shark.at;
        board.remove(&shark.at);
        let moved = swim(shark);
        let comer = moved.after;
        outcome.swims.push(moved);
        if let Some(holder) = board.insert(comer.at, comer) {
            let overwrites = landing
                == Landing::MovedTwice {
                    overwrites_earlier: true,
                }
                && comer.at < scanned;
            let winner = if overwrites {
                comer
            } else {
                fight(holder, comer, landing)
            };
            board.insert(comer.at, winner);
            outcome.meals.push(Meal::new(winner, &[holder, comer]));
        }
    }
}

fn fight(holder: Shark, comer: Shark, landing: Landing) -> Shark {
    let larger = std::cmp::max_by_key(holder, comer, |shark| (shark.size, Reverse(shark.number)));
    match landing {
        Landing::LastWins => comer,
        Landing::FirstWins => holder,
        Landing::OnlySizeReplaced => Shark {
            size: larger.size,
            ..holder
        },
        Landing::WinnerGrows => Shark {
            size: holder.size + comer.size,
            ..larger
        },
        Landing::LargestStays | Landing::FightsUnmoved | Landing::MovedTwice { .. } => larger,
    }
}
