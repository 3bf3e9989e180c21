//! A batch of text as codes and bit masks, and from those, where its lines end.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::vectors::{each, indices, load};
use crate::input::tokenizer::classes::{Classes, Masks, RUNS, WithLast};
use crate::input::tokenizer::tokens::is_spacing;

/// A digit is coded as its value, and any other byte by these bits.
pub(super) const STOP: u8 = 0x80;
pub(super) const MINUS: u8 = 0x40;
const STRAY: u8 = 0x20;
pub(super) const VALUE: u8 = 0x0f;
const CODES: [u8; 64] = {
    let mut codes = [0; 64];
    let mut byte = 0;
    while byte < 64 {
        codes[byte as usize] = match byte {
            b'0'..=b'9' => byte - b'0',
            b'-' => STOP | MINUS,
            _ if is_spacing(byte) => STOP,
            _ => STOP | STRAY,
        };
        byte += 1;
    }
    codes
};

pub(super) struct Batch {
    runs: usize,
    pub codes: WithLast<__m512i>,
    masks: Masks,
    /// In all earlier batches.
    numbers_begun: u32,
}

impl Batch {
    #[inline]
    #[target_feature(enable = "avx512f")]
    pub(super) fn new() -> Self {
        Self {
            runs: 0,
            codes: [each(STOP); _],
            masks: Masks::new(),
            numbers_begun: 0,
        }
    }

    /// Moves on to the next runs of the text, and returns whether they are clean.
    #[inline]
    #[target_feature(enable = "avx512bw,avx512vbmi")]
    pub(super) fn advance(&mut self, runs: &[[u8; 64]]) -> bool {
        self.codes[0] = self.codes[self.runs];
        self.runs = runs.len().min(RUNS);

        let mut all_bytes = each(0);
        let mut all_codes = each(0);
        for (run, bytes) in runs[..self.runs].iter().enumerate() {
            let bytes = load(bytes);
            // Only a byte's low six bits are looked up. Clean text has no others.
            let codes = _mm512_permutexvar_epi8(bytes, load(&CODES));
            self.codes[1 + run] = codes;
            let classes = Classes {
                digit: _mm512_testn_epi8_mask(codes, each(STOP)),
                minus: _mm512_test_epi8_mask(codes, each(MINUS)),
                feed: _mm512_cmpeq_epi8_mask(bytes, each(b'\n')),
                carriage: _mm512_cmpeq_epi8_mask(bytes, each(b'\r')),
            };
            self.masks.set(run, classes);
            all_bytes = _mm512_or_si512(all_bytes, bytes);
            all_codes = _mm512_or_si512(all_codes, codes);
        }
        let strays = _mm512_test_epi8_mask(all_bytes, each(0xc0))
            | _mm512_test_epi8_mask(all_codes, each(STRAY));
        self.masks.mark(self.runs) && strays == 0
    }

    /// For each run, the bytes that come just after a number.
    #[inline(always)]
    pub(super) fn ends(&self) -> &[u64] {
        &self.masks.ends[..self.runs]
    }

    /// For each line that ends in this batch, appends how many numbers start before that.
    #[inline]
    #[target_feature(enable = "avx512bw,avx512vbmi2,bmi2,popcnt")]
    pub(super) fn push_line_ends(&mut self, line_ends: &mut Vec<u32>) {
        line_ends.reserve(64 * self.runs);
        let slots = line_ends.as_mut_ptr();
        let mut lines = line_ends.len();
        let mut numbers = self.numbers_begun;
        let Masks { starts, breaks, .. } = &self.masks;
        for (&starts, &breaks) in starts[..self.runs].iter().zip(breaks) {
            // A break's rank among starts and breaks together, less its rank among the breaks.
            let ranks = _mm512_maskz_compress_epi8(_pext_u64(breaks, starts | breaks), indices());
            let mut counts = _mm512_sub_epi8(ranks, indices());
            let mut slot = lines;
            lines += breaks.count_ones() as usize;
            loop {
                let sixteen = _mm512_cvtepu8_epi32(_mm512_castsi512_si128(counts));
                let totals = _mm512_add_epi32(sixteen, _mm512_set1_epi32(numbers as i32));
                // SAFETY: these reach at most the 64 slots that were reserved for each run.
                unsafe { _mm512_storeu_si512(slots.add(slot).cast(), totals) };
                slot += 16;
                if slot >= lines {
                    break;
                }
                counts = _mm512_alignr_epi32::<4>(counts, counts);
            }
            numbers += starts.count_ones();
        }
        // SAFETY: a value was written for each break.
        unsafe { line_ends.set_len(lines) };
        self.numbers_begun = numbers;
    }
}
