//! The NEON tokenizer, in the same two passes as the AVX2 one.
//!
//! NEON has no instruction that gathers a bit from each byte. So each byte of a comparison keeps
//! only its own bit of eight, and adding neighbours three times packs 64 bytes into a mask.
#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::array::from_fn;

use super::classes::Classes;
use super::ends;
use super::tokens::Tokens;

/// Returns whether all of `text` was clean. If not, `tokens` holds nothing of use.
pub(super) fn read(text: &[u8], tokens: &mut Tokens) -> bool {
    // SAFETY: every 64-bit Arm system with a standard library has NEON.
    unsafe { read_with_neon(text, tokens).is_some() }
}

#[target_feature(enable = "neon")]
fn read_with_neon(text: &[u8], tokens: &mut Tokens) -> Option<()> {
    if !ends::find(text, tokens, |bytes| classify(bytes)) {
        return None;
    }
    tokens.values.reserve(tokens.number_ends.len());
    for &end in &tokens.number_ends {
        let folded = text[..end as usize]
            .last_chunk()
            .and_then(|window| fold(window));
        tokens
            .values
            .push(folded.or_else(|| ends::number_before(text, end))?);
    }
    Some(())
}

#[target_feature(enable = "neon")]
fn load(bytes: &[u8; 16]) -> uint8x16_t {
    // SAFETY: these are 16 bytes, and the load needs no alignment.
    unsafe { vld1q_u8(bytes.as_ptr()) }
}

#[target_feature(enable = "neon")]
fn classify(bytes: &[u8; 64]) -> Classes {
    let quarters: [_; 4] = from_fn(|index| load(&bytes.as_chunks().0[index]));
    let own_bits = load(&from_fn(|index| 1 << (index % 8)));
    let within = |first: u8, count: u8| {
        let [a, b, c, d] = quarters.map(|quarter| {
            let is_within = vcltq_u8(vsubq_u8(quarter, vdupq_n_u8(first)), vdupq_n_u8(count));
            vandq_u8(is_within, own_bits)
        });
        let nibbles = vpaddq_u8(vpaddq_u8(a, b), vpaddq_u8(c, d));
        vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(nibbles, nibbles)))
    };
    Classes {
        digit: within(b'0', 10),
        minus: within(b'-', 1),
        feed: within(b'\n', 1),
        carriage: within(b'\r', 1),
        spacing: within(b' ', 1) | within(b'\t', 5),
    }
}

/// The number that ends a window, unless it fills the window and so may be longer.
#[target_feature(enable = "neon")]
fn fold(window: &[u8; 16]) -> Option<i64> {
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
