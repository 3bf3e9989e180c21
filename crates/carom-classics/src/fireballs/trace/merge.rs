//! What becomes of the fireballs in one cell, with the arithmetic that explains it.

use carom_core::explain::Parts;

use super::ball::Ball;
use super::words;
use crate::fireballs::parts;
use crate::fireballs::quirks::Quirk;
use crate::timeline::{Event, cell};

/// A longer sum is given as its total.
const MOST_TERMS: usize = 8;

pub(super) struct Merge<'a> {
    parents: &'a [Ball],
    pub children: Vec<Ball>,
    mass: i64,
    floored_each: bool,
    speed: i64,
    speed_divisor: i64,
    flown_at_once: bool,
}

impl<'a> Merge<'a> {
    pub(super) fn new(parents: &'a [Ball], first_number: u64, side: i64, quirks: &[Quirk]) -> Self {
        let has = |quirk| quirks.contains(&quirk);
        let sum = |value: fn(&Ball) -> i64| parents.iter().map(value).sum::<i64>();
        let floored_each = has(Quirk::MassFlooredEach);
        let mass = if floored_each {
            sum(|ball| ball.mass / 5)
        } else {
            sum(|ball| ball.mass) / 5
        };
        let speed_divisor = if has(Quirk::SpeedOverFive) {
            5
        } else {
            parents.len() as i64
        };
        let speed = sum(|ball| ball.speed) / speed_divisor;
        let odd = sum(|ball| ball.direction as i64 % 2);
        let alike = if has(Quirk::ParityBySum) {
            odd % 2 == 0
        } else if has(Quirk::AllOddMissed) {
            odd == 0
        } else {
            (odd == 0 || odd == parents.len() as i64) != has(Quirk::ParitySwapped)
        };

        let child = |(direction, number)| {
            let ball = Ball {
                number,
                at: parents[0].at,
                mass,
                speed,
                direction,
            };
            if has(Quirk::ChildrenMoveAtSplit) {
                ball.flown(side, quirks)
            } else {
                Some(ball)
            }
        };
        let directions = (usize::from(!alike)..8)
            .step_by(2)
            .filter(|_| mass > 0 || has(Quirk::ZeroMassKept));
        let children = directions.zip(first_number..).filter_map(child).collect();
        Self {
            parents,
            children,
            mass,
            floored_each,
            speed,
            speed_divisor,
            flown_at_once: has(Quirk::ChildrenMoveAtSplit),
        }
    }

    pub(super) fn parts(&self) -> Parts {
        let total: i64 = self.parents.iter().map(|ball| ball.mass).sum();
        parts::MEET
            .and(parts::FORMULA.when(!matches!(total, 0..=3 | 5..=7)))
            .and(parts::CROWD.when(self.parents.len() > 2))
            .and(parts::VANISH.when(self.mass == 0))
    }

    fn is_mixed(&self) -> bool {
        self.parents
            .iter()
            .any(|ball| ball.direction % 2 != self.parents[0].direction % 2)
    }

    pub(super) fn event(&self) -> Event {
        let list = |balls: &[Ball], separator, word: fn(&Ball) -> String| {
            let mut words: Vec<_> = balls.iter().take(MOST_TERMS).map(word).collect();
            if balls.len() > MOST_TERMS {
                words.push("…".to_owned());
            }
            words.join(separator)
        };
        let quotient = |value: fn(&Ball) -> i64, divisor: i64, result: i64| {
            let terms: Vec<_> = self
                .parents
                .iter()
                .map(|ball| value(ball).to_string())
                .collect();
            match terms.len() {
                2..=MOST_TERMS => format!("⌊({})/{divisor}⌋ = {result}", terms.join("+")),
                _ => format!(
                    "⌊{}/{divisor}⌋ = {result}",
                    self.parents.iter().map(value).sum::<i64>()
                ),
            }
        };
        let mass = match self.floored_each {
            true => format!(
                "{} = {}",
                list(self.parents, "+", |ball| format!("⌊{}/5⌋", ball.mass)),
                self.mass
            ),
            false => quotient(|ball| ball.mass, 5, self.mass),
        };
        let place = cell(self.parents[0].at);
        let parents = list(self.parents, ", ", Ball::name);
        let bodies = self
            .parents
            .iter()
            .chain(&self.children)
            .map(|ball| ball.number)
            .collect();
        let meeting = match self.parents {
            [_] => words::splits_alone(place, parents),
            _ => words::meet(place, parents),
        };
        if self.children.is_empty() && self.mass == 0 {
            return Event::key("vanish", bodies, words::vanish(meeting, mass))
                .showing(self.parts());
        }
        let directions = |balls| list(balls, " ", |ball| ball.direction.to_string());
        let parity = match (self.is_mixed(), self.parents[0].direction % 2) {
            (true, _) => words::mixed(),
            (false, 0) => words::all_even(),
            (false, _) => words::all_odd(),
        };
        let speed = quotient(|ball| ball.speed, self.speed_divisor, self.speed);
        let mut text = words::merge(
            words::merge_sums(meeting, mass, speed),
            directions(self.parents),
            parity,
            list(&self.children, ", ", Ball::name),
            directions(&self.children),
        );
        if self.flown_at_once {
            text = words::fly_at_once(text, list(&self.children, ", ", |ball| cell(ball.at)));
        }
        Event::key("merge", bodies, text).showing(self.parts().and(parts::SPLIT))
    }
}
