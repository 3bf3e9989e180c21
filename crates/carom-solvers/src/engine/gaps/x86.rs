//! Keeps some of 64 values, with AVX2 and with AVX-512.

use std::arch::x86_64::*;

/// For each byte, the places of its set bits, a byte each.
const PLACES: [i64; 256] = {
    let mut places = [0; 256];
    let mut byte = 1usize;
    while byte < 256 {
        places[byte] = places[byte & (byte - 1)] << 8 | byte.trailing_zeros() as i64;
        byte += 1;
    }
    places
};

#[inline]
#[target_feature(enable = "avx2,popcnt")]
pub(super) fn by_eights(values: &[u32; 64], kept: u64, slots: &mut [u32; 64]) {
    let mut filled = 0;
    for (eight, kept) in values.as_chunks::<8>().0.iter().zip(kept.to_le_bytes()) {
        let places = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(PLACES[usize::from(kept)]));
        let slots = &mut slots[filled..][..8];
        // SAFETY: each pointer is to eight values.
        unsafe {
            let eight = _mm256_loadu_si256(eight.as_ptr().cast());
            let closed = _mm256_permutevar8x32_epi32(eight, places);
            _mm256_storeu_si256(slots.as_mut_ptr().cast(), closed);
        }
        filled += kept.count_ones() as usize;
    }
}

#[inline]
#[target_feature(enable = "avx512f,popcnt")]
pub(super) fn by_sixteens(values: &[u32; 64], kept: u64, slots: &mut [u32; 64]) {
    let mut filled = 0;
    for (part, sixteen) in values.as_chunks::<16>().0.iter().enumerate() {
        let kept = (kept >> (16 * part)) as u16;
        let slots = &mut slots[filled..][..16];
        // SAFETY: each pointer is to sixteen values.
        unsafe {
            let sixteen = _mm512_loadu_si512(sixteen.as_ptr().cast());
            let closed = _mm512_maskz_compress_epi32(kept, sixteen);
            _mm512_storeu_si512(slots.as_mut_ptr().cast(), closed);
        }
        filled += kept.count_ones() as usize;
    }
}
