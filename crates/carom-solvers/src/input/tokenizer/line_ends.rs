//! From a batch's masks to where its lines end among its numbers, with no vector code.

use std::ops::Range;

use super::classes::{Masks, RUNS};

/// A run's line ends are listed this many at a time, surplus included, so that the loop's length is
/// much the same for every run.
const GROUP: usize = 5;

/// For each line that ends in the batch, appends how many numbers have ended by then. `numbers` are
/// the indices of those that end in the batch.
#[inline(always)]
pub(super) fn push(masks: &Masks, numbers: Range<u32>, line_ends: &mut Vec<u32>) {
    let line_start = line_ends.last().copied().unwrap_or(0);
    let is_midway = numbers.start > line_start;
    if are_pairs(masks, is_midway) {
        let first = numbers.start - u32::from(is_midway);
        let pairs = (numbers.end - first) / 2;
        line_ends.extend((0..pairs).map(|pair| first + 2 * (pair + 1)));
    } else {
        push_one_by_one(masks, numbers.start, line_ends);
    }
}

/// Whether a line ends just after every second number, and nowhere else. Ants' rows are like that,
/// and so short that listing their ends would be a quarter of the work.
#[inline(always)]
fn are_pairs(masks: &Masks, mut is_midway: bool) -> bool {
    for (&ends, &breaks) in masks.ends.iter().zip(&masks.breaks) {
        let middles = ends & !breaks;
        // Each middle borrows from the next break, which sets the bits from it up to there. A
        // second middle clears its own again, and a break that nothing borrows from stays set.
        let borrowed = u128::from(middles) + u128::from(is_midway);
        let second_halves = u128::from(breaks).wrapping_sub(borrowed);
        let out_of_turn = (second_halves as u64 & ends) ^ middles;
        let after_no_number = breaks & !ends;
        if out_of_turn | after_no_number != 0 {
            return false;
        }
        is_midway = second_halves >> 64 != 0;
    }
    true
}

#[inline(always)]
#[allow(unsafe_code)]
fn push_one_by_one(masks: &Masks, mut numbers: u32, line_ends: &mut Vec<u32>) {
    line_ends.reserve(64 * RUNS + GROUP);
    let slots = line_ends.as_mut_ptr();
    let mut lines = line_ends.len();
    for (&ends, &(mut breaks)) in masks.ends.iter().zip(&masks.breaks) {
        let mut slot = lines;
        lines += breaks.count_ones() as usize;
        loop {
            for _ in 0..GROUP {
                let up_to_the_first = breaks ^ breaks.wrapping_sub(1);
                let total = numbers + (ends & up_to_the_first).count_ones();
                // SAFETY: the slot is less than GROUP past one for each break so far, and those
                // were reserved. Volatile only so that the values are not shuffled into a vector
                // first, which is slower.
                unsafe { slots.add(slot).write_volatile(total) };
                slot += 1;
                breaks &= breaks.wrapping_sub(1);
            }
            if breaks == 0 {
                break;
            }
        }
        numbers += ends.count_ones();
    }
    // SAFETY: a value was written for each break.
    unsafe { line_ends.set_len(lines) };
}

#[test]
fn only_ends_that_take_turns_are_pairs() {
    // Each of these bytes is nothing, a number's end, a break, or both. They straddle two runs.
    const BYTES: [usize; 7] = [0, 61, 62, 63, 64, 65, 127];
    for code in 0..1 << (2 * BYTES.len()) {
        let kinds = (0..BYTES.len()).map(|index| code >> (2 * index) & 3);
        let mut masks = Masks::new();
        for (byte, kind) in BYTES.into_iter().zip(kinds.clone()) {
            masks.ends[byte / 64] |= (kind & 1) << (byte % 64);
            masks.breaks[byte / 64] |= (kind >> 1) << (byte % 64);
        }
        for is_midway in [false, true] {
            let turns = [1, 3].into_iter().cycle().skip(is_midway.into());
            let mut found = kinds.clone().filter(|&kind| kind != 0).zip(turns);
            let expected = found.all(|(kind, due)| kind == due);
            assert_eq!(are_pairs(&masks, is_midway), expected, "{code:b}");
        }
    }
}
