//! Which fields are sizes, and how large they can be together.

use super::expression::Expression;
use super::field::{Field, Role};
use super::format::Format;
use super::layout::Node;
use super::walk::MOST_VALUES;

impl Format {
    /// Whether a field says how many there are of something.
    pub(crate) fn counts(&self, index: usize) -> bool {
        let mut axes = self.fields.iter().flat_map(|field| &field.axes);
        axes.any(|axis| axis.mentions(index))
    }

    pub(crate) fn counts_cases(&self, index: usize) -> bool {
        let is_cases = |node: &Node| match node {
            Node::Repeat(repeat) => repeat.is_cases && repeat.count.mentions(index),
            Node::Line(_) => false,
        };
        self.nodes.iter().any(is_cases)
    }

    /// Whether a field counts something, or is a header that bounds values in rows, as a board's
    /// side does.
    pub(crate) fn is_size(&self, index: usize) -> bool {
        let bounds_rows = || {
            self.fields
                .iter()
                .any(|field| !field.is_header && field.is_bounded_by(index))
        };
        self.fields[index].role != Role::Index
            && (self.counts(index) || self.fields[index].is_header && bounds_rows())
    }

    /// A value for each field: the allowed one that is nearest to what is wanted of it.
    fn settled(&self, wanted: impl Fn(usize) -> i64) -> Vec<i64> {
        let mut known = vec![0; self.fields.len()];
        for (index, field) in self.fields.iter().enumerate() {
            if field.role != Role::Index {
                known[index] = field.allowed(&known).nearest(wanted(index)).unwrap_or(0);
            }
        }
        known
    }

    /// The highest that each field can be.
    pub(crate) fn highest(&self) -> Vec<i64> {
        self.settled(|_| i64::MAX)
    }

    /// The highest that any count can be.
    pub(crate) fn highest_count(&self) -> i64 {
        let highest = self.highest().into_iter().enumerate();
        let counts = highest.filter(|&(index, _)| self.counts(index));
        counts.map(|(_, count)| count).max().unwrap_or(0)
    }

    /// How many values there are when every count is at its least.
    pub(crate) fn fewest_values(&self) -> i64 {
        self.value_count(&self.settled(|_| i64::MIN))
    }

    fn value_count(&self, known: &[i64]) -> i64 {
        let count = |field: &Field| {
            let counts = field.axes.iter().map(|axis| axis.value(known).max(0));
            counts.fold(1, i64::saturating_mul)
        };
        self.fields.iter().map(count).fold(0, i64::saturating_add)
    }

    /// For each field, a cap of up to `size`, such that all the counts can be at theirs together.
    ///
    /// The `favoured` count takes all the room that it can. The others then share what is left
    /// evenly, so that `n*m <= 10^6` gives a square. There is one case unless cases are favoured.
    pub(crate) fn caps(&self, size: i64, favoured: Option<usize>) -> Vec<i64> {
        let limits = self.joint_limits();
        let fits = |limits: &[[Expression; 2]], caps: &[i64]| {
            let known = self.at_caps(caps, limits);
            self.value_count(&known) <= MOST_VALUES as i64 && keeps(limits, &known)
        };
        let mut caps = vec![1; self.fields.len()];
        // A limit that even the least sizes break is not one on sizes.
        let limits = if fits(&limits, &caps) {
            &limits[..]
        } else {
            &[]
        };
        let shared: Vec<_> = (0..caps.len())
            .filter(|&it| Some(it) != favoured && !self.counts_cases(it))
            .collect();
        for group in [Vec::from_iter(favoured), shared] {
            let with = |cap: i64| {
                let mut caps = caps.clone();
                group.iter().for_each(|&field| caps[field] = cap);
                caps
            };
            caps = with(largest_that(size, |cap| fits(limits, &with(cap))));
        }
        caps
    }

    /// The highest that a count can be, once conditions such as `sum(n) <= 10^5` are kept.
    pub(crate) fn highest_with_conditions(&self, count: usize) -> i64 {
        let limits = self.joint_limits();
        let highest = self.highest()[count];
        let mut caps = vec![1; self.fields.len()];
        let mut fits = |cap| {
            caps[count] = cap;
            keeps(&limits, &self.at_caps(&caps, &limits))
        };
        if fits(1) {
            largest_that(highest, fits)
        } else {
            highest
        }
    }

    fn joint_limits(&self) -> Vec<[Expression; 2]> {
        let conditions = self.conditions.iter();
        conditions
            .filter_map(|it| it.joint_limit(&self.fields))
            .collect()
    }

    /// Each count at its cap, and each other field wherever it leaves the most room.
    fn at_caps(&self, caps: &[i64], limits: &[[Expression; 2]]) -> Vec<i64> {
        self.settled(|field| match self.counts(field) {
            true => caps[field],
            false if limits.iter().any(|[lesser, _]| lesser.mentions(field)) => i64::MIN,
            false => i64::MAX,
        })
    }
}

fn keeps(limits: &[[Expression; 2]], known: &[i64]) -> bool {
    limits
        .iter()
        .all(|[lesser, greater]| lesser.value(known) <= greater.value(known))
}

/// The largest number up to `most` that fits, or 1. Whatever is below one that fits must fit too.
fn largest_that(most: i64, mut fits: impl FnMut(i64) -> bool) -> i64 {
    let [mut low, mut high] = [1, most];
    while low < high {
        let middle = high - (high - low) / 2;
        if fits(middle) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    low
}
