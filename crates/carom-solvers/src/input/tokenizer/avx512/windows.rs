//! From where a batch's numbers end to their values.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::array::from_fn;

use super::batch::{Batch, MINUS, STOP, VALUE};
use super::vectors::{each, indices, load};
use crate::input::tokenizer::classes::RUNS;

/// No two numbers end at neighbouring bytes.
const MOST_NUMBERS: usize = 32 * RUNS;

/// For each number of a batch, the eight codes that end it, last first, and the eight before those.
#[repr(align(64))]
pub(super) struct Windows([[u64; MOST_NUMBERS]; 2]);

impl Windows {
    #[inline]
    pub(super) fn new() -> Self {
        // A surplus window must not pass for the end of a long number.
        Self([[STOP.into(); MOST_NUMBERS]; 2])
    }

    /// Returns how many numbers there are. A few surplus windows follow theirs.
    #[inline]
    #[target_feature(enable = "avx512bw,avx512vbmi,avx512vbmi2,popcnt")]
    pub(super) fn fetch(&mut self, batch: &Batch) -> usize {
        let mut count = 0;
        for (&ends, codes) in batch.ends().iter().zip(batch.codes.windows(2)) {
            let places = _mm512_maskz_compress_epi8(ends, indices());
            let mut picks = load(&from_fn(|index| index as u8 / 8));
            let mut slot = count;
            count += ends.count_ones() as usize;
            loop {
                let record = _mm512_permutexvar_epi8(picks, places);
                for (windows, nearest) in self.0.iter_mut().zip([63, 55]) {
                    let offsets = load(&from_fn(|index| nearest - index as u8 % 8));
                    let sources = _mm512_add_epi8(record, offsets);
                    let eight = _mm512_permutex2var_epi8(codes[0], sources, codes[1]);
                    // SAFETY: each of at most RUNS runs writes at most 32 windows.
                    unsafe { _mm512_storeu_si512(windows.as_mut_ptr().add(slot).cast(), eight) };
                }
                slot += 8;
                if slot >= count {
                    break;
                }
                picks = _mm512_add_epi8(picks, each(8));
            }
        }
        count
    }

    /// Appends the first `count` numbers, and returns whether all were short enough.
    #[inline]
    #[target_feature(enable = "avx512bw")]
    pub(super) fn convert(&self, count: usize, values: &mut Vec<i64>) -> bool {
        let groups = count.div_ceil(8);
        let low = &self.0[0].as_chunks().0[..groups];
        let high = &self.0[1].as_chunks().0[..groups];
        values.reserve(8 * groups);
        let (slots, _) = values.spare_capacity_mut().as_chunks_mut::<8>();
        let mut overlong = 0;
        for ((low, high), slot) in low.iter().zip(high).zip(slots) {
            let low = Digits::new(low, u8::MAX);
            let mut magnitude = low.value();
            let mut kept = low.codes;
            if low.full != 0 {
                let high = Digits::new(high, low.full);
                let upper = _mm512_mul_epu32(high.value(), _mm512_set1_epi64(100_000_000));
                magnitude = _mm512_add_epi64(magnitude, upper);
                kept = _mm512_or_si512(kept, high.codes);
                overlong |= high.full;
            }
            let negative = _mm512_test_epi64_mask(kept, each(MINUS));
            let eight = _mm512_mask_sub_epi64(magnitude, negative, each(0), magnitude);
            // SAFETY: the slot is eight 64-bit values, and the store needs no alignment.
            unsafe { _mm512_storeu_si512(slot.as_mut_ptr().cast(), eight) };
        }
        // SAFETY: room for every group was reserved, so the loop wrote them all.
        unsafe { values.set_len(values.len() + count) };
        overlong == 0
    }
}

/// What counts in eight windows.
#[derive(Clone, Copy)]
struct Digits {
    /// Past a window's first stop, nothing but [`STOP`] bits is left.
    codes: __m512i,
    /// A bit for each window that has no stop.
    full: u8,
}

impl Digits {
    /// Only the `wanted` windows are kept.
    #[inline]
    #[target_feature(enable = "avx512bw")]
    fn new(windows: &[u64; 8], wanted: u8) -> Self {
        // SAFETY: the load is of exactly these windows.
        let codes = unsafe { _mm512_loadu_si512(windows.as_ptr().cast()) };
        let stops = _mm512_and_si512(codes, each(STOP));
        let before_first = _mm512_sub_epi64(stops, _mm512_set1_epi64(1));
        Self {
            codes: _mm512_maskz_and_epi64(wanted, codes, before_first),
            full: _mm512_mask_testn_epi64_mask(wanted, stops, stops),
        }
    }

    #[inline]
    #[target_feature(enable = "avx512bw")]
    fn value(self) -> __m512i {
        let digits = _mm512_and_si512(self.codes, each(VALUE));
        let pairs = _mm512_maddubs_epi16(digits, _mm512_set1_epi16(10 << 8 | 1));
        let fours = _mm512_madd_epi16(pairs, _mm512_set1_epi32(100 << 16 | 1));
        let upper = _mm512_madd_epi16(_mm512_srli_epi64::<32>(fours), _mm512_set1_epi64(10_000));
        _mm512_maskz_add_epi32(0x5555, upper, fours)
    }
}
