//! Keeps some of 64 values, with NEON.

use std::arch::aarch64::*;

/// For each set of four values, the places of its members' bytes.
const PLACES: [u128; 16] = {
    let mut places = [0; 16];
    let mut set = 1usize;
    while set < 16 {
        let first = 0x0302_0100 + 0x0404_0404 * set.trailing_zeros() as u128;
        places[set] = places[set & (set - 1)] << 32 | first;
        set += 1;
    }
    places
};

#[inline]
#[target_feature(enable = "neon")]
pub(super) fn by_fours(values: &[u32; 64], kept: u64, slots: &mut [u32; 64]) {
    let mut filled = 0;
    for (part, four) in values.as_chunks::<4>().0.iter().enumerate() {
        let kept = (kept >> (4 * part)) as usize % 16;
        let slots = &mut slots[filled..][..4];
        // SAFETY: each pointer is to 16 bytes.
        unsafe {
            let places = vld1q_u8(PLACES[kept].to_le_bytes().as_ptr());
            let closed = vqtbl1q_u8(vld1q_u8(four.as_ptr().cast()), places);
            vst1q_u8(slots.as_mut_ptr().cast(), closed);
        }
        filled += kept.count_ones() as usize;
    }
}
