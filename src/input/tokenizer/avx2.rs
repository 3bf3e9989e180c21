//! The AVX2 tokenizer, in two passes that hardly branch.
//!
//! The first turns 64 bytes at a time into bit masks, checks the syntax with shifts of those masks,
//! and lists where each number ends. The second loads the 16 bytes before each end, blanks all that
//! precedes the number, and folds the digits together with multiply-adds, four numbers at a time.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::classes::Classes;
use super::ends;
use super::tokens::Tokens;

/// Returns whether all of `text` was clean. If not, `tokens` holds nothing of use.
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub(super) fn read(text: &[u8], tokens: &mut Tokens) -> bool {
    ends::find(text, tokens, |bytes| classify(bytes)) && convert(text, tokens).is_some()
}

#[target_feature(enable = "avx2")]
fn classify(bytes: &[u8; 64]) -> Classes {
    // SAFETY: both loads lie within the 64 bytes, and need no alignment.
    let halves =
        unsafe { [0, 32].map(|offset| _mm256_loadu_si256(bytes.as_ptr().add(offset).cast())) };
    let mask = |[low, high]: [__m256i; 2]| {
        u64::from(_mm256_movemask_epi8(low) as u32)
            | u64::from(_mm256_movemask_epi8(high) as u32) << 32
    };
    let is =
        |byte: u8| mask(halves.map(|half| _mm256_cmpeq_epi8(half, _mm256_set1_epi8(byte as i8))));
    // Moving the range to the bottom of the signed bytes makes it one comparison.
    let within = |first: u8, count: i8| {
        let shift = _mm256_set1_epi8(128u8.wrapping_sub(first) as i8);
        mask(halves.map(|half| {
            _mm256_cmpgt_epi8(
                _mm256_set1_epi8(i8::MIN + count),
                _mm256_add_epi8(half, shift),
            )
        }))
    };
    let spacing = is(b' ') | within(b'\t', 5);
    Classes {
        digit: within(b'0', 10),
        minus: is(b'-'),
        feed: is(b'\n'),
        carriage: is(b'\r'),
        spacing,
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn convert(text: &[u8], tokens: &mut Tokens) -> Option<()> {
    let Tokens {
        number_ends,
        values,
        ..
    } = tokens;
    let one = |&end: &u32| ends::number_before(text, end);
    let (early, rest) = number_ends.split_at(number_ends.partition_point(|&end| end < 16));
    let (fours, late) = rest.as_chunks::<4>();
    values.reserve(number_ends.len());
    for end in early {
        values.push(one(end)?);
    }
    let (slots, _) = values.spare_capacity_mut().as_chunks_mut::<4>();
    for (ends, slot) in fours.iter().zip(slots) {
        // SAFETY: the ends ascend, so each of these is at least 16, and none is past the text's
        // length.
        let windows =
            ends.map(|end| unsafe { _mm_loadu_si128(text.as_ptr().add(end as usize - 16).cast()) });
        let four = match fold(windows) {
            Some(four) => four,
            None => _mm256_setr_epi64x(
                one(&ends[0])?,
                one(&ends[1])?,
                one(&ends[2])?,
                one(&ends[3])?,
            ),
        };
        // SAFETY: the slot is four 64-bit values, and the store needs no alignment.
        unsafe { _mm256_storeu_si256(slot.as_mut_ptr().cast(), four) };
    }
    // SAFETY: room for every number was reserved, so the loop wrote a slot for each group of four.
    unsafe { values.set_len(early.len() + 4 * fours.len()) };
    for end in late {
        values.push(one(end)?);
    }
    Some(())
}

/// The numbers that end four windows, unless one fills its window and so may be longer.
#[target_feature(enable = "avx2")]
fn fold([a, b, c, d]: [__m128i; 4]) -> Option<__m256i> {
    // Reversed, a number's last digit comes first, and subtracting 1 finds where its digits stop.
    let reverse = _mm256_broadcastsi128_si256(_mm_setr_epi8(
        15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0,
    ));
    let [one, other] = [_mm256_setr_m128i(a, c), _mm256_setr_m128i(b, d)]
        .map(|two| _mm256_shuffle_epi8(two, reverse));
    let low = Eight::new(_mm256_unpacklo_epi64(one, other));
    let high = Eight::new(_mm256_unpackhi_epi64(one, other));
    if _mm256_testz_si256(low.full, high.full) == 0 {
        return None;
    }
    let fours = _mm256_packus_epi32(low.fours, _mm256_and_si256(high.fours, low.full));
    let eights = _mm256_shuffle_epi32::<0b11_01_10_00>(_mm256_madd_epi16(
        fours,
        _mm256_set1_epi32(10_000 << 16 | 1),
    ));
    let upper = _mm256_mul_epu32(
        _mm256_srli_epi64::<32>(eights),
        _mm256_set1_epi64x(100_000_000),
    );
    let magnitude = _mm256_add_epi64(
        upper,
        _mm256_blend_epi32::<0b1010_1010>(eights, _mm256_setzero_si256()),
    );
    let minus = _mm256_or_si256(low.minus, _mm256_and_si256(high.minus, low.full));
    let negative = _mm256_cmpgt_epi64(minus, _mm256_setzero_si256());
    Some(_mm256_sub_epi64(
        _mm256_xor_si256(magnitude, negative),
        negative,
    ))
}

/// Eight bytes of each of four numbers, least significant first.
struct Eight {
    /// The leading digits' values, in two groups of four.
    fours: __m256i,
    /// All ones where all eight bytes are digits.
    full: __m256i,
    /// Positive where the digits stop at a minus sign.
    minus: __m256i,
}

impl Eight {
    #[target_feature(enable = "avx2")]
    fn new(bytes: __m256i) -> Self {
        // In clean text, every byte that is not a digit is below '0'.
        let others = _mm256_cmpgt_epi8(_mm256_set1_epi8(b'0' as i8), bytes);
        let before_first = _mm256_add_epi64(others, _mm256_set1_epi64x(-1));
        let digits = _mm256_and_si256(
            _mm256_subs_epu8(bytes, _mm256_set1_epi8(b'0' as i8)),
            before_first,
        );
        let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 << 8 | 1));
        Self {
            fours: _mm256_madd_epi16(pairs, _mm256_set1_epi32(100 << 16 | 1)),
            full: _mm256_cmpeq_epi64(others, _mm256_setzero_si256()),
            minus: _mm256_andnot_si256(
                before_first,
                _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(b'-' as i8)),
            ),
        }
    }
}
