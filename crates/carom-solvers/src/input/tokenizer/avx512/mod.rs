//! The AVX-512 tokenizer, which takes eight numbers at a time and never lists where they are.
//!
//! The syntax is checked with bit masks, as in the other kernels. One instruction then packs the
//! places where numbers end, and one more fetches the eight bytes before each of eight places. The
//! digits are folded together with multiply-adds.
//!
//! Each of those steps is taken for a batch of text before the next. Taken together, they are so
//! long a chain that the processor cannot overlap one round of it with another.

mod batch;
mod vectors;
mod windows;

use self::batch::Batch;
use self::windows::Windows;
use super::classes::RUNS;
use super::tokens::Tokens;

/// Returns whether all of `text` was clean, with no number of 16 digits or more. If not, `tokens`
/// holds nothing of use.
#[target_feature(enable = "avx512bw,avx512vbmi,avx512vbmi2,bmi1,bmi2,popcnt")]
pub(super) fn read(text: &[u8], tokens: &mut Tokens) -> bool {
    let (whole, last) = padded(text);
    let mut batch = Batch::new();
    let mut windows = Windows::new();
    for runs in whole.chunks(RUNS).chain([&last[..]]) {
        if !batch.advance(runs) {
            return false;
        }
        batch.push_line_ends(&mut tokens.line_ends);
        let count = windows.fetch(&batch);
        if !windows.convert(count, &mut tokens.values) {
            return false;
        }
    }
    true
}

/// The whole runs of 64 bytes, and the rest padded with at least one space, which ends any last
/// number.
fn padded(text: &[u8]) -> (&[[u8; 64]], [[u8; 64]; 1]) {
    let (whole, rest) = text.as_chunks::<64>();
    let mut last = [[b' '; 64]];
    last[0][..rest.len()].copy_from_slice(rest);
    (whole, last)
}
