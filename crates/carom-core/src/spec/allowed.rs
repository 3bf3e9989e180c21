//! The values that a field may take at one place in an input.

use crate::problem::Rng;

#[derive(Clone, Debug)]
pub(crate) struct Allowed {
    /// Least and highest, in the order that they were listed. None is empty.
    spans: Vec<[i64; 2]>,
    step: u64,
}

impl Allowed {
    /// Each span is taken from its least value, in steps.
    pub(super) fn new(spans: impl Iterator<Item = [i64; 2]>, step: u64) -> Self {
        let spans = spans.filter(|[least, highest]| least <= highest);
        let whole_steps = |[least, highest]: [i64; 2]| {
            [
                least,
                highest.saturating_sub_unsigned(highest.abs_diff(least) % step),
            ]
        };
        Self {
            spans: spans.map(whole_steps).collect(),
            step,
        }
    }

    /// Those from `from` to `to`.
    pub(super) fn within(self, from: i64, to: i64) -> Self {
        let step = self.step;
        let narrowed = self.spans.into_iter().map(|[least, highest]| {
            let skipped = from.max(least).abs_diff(least).div_ceil(step);
            [
                least.saturating_add_unsigned(skipped.saturating_mul(step)),
                highest.min(to),
            ]
        });
        Self::new(narrowed, step)
    }

    pub(super) fn with_parity(self, remainder: i64) -> Self {
        let has_parity = |value: i64| value.rem_euclid(2) == remainder;
        let alternates = self.step % 2 == 1;
        let spans = self
            .spans
            .iter()
            .filter_map(|&[least, highest]| match has_parity(least) {
                true => Some([least, highest]),
                false => alternates.then_some([least.saturating_add_unsigned(self.step), highest]),
            });
        Self::new(spans, self.step.saturating_mul(1 + u64::from(alternates)))
    }

    pub(super) fn without(self, value: i64) -> Self {
        let below = value
            .checked_sub(1)
            .map(|to| self.clone().within(i64::MIN, to));
        let above = value
            .checked_add(1)
            .map(|from| self.clone().within(from, i64::MAX));
        Self {
            spans: below
                .into_iter()
                .chain(above)
                .flat_map(|part| part.spans)
                .collect(),
            step: self.step,
        }
    }

    /// The least and the highest. `None` if nothing is allowed, as for all that follows.
    pub(crate) fn ends(&self) -> Option<[i64; 2]> {
        let all = || self.spans.iter().flatten().copied();
        Some([all().min()?, all().max()?])
    }

    pub(crate) fn first(&self) -> Option<i64> {
        Some(self.spans.first()?[0])
    }

    pub(crate) fn nearest(&self, value: i64) -> Option<i64> {
        let within = |&[least, highest]: &[i64; 2]| {
            let value = value.clamp(least, highest);
            value.saturating_sub_unsigned(value.abs_diff(least) % self.step)
        };
        // Of two that are as near, the positive one reads more easily.
        self.spans
            .iter()
            .map(within)
            .min_by_key(|&it| (it.abs_diff(value), it < 0))
    }

    pub(crate) fn contains(&self, value: i64) -> bool {
        self.nearest(value) == Some(value)
    }

    /// How many values are listed before this one.
    pub(crate) fn rank(&self, value: i64) -> u64 {
        let mut before = 0u64;
        for &span in &self.spans {
            if (span[0]..=span[1]).contains(&value) {
                return before.saturating_add(value.abs_diff(span[0]));
            }
            before = before.saturating_add(self.count_in(span));
        }
        before
    }

    /// Any of them, each as likely.
    pub(crate) fn draw(&self, rng: &mut Rng) -> Option<i64> {
        let counts = self.spans.iter().map(|&span| self.count_in(span));
        let total = counts.clone().fold(0, u64::saturating_add);
        let last = i64::try_from(total.checked_sub(1)?).unwrap_or(i64::MAX);
        let mut rank = rng.range(0..=last) as u64;
        for (span, count) in self.spans.iter().zip(counts) {
            if rank < count {
                return Some(span[0].saturating_add_unsigned(rank * self.step));
            }
            rank -= count;
        }
        None
    }

    fn count_in(&self, [least, highest]: [i64; 2]) -> u64 {
        (highest.abs_diff(least) / self.step).saturating_add(1)
    }
}
