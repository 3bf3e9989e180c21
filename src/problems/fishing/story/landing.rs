//! Moves every shark, and settles who keeps each cell.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Unbounded};

use super::swim::{Swim, swim};
use super::{Shark, words};
use crate::problems::fishing::quirks::{Landing, Order, Quirk};
use crate::timeline::{Event, Point, cell};

#[derive(Default)]
pub(super) struct Outcome {
    pub swims: Vec<Swim>,
    pub meals: Vec<Meal>,
}

pub(super) struct Meal {
    pub winner: Shark,
    pub losers: Vec<Shark>,
}

impl Meal {
    pub(super) fn event(&self) -> Event {
        let sized = |shark: &Shark| words::sized(shark.name(), shark.size);
        let losers: Vec<_> = self.losers.iter().map(sized).collect();
        let text = words::eats(cell(self.winner.at), sized(&self.winner), losers.join(", "));
        let tied = self
            .losers
            .iter()
            .any(|loser| loser.size == self.winner.size);
        let bodies = [&self.winner]
            .into_iter()
            .chain(&self.losers)
            .map(|shark| shark.number)
            .collect();
        Event::notable(
            "eat",
            bodies,
            if tied {
                words::by_earlier_row(text)
            } else {
                text
            },
        )
    }
}

/// Leaves the survivors in `sharks`, in the input's order.
pub(super) fn second(sharks: &mut Vec<Shark>, sides: Point, quirks: &[Quirk]) -> Outcome {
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
    let mut outcome = Outcome::default();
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
    outcome: &mut Outcome,
) -> Vec<Shark> {
    outcome.swims = sharks.iter().copied().map(swim).collect();
    let mut arrivals: Vec<_> = outcome.swims.iter().map(|swim| swim.after).collect();
    arrivals.sort_by_key(|shark| shark.at);
    let survivor = |together: &[Shark]| {
        let winner = together[1..]
            .iter()
            .fold(together[0], |holder, &comer| fight(holder, comer, landing));
        let losers: Vec<_> = together
            .iter()
            .filter(|shark| shark.number != winner.number)
            .copied()
            .collect();
        outcome
            .meals
            .extend((!losers.is_empty()).then_some(Meal { winner, losers }));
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
    outcome: &mut Outcome,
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
            outcome.meals.push(Meal {
                winner,
                losers: vec![if winner.number == comer.number {
                    holder
                } else {
                    comer
                }],
            });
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
