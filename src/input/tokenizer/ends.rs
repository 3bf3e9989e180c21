//! The first pass of the AVX2 and NEON tokenizers: from masks of each kind of byte to where numbers
//! and lines end.
#![allow(unsafe_code)]

use super::classes::{Classes, padded};
use super::portable;
use super::tokens::{Tokens, is_spacing};

/// Returns whether the text is clean.
#[inline(always)]
pub(super) fn find(
    text: &[u8],
    tokens: &mut Tokens,
    classify: impl Fn(&[u8; 64]) -> Classes,
) -> bool {
    const BATCH: usize = 32;
    let (whole, last) = padded(text);
    let Tokens {
        number_ends,
        line_ends,
        ..
    } = tokens;
    number_ends.clear();
    let mut before = Classes::default();
    let mut wrong = 0;
    let mut offset = 0;
    // Where a list's next entry goes depends on the masks, so a batch of them is made before any is
    // listed.
    for batch in whole.chunks(BATCH).chain([&last[..]]) {
        let mut ends = [0; BATCH];
        let mut breaks = [0; BATCH];
        for (bytes, (ends, breaks)) in batch.iter().zip(ends.iter_mut().zip(&mut breaks)) {
            let here = classify(bytes);
            let marks = here.marks(before);
            *ends = marks.ends;
            *breaks = marks.breaks;
            wrong |= marks.wrong;
            before = here;
        }
        let mut numbers = [0; BATCH];
        ends.iter()
            .zip(&mut numbers)
            .fold(number_ends.len() as u32, |count, (ends, numbers)| {
                *numbers = count;
                count + ends.count_ones()
            });
        push_each::<5>(line_ends, &breaks[..batch.len()], |index, bits| {
            let up_to_the_break = bits ^ bits.wrapping_sub(1);
            numbers[index] + (ends[index] & up_to_the_break).count_ones()
        });
        push_each::<8>(number_ends, &ends[..batch.len()], |index, bits| {
            offset + 64 * index as u32 + bits.trailing_zeros()
        });
        offset += 64 * batch.len() as u32;
    }
    wrong == 0
}

/// Appends a value for each set bit, made by `value` from the mask's index and the bits that remain
/// in it.
///
/// It writes `GROUP` at a time, surplus included, so that the loop's length is much the same for
/// every mask.
#[inline(always)]
fn push_each<const GROUP: usize>(
    list: &mut Vec<u32>,
    masks: &[u64],
    value: impl Fn(usize, u64) -> u32,
) {
    list.reserve(64 * masks.len() + GROUP);
    let start = list.as_mut_ptr();
    let mut length = list.len();
    for (index, mut bits) in masks.iter().copied().enumerate() {
        let mut slot = length;
        length += bits.count_ones() as usize;
        loop {
            for _ in 0..GROUP {
                // SAFETY: the slot is less than GROUP past one for each bit so far, and those were
                // reserved. Volatile only so that the values are not shuffled into a vector first,
                // which is slower.
                unsafe { start.add(slot).write_volatile(value(index, bits)) };
                slot += 1;
                bits = bits & bits.wrapping_sub(1);
            }
            if bits == 0 {
                break;
            }
        }
    }
    // SAFETY: a value was written for each set bit.
    unsafe { list.set_len(length) };
}

/// The number that ends here, the slow way: for one too long, or too early, for a vector.
pub(super) fn number_before(text: &[u8], end: u32) -> Option<i64> {
    let gap = text[..end as usize]
        .iter()
        .rposition(|&byte| is_spacing(byte));
    Some(portable::number(text, gap.map_or(0, |gap| gap + 1))?.0)
}
