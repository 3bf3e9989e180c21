//! The NEON tokenizer, in the same passes as the AVX2 one.
//!
//! NEON has no instruction that gathers a bit from each byte. So each byte of a comparison keeps
//! only its own bit of eight, and adding neighbours three times packs 64 bytes into a mask.
#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::array::from_fn;

use super::classes::Classes;
use super::tokens::Tokens;
use super::windows::{self, Window};

/// Returns whether all of `text` was clean, with no number of 16 digits or more. If not, `tokens`
/// holds nothing of use.
pub(super) fn read(text: &[u8], tokens: &mut Tokens) -> bool {
    // SAFETY: every 64-bit Arm system with a standard library has NEON.
    unsafe { read_with_neon(text, tokens) }
}

#[target_feature(enable = "neon")]
fn read_with_neon(text: &[u8], tokens: &mut Tokens) -> bool {
    let mut known = vdupq_n_u8(u8::MAX);
    let finished = windows::read(
        text,
        tokens,
        |bytes| classify(bytes, &mut known),
        |windows, values| convert(windows, values),
    );
    finished && vminvq_u8(known) != 0
}

#[target_feature(enable = "neon")]
fn load(bytes: &[u8; 16]) -> uint8x16_t {
    // SAFETY: these are 16 bytes, and the load needs no alignment.
    unsafe { vld1q_u8(bytes.as_ptr()) }
}

/// A stray byte clears its place in `known`.
#[target_feature(enable = "neon")]
fn classify(bytes: &[u8; 64], known: &mut uint8x16_t) -> Classes {
    let quarters: [_; 4] = from_fn(|index| load(&bytes.as_chunks().0[index]));
    let is_within = |quarter, first: u8, count: u8| {
        vcltq_u8(vsubq_u8(quarter, vdupq_n_u8(first)), vdupq_n_u8(count))
    };
    for quarter in quarters {
        let number = vorrq_u8(is_within(quarter, b'0', 10), is_within(quarter, b'-', 1));
        let spacing = vorrq_u8(is_within(quarter, b' ', 1), is_within(quarter, b'\t', 5));
        *known = vandq_u8(*known, vorrq_u8(number, spacing));
    }
    let own_bits = load(&from_fn(|index| 1 << (index % 8)));
    let mask = |first, count| {
        let [a, b, c, d] = quarters.map(|it| vandq_u8(is_within(it, first, count), own_bits));
        let nibbles = vpaddq_u8(vpaddq_u8(a, b), vpaddq_u8(c, d));
        vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(nibbles, nibbles)))
    };
    Classes {
        digit: mask(b'0', 10),
        minus: mask(b'-', 1),
        feed: mask(b'\n', 1),
        carriage: mask(b'\r', 1),
    }
}

/// Appends the numbers, and returns whether none fills its window.
#[target_feature(enable = "neon")]
fn convert(windows: &[Window], values: &mut Vec<i64>) -> bool {
    let mut overlong = false;
    values.extend(windows.iter().map(|window| {
        let number = fold(window);
        overlong |= number.is_none();
        number.unwrap_or_default()
    }));
    !overlong
}

/// The number that ends a window, unless it fills the window and so may be longer.
#[target_feature(enable = "neon")]
fn fold(window: &Window) -> Option<i64> {
    let bytes = load(window);
    let zero = vdupq_n_u8(b'0');
    // In clean text, every byte that is not a digit is below '0'. Narrowing leaves four bits of
    // each.
    let others = vshrn_n_u16::<4>(vreinterpretq_u16_u8(vcltq_u8(bytes, zero)));
    let gap = vget_lane_u64::<0>(vreinterpret_u64_u8(others)).checked_ilog2()? / 4;
    let is_digit = vcgtq_u8(load(&from_fn(|index| index as u8)), vdupq_n_u8(gap as u8));
    let digits = vandq_u8(vsubq_u8(bytes, zero), is_digit);

    let pairs = vpaddlq_u8(vmulq_u8(
        digits,
        vreinterpretq_u8_u16(vdupq_n_u16(1 << 8 | 10)),
    ));
    let fours = vpaddlq_u16(vmulq_u16(
        pairs,
        vreinterpretq_u16_u32(vdupq_n_u32(1 << 16 | 100)),
    ));
    let eights = vpaddlq_u32(vmulq_u32(
        fours,
        vreinterpretq_u32_u64(vdupq_n_u64(1 << 32 | 10_000)),
    ));
    let magnitude =
        (vgetq_lane_u64::<0>(eights) * 100_000_000 + vgetq_lane_u64::<1>(eights)) as i64;
    Some(if window[gap as usize] == b'-' {
        -magnitude
    } else {
        magnitude
    })
}
