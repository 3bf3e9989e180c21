//! The tokenizer's first pass with AVX-512, which lists a mask's set bits in one instruction and
//! not one by one.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::classes::{Classes, Scanner, padded};
use super::tokens::Tokens;

/// Masks made before any is listed, as in the AVX2 pass.
const BATCH: usize = 32;

#[target_feature(enable = "avx512f,avx512bw,avx512vbmi2,avx512vpopcntdq,popcnt")]
pub(super) fn find_ends(text: &[u8], tokens: &mut Tokens) -> bool {
    let Tokens {
        number_ends,
        line_ends,
        ..
    } = tokens;
    number_ends.clear();
    let indices = load(&std::array::from_fn(|index| index as u8));
    let (whole, last) = padded(text);
    let mut scanner = Scanner::default();
    let mut offset = 0;
    for batch in whole.chunks(BATCH).chain([&last[..]]) {
        let mut masks = [(0, 0); BATCH];
        batch
            .iter()
            .zip(&mut masks)
            .for_each(|(bytes, masks)| *masks = scanner.scan(classify(load(bytes))));
        number_ends.reserve(32 * BATCH);
        line_ends.reserve(64 * BATCH);
        let mut numbers = number_ends.len();
        let mut lines = line_ends.len();
        let number_slots = number_ends.as_mut_ptr();
        let line_slots = line_ends.as_mut_ptr();
        for &(ends, breaks) in &masks[..batch.len()] {
            let mut places = _mm512_maskz_compress_epi8(breaks, indices);
            for first in (0..breaks.count_ones() as usize).step_by(8) {
                // Shifting out the ends after a line's break leaves those on and before that line.
                let shifts = _mm512_sub_epi64(
                    _mm512_set1_epi64(63),
                    _mm512_cvtepu8_epi64(_mm512_castsi512_si128(places)),
                );
                let counts =
                    _mm512_popcnt_epi64(_mm512_sllv_epi64(_mm512_set1_epi64(ends as i64), shifts));
                let counts = _mm256_add_epi32(
                    _mm512_cvtepi64_epi32(counts),
                    _mm256_set1_epi32(numbers as i32),
                );
                // SAFETY: the stores for one mask reach at most 64 slots further, and that many
                // were reserved for each.
                unsafe { _mm256_storeu_si256(line_slots.add(lines + first).cast(), counts) };
                places = _mm512_alignr_epi64::<1>(places, places);
            }
            let mut places = _mm512_maskz_compress_epi8(ends, indices);
            for first in (0..ends.count_ones() as usize).step_by(16) {
                let offsets = _mm512_add_epi32(
                    _mm512_cvtepu8_epi32(_mm512_castsi512_si128(places)),
                    _mm512_set1_epi32(offset),
                );
                // SAFETY: no two ends are neighbours, so these reach at most the 32 slots that were
                // reserved for each mask.
                unsafe { _mm512_storeu_si512(number_slots.add(numbers + first).cast(), offsets) };
                places = _mm512_alignr_epi64::<2>(places, places);
            }
            numbers += ends.count_ones() as usize;
            lines += breaks.count_ones() as usize;
            offset += 64;
        }
        // SAFETY: a value was written for each set bit.
        unsafe {
            number_ends.set_len(numbers);
            line_ends.set_len(lines);
        }
    }
    scanner.is_clean()
}

#[target_feature(enable = "avx512f")]
fn load(bytes: &[u8; 64]) -> __m512i {
    // SAFETY: the load is of exactly these bytes, and needs no alignment.
    unsafe { _mm512_loadu_si512(bytes.as_ptr().cast()) }
}

#[target_feature(enable = "avx512f,avx512bw")]
fn classify(bytes: __m512i) -> Classes {
    let each = |byte: u8| _mm512_set1_epi8(byte as i8);
    let is = |byte| _mm512_cmpeq_epi8_mask(bytes, each(byte));
    let within =
        |first, count| _mm512_cmplt_epu8_mask(_mm512_sub_epi8(bytes, each(first)), each(count));
    Classes {
        digit: within(b'0', 10),
        minus: is(b'-'),
        feed: is(b'\n'),
        carriage: is(b'\r'),
        spacing: is(b' ') | within(b'\t', 5),
    }
}
