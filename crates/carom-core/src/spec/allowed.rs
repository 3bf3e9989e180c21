//! The values that a field may take at one place in an input.

use smallvec::SmallVec;

use super::comparison::Relation;
use super::expression::clamped;
use crate::problem::Rng;

#[derive(Debug)]
pub(crate) struct Allowed {
    /// Least and highest, in the order that they were listed. None is empty.
    spans: SmallVec<[[i64; 2]; 4]>,
    step: u64,
}

/// One is copied for each value of an input, and the derived way goes span by span.
impl Clone for Allowed {
    fn clone(&self) -> Self {
        Self {
            spans: SmallVec::from_slice(&self.spans),
            step: self.step,
        }
    }
}

impl Allowed {
    /// Each span is taken from its least value, in steps.
    pub(super) fn new(spans: impl Iterator<Item = [i64; 2]>, step: u64) -> Self {
        let mut allowed = Self {
            spans: SmallVec::new(),
            step,
        };
        for [least, highest] in spans.filter(|[least, highest]| least <= highest) {
            allowed
                .spans
                .push([least, round_down(highest, least, step)]);
        }
        allowed
    }

    /// Those from `from` to `to`.
    pub(crate) fn within(mut self, from: i64, to: i64) -> Self {
        let step = self.step;
        self.spans.retain(|[least, highest]| {
            if from > *highest {
                return false;
            }
            if from > *least {
                *least =
                    least.saturating_add_unsigned(from.abs_diff(*least).next_multiple_of(step));
            }
            if to < *least {
                return false;
            }
            *highest = round_down(to.min(*highest), *least, step);
            true
        });
        self
    }

    /// Those that stand in this relation to `bound`.
    pub(crate) fn compared(self, relation: Relation, bound: i128) -> Self {
        let [from, to] = match relation {
            Relation::Below => [i128::MIN, bound.saturating_sub(1)],
            Relation::AtMost => [i128::MIN, bound],
            Relation::Equal => [bound, bound],
            Relation::AtLeast => [bound, i128::MAX],
            Relation::Above => [bound.saturating_add(1), i128::MAX],
            Relation::Unequal => return bound.try_into().into_iter().fold(self, Self::without),
        };
        if from > i64::MAX.into() || to < i64::MIN.into() {
            return self.only([]);
        }
        self.within(clamped(from), clamped(to))
    }

    /// Those `v` for which `offset + slope * v` stands in this relation to 0.
    pub(crate) fn solving(self, offset: i128, slope: i128, relation: Relation) -> Self {
        if slope < 0 {
            return self.solving(
                offset.saturating_neg(),
                slope.saturating_neg(),
                relation.reversed(),
            );
        }
        let target = offset.saturating_neg();
        let is_exact = slope > 0 && target % slope == 0;
        match relation {
            _ if is_exact => self.compared(relation, target / slope),
            Relation::Below | Relation::AtMost if slope > 0 => {
                self.compared(Relation::AtMost, target.div_euclid(slope))
            }
            Relation::Above | Relation::AtLeast if slope > 0 => {
                self.compared(Relation::Above, target.div_euclid(slope))
            }
            Relation::Unequal if slope > 0 => self,
            _ if slope == 0 && relation.holds(offset, 0) => self,
            _ => self.only([]),
        }
    }

    /// Those that are among these values.
    pub(crate) fn only(self, values: impl IntoIterator<Item = i64>) -> Self {
        let kept = values.into_iter().filter(|&value| self.contains(value));
        Self::new(kept.map(|value| [value; 2]), self.step)
    }

    /// The modulus must be 2, unless the step is 1.
    pub(crate) fn with_remainder(self, modulus: u64, remainder: i64) -> Self {
        let lack = |value: i64| {
            remainder
                .wrapping_sub(value.rem_euclid(modulus as i64))
                .rem_euclid(modulus as i64) as u64
        };
        if self.step.is_multiple_of(modulus) {
            let spans = self.spans.into_iter().filter(|span| lack(span[0]) == 0);
            return Self::new(spans, self.step);
        }
        let start = |&[least, highest]: &[i64; 2]| {
            Some([
                least.checked_add_unsigned(lack(least) * self.step)?,
                highest,
            ])
        };
        Self::new(
            self.spans.iter().filter_map(start),
            self.step.saturating_mul(modulus),
        )
    }

    pub(crate) fn without(self, value: i64) -> Self {
        self.outside(value, value)
    }

    /// All but those from `from` to `to`.
    pub(crate) fn outside(mut self, from: i64, to: i64) -> Self {
        // This is the usual case for letters, each of which is a span.
        self.spans
            .retain(|&mut [least, highest]| least < from || to < highest);
        if from > to
            || self
                .spans
                .iter()
                .all(|&[least, highest]| highest < from || to < least)
        {
            return self;
        }
        let above = self.clone().compared(Relation::Above, to.into());
        let mut both = self.compared(Relation::Below, from.into());
        both.spans.extend_from_slice(&above.spans);
        both
    }

    /// The least and the highest. `None` if nothing is allowed, as for all that follows.
    pub(crate) fn ends(&self) -> Option<[i64; 2]> {
        let all = || self.spans.iter().flatten().copied();
        Some([all().min()?, all().max()?])
    }

    pub(crate) fn nearest(&self, value: i64) -> Option<i64> {
        if self.contains(value) {
            return Some(value);
        }
        let within = |&[least, highest]: &[i64; 2]| {
            round_down(value.clamp(least, highest), least, self.step)
        };
        // Of two that are as near, the positive one reads more easily.
        self.spans
            .iter()
            .map(within)
            .min_by_key(|&it| (it.abs_diff(value), it < 0))
    }

    pub(crate) fn contains(&self, value: i64) -> bool {
        let holds = |&[least, highest]: &[i64; 2]| {
            (least..=highest).contains(&value) && round_down(value, least, self.step) == value
        };
        self.spans.iter().any(holds)
    }

    pub(crate) fn count(&self) -> u64 {
        let counts = self.spans.iter().map(|&span| self.count_in(span));
        counts.fold(0, u64::saturating_add)
    }

    /// How many values are listed before this one.
    pub(crate) fn rank(&self, value: i64) -> u64 {
        let mut before = 0u64;
        for &span in &self.spans {
            if (span[0]..=span[1]).contains(&value) {
                return before.saturating_add(self.steps(span[0], value));
            }
            before = before.saturating_add(self.count_in(span));
        }
        before
    }

    /// The value that has this rank.
    pub(crate) fn nth(&self, mut rank: u64) -> Option<i64> {
        for &span in &self.spans {
            match rank.checked_sub(self.count_in(span)) {
                Some(later) => rank = later,
                None => return Some(span[0].saturating_add_unsigned(rank * self.step)),
            }
        }
        None
    }

    /// Any of them, each as likely.
    pub(crate) fn draw(&self, rng: &mut Rng) -> Option<i64> {
        let last = i64::MIN.saturating_add_unsigned(self.count().checked_sub(1)?);
        self.nth(rng.range(i64::MIN..=last).abs_diff(i64::MIN))
    }

    fn count_in(&self, [least, highest]: [i64; 2]) -> u64 {
        self.steps(least, highest).saturating_add(1)
    }

    fn steps(&self, from: i64, to: i64) -> u64 {
        match self.step {
            1 => to.abs_diff(from),
            step => to.abs_diff(from) / step,
        }
    }
}

/// To a whole number of steps above `least`.
fn round_down(value: i64, least: i64, step: u64) -> i64 {
    match step {
        // This is nearly every call, and dividing is slow.
        1 => value,
        _ => value.saturating_sub_unsigned(value.abs_diff(least) % step),
    }
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::testing::seeded(500))]

    #[test]
    fn narrowing_keeps_just_the_values_that_pass(
        least in -9..9i64, step in 1..4u64, offset in -30..30i128, slope in -4..4i128, remainder in 0..2i64,
        relation in proptest::sample::select(&[
            Relation::Below, Relation::AtMost, Relation::Equal, Relation::Unequal, Relation::AtLeast, Relation::Above,
        ][..]),
    ) {
        let all = Allowed::new([[least, 12], [15, 20]].into_iter(), step);
        let solved = all.clone().solving(offset, slope, relation);
        let with_parity = all.clone().with_remainder(2, remainder);
        let outside = all.clone().outside(slope as i64, least);
        for value in -12..25 {
            let passes = relation.holds(offset + slope * i128::from(value), 0);
            assert_eq!(solved.contains(value), all.contains(value) && passes);
            assert_eq!(outside.contains(value), all.contains(value) && !(slope as i64..=least).contains(&value));
            assert_eq!(with_parity.contains(value), all.contains(value) && value.rem_euclid(2) == remainder);
        }
    }
}
