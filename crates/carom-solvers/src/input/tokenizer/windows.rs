//! What the AVX2 and NEON tokenizers share: from masks of each kind of byte, to where lines end and
//! a copy of the bytes that end each number.

use super::classes::{Classes, Masks, RUNS};
use super::line_ends;
use super::tokens::Tokens;

/// The bytes up to a number's last digit. One that fills them may be longer.
pub(super) type Window = [u8; WINDOW];

const WINDOW: usize = 16;
const BATCH: usize = 64 * RUNS;
/// A run's windows are copied this many at a time, surplus included, so that the loop's length is
/// much the same for every run.
const GROUP: usize = 8;

/// A batch of text, after the bytes that its first window may reach back to.
type Stretch = [u8; WINDOW + BATCH];

/// Returns whether every minus sign begins a number, and `convert` never gave up.
///
/// `convert` appends a number for each window. It gets a multiple of four: any surplus ones are
/// blank or from the text, so they are full only if a real one is.
#[inline(always)]
pub(super) fn read(
    text: &[u8],
    tokens: &mut Tokens,
    mut classify: impl FnMut(&[u8; 64]) -> Classes,
    convert: impl Fn(&[Window], &mut Vec<i64>) -> bool,
) -> bool {
    let mut masks = Masks::new();
    let mut windows = [[0; WINDOW]; BATCH / 2 + GROUP];
    let mut spare;
    // There is always some padding, which ends any last number.
    for start in (0..=text.len()).step_by(BATCH) {
        let stretch = match within(text, start) {
            Some(stretch) => stretch,
            None => {
                spare = padded(text, start);
                &spare
            }
        };
        for (run, bytes) in stretch[WINDOW..].as_chunks().0.iter().enumerate() {
            masks.set(run, classify(bytes));
        }
        if !masks.mark(RUNS) {
            return false;
        }
        let count = copy_windows(stretch, &masks, &mut windows);
        let total = tokens.values.len() + count;
        let numbers = tokens.values.len() as u32..total as u32;
        line_ends::push(&masks, numbers, &mut tokens.line_ends);
        if !convert(&windows[..count.next_multiple_of(4)], &mut tokens.values) {
            return false;
        }
        tokens.values.truncate(total);
    }
    true
}

#[inline(always)]
fn within(text: &[u8], start: usize) -> Option<&Stretch> {
    text[start.checked_sub(WINDOW)?..].first_chunk()
}

/// With spaces for whatever lies outside the text.
#[inline(always)]
fn padded(text: &[u8], start: usize) -> Stretch {
    let reach = start.min(WINDOW);
    let bytes = &text[start - reach..text.len().min(start + BATCH)];
    let mut stretch = [b' '; _];
    stretch[WINDOW - reach..][..bytes.len()].copy_from_slice(bytes);
    stretch
}

/// Returns how many numbers end in the batch.
#[inline(always)]
fn copy_windows(stretch: &Stretch, masks: &Masks, windows: &mut [Window]) -> usize {
    let mut count = 0;
    for (run, mut ends) in masks.ends.iter().copied().enumerate() {
        let bytes = &stretch[64 * run..][..64 + WINDOW];
        let mut slot = count;
        count += ends.count_ones() as usize;
        loop {
            for window in &mut windows[slot..slot + GROUP] {
                window.copy_from_slice(&bytes[ends.trailing_zeros() as usize..][..WINDOW]);
                ends &= ends.wrapping_sub(1);
            }
            if ends == 0 {
                break;
            }
            slot += GROUP;
        }
    }
    count
}
