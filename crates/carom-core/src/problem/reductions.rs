//! The candidates that every domain makes its smaller inputs from.

/// Every run of items is tried if there are no more items than this, or no more runs than this.
const MOST_CUT_SINGLY: usize = 96;
const MOST_RUNS: usize = 16;

/// Runs to leave out of `count` items, from halves down to single items.
pub fn cuts(count: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let lengths = std::iter::successors(Some(count.div_ceil(2)), |&length| {
        (length > 1).then(|| length.div_ceil(2))
    });
    lengths
        .filter(|&length| length > 0)
        .flat_map(move |length| {
            // Of a great many short runs, only some from the end are tried: enough to find the
            // least count that fails.
            let tried = if count <= MOST_CUT_SINGLY || count / length <= MOST_RUNS {
                count
            } else {
                2
            };
            (1..=count)
                .rev()
                .step_by(length)
                .take(tried)
                .map(move |end| end.saturating_sub(length)..end)
        })
}

/// From half way to `least`, by ever smaller steps back towards `value`.
pub fn steps_down(value: i64, least: i64) -> impl Iterator<Item = i64> {
    let half_way = value.saturating_sub(least) / 2;
    let steps = std::iter::successors(Some(half_way), |step| Some(step / 2));
    steps
        .take_while(|&step| step != 0)
        .map(move |step| value - step)
}
