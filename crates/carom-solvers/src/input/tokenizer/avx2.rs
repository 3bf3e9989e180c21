//! The AVX2 tokenizer, in passes that hardly branch.
//!
//! The first turns 64 bytes at a time into bit masks, from which [`windows`] copies out the bytes
//! that end each number. The last blanks all that precedes the number, and folds the digits
//! together with multiply-adds, four numbers at a time.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::classes::Classes;
use super::tokens::Tokens;
use super::windows::{self, Window};

/// Returns whether all of `text` was clean, with no number of 16 digits or more. If not, `tokens`
/// holds nothing of use.
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub(super) fn read(text: &[u8], tokens: &mut Tokens) -> bool {
    let mut seen = Seen {
        highest: each(0),
        known: each(u8::MAX),
    };
    let finished = windows::read(
        text,
        tokens,
        |bytes| classify(bytes, &mut seen),
        |windows, values| convert(windows, values),
    );
    let above_the_digits = _mm256_cmpgt_epi8(seen.highest, each(b'9'));
    finished && _mm256_movemask_epi8(_mm256_andnot_si256(above_the_digits, seen.known)) == -1
}

/// What tells of a stray byte, for each of 32 places. It is looked at only once.
struct Seen {
    highest: __m256i,
    /// All ones while every byte below the digits has been spacing or a minus sign.
    known: __m256i,
}

#[target_feature(enable = "avx2")]
fn each(byte: u8) -> __m256i {
    _mm256_set1_epi8(byte as i8)
}

#[target_feature(enable = "avx2")]
fn twice(bytes: &[u8; 16]) -> __m256i {
    _mm256_broadcastsi128_si256(load(bytes))
}

#[target_feature(enable = "avx2")]
fn load(bytes: &[u8; 16]) -> __m128i {
    // SAFETY: the load is of exactly these bytes, and needs no alignment.
    unsafe { _mm_loadu_si128(bytes.as_ptr().cast()) }
}

#[target_feature(enable = "avx2")]
fn classify(bytes: &[u8; 64], seen: &mut Seen) -> Classes {
    /// Each spacing byte, at the place of its low four bits.
    const SPACING: &[u8; 16] = b" \0\0\0\0\0\0\0\0\t\n\x0b\x0c\r\0\0";
    let [low, high] = [0, 32].map(|offset| {
        // SAFETY: the load lies within the 64 bytes, and needs no alignment.
        let half = unsafe { _mm256_loadu_si256(bytes.as_ptr().add(offset).cast()) };
        let is = |byte| _mm256_cmpeq_epi8(half, each(byte));
        let digit = _mm256_cmpgt_epi8(half, each(b'0' - 1));
        let spacing = _mm256_cmpeq_epi8(half, _mm256_shuffle_epi8(twice(SPACING), half));
        let known = _mm256_or_si256(_mm256_or_si256(digit, is(b'-')), spacing);
        seen.highest = _mm256_max_epi8(seen.highest, half);
        seen.known = _mm256_and_si256(seen.known, known);
        [digit, is(b'-'), is(b'\n'), is(b'\r')].map(|class| _mm256_movemask_epi8(class) as u32)
    });
    let [digit, minus, feed, carriage] =
        std::array::from_fn(|class| u64::from(high[class]) << 32 | u64::from(low[class]));
    Classes {
        digit,
        minus,
        feed,
        carriage,
    }
}

/// Appends the numbers, and returns whether none fills its window.
#[target_feature(enable = "avx2")]
fn convert(windows: &[Window], values: &mut Vec<i64>) -> bool {
    values.reserve(windows.len());
    let (groups, _) = windows.as_chunks::<4>();
    let (slots, _) = values.spare_capacity_mut().as_chunks_mut::<4>();
    let mut overlong = each(0);
    for (group, slot) in groups.iter().zip(slots) {
        let [low, high] = halves(group);
        let low = Eight::new(low, each(u8::MAX));
        let high = Eight::new(high, low.full);
        overlong = _mm256_or_si256(overlong, _mm256_and_si256(low.full, high.full));
        // SAFETY: the slot is four 64-bit values, and the store needs no alignment.
        unsafe { _mm256_storeu_si256(slot.as_mut_ptr().cast(), fold(low, high)) };
    }
    // SAFETY: room for every number was reserved, so the loop wrote a slot for each group.
    unsafe { values.set_len(values.len() + 4 * groups.len()) };
    _mm256_movemask_epi8(overlong) == 0
}

/// The last eight bytes of each window, last first, and the eight before those.
#[target_feature(enable = "avx2")]
fn halves([a, b, c, d]: &[Window; 4]) -> [__m256i; 2] {
    let reverse = twice(&std::array::from_fn(|index| 15 - index as u8));
    let one = _mm256_shuffle_epi8(_mm256_setr_m128i(load(a), load(c)), reverse);
    let other = _mm256_shuffle_epi8(_mm256_setr_m128i(load(b), load(d)), reverse);
    [
        _mm256_unpacklo_epi64(one, other),
        _mm256_unpackhi_epi64(one, other),
    ]
}

#[target_feature(enable = "avx2")]
fn fold(low: Eight, high: Eight) -> __m256i {
    // Each half of this has the low digits of two numbers, and then their high ones.
    let pairs = _mm256_packus_epi16(low.pairs, high.pairs);
    let fours = _mm256_maddubs_epi16(pairs, _mm256_set1_epi16(100 << 8 | 1));
    let eights = _mm256_madd_epi16(fours, _mm256_set1_epi32(10_000 << 16 | 1));
    let lower = _mm256_unpacklo_epi32(eights, each(0));
    let upper = _mm256_unpackhi_epi32(eights, eights);
    let upper = _mm256_mul_epu32(upper, _mm256_set1_epi64x(100_000_000));
    let magnitudes = _mm256_add_epi64(lower, upper);
    let positive = _mm256_cmpeq_epi64(_mm256_or_si256(low.minus, high.minus), each(0));
    // -1 less a number's complement is that number, and 0 less the number is its negative.
    _mm256_sub_epi64(positive, _mm256_xor_si256(magnitudes, positive))
}

/// Eight bytes of each of four numbers, least significant first.
struct Eight {
    /// The leading digits' values, two by two.
    pairs: __m256i,
    /// All ones where all eight bytes are digits.
    full: __m256i,
    /// Not 0 where the digits stop at a minus sign.
    minus: __m256i,
}

impl Eight {
    /// `wanted` is -1 for each number that reaches these bytes, and 0 for the others.
    #[target_feature(enable = "avx2")]
    fn new(bytes: __m256i, wanted: __m256i) -> Self {
        // In clean text, every byte that is not a digit is below '0'.
        let others = _mm256_cmpgt_epi8(each(b'0'), bytes);
        // Subtracting 1 sets the bytes of the leading digits, and clears one bit of the next.
        let leading = _mm256_add_epi64(others, wanted);
        let digits = _mm256_and_si256(_mm256_subs_epu8(bytes, each(b'0')), leading);
        Self {
            pairs: _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 << 8 | 1)),
            full: _mm256_cmpeq_epi64(others, each(0)),
            minus: _mm256_andnot_si256(leading, _mm256_cmpeq_epi8(bytes, each(b'-'))),
        }
    }
}
